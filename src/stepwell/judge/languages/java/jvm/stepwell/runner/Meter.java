package stepwell.runner;

/** The budget of the input that is running, in the judge's fuel. Rewritten classes call this. */
public final class Meter {
    /** Well past any honest recursion, and well short of the stack, which is slow to unwind. */
    private static final int DEEPEST = 300_000;

    public static long left;
    public static int depth;

    static int lastLoop;
    /** Why the input was stopped. It stands whatever the code then catches. */
    static Stop stop;
    private static long budget;
    private static long spentAtStop;

    private Meter() {}

    public static void enter() {
        if (left < 0) {
            throw exhausted();
        }
        if (++depth > DEEPEST) {
            throw new StackOverflowError();
        }
    }

    public static void leave() {
        depth--;
    }

    public static void loop(int line) {
        lastLoop = line;
        if (left < 0) {
            throw exhausted();
        }
    }

    static void start(long fuel) {
        left = budget = fuel;
        depth = lastLoop = 0;
        stop = null;
    }

    static void charge(long fuel) {
        if ((left -= fuel) < 0) {
            throw exhausted();
        }
    }

    static long spent() {
        return Math.min(stop == null ? budget - left : spentAtStop, budget);
    }

    static Stop stop(String kind, String message) {
        if (stop == null) {
            spentAtStop = spent();
            stop = new Stop(kind, message, lastLoop);
            left = -1;
        }
        return stop;
    }

    private static Stop exhausted() {
        return stop("budget", "");
    }
}
