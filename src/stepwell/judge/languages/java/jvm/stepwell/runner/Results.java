package stepwell.runner;

import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import stepwell.wire.Json;

/** Writes what a method returned as JSON, whichever of the likely types it chose. */
final class Results {
    private static final int DEEPEST = 50_000;

    final StringBuilder out = new StringBuilder();
    private final long limit;
    private int depth;

    Results(long limit) {
        this.limit = limit;
    }

    void write(Shape shape, Object value) throws IllegalAccessException {
        switch (shape.kind()) {
            case "none" -> out.append("null");
            case "linked_list" -> writeNodes(shape, value, "next");
            case "tree" -> writeNodes(shape, value, "left", "right");
            case "optional" -> write(shape.item(0), contents(value));
            default -> writePlain(shape, value);
        }
        checkRoom(0);
    }

    private static Object contents(Object value) {
        if (value instanceof OptionalInt maybe) {
            return maybe.isPresent() ? maybe.getAsInt() : null;
        }
        return value instanceof Optional<?> maybe ? maybe.orElse(null) : value;
    }

    private void writePlain(Shape shape, Object value) throws IllegalAccessException {
        String kind = shape.kind();
        boolean isWhole = value instanceof Integer || value instanceof Long
                || value instanceof Short || value instanceof Byte;
        if (value == null || value instanceof Boolean && kind.equals("bool")) {
            out.append(value);
        } else if (value instanceof Number number && kind.equals("float")) {
            out.append(number.doubleValue());
        } else if (kind.equals("int") || kind.equals("long") || isWhole && kind.equals("nested")) {
            if (!isWhole && !(value.getClass() == BigInteger.class
                    && ((BigInteger) value).bitLength() < 1_000)) {
                throw wrongType(shape, value);
            }
            out.append(value);
        } else if (kind.equals("str")) {
            writeText(shape, value instanceof char[] letters ? new String(letters) : value);
        } else if (kind.equals("bool") || kind.equals("float")) {
            throw wrongType(shape, value);
        } else {
            writeItems(shape, value);
        }
    }

    private void writeText(Shape shape, Object value) {
        if (!(value instanceof CharSequence || value instanceof Character)) {
            throw wrongType(shape, value);
        }
        String text = value.toString();
        checkRoom(text.length());
        Json.quote(out, text);
    }

    private void writeItems(Shape shape, Object value) throws IllegalAccessException {
        if (++depth > DEEPEST) {
            throw Meter.stop("cycle", shape.kind());
        }
        out.append('[');
        int at = 0;
        if (value instanceof Map.Entry<?, ?> pair) {
            value = Arrays.asList(pair.getKey(), pair.getValue());
        }
        if (value instanceof Iterable<?> items) {
            for (Object item : items) {
                writeItem(shape, at++, item);
            }
        } else if (value instanceof int[] numbers) {
            for (int number : numbers) {
                writeItem(shape, at++, number);
            }
        } else if (value.getClass().isArray()) {
            for (int count = Array.getLength(value); at < count; at++) {
                writeItem(shape, at, Array.get(value, at));
            }
        } else {
            throw wrongType(shape, value);
        }
        out.append(']');
        depth--;
    }

    private void writeItem(Shape shape, int at, Object item) throws IllegalAccessException {
        out.append(at > 0 ? "," : "");
        write(shape.item(at), item);
    }

    /** Level by level. For a list, that is simply in order. */
    private void writeNodes(Shape shape, Object first, String... links)
            throws IllegalAccessException {
        Node node = first == null ? null : Node.of(first.getClass(), links);
        if (first != null && node == null) {
            throw wrongType(shape, first);
        }
        Set<Object> seen = Collections.newSetFromMap(new IdentityHashMap<>());
        List<Object> order = new ArrayList<>(Collections.singleton(first));
        int end = out.append('[').length();
        for (int at = 0; at < order.size(); at++) {
            Object each = order.get(at);
            if (each == null) {
                out.append(",null");
                continue;
            }
            if (!seen.add(each)) {
                throw Meter.stop("cycle", shape.kind());
            }
            writeItem(Shape.INT, at, node.value().get(each));
            end = out.length();
            for (Field link : node.links()) {
                order.add(link.get(each));
            }
        }
        out.setLength(end);
        out.append(']');
    }

    private void checkRoom(long more) {
        if (out.length() + more > limit) {
            throw Meter.stop("answer", "");
        }
    }

    private static Stop wrongType(Shape shape, Object value) {
        return Meter.stop("type", shape.kind() + " " + value.getClass().getSimpleName());
    }
}
