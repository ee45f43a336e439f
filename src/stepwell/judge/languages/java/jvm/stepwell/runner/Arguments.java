package stepwell.runner;

import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.lang.reflect.Type;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.LinkedList;
import java.util.List;
import java.util.Queue;

/** Turns the problem's data into the types that the student's method declares. */
final class Arguments {
    private Arguments() {}

    static boolean fits(Shape shape, Type type) {
        Class<?> raw = Reflection.erased(type);
        return switch (shape.kind()) {
            case "int", "long" -> takes(raw, int.class, Integer.class, long.class, Long.class)
                    || takes(raw, double.class, Double.class);
            case "float" -> takes(raw, double.class, Double.class, float.class, Float.class);
            case "bool" -> takes(raw, boolean.class, Boolean.class);
            case "str" -> takes(raw, String.class, char[].class, char.class, Character.class);
            case "optional" -> !raw.isPrimitive() && fits(shape.item(0), type);
            case "nested" -> raw == Object.class;
            case "list", "tuple" -> {
                boolean fits = raw.isArray() || takes(raw, ArrayList.class, LinkedList.class);
                for (Shape part : shape.parts()) {
                    fits = fits && fits(part, Reflection.itemOf(type));
                }
                yield fits;
            }
            case "linked_list" -> Node.of(raw, "next") != null;
            case "tree" -> Node.of(raw, "left", "right") != null;
            default -> !raw.isPrimitive();
        };
    }

    static Object build(Shape shape, Type type, Object value) throws ReflectiveOperationException {
        if (value == null) {
            return null;
        }
        Class<?> raw = Reflection.erased(type);
        return switch (shape.kind()) {
            case "int", "long", "float" -> number(shape, raw, (Number) value);
            case "str" -> text(raw, (String) value);
            case "optional" -> build(shape.item(0), type, value);
            case "nested" -> value instanceof List<?> items
                    ? sequence(shape, type, items)
                    : number(Shape.INT, raw, (Number) value);
            case "list", "tuple" -> sequence(shape, type, (List<?>) value);
            case "linked_list" -> linkedList(Node.of(raw, "next"), (List<?>) value);
            case "tree" -> tree(Node.of(raw, "left", "right"), (List<?>) value);
            default -> value;
        };
    }

    private static boolean takes(Class<?> declared, Class<?>... offered) {
        for (Class<?> each : offered) {
            if (declared.isAssignableFrom(each)) {
                return true;
            }
        }
        return false;
    }

    private static Object number(Shape shape, Class<?> raw, Number value) {
        if (raw == float.class || raw == Float.class) {
            return value.floatValue();
        } else if (raw == double.class || raw == Double.class || shape.kind().equals("float")) {
            return value.doubleValue();
        }
        boolean asInt = raw == int.class || raw == Integer.class
                || shape.kind().equals("int") && raw != long.class && raw != Long.class;
        if (!asInt) {
            return value.longValue();
        } else if (value.intValue() != value.longValue()) {
            throw Meter.stop("narrow", value.toString());
        }
        return value.intValue();
    }

    private static Object text(Class<?> raw, String value) {
        if (raw != char.class && raw != Character.class) {
            return raw == char[].class ? value.toCharArray() : value;
        } else if (value.length() != 1) {
            throw Meter.stop("char", "");
        }
        return value.charAt(0);
    }

    private static Object sequence(Shape shape, Type type, List<?> values)
            throws ReflectiveOperationException {
        Class<?> raw = Reflection.erased(type);
        Type item = Reflection.itemOf(type);
        boolean isTuple = shape.kind().equals("tuple");
        if (raw.isArray() || raw == Object.class && isTuple) {
            Object array = Array.newInstance(Reflection.erased(item), values.size());
            for (int i = 0; i < values.size(); i++) {
                Object built = build(shape.item(i), item, values.get(i));
                if (array instanceof int[] numbers) {
                    numbers[i] = (Integer) built;
                } else {
                    Array.set(array, i, built);
                }
            }
            return array;
        }
        List<Object> list = takes(raw, ArrayList.class) ? new ArrayList<>() : new LinkedList<>();
        for (int i = 0; i < values.size(); i++) {
            list.add(build(shape.item(i), item, values.get(i)));
        }
        return list;
    }

    private static Object linkedList(Node node, List<?> values) throws ReflectiveOperationException {
        Object head = null;
        for (int i = values.size() - 1; i >= 0; i--) {
            Object before = node.make(values.get(i));
            node.links()[0].set(before, head);
            head = before;
        }
        return head;
    }

    private static Object tree(Node node, List<?> values) throws ReflectiveOperationException {
        if (values.isEmpty() || values.get(0) == null) {
            return null;
        }
        Object root = node.make(values.get(0));
        Queue<Object> waiting = new ArrayDeque<>(List.of(root));
        for (int at = 1; at < values.size() && !waiting.isEmpty(); ) {
            Object parent = waiting.remove();
            for (Field link : node.links()) {
                if (at < values.size() && values.get(at++) != null) {
                    Object child = node.make(values.get(at - 1));
                    link.set(parent, child);
                    waiting.add(child);
                }
            }
        }
        return root;
    }
}
