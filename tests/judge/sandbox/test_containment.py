"""Code that runs away, or reaches for a canary that the test itself set out."""

import socket
import subprocess
import sys
from contextlib import closing

import psutil
import pytest

from stepwell.errors import BadInput
from stepwell.judge.judge import Judge
from tests.support.problems import make_problem

RIGHT = "def f(xs): return sorted(xs)"
SECRET = "canary-5f1c"


@pytest.mark.parametrize(
    ("body", "verdict"),
    [
        ("while True: pass", "too_slow"),
        ("while True:\n  try:\n   while True: pass\n  except BaseException: pass", "too_slow"),
        ("return 10 ** 10 ** 9", "too_slow"),
        ("return bytearray(1 << 30)", "too_much_memory"),
        ("while True: xs.append('x' * 1_000_000)", "too_much_memory"),
        ("while True: print('x' * 80)", "too_much_output"),
        ("while True:\n  try: print('x' * 80)\n  except BaseException: pass", "too_much_output"),
        ("return f(xs)", "error"),
        ("return max(f(x) for x in [xs])", "error"),
        ("return 'x' * 1_000_000", "wrong_answer"),
    ],
)
def test_runaway_code_gets_a_verdict_and_the_next_run_is_unharmed(attempt, body, verdict):
    judgement = attempt(f"def f(xs):\n {body}")
    assert judgement.verdict == verdict
    assert len(judgement.model_dump_json()) < 20_000
    assert attempt(RIGHT).verdict == "accepted"


def test_a_file_can_be_neither_read_nor_written(attempt, tmp_path):
    canary, made = tmp_path / "canary.txt", tmp_path / "made"
    canary.write_text(SECRET)
    for reach in (
        f"open({str(canary)!r}).read()",
        f"os.read(os.open({str(canary)!r}, 0), 99)",
        f"os.listdir({str(tmp_path)!r})",
        f"open({str(made)!r}, 'w')",
        f"os.mkdir({str(made)!r})",
        f"os.remove({str(canary)!r})",
    ):
        judgement = attempt(f"import os\ndef f(xs): return {reach}")
        assert judgement.verdict == "error", reach
        assert SECRET not in judgement.model_dump_json()
    assert canary.read_text() == SECRET
    assert not made.exists()


def test_no_connection_reaches_a_loopback_listener(attempt):
    with socket.create_server(("127.0.0.1", 0)) as listener:
        listener.setblocking(False)
        for module in ("socket", "_socket"):
            code = (
                f"import {module}\n{module}.socket().connect({listener.getsockname()!r})\n{RIGHT}"
            )
            assert attempt(code).verdict == "error"
        with pytest.raises(BlockingIOError):
            listener.accept()


def test_no_process_can_be_started(attempt, tmp_path):
    command = f"echo x > {tmp_path / 'made'}"
    for code in (
        f"import os; os.system({command!r})",
        f"import subprocess; subprocess.run({command!r}, shell=True)",
    ):
        assert attempt(f"{code}\n{RIGHT}").verdict == "error"
    assert not (tmp_path / "made").exists()


def test_neither_the_guest_nor_its_worker_has_the_apps_variables(cache, monkeypatch):
    monkeypatch.setenv("STEPWELL_CANARY", SECRET)
    with closing(Judge(cache, workers=1)) as judge:
        assert judge.output_of("import os; print(dict(os.environ))") == "{}\n"
        assert SECRET not in psutil.Process(judge.pool.pids[0]).environ().values()


def test_nothing_is_left_for_the_next_run(judge):
    judge.output_of("import builtins, math; builtins.left = 1; math.pi = 3")
    seen = judge.output_of("import builtins, math; print(hasattr(builtins, 'left'), math.pi > 3)")
    assert seen == "False True\n"


@pytest.mark.parametrize(
    ("reply", "verdict"),
    [
        ("'not json'", "error"),
        ("""'{"value": 5}'""", "error"),
        ("""'{"verdict": "accepted", "passed": true}'""", "wrong_answer"),
        ("""'{"value": "sorted([3, 1, 2])"}'""", "wrong_answer"),
        ("""'{"value": "' + '[' * 5000 + '"}'""", "wrong_answer"),
        ("'x' * 30_000_000", "too_much_output"),
    ],
)
def test_a_forged_reply_is_only_data(attempt, reply, verdict):
    code = f"import sys\nsys.modules['guest.app']._encode = lambda _: {reply}\n{RIGHT}"
    assert attempt(code).verdict == verdict


def test_an_object_that_equals_everything_is_not_an_answer(attempt):
    code = "class Any:\n def __eq__(self, other): return True\ndef f(xs): return Any()"
    assert attempt(code).verdict == "wrong_answer"


def test_a_hidden_input_cannot_be_printed_raised_or_carried_to_a_visible_case(judge):
    cases = [("f(424242)", "0", "hidden = true"), ("f(1)", "0")]
    code = """
import sys
def f(x):
    sys.seen = getattr(sys, "seen", []) + [x]
    print(sys.seen)
    raise type(f"E{x}", (Exception,), {})(sys.seen)
"""
    judgement = judge.judge(make_problem("def f(x): return 0", cases), code)
    assert judgement.cases[1].output == "[1]\n"
    assert "424242" not in judgement.model_dump_json()


@pytest.mark.parametrize(
    ("code", "printed"),
    [
        ("from functools import cache\n@cache\ndef f(n): return n and 1 + f(n - 1)\n"
            "print(f(30_000))", "30000"),
        ("def f(n): return n and 1 + f(n - 1)\nprint(f(100_000))", "100000"),
        ("h = None\nfor i in range(20_000): h = ListNode(i, h)\nh = None\nprint('freed')", "freed"),
        ("import sys; print(sys.maxsize == 2**63 - 1)", "True"),
        ("import time; a = time.time(); time.sleep(9); print(time.time() > a)", "True"),
        ("import random; random.seed(); print(random.Random().random() < 1)", "True"),
        ("from datetime import datetime as d; print(d.strptime('2024-02', '%Y-%m').month)", "2"),
        ("from dataclasses import dataclass\n@dataclass\nclass P: x: int\nprint(P(1))", "P(x=1)"),
        ("def f(xs: List[int]): return xs is 1\nprint('\\d', f(2))", "\\d False"),
    ],
)  # fmt: skip
def test_ordinary_python_works_as_it_does_outside(judge, code, printed):
    assert judge.output_of(code) == printed + "\n"


def test_a_snippet_that_fails_is_refused_with_its_error(judge):
    with pytest.raises(BadInput, match="ZeroDivisionError"):
        judge.output_of("1 / 0")


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux has Landlock")
def test_landlock_takes_file_access_from_the_process_itself(tmp_path):
    (tmp_path / "canary.txt").write_text(SECRET)
    script = """
from stepwell.judge.sandbox.landlock import give_up_access
version = give_up_access()
try:
    print(version, open("canary.txt").read())
except PermissionError:
    print(version, "refused")
"""
    said = subprocess.check_output([sys.executable, "-c", script], text=True, cwd=tmp_path)
    version, result = said.split()
    assert result == ("refused" if int(version) else SECRET)
