package stepwell.compiler;

import java.io.ByteArrayOutputStream;

/** A method's new instructions. Those that are added never jump, so its stack maps stay true. */
final class Assembler extends ByteArrayOutputStream {
    final Pool pool;

    Assembler(Pool pool) {
        this.pool = pool;
    }

    void op(int op, int operand) {
        write(op);
        write(operand >> 8);
        write(operand);
    }

    void call(String runnerClass, String name, String descriptor) {
        String owner = Rewriter.RUNNER + runnerClass;
        op(Op.INVOKESTATIC, pool.addMember(Pool.METHOD, owner, name, descriptor));
    }

    void meterField(int op, String name, String descriptor) {
        op(op, pool.addMember(Pool.FIELD, Rewriter.RUNNER + "Meter", name, descriptor));
    }

    /** `intOp` is the load or the store for an int, and the other types' follow it in order. */
    void local(int intOp, char type, int slot) {
        write(Op.WIDE);
        op(intOp + Math.max("IJFDL".indexOf(type), 0), slot);
    }
}
