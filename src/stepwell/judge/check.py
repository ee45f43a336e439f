"""Proves a problem sound: its reference passes, its wrong solutions fail, its growth is true."""

import json
from collections.abc import Iterator

from stepwell.errors import BadInput
from stepwell.judge._patterns import pattern_names
from stepwell.judge.answers import checking
from stepwell.judge.judge import Judge
from stepwell.judge.judgement import Judgement
from stepwell.judge.literals import parse_literal
from stepwell.judge.problem import Problem
from stepwell.judge.reference import Reference
from stepwell.judge.sandbox.pool import Sandbox
from stepwell.judge.steps import Program
from stepwell.skills.catalogue import catalogue

_FEWEST_PROBES = 5
_EDITORIAL_PARTS = ("The idea", "The slow way", "The better way", "Usual mistakes")


def check_problem(judge: Judge, problem: Problem, *, owner: str = "") -> list[str]:
    """The faults found, in words for the problem's author."""
    try:
        return list(_faults(judge, problem, owner))
    except BadInput as error:
        return [str(error)]


def missing_parts(problem: Problem) -> list[str]:
    """What a problem lacks of all that the bundled ones must have."""
    is_python = problem.language == "python"
    known = {skill.name for skill in catalogue()}
    unknown = {*problem.skills, *filter(None, [problem.prerequisite])} - known
    needs = {
        "constraints in its statement": not is_python or "constraint" in problem.statement.lower(),
        "starter code": is_python or problem.starter.strip(),
        "a signature": not is_python or problem.signature or problem.io == "stdin",
        "its largest size": not is_python or problem.largest,
        "that size among its constraints": not problem.largest
        or f"{problem.largest:,}" in problem.statement.partition("Constraints")[2],
        "a pattern of the path": problem.pattern in pattern_names(),
        f"an editorial with the headings {', '.join(_EDITORIAL_PARTS)}": all(
            f"## {part}\n" in problem.editorial for part in _EDITORIAL_PARTS
        ),
        "a skill": problem.skills,
        f"catalogue names for its skills ({', '.join(sorted(unknown))})": not unknown,
        "three hints": len(problem.hints) == 3,
        "an example": any(case.example for case in problem.cases),
        "an ordinary case": any(not case.boundary for case in problem.cases),
        "a boundary case": any(case.boundary for case in problem.cases),
        "two wrong solutions": len(problem.wrong) >= 2,
        "a wrong solution that is too slow for its required growth": not problem.required_growth
        or any(wrong.too_slow for wrong in problem.wrong),
        "a generator": not is_python or problem.inputs,
    }
    return [f"it lacks {need}" for need, met in needs.items() if not met]


def _faults(judge: Judge, problem: Problem, owner: str) -> Iterator[str]:
    if not problem.reference:
        yield from _checker_faults(judge, problem, owner)
        return
    judged = judge.judge(problem, problem.reference, owner=owner)
    if judged.verdict != "accepted":
        yield f"the reference is not accepted: {_first_failure(judge, problem, judged, owner)}"
        return
    if problem.language == "python":
        yield from _generator_faults(judge, problem, owner)
        yield from _checker_faults(judge, problem, owner)
    # The reference was measured twice, as the student and as itself. One may be unclear, as the
    # allocator's noise differs between builds of the sandbox, but neither may be another class.
    chart = judged.growth_chart
    classes = {judged.growth, chart.reference_growth if chart else None} - {None}
    if problem.growth and classes != {problem.growth}:
        points = chart.points if chart else []
        counts = ", ".join(f"{point.size}: {point.reference:,}" for point in points[-6:])
        measured = " and ".join(sorted(map(str, classes))) or "unclear"
        yield f"growth is declared as {problem.growth} but measured as {measured} ({counts})"
    if problem.starter:
        started = judge.judge(problem, problem.starter, owner=owner, cases_only=True)
        if started.verdict == "accepted":
            yield "the starter code already passes every case"
        elif problem.language == "python" and not any(case.verdict for case in started.cases):
            why = _first_failure(judge, problem, started, owner)
            yield f"the starter code does not load: {why}"
    for wrong in problem.wrong:
        result = judge.judge(problem, wrong.code, owner=owner)
        if wrong.too_slow and result.verdict not in ("accepted", "too_slow"):
            yield f"{wrong.file} should fail only by being slow, but: {result.message}"
        if result.verdict == "accepted":
            yield f"{wrong.file} is accepted, so nothing catches its mistake"
        elif result.error and result.error.type in ("SyntaxError", "IndentationError", "NameError"):
            yield f"{wrong.file} fails only because it does not run: {result.error.explanation}"


def _generator_faults(judge: Judge, problem: Problem, owner: str) -> list[str]:
    with judge.turn(problem, owner) as (sandbox, reference):
        probes, ladder = reference.probes(sandbox), reference.ladder(sandbox)
        faults = probes.faults[:3]
        if problem.inputs and not faults and len(probes.trials) < _FEWEST_PROBES:
            faults.append(f"generate gives only {len(probes.trials)} usable inputs")
        answered = max((rung.size for rung in ladder if rung.expected), default=0)
        if problem.largest and answered < problem.largest:
            faults.append(
                f"largest is {problem.largest:,}, but beyond size {answered:,} the input or the "
                "answer is too long, the input stays the same, or the reference fails or is slow"
            )
        return faults + _type_faults(sandbox, reference)[:3]


def _type_faults(sandbox: Sandbox, reference: Reference) -> list[str]:
    if not (signature := reference.problem.typed):
        return []
    large = [*reference.ladder(sandbox), *reference.large(sandbox)]
    trials = [*reference.cases(sandbox), *reference.probes(sandbox).trials]
    trials += [rung.trial(0) for rung in large]
    return [
        f"{trial.call[:120]} gives {trial.expected[:80]}, which is not of the signature's type"
        for trial, text in zip(trials, reference.as_text(sandbox, trials), strict=True)
        if trial.expected and not signature.gives(json.loads(text), parse_literal(trial.expected))
    ]


def _checker_faults(judge: Judge, problem: Problem, owner: str) -> Iterator[str]:
    if problem.compare != "checker":
        return
    with judge.turn(problem, owner) as (sandbox, reference):
        largest = [rung.trial(0) for rung in reference.ladder(sandbox)[-1:] if rung.expected]
        trials = [*reference.cases(sandbox), *largest]
        steps = [checking(trial, parse_literal(trial.expected or "None")) for trial in trials]
        _, rulings = Program(problem.checker, problem, is_a_tool=True).run(sandbox, steps)
    if [ruling.reply.value for ruling in rulings] != ["True"] * len(steps):
        yield "checker.py does not accept the expected value of every case and of the largest input"


def _first_failure(judge: Judge, problem: Problem, judged: Judgement, owner: str) -> str:
    """The author may see hidden cases, so they are judged again in the open."""
    if any(case.hidden and case.failed for case in judged.cases):
        cases = tuple(case.model_copy(update={"hidden": False}) for case in problem.cases)
        in_the_open = problem.model_copy(update={"cases": cases})
        judged = judge.judge(in_the_open, problem.reference, owner=owner, cases_only=True)
    failed = next((case for case in judged.cases if case.failed), None)
    shown = failed or judged.counterexample
    parts = [f"{shown.call} gives {shown.got}, not {shown.expected}."] if shown else []
    if judged.error:
        parts.append(judged.error.explanation)
    return " ".join(parts) or judged.message
