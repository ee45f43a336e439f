package stepwell.runner;

import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import stepwell.wire.Server;

/** Runs one submission. Its first job brings the classes, and each later one some inputs. */
public final class Runner extends Server {
    private static final long STACK_BYTES = 256L << 20;

    private final Map<String, byte[]> classes = new TreeMap<>();
    private Map<?, ?> setup;
    private Entry stateless;

    public static void main(String[] arguments) {
        new Runner().serve(STACK_BYTES);
    }

    @Override
    protected Object answer(Map<?, ?> job) throws ClassNotFoundException {
        if (setup != null) {
            return Map.of("outcomes", run(job));
        }
        setup = job;
        ((Map<?, ?>) job.get("classes")).forEach((name, bytes) ->
                classes.put((String) name, Base64.getDecoder().decode((String) bytes)));
        try {
            freshEntry();
            return Map.of();
        } catch (Mismatch mismatch) {
            return Map.of("mismatch", mismatch.reply);
        }
    }

    private List<Object> run(Map<?, ?> job) throws ClassNotFoundException {
        boolean keepOutput = (Boolean) job.get("keep_output");
        long allowance = (Long) job.get("allowance");
        long limitsLeft = (Long) job.get("limits_hit");
        long room = (Long) setup.get("reply_chars");
        List<Object> outcomes = new ArrayList<>();
        for (Object each : (List<?>) job.get("inputs")) {
            List<?> input = (List<?>) each;
            Trial trial = new Trial(setup, keepOutput);
            trial.run(freshEntry(), (String) input.get(0), (Long) input.get(1));
            outcomes.add(trial.reply);
            allowance -= trial.work;
            room -= trial.chars;
            if (allowance <= 0
                    || room <= 0
                    || trial.hitLimit && --limitsLeft <= 0
                    || trial.reply.containsKey("failure") && !keepOutput) {
                break;
            }
        }
        return outcomes;
    }

    /** Classes with no static state are as good as new, and keep their compiled code. */
    private Entry freshEntry() throws ClassNotFoundException {
        if (stateless != null) {
            return stateless;
        }
        Loader loader = new Loader();
        List<Class<?>> loaded = new ArrayList<>();
        for (String name : classes.keySet()) {
            loaded.add(loader.loadClass(name));
        }
        Entry entry = setup.get("signature") instanceof List<?> signature
                ? new FunctionEntry(loaded, signature, (Long) setup.get("answer_bytes"))
                : new MainEntry(loaded);
        stateless = (Boolean) setup.get("stateless") ? entry : null;
        return entry;
    }

    private final class Loader extends ClassLoader {
        @Override
        protected Class<?> findClass(String name) throws ClassNotFoundException {
            byte[] bytes = classes.get(name);
            if (bytes == null) {
                throw new ClassNotFoundException(name);
            }
            return defineClass(name, bytes, 0, bytes.length);
        }

        /** Asking the parent first for the student's own would cost an exception each time. */
        @Override
        protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
            if (!classes.containsKey(name)) {
                return super.loadClass(name, resolve);
            }
            Class<?> loaded = findLoadedClass(name);
            return loaded == null ? findClass(name) : loaded;
        }
    }
}
