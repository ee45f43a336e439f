package stepwell.runner;

import java.io.ByteArrayInputStream;
import java.lang.reflect.InvocationTargetException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** One input's run, and what came of it. */
final class Trial {
    private static final String STUDENTS_FILE = "Submission.java";
    private static final int MESSAGE_CHARS = 300;
    private static final int FRAMES = 40;
    private static final int RESERVE_BYTES = 4 << 20;

    /** Let go of after a failure, so that code which filled the heap can still be reported on. */
    private static byte[] reserve;

    final Map<String, Object> reply = new HashMap<>();
    long work;
    long chars;
    boolean hitLimit;

    private final boolean isProgram;
    private final Sink debugging;
    private final Sink printed;

    Trial(Map<?, ?> setup, boolean keepOutput) {
        long answerBytes = (Long) setup.get("answer_bytes");
        long outputBytes = (Long) setup.get("output_bytes");
        isProgram = setup.get("signature") == null;
        debugging = keepOutput
                ? new Sink("output", (Long) setup.get("kept_bytes"), outputBytes)
                : new Sink("output", 0, Long.MAX_VALUE);
        printed = isProgram ? new Sink("answer", answerBytes, answerBytes) : debugging;
    }

    void run(Entry entry, String input, long budget) {
        byte[] bytes = isProgram ? input.getBytes(StandardCharsets.UTF_8) : new byte[0];
        System.setIn(new ByteArrayInputStream(bytes));
        System.setOut(printed.printer());
        System.setErr(debugging.printer());
        Locale.setDefault(Locale.US);
        Chance.reset();
        Arithmetic.overflow = null;
        reserve = reserve == null ? new byte[RESERVE_BYTES] : reserve;
        Meter.start(budget);
        String answer = null;
        Throwable thrown = null;
        try {
            answer = entry.call(input);
            Meter.charge(0);
        } catch (Throwable any) {
            thrown = any;
            reserve = null;
        }
        work = Meter.spent();
        Stop stop = Meter.stop;
        if (stop == null && thrown != null) {
            reply.put("failure", describe(unwrapped(thrown)));
        } else if (stop != null
                && !(isProgram && stop.kind.equals("exit") && stop.getMessage().equals("0"))) {
            reply.put("failure", describe(stop));
        } else {
            answer = isProgram ? printed.text() : answer;
            reply.put("answer", answer);
            chars += answer.length();
        }
        if (Arithmetic.overflow != null) {
            reply.put("overflow", List.of(Arithmetic.overflow, Arithmetic.overflowLine));
        }
        String output = debugging.text();
        reply.put("output", output);
        reply.put("work", work);
        chars += output.length() + 2 * MESSAGE_CHARS;
    }

    private static Throwable unwrapped(Throwable thrown) {
        for (var wrapper : List.of(
                InvocationTargetException.class, ExceptionInInitializerError.class)) {
            if (thrown.getClass() == wrapper && thrown.getCause() != null) {
                thrown = thrown.getCause();
            }
        }
        return thrown;
    }

    private Map<String, Object> describe(Throwable thrown) {
        String kind = thrown instanceof Stop stop ? stop.kind : "thrown";
        hitLimit = thrown.getClass() == OutOfMemoryError.class
                || List.of("budget", "output", "answer").contains(kind);
        String message = null;
        StackTraceElement[] frames = {};
        // An exception's own methods can be the student's code too.
        Meter.start(1_000_000);
        try {
            frames = thrown.getStackTrace().clone();
            message = thrown.getMessage();
        } catch (Throwable another) {
            message = null;
        }
        List<Integer> lines = new ArrayList<>();
        String inside = "";
        for (StackTraceElement frame : frames) {
            if (frame == null || lines.size() == FRAMES) {
                break;
            } else if (STUDENTS_FILE.equals(frame.getFileName()) && frame.getLineNumber() > 0) {
                lines.add(frame.getLineNumber());
            } else if (lines.isEmpty() && frame.getClassName().startsWith("java.")) {
                inside = frame.getClassName() + "." + frame.getMethodName();
            }
        }
        return Map.of(
                "kind", kind,
                "name", cut(thrown.getClass().getName()),
                "message", cut(message == null ? "" : message),
                "inside", cut(inside),
                "lines", lines,
                "loop", thrown instanceof Stop stop ? stop.loop & 0xFFFF : 0);
    }

    private static String cut(String text) {
        return text.substring(0, Math.min(text.length(), MESSAGE_CHARS));
    }
}
