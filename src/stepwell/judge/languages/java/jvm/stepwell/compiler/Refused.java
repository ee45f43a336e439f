package stepwell.compiler;

import java.util.Map;

/** Code that compiles but will not be run. The app puts it into words. */
final class Refused extends RuntimeException {
    final transient Map<String, Object> reply;

    Refused(String reason, String owner, String member, int line) {
        super(reason, null, false, false);
        reply = Map.of(
                "reason", reason, "owner", owner.replace('/', '.'), "member", member, "line", line);
    }
}
