package stepwell.compiler;

import java.util.Set;

/** What one call into the library costs: a fixed amount, and for some, more by size. */
final class Call {
    static final int SPARE_LOCALS = 12;

    private static final String OBJECT = "Ljava/lang/Object;";
    private static final Set<String> CHEAP_CLASSES =
            Set.of("Math", "Integer", "Long", "Double", "Character", "Boolean", "Object");
    private static final Set<String> CHEAP = Set.of("charAt", "length", "size", "isEmpty");
    private static final Set<String> DEAR_CLASSES = Set.of(
            "Scanner", "Pattern", "Formatter", "DecimalFormat", "NumberFormat", "PrintStream", "IO");
    private static final Set<String> DEAR = Set.of(
            "format", "formatted", "printf", "matches", "replaceAll", "split", "printStackTrace");

    private final Pool.Member member;
    private final boolean isStatic;
    private final String owner;
    private final String name;
    /** A letter for each parameter: I, J, F, D, or L for any reference. */
    private final String parameters;
    private final String result;

    Call(Pool.Member member, boolean isStatic) {
        this.member = member;
        this.isStatic = isStatic;
        owner = member.owner().substring(member.owner().lastIndexOf('/') + 1);
        name = member.name();
        String descriptor = member.descriptor();
        int close = descriptor.indexOf(')');
        result = descriptor.substring(close + 1);
        StringBuilder letters = new StringBuilder();
        for (int at = 1; at < close; at++) {
            char first = descriptor.charAt(at);
            while (descriptor.charAt(at) == '[') {
                at++;
            }
            at = descriptor.charAt(at) == 'L' ? descriptor.indexOf(';', at) : at;
            letters.append(first == '[' ? 'L' : "ZBCS".indexOf(first) < 0 ? first : 'I');
        }
        parameters = letters.toString();
    }

    int fuel() {
        if (DEAR_CLASSES.contains(owner) || DEAR.contains(name) || owner.endsWith("Stream")
                && !owner.endsWith("putStream")) {
            return 400;
        }
        return CHEAP_CLASSES.contains(owner) || CHEAP.contains(name) ? 6 : 30;
    }

    /** Hands the call's first two objects and first two ints to the method of Costs that it needs. */
    void chargeBefore(Assembler out, int firstSpare) {
        String cost = sizedBy();
        if (cost == null || 2 * parameters.length() > SPARE_LOCALS) {
            return;
        }
        for (int i = parameters.length() - 1; i >= 0; i--) {
            out.local(Op.ISTORE, parameters.charAt(i), firstSpare + 2 * i);
        }
        boolean hasReceiver = !isStatic && !name.equals("<init>");
        if (hasReceiver) {
            out.write(Op.DUP);
        }
        push(out, 'L', hasReceiver ? 1 : 2, Op.ACONST_NULL, firstSpare);
        push(out, 'I', 2, Op.ICONST_M1, firstSpare);
        out.call("Costs", cost, "(" + OBJECT + OBJECT + "II)V");
        for (int i = 0; i < parameters.length(); i++) {
            out.local(Op.ILOAD, parameters.charAt(i), firstSpare + 2 * i);
        }
    }

    void chargeAfter(Assembler out) {
        boolean isSource = isStatic || !member.owner().startsWith("java/util/stream/");
        if (isSource && result.matches("Ljava/util/stream/(Int|Long|Double)?Stream;")) {
            out.call("Costs", "metered", "(" + result + ")" + result);
        } else if (result.startsWith("[")
                || result.equals("Ljava/lang/String;")
                || result.startsWith("Ljava/math/Big")
                || name.equals("clone")) {
            boolean multiplies = name.matches("multiply|divide|mod|remainder|pow|gcd|sqrt");
            out.write(Op.DUP);
            out.call("Costs", multiplies ? "multiplied" : "made", "(" + OBJECT + ")V");
        }
    }

    /** Writes a seeded constructor in place of one that would seed itself from the clock. */
    boolean seed(Assembler out) {
        if (!(name.equals("<init>") && parameters.isEmpty() && owner.endsWith("Random"))) {
            return false;
        }
        out.call("Chance", "seed", "()J");
        out.op(Op.INVOKESPECIAL, out.pool.addMember(Pool.METHOD, member.owner(), name, "(J)V"));
        return true;
    }

    private void push(Assembler out, char type, int count, int absent, int firstSpare) {
        int from = 0;
        for (int left = count; left > 0; left--) {
            int found = parameters.indexOf(type, from);
            if (found < 0) {
                out.write(absent);
            } else {
                out.local(Op.ILOAD, type, firstSpare + 2 * found);
                from = found + 1;
            }
        }
    }

    private String sizedBy() {
        if (owner.equals("String") || owner.startsWith("StringBu")) {
            return switch (name) {
                case "indexOf", "contains" -> "find";
                case "<init>" -> parameters.equals("L") ? "whole" : null;
                case "append" -> parameters.equals("L") ? "other" : null;
                case "insert", "delete", "deleteCharAt" -> "shift";
                case "reverse" -> "whole";
                case "equals" -> "compare";
                default -> null;
            };
        }
        if (!member.owner().equals("java/util/" + owner)) {
            return null;
        }
        return switch (name) {
            case "sort" -> "sort";
            case "equals" -> "compare";
            case "fill", "reverse", "rotate", "max", "min", "frequency", "hashCode",
                    "containsValue", "removeIf" -> "whole";
            case "<init>", "copyOf" -> parameters.equals("L") ? "whole" : null;
            case "addAll", "putAll" -> "other";
            case "removeAll", "retainAll", "containsAll" -> "searchAll";
            case "contains", "indexOf", "search" -> "search";
            case "remove" -> parameters.equals("I") ? "shift" : parameters.equals("L") ? "take" : null;
            case "add" -> parameters.equals("IL") ? "shift" : null;
            case "addFirst", "removeFirst" -> "shift";
            case "get", "set" -> parameters.startsWith("I") ? "walk" : null;
            default -> null;
        };
    }
}
