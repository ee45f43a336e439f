package stepwell.runner;

import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.Arrays;
import java.util.List;

/** A program's main, in whichever class. As from Java 25, it need not be static or take anything. */
final class MainEntry implements Entry {
    private Method main;

    MainEntry(List<Class<?>> classes) {
        String found = "";
        for (Class<?> type : classes) {
            for (Method method : type.getDeclaredMethods()) {
                if (!method.getName().equals("main")) {
                    found = method.getName().equals("Main") ? Reflection.show(method) : found;
                } else if (!canStart(method)) {
                    found = Reflection.show(method);
                } else if (main == null || rank(method) > rank(main)) {
                    main = method;
                }
            }
        }
        if (main == null) {
            throw new Mismatch("main", found);
        }
        main.setAccessible(true);
    }

    @Override
    public String call(String input) throws ReflectiveOperationException {
        Object[] arguments = new Object[main.getParameterCount()];
        Arrays.fill(arguments, new String[0]);
        main.invoke(Reflection.receiverOf(main), arguments);
        return null;
    }

    private static boolean canStart(Method method) {
        Class<?>[] takes = method.getParameterTypes();
        return (takes.length == 0 || takes.length == 1 && takes[0] == String[].class)
                && method.getReturnType() == void.class
                && Reflection.isCallable(method);
    }

    private static int rank(Method method) {
        Class<?> owner = method.getDeclaringClass();
        return 8 * method.getParameterCount()
                + (Modifier.isStatic(method.getModifiers()) ? 4 : 0)
                + (Modifier.isPublic(owner.getModifiers()) ? 2 : 0)
                + (owner.getName().equals("Main") ? 1 : 0);
    }
}
