package stepwell.runner;

import java.lang.reflect.Field;
import java.lang.reflect.Modifier;

/** The fields of a list's or a tree's node class, which may be the student's own. */
record Node(Class<?> type, Field value, Field[] links) {
    /** Null if the class is no such node. */
    static Node of(Class<?> type, String... linkNames) {
        Field value = Reflection.field(type, "val", "value", "data");
        if (value == null
                || !Arguments.fits(Shape.INT, value.getType())
                || type.isRecord()
                || Modifier.isAbstract(type.getModifiers())) {
            return null;
        }
        Field[] links = new Field[linkNames.length];
        for (int i = 0; i < links.length; i++) {
            links[i] = Reflection.field(type, linkNames[i]);
            if (links[i] == null || links[i].getType() != type) {
                return null;
            }
        }
        return new Node(type, value, links);
    }

    Object make(Object number) throws ReflectiveOperationException {
        Object node = Reflection.make(type);
        value.set(node, Arguments.build(Shape.INT, value.getType(), number));
        return node;
    }
}
