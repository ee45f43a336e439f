package stepwell.compiler;

import java.io.ByteArrayInputStream;
import java.io.DataInputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** A method's body, split into instructions. */
final class Code {
    /** `jumps` are the places in the code that hold its offsets, each to one of its targets. */
    record Instruction(int at, int op, int length, int[] jumps) {}

    final int maxStack;
    final int maxLocals;
    final ByteBuffer bytes;
    /** Four numbers for each: its start, its end, the handler and the type that is caught. */
    final char[] handlers;
    final List<ClassFile.Attribute> attributes;
    final List<Instruction> instructions = new ArrayList<>();
    private final TreeMap<Integer, Integer> lines = new TreeMap<>(Map.of(0, 0));

    Code(ClassFile file, byte[] attribute) throws IOException {
        var in = new DataInputStream(new ByteArrayInputStream(attribute));
        maxStack = in.readUnsignedShort();
        maxLocals = in.readUnsignedShort();
        bytes = ByteBuffer.wrap(in.readNBytes(in.readInt()));
        handlers = new char[4 * in.readUnsignedShort()];
        for (int i = 0; i < handlers.length; i++) {
            handlers[i] = in.readChar();
        }
        attributes = ClassFile.readAttributes(in);
        ClassFile.Attribute table = file.find(attributes, "LineNumberTable");
        var rows = ByteBuffer.wrap(table == null ? new byte[2] : table.bytes);
        for (int left = rows.getChar(); left > 0; left--) {
            lines.put((int) rows.getChar(), (int) rows.getChar());
        }
        for (int at = 0; at < bytes.limit(); ) {
            Instruction next = read(at);
            instructions.add(next);
            at += next.length;
        }
    }

    int line(int at) {
        return lines.floorEntry(at).getValue();
    }

    int target(Instruction from, int jump) {
        return from.at + (Op.isShortJump(from.op) ? bytes.getShort(jump) : bytes.getInt(jump));
    }

    /** The constant that it loads, calls, reads or writes, or else 0. */
    int constant(Instruction each) {
        if (each.op == Op.LDC) {
            return bytes.get(each.at + 1) & 0xFF;
        }
        boolean loads = each.op == Op.LDC_W || each.op == Op.LDC2_W;
        boolean links = each.op >= Op.GETSTATIC && each.op <= Op.INVOKEDYNAMIC;
        return loads || links ? bytes.getChar(each.at + 1) : 0;
    }

    /** A switch's table starts on a multiple of four. */
    static int tableOf(int at) {
        return (at + 4) & ~3;
    }

    private Instruction read(int at) {
        int op = bytes.get(at) & 0xFF;
        if (op == Op.WIDE) {
            return new Instruction(at, op, bytes.get(at + 1) == (byte) Op.IINC ? 6 : 4, new int[0]);
        }
        if (!Op.isSwitch(op)) {
            boolean jumps = Op.isShortJump(op) || op == Op.GOTO_W;
            return new Instruction(at, op, Op.length(op), jumps ? new int[] {at + 1} : new int[0]);
        }
        int table = tableOf(at);
        boolean dense = op == Op.TABLESWITCH;
        int second = bytes.getInt(table + 4);
        int cases = dense ? bytes.getInt(table + 8) - second + 1 : second;
        int[] jumps = new int[1 + cases];
        jumps[0] = table;
        for (int i = 0; i < cases; i++) {
            jumps[1 + i] = table + 12 + i * (dense ? 4 : 8);
        }
        return new Instruction(at, op, table + (dense ? 12 + 4 * cases : 8 + 8 * cases) - at, jumps);
    }
}
