package stepwell.runner;

import java.lang.reflect.Constructor;
import java.lang.reflect.Executable;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.Type;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import stepwell.wire.Json;

/** A function, or a class with its methods, found by name and by the types that it declares. */
final class FunctionEntry implements Entry {
    private record Bound(Executable target, List<Shape> takes, Shape gives) {}

    private final Bound entry;
    private final Map<String, Bound> methods = new HashMap<>();
    private final long answerChars;

    /** Each line of the signature is a name, the result's shape, and the parameters' shapes. */
    FunctionEntry(List<Class<?>> classes, List<?> signature, long answerChars) {
        this.answerChars = answerChars;
        List<?> first = (List<?>) signature.get(0);
        List<Executable> named = new ArrayList<>();
        for (Class<?> type : classes) {
            if (signature.size() == 1) {
                named.addAll(methodsNamed(type, first));
            } else if (sameName(type.getSimpleName(), first)
                    && !Modifier.isAbstract(type.getModifiers())
                    && !type.isEnum()) {
                named.addAll(Arrays.asList(type.getDeclaredConstructors()));
            }
        }
        named.removeIf(each -> each instanceof Method method && !Reflection.isCallable(method));
        entry = bind(first, named);
        for (Object each : signature.subList(1, signature.size())) {
            List<?> line = (List<?>) each;
            List<Executable> inherited = new ArrayList<>();
            Class<?> type = entry.target.getDeclaringClass();
            for (; classes.contains(type); type = type.getSuperclass()) {
                inherited.addAll(methodsNamed(type, line));
            }
            methods.put((String) line.get(0), bind(line, inherited));
        }
    }

    @Override
    public String call(String input) throws ReflectiveOperationException {
        List<?> arguments = (List<?>) Json.parse(input);
        Results results = new Results(answerChars);
        if (entry.target instanceof Method function) {
            invoke(entry, Reflection.receiverOf(function), arguments, results);
            return results.out.toString();
        }
        Class<?> type = entry.target.getDeclaringClass();
        List<Object> given = new ArrayList<>(Arrays.asList(build(entry, (List<?>) arguments.get(0))));
        if (Reflection.isInner(type)) {
            given.add(0, Reflection.make(type.getEnclosingClass()));
        }
        Object object = ((Constructor<?>) entry.target).newInstance(given.toArray());
        results.out.append('[');
        for (Object each : (List<?>) arguments.get(1)) {
            List<?> call = (List<?>) each;
            results.out.append(results.out.length() > 1 ? "," : "");
            invoke(methods.get(call.get(0)), object, call.subList(1, call.size()), results);
        }
        return results.out.append(']').toString();
    }

    private static void invoke(Bound method, Object receiver, List<?> arguments, Results results)
            throws ReflectiveOperationException {
        Object result = ((Method) method.target).invoke(receiver, build(method, arguments));
        Meter.charge(0);
        long left = Meter.left;
        results.write(method.gives, result);
        refund(left);
    }

    private static Object[] build(Bound method, List<?> values) throws ReflectiveOperationException {
        long left = Meter.left;
        Type[] types = declared(method.target);
        Object[] built = new Object[types.length];
        for (int i = 0; i < built.length; i++) {
            built[i] = Arguments.build(method.takes.get(i), types[i], values.get(i));
        }
        refund(left);
        return built;
    }

    /** A node's constructor is metered like any code, but building arguments is not the work. */
    private static void refund(long left) {
        Meter.charge(0);
        Meter.left = left;
    }

    private static Bound bind(List<?> line, List<Executable> named) {
        Shape gives = Shape.of(line.get(1));
        List<Shape> takes = Shape.all(line.subList(2, line.size()));
        Executable best = null;
        for (Executable each : named) {
            if (fits(each, takes, gives) && (best == null || rank(each).compareTo(rank(best)) < 0)) {
                best = each;
            }
        }
        if (best == null) {
            named.sort((a, b) -> rank(a).compareTo(rank(b)));
            String found = named.isEmpty() ? "" : Reflection.show(named.get(0));
            throw new Mismatch((String) line.get(0), found);
        }
        best.setAccessible(true);
        return new Bound(best, takes, gives);
    }

    /** Solution's comes first, then a public one. The JVM lists methods in no fixed order. */
    private static String rank(Executable each) {
        return (each.getDeclaringClass().getSimpleName().equals("Solution") ? "0" : "1")
                + (Modifier.isPublic(each.getModifiers()) ? "0" : "1")
                + each;
    }

    private static boolean fits(Executable each, List<Shape> takes, Shape gives) {
        Type[] types = declared(each);
        boolean fits = types.length == takes.size();
        for (int i = 0; fits && i < types.length; i++) {
            fits = Arguments.fits(takes.get(i), types[i]);
        }
        boolean isVoid = each instanceof Method method && method.getReturnType() == void.class;
        return fits && (!isVoid || gives.kind().equals("none"));
    }

    /** Without the outer object, which reflection lists for some inner classes' constructors. */
    private static Type[] declared(Executable each) {
        Type[] types = each.getGenericParameterTypes();
        boolean hasOuter = each instanceof Constructor
                && Reflection.isInner(each.getDeclaringClass())
                && types.length == each.getParameterCount();
        return hasOuter ? Arrays.copyOfRange(types, 1, types.length) : types;
    }

    private static List<Method> methodsNamed(Class<?> type, List<?> line) {
        List<Method> found = new ArrayList<>();
        for (Method method : type.getDeclaredMethods()) {
            if (!method.isSynthetic() && sameName(method.getName(), line)) {
                found.add(method);
            }
        }
        return found;
    }

    private static boolean sameName(String name, List<?> line) {
        return name.replace("_", "").equalsIgnoreCase(((String) line.get(0)).replace("_", ""));
    }
}
