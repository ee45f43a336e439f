package stepwell.runner;

/** The way into a student's code. Making one runs none of it, and may throw Mismatch. */
interface Entry {
    /** A function's result as JSON. A program gives null, as its answer is what it prints. */
    String call(String input) throws ReflectiveOperationException;
}
