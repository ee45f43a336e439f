"""Decides which of a program's outcomes are right answers."""

import json
from collections.abc import Sequence
from dataclasses import dataclass

from stepwell.judge.compare import matches
from stepwell.judge.literals import NotPlainData, parse_literal
from stepwell.judge.problem import Problem
from stepwell.judge.sandbox.pool import Sandbox
from stepwell.judge.steps import Outcome, Program, Step

UNREADABLE = object()


@dataclass(frozen=True)
class Trial:
    """One call, the text of its right answer (None if unknown), and the step that makes it."""

    call: str
    expected: str | None
    step: Step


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
            for_checker[index] = check_step(trial.call, trial.expected, repr(got))
        else:
            expected = parse_literal(trial.expected)
            right[index] = matches(expected, got, problem.compare, problem.tolerance)
    if for_checker:
        checker = Program(problem.checker, problem)
        _, rulings = checker.run(sandbox, list(for_checker.values()), traps=len(for_checker))
        for index, ruling in zip(for_checker, rulings, strict=False):
            right[index] = ruling.reply.value == "True"
    return right


def check_step(call: str, expected: str, got: str) -> Step:
    return Step("check", json.dumps([call, expected, got]))
