"""Runs JavaScript through the judge's own language, on inputs that a test gives."""

import json
import textwrap

from stepwell.judge._language import Input, Ran, Rejected
from tests.support.problems import STDIN, typed


def run_all(judge, problem, code, texts, *, budget=10**9, keep_output=True, limits_hit=99):
    """A refusal to compile is given as the one run's fault."""
    language = judge.languages.named("javascript")
    language.prepare()
    inputs = [Input(text, budget) for text in texts]
    try:
        with language.compile(problem, textwrap.dedent(code).lstrip("\n")) as made:
            return made.run(
                inputs, allowance=10**12, limits_hit=limits_hit, keep_output=keep_output
            )
    except Rejected as rejection:
        return [Ran(fault=rejection.fault)]


def call(judge, signature, code, *arguments, **options):
    return run_all(judge, typed(signature), code, [json.dumps(arguments)], **options)[0]


def run_program(judge, code, text="", **options):
    return run_all(judge, STDIN, code, [text], **options)[0]


def answer_of(ran):
    assert ran.fault is None
    return json.loads(ran.answer)


def fault_of(ran):
    assert ran.fault, ran
    return ran.fault.verdict, ran.fault.error.type, ran.fault.error.line
