"""Runs C and C++ through the judge's own languages, on inputs that a test gives."""

import json
import textwrap

from stepwell.judge._language import Input, Ran, Rejected
from tests.support.problems import STDIN, typed


def tidy(code):
    return textwrap.dedent(code).lstrip("\n")


def run_all(language, code, texts=("",), *, problem=STDIN, budget=10**9, **options):
    """A refusal to compile is given as the one run's fault."""
    language.prepare()
    options = {"allowance": 10**12, "limits_hit": 99, "keep_output": True} | options
    try:
        with language.compile(problem, tidy(code)) as made:
            return made.run([Input(text, budget) for text in texts], **options)
    except Rejected as rejection:
        return [Ran(fault=rejection.fault)]


def printed_by(language, code, text=""):
    (ran,) = run_all(language, code, [text])
    assert ran.fault is None, ran.fault
    return ran.answer


def calls(language, signature, code, *inputs, **options):
    return run_all(language, code, map(json.dumps, inputs), problem=typed(signature), **options)


def answer_of(ran):
    assert ran.fault is None, ran.fault
    return json.loads(ran.answer)


def assert_fault(ran, type, line, words="", verdict="error"):
    assert ran.fault, ran
    error = ran.fault.error
    assert (ran.fault.verdict, error.type, error.line) == (verdict, type, line), error
    assert words in error.explanation


def line_with(code, mark):
    (number,) = (at for at, line in enumerate(tidy(code).split("\n"), 1) if mark in line)
    return number
