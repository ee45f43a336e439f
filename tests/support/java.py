"""Running Java in tests."""

import json
import textwrap

import pytest

from stepwell.errors import Unavailable
from stepwell.judge._language import Input, Rejected
from stepwell.judge.languages.java._jdk import find_jdk
from stepwell.judge.problem import problem_from_files
from tests.support.needs import missing

BUDGET = 10**9

_FILES = {"statement.md": "Do it.", "solution.py": "pass"}
_KEYS = 'title = "T"\ndifficulty = "easy"\nskills = ["Java"]\n'
PROGRAM = problem_from_files(
    "program",
    _FILES | {"problem.toml": f'{_KEYS}io = "stdin"', "tests/1.in": "1", "tests/1.out": "1"},
)


def needs_jdk():
    try:
        return find_jdk()
    except Unavailable:
        return missing("a JDK, version 17 or later")


def prepared(judge):
    needs_jdk()
    java = judge.languages.named("java")
    java.prepare()
    return java


def typed(signature):
    toml = f'{_KEYS}signature = {json.dumps(signature)}\n[[cases]]\ncall = "f()"\nexpected = "0"'
    return problem_from_files("typed", _FILES | {"problem.toml": toml})


def tidy(code):
    return textwrap.dedent(code).lstrip("\n")


def run(java, problem, code, *inputs, budget=BUDGET, keep_output=True):
    """Each input is a program's text, or a function's list of arguments."""
    texts = [each if isinstance(each, str) else json.dumps(each) for each in inputs]
    with java.compile(problem, tidy(code)) as program:
        return program.run(
            [Input(text, budget) for text in texts],
            allowance=budget * len(texts),
            limits_hit=len(texts),
            keep_output=keep_output,
        )


def answers(java, problem, code, *inputs):
    ran = run(java, problem, code, *inputs)
    assert [each.fault for each in ran] == [None] * len(inputs)
    return [each.answer if problem.io == "stdin" else json.loads(each.answer) for each in ran]


def rejection(java, problem, code):
    with pytest.raises(Rejected) as raised, java.compile(problem, tidy(code)):
        pass
    return raised.value.fault.error


def run_each(java, statements, members="", given="", **options):
    """One program with a statement on each line from line 4, run once for each statement."""
    cases = "".join(
        f"case {at}: {{ if (true) {{ {s} }} }} break;\n" for at, s in enumerate(statements)
    )
    code = (
        "import java.io.*; import java.math.*; import java.util.*; import java.util.stream.*;\n"
        "public class Main { public static void main(String[] args) throws Throwable {\n"
        f"switch (System.in.read() - 32) {{\n{cases}}} }}\n{members}\n}}"
    )
    inputs = [chr(32 + at) + given for at in range(len(statements))]
    ran = run(java, PROGRAM, code, *inputs, **options)
    assert len(ran) == len(statements)
    return ran
