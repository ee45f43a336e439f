package stepwell.compiler;

import java.io.IOException;
import java.util.Map;
import java.util.Set;

/** Makes a checked class count its work, and use stand-ins for the clock, chance and exit. */
final class Rewriter {
    static final String RUNNER = "stepwell/runner/";

    /** StandIns has a static method of the same name and descriptor for each. */
    private static final Set<String> METHODS = Set.of(
            "java/lang/System.exit(I)V",
            "java/lang/System.currentTimeMillis()J",
            "java/lang/System.nanoTime()J",
            "java/lang/System.arraycopy(Ljava/lang/Object;ILjava/lang/Object;II)V",
            "java/lang/Math.random()D",
            "java/lang/StrictMath.random()D",
            "java/util/Collections.shuffle(Ljava/util/List;)V",
            "java/lang/IO.readln()Ljava/lang/String;",
            "java/lang/IO.readln(Ljava/lang/String;)Ljava/lang/String;");
    private static final Map<String, String> CLASSES = Map.of(
            "java/lang/Thread", RUNNER + "InlineThread",
            "java/util/concurrent/ThreadLocalRandom", RUNNER + "Chance");

    private Rewriter() {}

    static byte[] rewrite(ClassFile file) throws IOException {
        Pool pool = file.pool;
        for (int index = 1, count = pool.entries.size(); index < count; index++) {
            Pool.Entry entry = pool.get(index);
            if (entry.tag() == Pool.TEXT) {
                pool.entries.set(index, new Pool.Entry(Pool.TEXT, 0, 0, renamed(entry.text())));
            } else if (entry.tag() == Pool.METHOD && hasStandIn(pool.member(index))) {
                int owner = pool.addClass(RUNNER + "StandIns");
                pool.entries.set(index, new Pool.Entry(Pool.METHOD, owner, entry.second(), null));
            }
        }
        for (ClassFile.Declared method : file.methods) {
            ClassFile.Attribute body = file.find(method.attributes(), "Code");
            if (body != null) {
                Code code = new Code(file, body.bytes);
                body.bytes = new Metering(pool, pool.text(method.name()), code).rewritten();
            }
        }
        return file.toBytes();
    }

    private static boolean hasStandIn(Pool.Member method) {
        return METHODS.contains(method.owner() + "." + method.name() + method.descriptor());
    }

    private static String renamed(String text) {
        for (var each : CLASSES.entrySet()) {
            text = text.replace("L" + each.getKey() + ";", "L" + each.getValue() + ";");
        }
        return CLASSES.getOrDefault(text, text);
    }
}
