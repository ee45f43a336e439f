package stepwell.compiler;

import java.io.IOException;
import java.util.BitSet;
import stepwell.compiler.Code.Instruction;

/**
 * Adds the counting to one method. Each straight run of instructions pays as it starts, and the
 * budget is checked on entry and before each jump backwards. A handler lies after the code that it
 * guards, so one that catches the stop can only go forwards, until it is stopped again.
 */
final class Metering {
    private static final int INSTRUCTION_FUEL = 2;
    private static final int CATCH_FUEL = 2_000;

    private final String method;
    private final Code code;
    private final Assembler out;
    private final BitSet starts = new BitSet();
    private final BitSet handlers = new BitSet();

    Metering(Pool pool, String method, Code code) {
        this.method = method;
        this.code = code;
        out = new Assembler(pool);
        starts.set(0);
        for (int i = 2; i < code.handlers.length; i += 4) {
            handlers.set(code.handlers[i]);
        }
        starts.or(handlers);
        for (Instruction each : code.instructions) {
            for (int jump : each.jumps()) {
                starts.set(code.target(each, jump));
                starts.set(each.at() + each.length());
            }
        }
    }

    /** The method's new Code attribute. */
    byte[] rewritten() throws IOException {
        Moves moves = new Moves(code);
        out.call("Meter", "enter", "()V");
        for (int i = 0; i < code.instructions.size(); i++) {
            Instruction each = code.instructions.get(i);
            moves.landing[each.at()] = out.size();
            if (starts.get(each.at())) {
                payFrom(i);
            }
            checkIfLooping(each);
            Call call = callAt(each);
            if (call != null) {
                call.chargeBefore(out, code.maxLocals);
            } else if (Op.isReturn(each.op())) {
                out.call("Meter", "leave", "()V");
            }
            moves.itself[each.at()] = out.size();
            if (!watchArithmetic(each) && !(call != null && call.seed(out))) {
                copy(each);
            }
            if (call != null) {
                call.chargeAfter(out);
            } else if (each.op() == Op.NEWARRAY
                    || each.op() == Op.ANEWARRAY
                    || each.op() == Op.MULTIANEWARRAY) {
                out.write(Op.DUP);
                out.call("Costs", "allocated", "(Ljava/lang/Object;)V");
            }
        }
        moves.landing[code.bytes.limit()] = out.size();
        return moves.attribute(out.pool, out.toByteArray());
    }

    /** It calls nothing: javac's handlers can guard themselves, and would loop on a full stack. */
    private void payFrom(int first) {
        long fuel = 0;
        if (handlers.get(code.instructions.get(first).at())) {
            fuel = CATCH_FUEL;
            // How many calls the exception ended is not known. Too low a depth does no harm.
            out.write(Op.ICONST_0);
            out.meterField(Op.PUTSTATIC, "depth", "I");
        }
        int i = first;
        do {
            Call call = callAt(code.instructions.get(i++));
            fuel += call == null ? INSTRUCTION_FUEL : call.fuel();
        } while (i < code.instructions.size() && !starts.get(code.instructions.get(i).at()));
        out.meterField(Op.GETSTATIC, "left", "J");
        out.op(Op.LDC2_W, out.pool.addLong(fuel));
        out.write(Op.LSUB);
        out.meterField(Op.PUTSTATIC, "left", "J");
    }

    private void checkIfLooping(Instruction each) {
        for (int jump : each.jumps()) {
            int target = code.target(each, jump);
            if (target <= each.at()) {
                out.op(Op.SIPUSH, code.line(target));
                out.call("Meter", "loop", "(I)V");
                return;
            }
        }
    }

    /** A call of the library's, or else null. */
    private Call callAt(Instruction each) {
        if (!Op.isCall(each.op())) {
            return null;
        }
        Pool.Member member = out.pool.member(code.constant(each));
        boolean library = member.owner().contains("/") || member.owner().startsWith("[");
        return library ? new Call(member, each.op() == Op.INVOKESTATIC) : null;
    }

    private boolean watchArithmetic(Instruction each) {
        String name = switch (each.op()) {
            case Op.IADD, Op.LADD -> "add";
            case Op.ISUB, Op.LSUB -> "subtract";
            case Op.IMUL, Op.LMUL -> "multiply";
            default -> null;
        };
        if (name == null || method.equals("hashCode")) {
            return false;
        }
        out.op(Op.SIPUSH, code.line(each.at()));
        out.call("Arithmetic", name, each.op() % 2 == 0 ? "(III)I" : "(JJI)J");
        return true;
    }

    private void copy(Instruction each) {
        int from = each.at();
        if (Op.isSwitch(each.op())) {
            out.write(each.op());
            out.writeBytes(new byte[-out.size() & 3]);
            from = Code.tableOf(from);
        }
        out.write(code.bytes.array(), from, each.at() + each.length() - from);
    }
}
