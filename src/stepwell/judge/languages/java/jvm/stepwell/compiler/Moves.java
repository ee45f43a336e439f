package stepwell.compiler;

import java.io.ByteArrayOutputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;

/** Where a method's instructions went when others were added, and all that must follow them. */
final class Moves {
    private static final int ADDED_STACK = 6;
    private static final int SAME_WITH_ITEM = 64, SAME_WITH_ITEM_WIDE = 247, SAME_WIDE = 251;
    private static final int FULL = 255, OBJECT = 7, UNINITIALISED = 8;

    /** By old offset: where a jump now lands, which is on what was added before the instruction. */
    final int[] landing;
    final int[] itself;
    private final Code code;

    Moves(Code code) {
        this.code = code;
        landing = new int[code.bytes.limit() + 1];
        itself = new int[code.bytes.limit()];
    }

    byte[] attribute(Pool pool, byte[] instructions) throws IOException {
        if (instructions.length > 0xFFFF) {
            throw tooLong();
        }
        moveJumps(ByteBuffer.wrap(instructions));
        var bytes = new ByteArrayOutputStream();
        var out = new DataOutputStream(bytes);
        out.writeShort(code.maxStack + ADDED_STACK);
        out.writeShort(code.maxLocals + Call.SPARE_LOCALS);
        out.writeInt(instructions.length);
        out.write(instructions);
        out.writeShort(code.handlers.length / 4);
        for (int i = 0; i < code.handlers.length; i++) {
            out.writeShort(i % 4 == 3 ? code.handlers[i] : landing[code.handlers[i]]);
        }
        List<ClassFile.Attribute> kept = new ArrayList<>();
        for (ClassFile.Attribute each : code.attributes) {
            ByteBuffer table = ByteBuffer.wrap(each.bytes);
            switch (pool.text(each.name)) {
                case "LineNumberTable" -> moveRows(table, 4);
                case "LocalVariableTable" -> moveRows(table, 10);
                case "StackMapTable" -> each.bytes = movedFrames(table);
                default -> {
                    continue;
                }
            }
            kept.add(each);
        }
        ClassFile.writeAttributes(out, kept);
        return bytes.toByteArray();
    }

    private Refused tooLong() {
        return new Refused("size", "", "", code.line(0));
    }

    private void moveJumps(ByteBuffer moved) {
        for (Code.Instruction each : code.instructions) {
            int at = itself[each.at()];
            int shift = Op.isSwitch(each.op())
                    ? Code.tableOf(at) - Code.tableOf(each.at())
                    : at - each.at();
            for (int jump : each.jumps()) {
                int offset = landing[code.target(each, jump)] - at;
                if (!Op.isShortJump(each.op())) {
                    moved.putInt(jump + shift, offset);
                } else if (offset == (short) offset) {
                    moved.putShort(jump + shift, (short) offset);
                } else {
                    throw tooLong();
                }
            }
        }
    }

    /** Each row begins with an offset. A variable's, the wider kind, has a length next. */
    private void moveRows(ByteBuffer table, int rowBytes) {
        for (int row = 2; row < table.limit(); row += rowBytes) {
            int start = table.getChar(row);
            int moved = start == 0 ? 0 : landing[start];
            table.putChar(row, (char) moved);
            if (rowBytes > 4) {
                table.putChar(row + 2, (char) (landing[start + table.getChar(row + 2)] - moved));
            }
        }
    }

    /** Every frame is written in its wide form, which has room for any distance. */
    private byte[] movedFrames(ByteBuffer in) throws IOException {
        var bytes = new ByteArrayOutputStream();
        var out = new DataOutputStream(bytes);
        int at = -1;
        int movedAt = -1;
        for (int left = copyCount(in, out); left > 0; left--) {
            int kind = in.get() & 0xFF;
            if (kind < 2 * SAME_WITH_ITEM) {
                at += kind % SAME_WITH_ITEM + 1;
                kind = kind < SAME_WITH_ITEM ? SAME_WIDE : SAME_WITH_ITEM_WIDE;
            } else {
                at += in.getChar() + 1;
            }
            out.writeByte(kind);
            out.writeShort(landing[at] - movedAt - 1);
            movedAt = landing[at];
            if (kind == FULL) {
                copyTypes(in, out, copyCount(in, out));
                copyTypes(in, out, copyCount(in, out));
            } else {
                copyTypes(in, out, kind == SAME_WITH_ITEM_WIDE ? 1 : kind - SAME_WIDE);
            }
        }
        return bytes.toByteArray();
    }

    private static int copyCount(ByteBuffer in, DataOutputStream out) throws IOException {
        int count = in.getChar();
        out.writeShort(count);
        return count;
    }

    private void copyTypes(ByteBuffer in, DataOutputStream out, int count) throws IOException {
        for (int left = count; left > 0; left--) {
            int tag = in.get();
            out.writeByte(tag);
            if (tag == OBJECT) {
                out.writeShort(in.getChar());
            } else if (tag == UNINITIALISED) {
                out.writeShort(itself[in.getChar()]);
            }
        }
    }
}
