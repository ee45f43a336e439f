package stepwell.compiler;

/** The opcodes that are named here, from chapter 6 of the JVM specification. */
final class Op {
    static final int ACONST_NULL = 1, ICONST_M1 = 2, ICONST_0 = 3, BIPUSH = 16, SIPUSH = 17;
    static final int LDC = 18, LDC_W = 19, LDC2_W = 20, ILOAD = 21, ALOAD = 25;
    static final int ISTORE = 54, ASTORE = 58, DUP = 89;
    static final int IADD = 96, LADD = 97, ISUB = 100, LSUB = 101, IMUL = 104, LMUL = 105;
    static final int IINC = 132, IFEQ = 153, GOTO = 167, TABLESWITCH = 170, LOOKUPSWITCH = 171;
    static final int IRETURN = 172, RETURN = 177, GETSTATIC = 178, PUTSTATIC = 179;
    static final int INVOKEVIRTUAL = 182, INVOKESPECIAL = 183, INVOKESTATIC = 184;
    static final int INVOKEINTERFACE = 185, INVOKEDYNAMIC = 186;
    static final int NEW = 187, NEWARRAY = 188, ANEWARRAY = 189, ATHROW = 191;
    static final int CHECKCAST = 192, INSTANCEOF = 193, WIDE = 196, MULTIANEWARRAY = 197;
    static final int IFNULL = 198, IFNONNULL = 199, GOTO_W = 200;

    private Op() {}

    static boolean isShortJump(int op) {
        return op >= IFEQ && op <= GOTO || op == IFNULL || op == IFNONNULL;
    }

    static boolean isSwitch(int op) {
        return op == TABLESWITCH || op == LOOKUPSWITCH;
    }

    static boolean isReturn(int op) {
        return op >= IRETURN && op <= RETURN;
    }

    static boolean isCall(int op) {
        return op >= INVOKEVIRTUAL && op <= INVOKEINTERFACE;
    }

    /** Of any instruction but a switch or a wide one. */
    static int length(int op) {
        if (op >= ILOAD && op <= ALOAD || op >= ISTORE && op <= ASTORE) {
            return 2;
        }
        if (isShortJump(op) || op >= GETSTATIC && op <= INVOKESTATIC) {
            return 3;
        }
        return switch (op) {
            case BIPUSH, LDC, NEWARRAY -> 2;
            case SIPUSH, LDC_W, LDC2_W, IINC, NEW, ANEWARRAY, CHECKCAST, INSTANCEOF -> 3;
            case MULTIANEWARRAY -> 4;
            case INVOKEINTERFACE, INVOKEDYNAMIC, GOTO_W -> 5;
            default -> 1;
        };
    }
}
