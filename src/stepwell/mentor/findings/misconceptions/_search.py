"""Runs every rule over a program."""

import ast
from collections.abc import Collection, Sequence

from pydantic import BaseModel

from stepwell.mentor.findings.misconceptions import _functions as functions
from stepwell.mentor.findings.misconceptions import _loops as loops
from stepwell.mentor.findings.misconceptions import _values as values
from stepwell.mentor.findings.misconceptions._rule import Function

# The likeliest cause comes first. The last two are often only the effect of another fault.
RULES = (
    *functions.RULES,
    *values.RULES,
    *loops.RULES,
    functions.missing_return,
    functions.unreachable_code,
)
MOST_NODES = 4_000
# What quoting a very deep expression, or an enormous number, raises.
UNPRINTABLE = (RecursionError, ValueError)


class Misconception(BaseModel):
    name: str
    line: int
    finding: str
    nudge: str
    lesson: str


def parse_functions(code: str) -> list[Function]:
    """The program's functions; none if it does not parse or is far too big to be an exercise."""
    try:
        nodes = list(ast.walk(ast.parse(code.lstrip("\ufeff"))))
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        return []
    if len(nodes) > MOST_NODES:
        return []
    return [node for node in nodes if isinstance(node, Function)]


def find_misconceptions(
    code: str,
    symptoms: Collection[str] = (),
    *,
    entry: str | None = None,
    error_line: int | None = None,
) -> list[Misconception]:
    """The likeliest cause first. `entry` is the function that the failing case called."""
    defined = parse_functions(code)
    found: dict[str, Misconception] = {}
    try:
        searched = _reachable(defined, entry)
        for rule in RULES:
            if rule.symptom and rule.symptom not in symptoms:
                continue
            for function in searched:
                for node, finding in rule.search(function):
                    if rule.name not in found or node.lineno == error_line:
                        found[rule.name] = Misconception(
                            name=rule.name,
                            line=node.lineno,
                            finding=finding,
                            nudge=rule.nudge,
                            lesson=rule.lesson,
                        )
    except UNPRINTABLE:
        return []
    return sorted(found.values(), key=lambda each: each.line != error_line)


def lines_in_reach(code: str, lines: Sequence[int], entry: str | None) -> list[int]:
    """Those of the lines that a call to `entry` could have run."""
    if not lines:
        return []
    defined = parse_functions(code)
    reached = _reachable(defined, entry)
    if len(reached) == len(defined):
        return list(lines)
    return [
        line
        for line in lines
        if any(each.lineno <= line <= (each.end_lineno or line) for each in reached)
    ]


def _reachable(defined: list[Function], entry: str | None) -> list[Function]:
    by_name = {function.name: function for function in defined}
    if entry not in by_name:
        return defined
    reached = [by_name[entry]]
    for function in reached:
        for node in ast.walk(function):
            other = by_name.get(getattr(node, "id", None) or getattr(node, "attr", ""))
            if other and other not in reached:
                reached.append(other)
    return reached
