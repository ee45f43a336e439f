package stepwell.compiler;

import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** A class's constant pool, as section 4.4 of the JVM specification lays it out. */
final class Pool {
    static final int TEXT = 1, INT = 3, FLOAT = 4, LONG = 5, DOUBLE = 6, CLASS = 7, STRING = 8;
    static final int FIELD = 9, METHOD = 10, INTERFACE_METHOD = 11, NAME_AND_TYPE = 12;
    static final int HANDLE = 15, METHOD_TYPE = 16, DYNAMIC = 17, INVOKE_DYNAMIC = 18;

    /** A number is kept as its bits, a long's in both halves. */
    record Entry(int tag, int first, int second, String text) {
        boolean isMember() {
            return tag == FIELD || tag == METHOD || tag == INTERFACE_METHOD;
        }
    }

    record Member(String owner, String name, String descriptor) {}

    private static final Entry UNUSED = new Entry(0, 0, 0, null);

    final List<Entry> entries = new ArrayList<>(List.of(UNUSED));
    private final Map<Entry, Integer> added = new HashMap<>();

    Pool(DataInputStream in) throws IOException {
        for (int count = in.readUnsignedShort(); entries.size() < count; ) {
            int tag = in.readUnsignedByte();
            append(switch (tag) {
                case TEXT -> new Entry(tag, 0, 0, in.readUTF());
                case INT, FLOAT -> new Entry(tag, in.readInt(), 0, null);
                case LONG, DOUBLE -> new Entry(tag, in.readInt(), in.readInt(), null);
                case CLASS, STRING, METHOD_TYPE -> new Entry(tag, in.readChar(), 0, null);
                case HANDLE -> new Entry(tag, in.readUnsignedByte(), in.readChar(), null);
                case FIELD, METHOD, INTERFACE_METHOD, NAME_AND_TYPE, DYNAMIC, INVOKE_DYNAMIC ->
                        new Entry(tag, in.readChar(), in.readChar(), null);
                default -> throw new Refused("unknown", "", "", 0);
            });
        }
    }

    void write(DataOutputStream out) throws IOException {
        if (entries.size() > 0xFFFF) {
            throw new Refused("size", "", "", 0);
        }
        out.writeShort(entries.size());
        for (Entry entry : entries) {
            if (entry == UNUSED) {
                continue;
            }
            out.writeByte(entry.tag);
            switch (entry.tag) {
                case TEXT -> out.writeUTF(entry.text);
                case INT, FLOAT -> out.writeInt(entry.first);
                case LONG, DOUBLE -> {
                    out.writeInt(entry.first);
                    out.writeInt(entry.second);
                }
                case CLASS, STRING, METHOD_TYPE -> out.writeShort(entry.first);
                case HANDLE -> {
                    out.writeByte(entry.first);
                    out.writeShort(entry.second);
                }
                default -> out.writeInt(entry.first << 16 | entry.second);
            }
        }
    }

    Entry get(int index) {
        return entries.get(index);
    }

    String text(int index) {
        return get(index).text;
    }

    String className(int index) {
        return text(get(index).first);
    }

    Member member(int index) {
        Entry nameAndType = get(get(index).second);
        return new Member(
                className(get(index).first), text(nameAndType.first), text(nameAndType.second));
    }

    int addClass(String name) {
        return add(new Entry(CLASS, addText(name), 0, null));
    }

    int addLong(long value) {
        return add(new Entry(LONG, (int) (value >> 32), (int) value, null));
    }

    int addMember(int tag, String owner, String name, String descriptor) {
        int nameAndType = add(new Entry(NAME_AND_TYPE, addText(name), addText(descriptor), null));
        return add(new Entry(tag, addClass(owner), nameAndType, null));
    }

    private int addText(String text) {
        return add(new Entry(TEXT, 0, 0, text));
    }

    private int add(Entry entry) {
        return added.computeIfAbsent(entry, this::append);
    }

    private int append(Entry entry) {
        int index = entries.size();
        entries.add(entry);
        if (entry.tag == LONG || entry.tag == DOUBLE) {
            entries.add(UNUSED);
        }
        return index;
    }
}
