package stepwell.runner;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.Collections;
import java.util.List;

/** Called in place of the library's methods of the same names, so that every run is the same. */
public final class StandIns {
    private StandIns() {}

    public static void exit(int status) {
        throw Meter.stop("exit", Integer.toString(status));
    }

    public static long nanoTime() {
        return Meter.spent();
    }

    public static long currentTimeMillis() {
        return 1_700_000_000_000L + nanoTime() / 1_000_000;
    }

    public static void arraycopy(Object source, int from, Object target, int to, int count) {
        System.arraycopy(source, from, target, to, count);
        Meter.charge(count);
    }

    public static double random() {
        return Chance.current().nextDouble();
    }

    public static void shuffle(List<?> items) {
        Meter.charge(20L * items.size());
        Collections.shuffle(items, Chance.current());
    }

    /** The library's would keep one input's reader for the next. */
    public static String readln() throws IOException {
        var line = new ByteArrayOutputStream();
        int next;
        while ((next = System.in.read()) >= 0 && next != '\n') {
            line.write(next);
        }
        return next < 0 && line.size() == 0 ? null : line.toString(StandardCharsets.UTF_8);
    }

    public static String readln(String prompt) throws IOException {
        System.out.print(prompt);
        return readln();
    }
}
