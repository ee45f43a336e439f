package stepwell.runner;

import java.util.Map;

/** The code lacks what the problem calls. `found` is what it has under that name, if anything. */
final class Mismatch extends RuntimeException {
    final transient Map<String, String> reply;

    Mismatch(String wanted, String found) {
        super(wanted, null, false, false);
        reply = Map.of("wanted", wanted, "found", found.substring(0, Math.min(found.length(), 300)));
    }
}
