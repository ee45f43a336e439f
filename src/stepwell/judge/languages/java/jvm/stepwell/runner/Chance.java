package stepwell.runner;

import java.util.Random;

/** Stands in for ThreadLocalRandom, and seeds the rest. Each input gets the same numbers. */
public final class Chance extends Random {
    private static Chance current;

    private Chance() {
        super(1);
    }

    public static Chance current() {
        return current;
    }

    public static long seed() {
        return current.nextLong();
    }

    static void reset() {
        current = new Chance();
    }
}
