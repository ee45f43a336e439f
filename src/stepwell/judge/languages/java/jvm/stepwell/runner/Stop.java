package stepwell.runner;

/** The harness ends an input. The app has an explanation for each kind. */
final class Stop extends Error {
    final String kind;
    final int loop;

    Stop(String kind, String message, int loop) {
        super(message, null, false, true);
        this.kind = kind;
        this.loop = loop;
    }
}
