package stepwell.compiler;

import java.lang.invoke.MethodType;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.HashSet;
import java.util.Set;
import stepwell.compiler.Pool.Member;

/** What this JDK's own classes hold. */
final class Library {
    private static final ClassValue<Set<String>> MEMBERS = new ClassValue<>() {
        @Override
        protected Set<String> computeValue(Class<?> type) {
            Set<String> members = new HashSet<>();
            for (Method method : type.getDeclaredMethods()) {
                if (!Modifier.isPrivate(method.getModifiers())) {
                    var shape = MethodType.methodType(
                            method.getReturnType(), method.getParameterTypes());
                    members.add(method.getName() + shape.toMethodDescriptorString());
                }
            }
            for (Field field : type.getDeclaredFields()) {
                if (!Modifier.isPrivate(field.getModifiers())) {
                    members.add(field.getName() + field.getType().descriptorString());
                }
            }
            if (type.getSuperclass() != null) {
                members.addAll(get(type.getSuperclass()));
            }
            for (Class<?> parent : type.getInterfaces()) {
                members.addAll(get(parent));
            }
            return members;
        }
    };

    private Library() {}

    /** Whether its owner declares or inherits it. True of an owner that cannot be looked at. */
    static boolean mayHave(Member member) {
        Class<?> type = find(member.owner());
        return type == null || MEMBERS.get(type).contains(member.name() + member.descriptor());
    }

    static boolean isThrowable(String name) {
        Class<?> type = find(name);
        return type != null && Throwable.class.isAssignableFrom(type);
    }

    private static Class<?> find(String name) {
        try {
            return Class.forName(
                    name.replace('/', '.'), false, ClassLoader.getPlatformClassLoader());
        } catch (ClassNotFoundException | LinkageError absent) {
            return null;
        }
    }
}
