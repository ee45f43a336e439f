"""What passing code gets in place of a hint: praise, and one improvement."""

import ast
import re
from collections.abc import Iterator
from contextlib import suppress

from pydantic import BaseModel

from stepwell.judge.judgement import Judgement
from stepwell.judge.problem import Problem
from stepwell.mentor.findings.misconceptions._rule import Function, names, shown, within
from stepwell.mentor.findings.misconceptions._search import (
    UNPRINTABLE,
    find_misconceptions,
    parse_functions,
)
from stepwell.text._wording import counted

_EXPLAIN_IT = "Explain why it is right and how much memory it uses, as you would in an interview."


class Praise(BaseModel):
    text: str
    improvement: str


def praise(
    problem: Problem,
    code: str,
    judgement: Judgement,
    *,
    failures: int,
    hints: int,
    solved_lately: bool,
    language: str | None = None,
    after_editorial: bool = False,
) -> Praise:
    if solved_lately:
        # Tries and hints count from the last solve, so "first try, no hints" could be false.
        text = "Well done: this version solves it too."
    elif after_editorial:
        text = (
            "Well done: you turned the editorial into working code. It will come back for review."
        )
    elif hints:
        text = f"Well done: solved with {counted(hints, 'hint')}, and the code is your own."
    elif failures:
        text = f"Well done: you stayed with it and solved it on try {failures + 1}, with no hints."
    else:
        text = "Well done: solved at the first try, with no hints."
    chart = judgement.growth_chart
    if chart and judgement.growth and judgement.growth == chart.reference_growth:
        text += f" It grows as {judgement.growth}, just like the reference."
    if caution := judgement.caution:
        return Praise(text=text, improvement=f"See line {caution.line}. {caution.explanation}")
    if chart and chart.slower_than_reference:
        return Praise(
            text=text, improvement=f"{chart.summary} Look for work that your code repeats."
        )
    improve = _IMPROVEMENTS.get(language or problem.language)
    return Praise(
        text=text, improvement=(improve and improve(code, problem.io == "stdin")) or _EXPLAIN_IT
    )


def _improve_query(code: str, _prints_answer: bool) -> str:
    if re.search(r"\bselect\s+\*", code, re.IGNORECASE):
        return "Name the columns in place of `*`, so that a new column cannot change the result."
    return "Say aloud what your query does with a NULL and with a tie. Interviewers ask both."


def _improve_python(code: str, prints_answer: bool) -> str | None:
    # The rules take a function to return its answer.
    if not prints_answer and (risky := find_misconceptions(code)):
        return f"It passes, but on line {risky[0].line}, {risky[0].finding}"
    with suppress(*UNPRINTABLE):
        for function in parse_functions(code):
            for node, advice in _polish(function, prints_answer):
                return f"On line {node.lineno}, {advice}"
    return None


_IMPROVEMENTS = {"python": _improve_python, "sql": _improve_query}


def _polish(function: Function, prints_answer: bool) -> Iterator[tuple[ast.stmt | ast.expr, str]]:
    read = names(function.body, ast.Load)
    for node in within(*function.body):
        match node:
            case ast.Expr(ast.Call(ast.Name("print"))) if not prints_answer:
                yield node, "the `print` has done its job and can go."
            case ast.If(test, [ast.Return(ast.Constant(True))], [ast.Return(ast.Constant(False))]):
                yield (
                    node,
                    f"{shown(test)} is already true or false, so you can return it as it is.",
                )
            case ast.Compare(_, [ast.Eq()], [ast.Constant(bool())]):
                yield node, f"{shown(node)} reads better as a plain condition, or with `not`."
            case ast.Compare(_, [ast.Eq() | ast.NotEq()], [ast.Constant(None)]):
                yield node, "test for `None` with `is`, which no object can override."
            case ast.Compare(_, [ast.In()], [ast.Call(ast.Attribute(_, "keys"))]):
                yield node, "`in` searches a dictionary's keys already, so `.keys()` can go."
            case ast.For(
                ast.Name(index),
                ast.Call(ast.Name("range"), [ast.Call(ast.Name("len"), [ast.Name(items)])]),
            ) if any(_reads_item(each, items, index) for each in within(*node.body)):
                yield node, f"`enumerate({items})` gives the position and the item together."
            case ast.Assign([ast.Name(name)]) if name not in read and name != "_":
                yield node, f"`{name}` is never read, so it can go."
            case ast.Try(handlers=[ast.ExceptHandler(None)]):
                yield node, "name the exception that you expect: a bare `except` hides real faults."


def _reads_item(node: ast.AST, items: str, index: str) -> bool:
    match node:
        case ast.Subscript(ast.Name(name), ast.Name(position), ast.Load()):
            return (name, position) == (items, index)
    return False
