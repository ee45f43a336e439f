package stepwell.wire;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.zip.Inflater;

/** Prints what a JVM maps on this Linux, so that a confined one can be left its libraries. */
public final class Libraries {
    public static void main(String[] arguments) throws IOException {
        new Inflater().end();
        System.out.write(Files.readAllBytes(Path.of("/proc/self/maps")));
        System.out.flush();
    }
}
