"""Decides which of a program's outcomes are right answers."""

import json
import re
from collections.abc import Sequence
from dataclasses import dataclass

from stepwell.judge.compare import matches, same_output
from stepwell.judge.guest.values import pack
from stepwell.judge.literals import NotPlainData, parse_literal
from stepwell.judge.problem import Problem
from stepwell.judge.sandbox.pool import Sandbox
from stepwell.judge.steps import FUEL_FLOOR, Outcome, Program, Step

UNREADABLE = object()
_CHECKER_FUEL = 10 * FUEL_FLOOR
_STRING = re.compile(r"""'(?:[^'\\]++|\\.)*+'|"(?:[^"\\]++|\\.)*+\"""")


@dataclass(frozen=True)
class Trial:
    """One call, the text of its right answer (None if unknown), and the step that makes it.

    For a whole program, the call is its input, and the answer is its output as a string literal.
    """

    call: str
    expected: str | None
    step: Step
    is_own: bool = False
    """A student typed it, so nothing about it is kept."""


def answer_of(trial: Trial, outcome: Outcome) -> object:
    text = outcome.reply.value
    # Parsing takes hundreds of times the text's size, and a far longer text cannot be right.
    if text is None or len(text) > 8 * len(trial.expected or "") + 10_000:
        return UNREADABLE
    try:
        return parse_literal(text)
    except NotPlainData:
        return UNREADABLE


def right_answers(
    sandbox: Sandbox,
    problem: Problem,
    trials: Sequence[Trial],
    outcomes: Sequence[Outcome],
    *,
    until_wrong: bool = False,
) -> list[bool]:
    """One verdict per outcome. There may be fewer outcomes than trials."""
    right = [False] * len(outcomes)
    for_checker: dict[int, Step] = {}
    for index, (trial, outcome) in enumerate(zip(trials, outcomes, strict=False)):
        if until_wrong and index and not (right[index - 1] or index - 1 in for_checker):
            break
        if outcome.failed:
            continue
        if trial.expected is None or outcome.reply.value == trial.expected:
            right[index] = True
        elif (got := answer_of(trial, outcome)) is UNREADABLE:
            continue
        elif problem.compare == "checker":
            for_checker[index] = checking(trial, got)
        elif problem.io == "stdin":
            wanted = printed_text(trial.expected)
            right[index] = same_output(wanted, str(got), problem.compare, problem.tolerance)
        else:
            expected = parse_literal(trial.expected)
            right[index] = matches(expected, got, problem.compare, problem.tolerance)
    if for_checker:
        checker = Program(problem.checker, problem, is_a_tool=True)
        _, rulings = checker.run(sandbox, list(for_checker.values()), traps=len(for_checker))
        for index, ruling in zip(for_checker, rulings, strict=False):
            right[index] = ruling.reply.value == "True"
    return right


def printed_text(literal: str) -> str:
    """A program's output, from the string literal that it travels as."""
    try:
        # A forged reply could be any literal, and only a string is cheap to parse.
        return str(parse_literal(literal)) if _STRING.fullmatch(literal) else literal
    except NotPlainData:
        return literal


def checking(trial: Trial, got: object) -> Step:
    """As parcels: a long call may have been cut short, and long literals are costly to parse."""
    answers = pack((parse_literal(trial.expected or "None"), got))
    return Step("rule", f"{trial.step.payload} {answers}", _CHECKER_FUEL)


def check_step(call: str, expected: str, got: str) -> Step:
    return Step("check", json.dumps([call, expected, got]))
