"""Wrong answers with a plain cause: nothing returned, or the right thing in the wrong form."""

import re

from stepwell.judge.answers import UNREADABLE
from stepwell.judge.compare import matches
from stepwell.judge.explain.wording import line_of
from stepwell.judge.judgement import CodeError
from stepwell.judge.problem import Problem
from stepwell.judge.steps import Trace

_KINDS: dict[type, str] = {
    bool: "True or False",
    int: "a number",
    float: "a number",
    str: "a string",
    list: "a list",
    tuple: "a tuple",
    set: "a set",
    dict: "a dictionary",
}
_LAZY = {"generator", "map", "filter", "zip", "range", "reversed", "deque", "enumerate"}
_PRINT = re.compile(r"\bprint\s*\(")
_RETURN = re.compile(r"\breturn\b")
_IN_PLACE = re.compile(
    r"return\b.*\.(sort|reverse|append|extend|insert|remove|add|update)\(.*\)\s*$"
)


def explain_return(
    problem: Problem,
    code: str,
    *,
    expected: object,
    got: object,
    opaque_kind: str | None,
    trace: Trace | None,
) -> CodeError | None:
    last = trace.last_line if trace else None
    if got is None and expected is not None:
        return _explain_none(code, trace)
    if got is UNREADABLE:
        advice = _advice_for_object(opaque_kind or "")
    else:
        advice = _advice_for_form(problem, expected, got)
    line = last if _RETURN.search(line_of(code, last)) else None
    return CodeError(type="WrongType", line=line, explanation=advice) if advice else None


def _explain_none(code: str, trace: Trace | None) -> CodeError:
    last = trace.last_line if trace else None
    text = line_of(code, last)
    ran = sorted(trace.counts) if trace else []
    prints = [line for line in ran if _PRINT.search(line_of(code, line))]
    if method := _IN_PLACE.search(text):
        advice = (
            f"{method[1]}() changes its object in place and gives back None, so that is what your "
            "function returned. Call it on a line of its own, then return the object."
        )
    elif prints and (last in prints or not _RETURN.search(code)):
        advice = (
            "Your function prints its answer, but does not return it. print only shows a value; "
            "use return to hand it back."
        )
        line = last if last in prints else prints[-1]
        return CodeError(type="PrintInsteadOfReturn", line=line, explanation=advice)
    elif _RETURN.search(text):
        advice = "This return gave back None, where a value is expected. Check what it returns."
    else:
        advice = (
            "Your function reached its end without a return, so it gave back None. "
            "Every path through it must return the answer."
        )
        if _RETURN.search(code):
            advice += " If one of your returns should have run, check the condition before it."
    return CodeError(type="MissingReturn", line=last, explanation=advice)


def _advice_for_object(kind: str) -> str | None:
    if kind in _LAZY or kind.startswith("dict_") or kind.endswith("iterator"):
        return f"You returned a {kind} object, not the values in it. Wrap it in list(...)."
    if kind in ("function", "builtin_function_or_method", "method"):
        return "You returned a function, not its result. Add brackets to call it."
    return None


def _advice_for_form(problem: Problem, expected: object, got: object) -> str | None:
    wanted, given = _KINDS.get(type(expected)), _KINDS.get(type(got))
    if not wanted or not given:
        return None
    same_values = matches(_as_lists(expected), _as_lists(got), problem.compare, problem.tolerance)
    if wanted == given:
        if same_values:
            return "The values are right, but inside your answer lists and tuples are mixed up."
        return None
    said = f"You returned {given} where {wanted} is expected."
    if same_values:
        brackets = "square" if isinstance(expected, list) else "round"
        convert = f"{type(expected).__name__}(...)"
        return f"{said} The values are right: use {brackets} brackets, or wrap it in {convert}."
    if isinstance(got, str) and got == str(expected):
        return f"{said} Take away the quotes, or the call to str()."
    return said


def _as_lists(value: object) -> object:
    return [_as_lists(item) for item in value] if isinstance(value, list | tuple) else value
