"""A student's own input. The reference runs on it too, so it may hold data and nothing else."""

import ast
from contextlib import suppress

from stepwell.errors import BadInput
from stepwell.judge._signature import Signature, camel_case
from stepwell.judge._spelling import in_c_spelling, in_python_spelling
from stepwell.judge.literals import NotPlainData, parse_expression
from stepwell.judge.problem import Problem

_BUILDERS = {"list", "tuple", "set", "dict", "range", "float", "str", "sorted", "reversed"}
_DATA = (
    *(ast.Constant, ast.List, ast.Tuple, ast.Set, ast.Dict, ast.Starred, ast.keyword, ast.Load),
    *(ast.BinOp, ast.UnaryOp, ast.operator, ast.unaryop),
)


def checked_call(problem: Problem, text: str, *, in_python: bool = True) -> str:
    """The call to run. The arguments alone, without the function's name, will do."""
    functions, constants = _names_in_cases(problem)
    example = problem.examples[0].call[:120] if problem.examples else f"{problem.function}(...)"
    example = example if in_python else in_c_spelling(example)
    advice = f"Write one call with plain values, such as {example}"
    text = in_python_spelling(text.strip())
    if text.startswith(f"{camel_case(problem.function)}("):
        text = f"{problem.function}({text.partition('(')[2]}"
    if not any(text.startswith(f"{name}(") for name in functions):
        text = f"{problem.function}({_on_one_line(text, problem.typed)})"
    try:
        call = parse_expression(text)
    except NotPlainData as error:
        why = f"is not valid Python: {str(error).rstrip('?')}" if in_python else "cannot be read"
        raise BadInput(f"Your input {why}. {advice}") from None
    if not (isinstance(call, ast.Call) and isinstance(call.func, ast.Name)):
        raise BadInput(f"Your input is not a single call. {advice}")
    for node in ast.walk(call):
        if isinstance(node, ast.Name):
            allowed = node is call.func or node.id in _BUILDERS | constants
        else:
            allowed = isinstance(node, (*_DATA, ast.Call))
        if not allowed:
            raise BadInput(f"Your input holds code, not only values. {advice}")
    return _as_plain_lists(call, problem.typed) or text


def _on_one_line(text: str, signature: Signature | None) -> str:
    """Practice sites give each argument a line of its own."""
    lines = [line.strip().removesuffix(",") for line in text.splitlines() if line.strip()]
    return ", ".join(lines) if signature and len(lines) == len(signature.entry.parameters) else text


class _BracesAsLists(ast.NodeTransformer):
    def visit_Set(self, node: ast.Set) -> ast.AST:
        return ast.List([self.visit(item) for item in node.elts], ast.Load())

    def visit_Dict(self, node: ast.Dict) -> ast.AST:
        return node if node.keys else ast.List([], ast.Load())


def _as_plain_lists(call: ast.Call, signature: Signature | None) -> str | None:
    """A signature has no sets, so {1, 2} is C++'s list. None if the call needs no change."""
    braces = any(isinstance(node, ast.Set | ast.Dict) for node in ast.walk(call))
    if not (signature and (braces or call.keywords)):
        return None
    given = {camel_case(each.arg or ""): each.value for each in call.keywords}
    names = [camel_case(each.name) for each in signature.entry.parameters[len(call.args) :]]
    if sorted(names) == sorted(given):
        call = ast.Call(call.func, [*call.args, *(given[name] for name in names)], [])
    try:
        return ast.unparse(_BracesAsLists().visit(call))
    except (RecursionError, ValueError):
        return None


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
