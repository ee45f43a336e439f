package stepwell.compiler;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import stepwell.compiler.Pool.Member;

/** What a student's code may refer to. allowed.txt has the list, and says how it is read. */
final class AllowList {
    private static final Pattern TYPE = Pattern.compile("L([^;]+);");
    private static final Pattern NEAR_PACKAGE = Pattern.compile("java/(lang|util|io|text)/\\w+");
    private static final Set<String> OF_EVERY_OBJECT =
            Set.of("equals", "hashCode", "toString", "getClass");
    /** What javac links lambdas, records and switches with. Code may not call these itself. */
    private static final Set<String> BOOTSTRAPS = Set.of(
            "java/lang/invoke/LambdaMetafactory.metafactory",
            "java/lang/invoke/LambdaMetafactory.altMetafactory",
            "java/lang/invoke/StringConcatFactory.makeConcatWithConstants",
            "java/lang/invoke/ConstantBootstraps.invoke",
            "java/lang/runtime/ObjectMethods.bootstrap",
            "java/lang/runtime/SwitchBootstraps.typeSwitch",
            "java/lang/runtime/SwitchBootstraps.enumSwitch");
    private static final Map<String, List<String>> MEMBERS = read();

    private AllowList() {}

    static boolean isBootstrap(Member member) {
        return BOOTSTRAPS.contains(member.owner() + "." + member.name());
    }

    static boolean hasType(String name) {
        return rulesOf(name) != null;
    }

    static boolean has(Member member) {
        String name = member.name();
        if (member.owner().startsWith("[")) {
            return name.equals("clone") || OF_EVERY_OBJECT.contains(name);
        }
        List<String> rules = rulesOf(member.owner());
        if (rules == null || name.startsWith("parallel") || name.matches("wait|notify(All)?")) {
            return false;
        }
        String whole = name + member.descriptor();
        boolean listed = rules.contains("*") || OF_EVERY_OBJECT.contains(name);
        for (String rule : rules) {
            boolean excludes = rule.startsWith("-");
            String wanted = rule.substring(excludes ? 1 : 0);
            if (wanted.contains("(") ? whole.startsWith(wanted) : name.equals(wanted)) {
                if (excludes) {
                    return false;
                }
                listed = true;
            }
        }
        return listed
                && TYPE.matcher(member.descriptor()).results().allMatch(m -> hasType(m.group(1)));
    }

    private static List<String> rulesOf(String type) {
        List<String> rules = MEMBERS.get(type);
        if (rules == null && NEAR_PACKAGE.matcher(type).matches() && Library.isThrowable(type)) {
            return MEMBERS.get("java/lang/Throwable");
        }
        return rules;
    }

    private static Map<String, List<String>> read() {
        String text;
        try (InputStream in = AllowList.class.getResourceAsStream("allowed.txt")) {
            text = new String(in.readAllBytes(), StandardCharsets.UTF_8);
        } catch (IOException error) {
            throw new UncheckedIOException(error);
        }
        Map<String, List<String>> members = new HashMap<>();
        String folder = "";
        for (String line : text.replaceAll("\\R +", " ").split("\\R")) {
            if (line.startsWith("[")) {
                folder = line.substring(1, line.length() - 1).replace('.', '/') + "/";
            } else if (!line.isBlank() && !line.startsWith("#")) {
                String[] parts = line.split(":", -1);
                for (String type : parts[0].split(" ")) {
                    members.put(folder + type, List.of(parts[1].trim().split(" ")));
                }
            }
        }
        return members;
    }
}
