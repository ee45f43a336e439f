package stepwell.runner;

import java.lang.reflect.Array;
import java.lang.reflect.Constructor;
import java.lang.reflect.Executable;
import java.lang.reflect.Field;
import java.lang.reflect.GenericArrayType;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.lang.reflect.TypeVariable;
import java.lang.reflect.WildcardType;
import java.util.StringJoiner;

/** Looking at the student's classes, and making their objects. */
final class Reflection {
    private Reflection() {}

    static boolean isCallable(Method method) {
        Class<?> owner = method.getDeclaringClass();
        return Modifier.isStatic(method.getModifiers())
                || !Modifier.isAbstract(owner.getModifiers()) && !owner.isEnum();
    }

    static Object receiverOf(Method method) throws ReflectiveOperationException {
        return Modifier.isStatic(method.getModifiers()) ? null : make(method.getDeclaringClass());
    }

    /** By its shortest constructor, with zeros and nulls. An inner class gets an outer object. */
    static Object make(Class<?> type) throws ReflectiveOperationException {
        Constructor<?> shortest = null;
        for (Constructor<?> each : type.getDeclaredConstructors()) {
            if (shortest == null || each.getParameterCount() < shortest.getParameterCount()) {
                shortest = each;
            }
        }
        Class<?>[] takes = shortest.getParameterTypes();
        Object[] arguments = new Object[takes.length];
        for (int i = 0; i < takes.length; i++) {
            arguments[i] = i == 0 && isInner(type)
                    ? make(takes[0])
                    : Array.get(Array.newInstance(takes[i], 1), 0);
        }
        shortest.setAccessible(true);
        return shortest.newInstance(arguments);
    }

    static boolean isInner(Class<?> type) {
        return type.isMemberClass() && !Modifier.isStatic(type.getModifiers());
    }

    /** The first that one of the student's classes has of these, or null. */
    static Field field(Class<?> type, String... names) {
        if (type.getModule().isNamed()) {
            return null;
        }
        for (String name : names) {
            for (Field field : type.getDeclaredFields()) {
                if (field.getName().equals(name) && !Modifier.isStatic(field.getModifiers())) {
                    field.setAccessible(true);
                    return field;
                }
            }
        }
        return null;
    }

    static Class<?> erased(Type type) {
        if (type instanceof ParameterizedType generic) {
            return erased(generic.getRawType());
        } else if (type instanceof GenericArrayType array) {
            return erased(array.getGenericComponentType()).arrayType();
        } else if (type instanceof WildcardType wildcard) {
            return erased(wildcard.getUpperBounds()[0]);
        } else if (type instanceof TypeVariable<?> variable) {
            return erased(variable.getBounds()[0]);
        }
        return (Class<?>) type;
    }

    /** Of an array or a collection. */
    static Type itemOf(Type type) {
        if (type instanceof ParameterizedType generic) {
            return generic.getActualTypeArguments()[0];
        } else if (type instanceof GenericArrayType array) {
            return array.getGenericComponentType();
        } else if (type instanceof WildcardType wildcard) {
            return itemOf(wildcard.getUpperBounds()[0]);
        }
        return erased(type).isArray() ? erased(type).getComponentType() : Object.class;
    }

    static String show(Executable method) {
        String returns = method instanceof Method m ? m.getGenericReturnType().getTypeName() : "";
        var shown = new StringJoiner(", ", returns + " " + method.getName() + "(", ")");
        for (Type each : method.getGenericParameterTypes()) {
            shown.add(each.getTypeName());
        }
        return shown.toString().replaceAll("[\\w.]+[.$]", "").trim();
    }
}
