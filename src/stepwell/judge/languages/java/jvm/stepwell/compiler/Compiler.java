package stepwell.compiler;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.StringWriter;
import java.net.URI;
import java.util.ArrayList;
import java.util.Base64;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticCollector;
import javax.tools.FileObject;
import javax.tools.ForwardingJavaFileManager;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileManager;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.StandardLocation;
import javax.tools.ToolProvider;
import stepwell.wire.Server;

/** Turns source into classes that are checked and metered. It never loads or runs them. */
public final class Compiler extends Server {
    // Linking a concatenation through invokedynamic costs more than a small input's whole run.
    private static final List<String> OPTIONS =
            List.of("-proc:none", "-implicit:none", "-g", "-nowarn", "-XDstringConcat=inline");
    private static final int CLASS_BYTES = 2 << 20;

    private final JavaCompiler javac = ToolProvider.getSystemJavaCompiler();
    private final StandardJavaFileManager files = javac.getStandardFileManager(null, null, null);

    public static void main(String[] arguments) throws IOException {
        Compiler compiler = new Compiler();
        compiler.files.setLocation(StandardLocation.CLASS_PATH, List.of());
        compiler.files.setLocation(StandardLocation.SOURCE_PATH, List.of());
        compiler.serve(16 << 20);
    }

    @Override
    protected Object answer(Map<?, ?> job) throws IOException {
        List<Source> sources = new ArrayList<>();
        ((Map<?, ?>) job.get("sources"))
                .forEach((name, text) -> sources.add(new Source((String) name, (String) text)));
        var said = new DiagnosticCollector<JavaFileObject>();
        var made = new Made(files);
        boolean compiled;
        try {
            compiled = javac.getTask(new StringWriter(), made, said, OPTIONS, null, sources).call();
        } catch (RuntimeException | VirtualMachineError exhausted) {
            compiled = false;
        }
        for (var each : said.getDiagnostics()) {
            if (each.getKind() == Diagnostic.Kind.ERROR) {
                return Map.of("complaint", complaint(each));
            }
        }
        try {
            if (!compiled || made.size() > CLASS_BYTES) {
                throw new Refused("size", "", "", 0);
            }
            return checkedAndMetered(made);
        } catch (Refused refused) {
            return Map.of("refusal", refused.reply);
        }
    }

    private static Map<String, Object> complaint(Diagnostic<?> error) {
        String message = error.getMessage(Locale.ROOT);
        return Map.of(
                "code", error.getCode(),
                "message", message.substring(0, Math.min(message.length(), 600)),
                "line", Math.max(error.getLineNumber(), 0));
    }

    private static Map<String, Object> checkedAndMetered(Made made) throws IOException {
        Map<String, ClassFile> classes = new LinkedHashMap<>();
        for (ByteArrayOutputStream bytes : made.classes) {
            ClassFile file = new ClassFile(bytes.toByteArray());
            classes.put(file.name, file);
        }
        new Checker(classes).check();
        Map<String, String> encoded = new LinkedHashMap<>();
        for (ClassFile file : classes.values()) {
            encoded.put(file.name, Base64.getEncoder().encodeToString(Rewriter.rewrite(file)));
        }
        boolean stateless = classes.values().stream().noneMatch(ClassFile::hasStaticState);
        return Map.of("classes", encoded, "stateless", stateless);
    }

    private static final class Source extends SimpleJavaFileObject {
        private final String text;

        Source(String name, String text) {
            super(URI.create("memory:///" + name), Kind.SOURCE);
            this.text = text;
        }

        @Override
        public CharSequence getCharContent(boolean ignoreEncodingErrors) {
            return text;
        }

        /** A public class may have any name. */
        @Override
        public boolean isNameCompatible(String simpleName, Kind kind) {
            return !simpleName.contains("-");
        }
    }

    /** Keeps what javac writes in memory. */
    private static final class Made extends ForwardingJavaFileManager<JavaFileManager> {
        final List<ByteArrayOutputStream> classes = new ArrayList<>();

        Made(JavaFileManager files) {
            super(files);
        }

        long size() {
            return classes.stream().mapToLong(ByteArrayOutputStream::size).sum();
        }

        @Override
        public JavaFileObject getJavaFileForOutput(
                Location location, String name, JavaFileObject.Kind kind, FileObject sibling) {
            return new SimpleJavaFileObject(URI.create("memory:///made.class"), kind) {
                @Override
                public OutputStream openOutputStream() {
                    var bytes = new ByteArrayOutputStream();
                    classes.add(bytes);
                    return bytes;
                }
            };
        }
    }
}
