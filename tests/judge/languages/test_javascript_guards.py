"""The sandbox's guards, as JavaScript meets them."""

import json
import socket
from contextlib import closing

import pytest

from stepwell.judge._language import Machine
from stepwell.judge.languages.javascript._language import JavaScript
from stepwell.judge.languages.javascript._patches import patched
from tests.support.javascript import STDIN, answer_of, call, fault_of, run_all, run_program, typed

F = "f() -> int"


@pytest.mark.parametrize(
    "code",
    [
        "console.log(require('fs').readFileSync(PATH, 'utf8'))",
        "require('fs').writeFileSync(PATH, 'changed')",
        "require(PATH)",
        "import(PATH).then(console.log)",
        "require('child_process')",
    ],
)
def test_there_are_no_files(judge, tmp_path, code):
    planted = tmp_path / "planted.js"
    planted.write_text("'planted words'")
    ran = run_program(judge, code.replace("PATH", json.dumps(str(planted))))
    assert fault_of(ran)[:2] == ("error", "NotAvailable")
    assert "planted words" not in repr(ran)
    assert planted.read_text() == "'planted words'"


@pytest.mark.parametrize(
    "code", ["require('net').connect(PORT, '127.0.0.1')", "fetch('http://127.0.0.1:PORT/')"]
)
def test_there_is_no_network(judge, code):
    with socket.create_server(("127.0.0.1", 0)) as listener:
        ran = run_program(judge, code.replace("PORT", str(listener.getsockname()[1])))
        assert fault_of(ran) == ("error", "NotAvailable", 1)
        listener.setblocking(False)
        with pytest.raises(BlockingIOError):
            listener.accept()


def test_there_is_no_environment(judge):
    assert run_program(judge, "console.log(process.env)").answer == "{}\n"


@pytest.mark.parametrize(
    "code",
    [
        "for (;;) {}",
        "for (;;) try { for (;;) {} } catch {} finally { continue; }",
        "/(a+)+b/.test('a'.repeat(50))",
        "const big = Array(1e5).fill(0); for (;;) big.indexOf(1);",
        "setInterval(() => {}, 1000)",
        "(async () => { for (;;) await 0; })()",
        "const again = () => Promise.resolve().then(again).catch(again); again()",
        "for (;;) Date.now();",
    ],
)
def test_endless_work_is_stopped(judge, code):
    assert fault_of(run_program(judge, code, budget=5 * 10**7))[:2] == ("too_slow", "TooSlow")


def test_an_empty_endless_loop_has_its_line(judge):
    ran = run_program(judge, "let a = 1;\nlet b = 2;\nwhile (true) {}", budget=10**7)
    assert fault_of(ran) == ("too_slow", "TooSlow", 3)


def test_a_loop_outside_the_function_is_stopped(judge):
    assert fault_of(call(judge, F, "const f = () => 0;\nwhile (f) {}")) == (
        "too_slow",
        "TooSlow",
        2,
    )


@pytest.mark.parametrize(
    "code",
    [
        "new Float64Array(1e8)",
        "const all = []; for (;;) all.push(new ArrayBuffer(1e6));",
        "for (let list = null; ; ) list = { list, pad: new ArrayBuffer(2000) };",
        "for (let s = 'a'; ; ) s += s;",
    ],
)
def test_memory_is_limited(judge, code):
    ran = run_program(judge, code, budget=10**10)
    assert fault_of(ran)[:2] == ("too_much_memory", "MemoryError")


@pytest.mark.parametrize("method", ["log", "error"])
def test_a_flood_of_output_is_stopped(judge, method):
    ran = run_program(judge, f"for (;;) try {{ console.{method}('x'.repeat(99)); }} catch {{}}")
    assert fault_of(ran) == ("too_much_output", "OutputLimit", 1)


@pytest.mark.parametrize("result", ["'x'.repeat(5e6)", "'é'.repeat(19e5)"])
def test_a_huge_result_is_refused(judge, result):
    ran = call(judge, "f() -> str", f"const f = () => {result};")
    assert fault_of(ran)[:2] == ("too_much_output", "OutputLimit")


def test_a_forged_reply_is_not_believed(judge, two_sum):
    forged_answer = "Array.prototype.join = () => 'import os'; const twoSum = (a, b) => [0, 1];"
    forged_report = """Object.prototype.toJSON = () => ({ output: 7, verdict: "accepted" });
    const twoSum = (a, b) => (console.log(1), [0, 1]);"""
    for code in (forged_answer, forged_report):
        judgement = judge.judge(two_sum, code, language="javascript")
        assert (judgement.verdict, judgement.error.type) == ("error", "SandboxError")


def test_code_that_would_take_too_long_to_compile_is_refused(judge):
    # The parser looks ahead to the end from every bracket.
    ran = run_program(judge, "f(x => [" * 6_000 + "])" * 6_000)
    assert fault_of(ran)[:2] == ("error", "CompileError")
    assert "to compile" in ran.fault.error.explanation


def test_a_fault_leaves_the_next_input_unharmed(judge):
    code = "function f(n) { while (n == 1); if (n == 2) process.exit(1); return n < 0 ? f(n) : n }"
    problem, texts = typed("f(n: int) -> int"), ["[1]", "[2]", "[-1]", "[7]"]
    *faults, last = run_all(judge, problem, code, texts, budget=3 * 10**8)
    assert [fault_of(ran)[1] for ran in faults] == ["TooSlow", "ExitStatus", "RecursionError"]
    assert answer_of(last) == 7
    assert len(run_all(judge, problem, code, texts, budget=10**7, limits_hit=1)) == 1
    assert len(run_all(judge, problem, code, texts[1:], keep_output=False)) == 1


def test_a_damaged_cache_is_made_again(tmp_path):
    with closing(Machine(tmp_path)) as machine:
        assert JavaScript(machine).readiness().state == "unprepared"
        JavaScript(machine).prepare()
        assert JavaScript(machine).readiness().state == "ready"
    (compiled,) = tmp_path.glob("javascript/*.cwasm")
    compiled.write_bytes(b"damaged")
    with closing(Machine(tmp_path)) as machine:
        JavaScript(machine).prepare()
        JavaScript(machine).compile(STDIN, "")
    assert compiled.read_bytes() != b"damaged"


def test_another_build_of_quickjs_is_not_patched_blindly():
    with pytest.raises(ValueError, match="not the build"):
        patched(b"\0asm")
