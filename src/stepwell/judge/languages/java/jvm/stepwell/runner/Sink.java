package stepwell.runner;

import java.io.ByteArrayOutputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;

/** Where printing goes. It keeps the first bytes, and stops the input at its limit. */
final class Sink extends OutputStream {
    private static final int BYTE_FUEL = 4;

    private final ByteArrayOutputStream kept = new ByteArrayOutputStream();
    private final String flood;
    private final long keep;
    private long room;

    Sink(String flood, long keep, long limit) {
        this.flood = flood;
        this.keep = keep;
        room = limit;
    }

    PrintStream printer() {
        return new PrintStream(this, false, StandardCharsets.UTF_8);
    }

    String text() {
        return kept.toString(StandardCharsets.UTF_8);
    }

    @Override
    public void write(int one) {
        write(new byte[] {(byte) one}, 0, 1);
    }

    @Override
    public void write(byte[] bytes, int from, int count) {
        // After System.exit, a finally block must print nothing.
        Meter.charge((long) BYTE_FUEL * count);
        kept.write(bytes, from, (int) Math.min(count, keep - kept.size()));
        if ((room -= count) < 0) {
            throw Meter.stop(flood, "");
        }
    }
}
