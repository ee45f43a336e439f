"""A student's own input. The reference runs on it too, so it may hold data and nothing else."""

import ast
from contextlib import suppress

from stepwell.errors import BadInput
from stepwell.judge._signature import camel_case
from stepwell.judge._spelling import in_python_spelling
from stepwell.judge.literals import NotPlainData, parse_expression
from stepwell.judge.problem import Problem

_BUILDERS = {"list", "tuple", "set", "dict", "range", "float", "str", "sorted", "reversed"}
_DATA = (
    *(ast.Constant, ast.List, ast.Tuple, ast.Set, ast.Dict, ast.Starred, ast.keyword, ast.Load),
    *(ast.BinOp, ast.UnaryOp, ast.operator, ast.unaryop),
)


def checked_call(problem: Problem, text: str) -> str:
    """The call to run. The arguments alone, without the function's name, will do."""
    functions, constants = _names_in_cases(problem)
    example = problem.examples[0].call[:120] if problem.examples else f"{problem.function}(...)"
    advice = f"Write one call with plain values, such as {example}"
    text = in_python_spelling(text.strip())
    if text.startswith(f"{camel_case(problem.function)}("):
        text = f"{problem.function}({text.partition('(')[2]}"
    if not any(text.startswith(f"{name}(") for name in functions):
        text = f"{problem.function}({text})"
    try:
        call = parse_expression(text)
    except NotPlainData as error:
        raise BadInput(f"Your input is not valid Python: {error}. {advice}") from None
    if not (isinstance(call, ast.Call) and isinstance(call.func, ast.Name)):
        raise BadInput(f"Your input is not a single call. {advice}")
    for node in ast.walk(call):
        if isinstance(node, ast.Name):
            allowed = node is call.func or node.id in _BUILDERS | constants
        else:
            allowed = isinstance(node, (*_DATA, ast.Call))
        if not allowed:
            raise BadInput(f"Your input holds code, not only values. {advice}")
    return text


def _names_in_cases(problem: Problem) -> tuple[set[str], set[str]]:
    """The functions that the visible cases call, and the prelude's values that they pass."""
    functions, names = {problem.function}, set()
    for case in problem.cases:
        with suppress(NotPlainData):
            call = None if case.hidden else parse_expression(case.call)
            if isinstance(call, ast.Call) and isinstance(call.func, ast.Name):
                functions.add(call.func.id)
                names |= {part.id for part in call.args if isinstance(part, ast.Name)}
    return functions, names - functions
