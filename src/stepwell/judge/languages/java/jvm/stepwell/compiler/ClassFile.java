package stepwell.compiler;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.lang.reflect.Modifier;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;

/** A class as javac wrote it, taken apart only as far as checking and metering need. */
final class ClassFile {
    static final class Attribute {
        int name;
        byte[] bytes;
    }

    /** A field or a method. */
    record Declared(int access, int name, int descriptor, List<Attribute> attributes) {}

    final Pool pool;
    final String name;
    /** The superclass, and then the interfaces. */
    final List<String> parents = new ArrayList<>();
    final List<Declared> fields;
    final List<Declared> methods;

    private final long magicAndVersion;
    private final int access;
    private final List<Integer> selfAndParents = new ArrayList<>();
    private final List<Attribute> attributes;

    ClassFile(byte[] bytes) throws IOException {
        var in = new DataInputStream(new ByteArrayInputStream(bytes));
        magicAndVersion = in.readLong();
        pool = new Pool(in);
        access = in.readUnsignedShort();
        selfAndParents.add(in.readUnsignedShort());
        selfAndParents.add(in.readUnsignedShort());
        for (int left = in.readUnsignedShort(); left > 0; left--) {
            selfAndParents.add(in.readUnsignedShort());
        }
        selfAndParents.forEach(index -> parents.add(pool.className(index)));
        name = parents.remove(0);
        fields = readDeclared(in);
        methods = readDeclared(in);
        attributes = readAttributes(in);
    }

    byte[] toBytes() throws IOException {
        var bytes = new ByteArrayOutputStream();
        var out = new DataOutputStream(bytes);
        out.writeLong(magicAndVersion);
        pool.write(out);
        out.writeShort(access);
        for (int i = 0; i < selfAndParents.size(); i++) {
            out.writeShort(selfAndParents.get(i));
            if (i == 1) {
                out.writeShort(selfAndParents.size() - 2);
            }
        }
        for (List<Declared> group : List.of(fields, methods)) {
            out.writeShort(group.size());
            for (Declared each : group) {
                out.writeShort(each.access);
                out.writeShort(each.name);
                out.writeShort(each.descriptor);
                writeAttributes(out, each.attributes);
            }
        }
        writeAttributes(out, attributes);
        return bytes.toByteArray();
    }

    boolean declares(String member, String descriptor) {
        return (descriptor.startsWith("(") ? methods : fields).stream().anyMatch(each ->
                pool.text(each.name).equals(member)
                        && pool.text(each.descriptor).equals(descriptor));
    }

    /** A final static field needs an initialiser, unless it is a constant. */
    boolean hasStaticState() {
        return declares("<clinit>", "()V") || fields.stream().anyMatch(each ->
                Modifier.isStatic(each.access) && !Modifier.isFinal(each.access));
    }

    /** Null if there is none. */
    Attribute find(List<Attribute> among, String wanted) {
        return among.stream().filter(a -> pool.text(a.name).equals(wanted)).findAny().orElse(null);
    }

    /** The pool index of each one's method handle, and then those of its arguments. */
    List<int[]> bootstraps() {
        List<int[]> all = new ArrayList<>();
        Attribute table = find(attributes, "BootstrapMethods");
        var in = ByteBuffer.wrap(table == null ? new byte[2] : table.bytes);
        for (int left = in.getChar(); left > 0; left--) {
            int handle = in.getChar();
            int[] indices = new int[1 + in.getChar()];
            indices[0] = handle;
            for (int i = 1; i < indices.length; i++) {
                indices[i] = in.getChar();
            }
            all.add(indices);
        }
        return all;
    }

    static List<Attribute> readAttributes(DataInputStream in) throws IOException {
        List<Attribute> all = new ArrayList<>();
        for (int left = in.readUnsignedShort(); left > 0; left--) {
            Attribute attribute = new Attribute();
            attribute.name = in.readUnsignedShort();
            attribute.bytes = in.readNBytes(in.readInt());
            all.add(attribute);
        }
        return all;
    }

    static void writeAttributes(DataOutputStream out, List<Attribute> all) throws IOException {
        out.writeShort(all.size());
        for (Attribute attribute : all) {
            out.writeShort(attribute.name);
            out.writeInt(attribute.bytes.length);
            out.write(attribute.bytes);
        }
    }

    private static List<Declared> readDeclared(DataInputStream in) throws IOException {
        List<Declared> all = new ArrayList<>();
        for (int left = in.readUnsignedShort(); left > 0; left--) {
            all.add(new Declared(in.readChar(), in.readChar(), in.readChar(), readAttributes(in)));
        }
        return all;
    }
}
