package stepwell.compiler;

import java.io.IOException;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import stepwell.compiler.Pool.Member;

/** Refuses classes that refer to anything that is not on the allow-list, run or not. */
final class Checker {
    private record Finding(String reason, String owner, String member, int line) {}

    private final Map<String, ClassFile> own;
    private final List<Finding> findings = new ArrayList<>();

    Checker(Map<String, ClassFile> own) {
        this.own = own;
    }

    /** Names the finding that comes first in the source. */
    void check() throws IOException {
        for (ClassFile file : own.values()) {
            // A class in a package could pass for one of the library's or of the harness's.
            if (file.name.contains("/")) {
                throw new Refused("package", file.name, "", 0);
            }
            checkClass(file);
        }
        findings.stream()
                .min(Comparator.comparing(each -> each.line > 0 ? each.line : Integer.MAX_VALUE))
                .ifPresent(first -> {
                    throw new Refused(first.reason, first.owner, first.member, first.line);
                });
    }

    private void checkClass(ClassFile file) throws IOException {
        Pool pool = file.pool;
        List<int[]> bootstraps = file.bootstraps();
        Map<Integer, Integer> used = new HashMap<>();
        int firstLine = 0;
        for (ClassFile.Declared method : file.methods) {
            String name = pool.text(method.name());
            ClassFile.Attribute body = file.find(method.attributes(), "Code");
            if (Modifier.isNative(method.access())) {
                findings.add(new Finding("native", file.name, name, 0));
            }
            if (body == null) {
                continue;
            }
            Code code = new Code(file, body.bytes);
            firstLine = firstLine == 0 ? code.line(0) : firstLine;
            // The JVM would call it on a thread of its own, at a time of its own.
            if (name.equals("finalize") && pool.text(method.descriptor()).equals("()V")) {
                findings.add(new Finding("finalize", file.name, name, code.line(0)));
            }
            for (Code.Instruction each : code.instructions) {
                use(pool, bootstraps, code.constant(each), code.line(each.at()), used);
            }
        }
        for (int index = 1; index < pool.entries.size(); index++) {
            int line = used.getOrDefault(index, 0);
            if (pool.get(index).isMember()) {
                Member member = pool.member(index);
                if (used.containsKey(index) || !AllowList.isBootstrap(member)) {
                    checkMember(member, line);
                }
            } else if (pool.get(index).tag() == Pool.CLASS && used.containsKey(index)) {
                checkType(pool.className(index), line);
            }
        }
        for (int[] bootstrap : bootstraps) {
            Member method = pool.member(pool.get(bootstrap[0]).second());
            if (!AllowList.isBootstrap(method)) {
                findings.add(new Finding("member", method.owner(), method.name(), 0));
            }
        }
        for (String parent : file.parents) {
            checkType(parent, firstLine);
        }
        checkPromises(file, firstLine);
    }

    /** Notes the line of a constant, and of all that it hands to a bootstrap method. */
    private void use(
            Pool pool, List<int[]> bootstraps, int index, int line, Map<Integer, Integer> used) {
        used.merge(index, line, Math::min);
        Pool.Entry entry = pool.get(index);
        if (entry.tag() == Pool.HANDLE) {
            use(pool, bootstraps, entry.second(), line, used);
        } else if (entry.tag() == Pool.DYNAMIC || entry.tag() == Pool.INVOKE_DYNAMIC) {
            int[] bootstrap = bootstraps.get(entry.first());
            for (int i = 1; i < bootstrap.length; i++) {
                use(pool, bootstraps, bootstrap[i], line, used);
            }
        }
    }

    private void checkType(String name, int line) {
        String item = name.replaceFirst("^\\[+L(.*);$", "$1");
        if (!item.startsWith("[") && !own.containsKey(item) && !AllowList.hasType(item)) {
            findings.add(new Finding("member", item, "", line));
        }
    }

    private void checkMember(Member member, int line) {
        if (own.containsKey(member.owner())) {
            checkInherited(member, line);
        } else if (!AllowList.has(member)) {
            findings.add(new Finding("member", member.owner(), member.name(), line));
        }
    }

    /** A member that is named through the student's class may still be the library's. */
    private void checkInherited(Member member, int line) {
        for (ClassFile at = own.get(member.owner()); at != null; at = own.get(at.parents.get(0))) {
            if (at.declares(member.name(), member.descriptor())) {
                return;
            }
        }
        for (String ancestor : ancestors(member.owner(), new LinkedHashSet<>())) {
            Member inherited = new Member(ancestor, member.name(), member.descriptor());
            if (!own.containsKey(ancestor) && Library.mayHave(inherited)) {
                checkMember(inherited, line);
            }
        }
    }

    /** A library method that a class inherits can be what fulfils the student's own interface. */
    private void checkPromises(ClassFile file, int line) {
        for (String ancestor : ancestors(file.name, new LinkedHashSet<>())) {
            ClassFile parent = own.get(ancestor);
            for (var method : parent == null ? List.<ClassFile.Declared>of() : parent.methods) {
                String name = parent.pool.text(method.name());
                if (!name.startsWith("<")) {
                    String descriptor = parent.pool.text(method.descriptor());
                    checkInherited(new Member(file.name, name, descriptor), line);
                }
            }
        }
    }

    /** The student's own, and the library's that those name directly. */
    private Set<String> ancestors(String name, Set<String> found) {
        for (String parent : own.get(name).parents) {
            if (found.add(parent) && own.containsKey(parent)) {
                ancestors(parent, found);
            }
        }
        return found;
    }
}
