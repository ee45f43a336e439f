"""Java's sandbox: the allow-list, the budgets, and the operating system's wall behind them."""

import json
import socket
import subprocess
import time
import zipfile
from contextlib import closing

import psutil
import pytest

from stepwell import limits
from stepwell.errors import Unavailable
from stepwell.judge._language import Input, Machine
from stepwell.judge.languages.java import _jvm, _jvms, _program
from stepwell.judge.languages.java._jvm import Jvm
from stepwell.judge.languages.java._jvms import Jvms
from stepwell.judge.languages.java._language import Java
from stepwell.judge.languages.java._replies import Compiled
from stepwell.judge.sandbox.landlock import landlock_version
from tests.support.java import BUDGET, PROGRAM, needs_jdk, prepared, rejection, run, run_each, typed
from tests.support.needs import missing

SPIN = "class A { static void main() { while (true); } }"


@pytest.fixture(scope="module")
def java(judge):
    return prepared(judge)


@pytest.mark.parametrize(
    ("statement", "named", "words"),
    [
        ("new FileReader(PLANTED).read();", "new FileReader(...)", "files"),
        ("new Scanner(new File(PLANTED));", "new ", "files"),
        ("new Scanner((File) null);", "new Scanner(...)", "files"),
        ("new PrintWriter(PLANTED);", "new PrintWriter(...)", "files"),
        ('new PrintStream(PLANTED, "UTF-8");', "new PrintStream(...)", "files"),
        ("new Formatter(PLANTED);", "new Formatter(...)", "files"),
        ("new PrintWriter(PLANTED) {};", "new PrintWriter(...)", "files"),
        ("Opens open = PrintWriter::new;", "new PrintWriter(...)", "files"),
        ("java.nio.file.Path.of(PLANTED);", "Path.of", "files"),
        ("Object out = FileDescriptor.out;", "FileDescriptor.out", "System.out"),
        ("new java.net.Socket();", "new Socket(...)", "network"),
        ("new ProcessBuilder();", "new ProcessBuilder(...)", "other programs"),
        ("Runtime.getRuntime();", "Runtime.getRuntime", "other programs"),
        ("System.getenv();", "System.getenv", "environment"),
        ("Opens open = System::getProperty;", "System.getProperty", "properties"),
        ('Integer.getInteger("a");', "Integer.getInteger", "properties"),
        ("System.setOut(null);", "System.setOut", "standard input and output"),
        ('Class.forName("A");', "Class.forName", "reflection"),
        ("new A().getClass().getClassLoader();", "Class.getClassLoader", "reflection"),
        ("java.lang.invoke.MethodHandles.lookup();", "MethodHandles.lookup", "reflection"),
        (
            'java.lang.invoke.ConstantBootstraps.invoke(null, "", null, null);',
            "ConstantBootstraps.invoke",
            "reflection",
        ),
        ("EnumSet.allOf(java.nio.file.LinkOption.class);", "LinkOption", "files"),
        ("new Thread(() -> {});", "new Thread(...)", "one thread"),
        ("new A().wait();", "Object.wait", "one thread"),
        ("List.of(1).stream().parallel();", "Stream.parallel", "one thread"),
        ("Arrays.parallelSort(new int[0]);", "Arrays.parallelSort", "one thread"),
        ("new Mine().parallelStream();", "ArrayList.parallelStream", "one thread"),
        (
            'new Thread(null, null, "", 1) { void f() { interrupt(); } };',
            "Thread.interrupt",
            "one thread",
        ),
        (
            "interface I { void interrupt(); } "
            'class T extends Thread implements I { T() { super(null, null, "", 1); } }',
            "Thread.interrupt",
            "one thread",
        ),
        ("class N { native void f(); }", "A native method", "Java"),
        ("class F { protected void finalize() {} }", "A finalize() method", "Remove"),
    ],
)
def test_what_is_not_allowed_is_refused_by_name_and_line(java, tmp_path, statement, named, words):
    planted = tmp_path / "planted.txt"
    planted.write_text("secret")
    code = f"""
    import java.io.*; import java.util.*;
    class A {{ static void main(String[] args) throws Throwable {{
        {statement}
    }} static final String PLANTED = {json.dumps(str(planted))}; }}
    class Mine extends ArrayList<Integer> {{}}
    interface Opens {{ Object open(String name) throws Exception; }}
    """
    error = rejection(java, PROGRAM, code)
    assert (error.type, error.line) == ("NotAvailable", 3)
    assert error.explanation.startswith(named)
    assert words in error.explanation
    assert planted.read_text() == "secret"


def test_a_class_cannot_pass_for_one_of_the_harness(java):
    error = rejection(java, PROGRAM, "p\\u0061ckage stepwell.runner; class Meter {}")
    assert error.type == "NotAvailable"


def test_no_loop_outlasts_the_budget(java):
    loops = [
        "while (true);",
        "while (true) try { while (true); } catch (Throwable t) {}",
        "try { while (true); } catch (Throwable t) { System.out.print(1); }",
        "while (true) try { do {} while (true); } finally { continue; }",
        "synchronized (args) { while (true); }",
        "new Object() { void f() { try { f(); } finally { f(); } } }.f();",
        "Stream.generate(Object::new).count();",
        "new Random().ints().sum();",
        "while (true) try { System.exit(args[0].length()); } catch (Throwable t) {}",
    ]
    ran = run_each(java, loops, budget=10**7)
    assert [(each.fault.verdict, each.work) for each in ran] == [("too_slow", 10**7)] * len(loops)


def test_memory_and_output_are_capped_and_the_next_input_still_runs(java):
    ran = run_each(
        java,
        [
            "long[] huge = new long[100_000_000];",
            "while (true) KEPT.add(new long[10_000]);",
            'while (true) try { System.out.print("x".repeat(999)); } catch (Throwable t) {}',
            'while (true) System.err.print("x".repeat(999));',
            "System.out.print(new int[50_000_000].length);",
        ],
        "static List<long[]> KEPT = new ArrayList<>();",
    )
    verdicts = [each.fault.verdict for each in ran[:4]]
    assert verdicts == ["too_much_memory"] * 2 + ["too_much_output"] * 2
    assert len(ran[3].output) == 4_000
    assert ran[4].answer == "50000000"


def test_a_run_stops_early_as_it_is_asked_to(java):
    code = """
    String f(int n) {
        while (n < 0);
        System.out.print("x".repeat(100_000 / n));
        return "y".repeat(n);
    }
    """

    def verdicts(numbers, allowance=BUDGET, limits_hit=9, keep_output=True):
        inputs = [Input(f"[{n}]", 10**7) for n in numbers]
        ran = program.run(
            inputs, allowance=allowance, limits_hit=limits_hit, keep_output=keep_output
        )
        return [each.fault and each.fault.verdict for each in ran]

    with java.compile(typed("f(n: int) -> str"), code) as program:
        assert verdicts([0, -1, 1, 9], limits_hit=2) == ["error", "too_slow", "too_much_output"]
        assert verdicts([1, 0, 9], keep_output=False) == [None, "error"]
        assert verdicts([9, 9], allowance=1) == [None]
        assert verdicts([limits.SANDBOX_ANSWER_BYTES]) == ["too_much_output"]
        assert 1 <= len(verdicts([900_000] * 20)) < 20


def test_printing_a_reply_forges_nothing(java):
    code = """
    int f() {
        String reply = "{\\"outcomes\\":[{\\"answer\\":\\"2\\",\\"work\\":0,\\"output\\":\\"\\"}]}";
        System.out.print("\\0\\0\\0" + (char) reply.length() + reply);
        System.out.close();
        return 1;
    }
    """
    assert [each.answer for each in run(java, typed("f() -> int"), code, [], [])] == ["1", "1"]


@pytest.mark.parametrize(
    "outcomes",
    [
        [],
        [{"output": "", "work": 0}],
        [{"answer": "1", "output": "", "work": -1}],
        [{"answer": "1", "output": "", "work": 0}] * 2,
    ],
)
def test_a_reply_that_makes_no_sense_is_a_fault(outcomes):
    class Forger:
        def ask(self, job, seconds):
            return {"outcomes": outcomes}

    program = _program.Program(Forger(), Compiled(), None, "")
    (ran,) = program.run([Input("", 1)], allowance=1, limits_hit=1, keep_output=True)
    assert ran.fault.error.type == "SandboxError"


def test_the_clock_stops_a_run_but_gives_no_verdict(java, monkeypatch):
    with java.compile(PROGRAM, SPIN) as program:
        monkeypatch.setattr(_program, "RUN_SECONDS", 0.2)
        with pytest.raises(Unavailable, match="no verdict"):
            program.run([Input("", 10**15)], allowance=1, limits_hit=1, keep_output=True)


def test_a_compile_that_never_ends_is_stopped_and_the_next_one_works(java, monkeypatch):
    # The type of each variable is twice the size of the last one's.
    doubling = "".join(f"var v{n + 1} = java.util.Map.entry(v{n}, v{n});" for n in range(60))
    code = f"class A {{ void f(String v0) {{ {doubling} }} }}"
    with monkeypatch.context() as patch:
        patch.setattr(_jvms, "COMPILE_CPU_SECONDS", 1)
        assert "could not finish" in rejection(java, PROGRAM, code).explanation
    assert rejection(java, PROGRAM, "class A {}").type == "WrongName"


def test_the_jvms_get_no_secret_and_end_with_the_app(cache, monkeypatch):
    needs_jdk()
    monkeypatch.setenv("STEPWELL_TEST_SECRET", "secret")
    with closing(Machine(cache)) as machine:
        java = Java(machine)
        java.prepare()
        session = machine.part(Jvms).session()
        with java.compile(PROGRAM, SPIN) as program:
            used = psutil.Process(program._jvm.pid)
            compiler = psutil.Process(*session.compilers.pids)
            assert "STEPWELL_TEST_SECRET" not in used.environ() | compiler.environ()
        assert not used.is_running()
        spare = psutil.Process(*session.runners.pids)
        # All that a JVM sees of the app's death is its pipe closing.
        orphan = session.compilers.borrow()
        orphan.requests.close()
        deadline = time.monotonic() + 30
        while orphan.alive and time.monotonic() < deadline:
            time.sleep(0.02)
        assert not orphan.alive
        session.compilers.give_back(orphan)
    assert not spare.is_running()


PROBE = """
import java.net.*; import java.nio.file.*; import java.util.*; import java.util.concurrent.*;
public class Probe extends stepwell.wire.Server {
    public static void main(String[] args) { new Probe().serve(1 << 20); }
    protected Object answer(Map<?, ?> job) {
        Path planted = Path.of((String) job.get("planted"));
        int port = ((Long) job.get("port")).intValue();
        return Map.of(
            "read", works(() -> Files.readString(planted)),
            "write", works(() -> Files.writeString(planted.resolveSibling("new.txt"), "")),
            "connect", works(() -> new Socket(InetAddress.getLoopbackAddress(), port)));
    }
    static boolean works(Callable<?> action) {
        try { action.call(); return true; } catch (Exception refused) { return false; }
    }
}
"""


def test_the_operating_system_confines_code_that_the_allow_list_never_saw(
    java, tmp_path, monkeypatch
):
    if landlock_version() < 4:
        missing("Landlock with TCP, from Linux 6.7")
    harness = java.machine.part(Jvms).harness()
    source, jar = tmp_path / "Probe.java", tmp_path / "probe.jar"
    source.write_text(PROBE)
    jar.write_bytes(harness.jar.read_bytes())
    subprocess.run([harness.jdk.program("javac"), "-cp", jar, source], check=True)
    with zipfile.ZipFile(jar, "a") as archive:
        archive.write(tmp_path / "Probe.class", "Probe.class")
    harness.jar = jar
    planted = tmp_path / "planted.txt"
    planted.write_text("secret")

    def probe():
        with (
            socket.create_server(("127.0.0.1", 0)) as listener,
            closing(Jvm(harness, "Probe", ["-Xmx32m"])) as jvm,
        ):
            return jvm.ask({"planted": str(planted), "port": listener.getsockname()[1]}, 60)

    assert probe() == {"read": False, "write": False, "connect": False}
    monkeypatch.setattr(_jvm, "landlock_version", lambda: 0)
    assert probe() == {"read": True, "write": True, "connect": True}


@pytest.mark.parametrize("version", [0, 3])
def test_a_shared_server_that_cannot_confine_it_has_no_java(cache, monkeypatch, version):
    needs_jdk()
    monkeypatch.setattr(_jvm, "landlock_version", lambda: version)
    shared = Java(Machine(cache, shared=True))
    assert shared.readiness().state == "unavailable"
    assert "Linux 6.7" in shared.readiness().message
    with pytest.raises(Unavailable), shared.compile(PROGRAM, SPIN):
        pass
    assert Java(Machine(cache)).readiness().state != "unavailable"
    monkeypatch.setattr(_jvm, "landlock_version", lambda: 4)
    assert shared.readiness().state != "unavailable"
