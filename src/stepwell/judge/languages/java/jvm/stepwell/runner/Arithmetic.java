package stepwell.runner;

/** Java's own wrapping arithmetic, which also notes where it first wrapped. */
public final class Arithmetic {
    static int overflowLine;
    static String overflow;

    private Arithmetic() {}

    public static int add(int a, int b, int line) {
        int result = a + b;
        if (((a ^ result) & (b ^ result)) < 0) {
            note("int", a, " + ", b, result, line);
        }
        return result;
    }

    public static int subtract(int a, int b, int line) {
        int result = a - b;
        if (((a ^ b) & (a ^ result)) < 0) {
            note("int", a, " - ", b, result, line);
        }
        return result;
    }

    public static int multiply(int a, int b, int line) {
        int result = a * b;
        if (result != (long) a * b) {
            note("int", a, " * ", b, result, line);
        }
        return result;
    }

    public static long add(long a, long b, int line) {
        long result = a + b;
        if (((a ^ result) & (b ^ result)) < 0) {
            note("long", a, " + ", b, result, line);
        }
        return result;
    }

    public static long subtract(long a, long b, int line) {
        long result = a - b;
        if (((a ^ b) & (a ^ result)) < 0) {
            note("long", a, " - ", b, result, line);
        }
        return result;
    }

    public static long multiply(long a, long b, int line) {
        long result = a * b;
        if ((a | b) >>> 31 != 0 && Math.multiplyHigh(a, b) != result >> 63) {
            note("long", a, " * ", b, result, line);
        }
        return result;
    }

    private static void note(String type, long a, String sign, long b, long result, int line) {
        if (overflow == null) {
            overflow = type + " " + a + sign + b + " gave " + result;
            overflowLine = line & 0xFFFF;
        }
    }
}
