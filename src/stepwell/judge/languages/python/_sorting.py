"""Spots a sort of the whole input, whose logarithm is too small a part of the count to measure."""

import ast
from collections.abc import Iterator

_LOOPS = (ast.For, ast.While, ast.ListComp, ast.SetComp, ast.DictComp, ast.GeneratorExp)


def sorts_its_input(code: str) -> bool:
    try:
        functions = [
            node for node in ast.walk(ast.parse(code)) if isinstance(node, ast.FunctionDef)
        ]
        return any(_sorts_a_parameter(function) for function in functions)
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        return False


def _sorts_a_parameter(function: ast.FunctionDef) -> bool:
    parameters = {parameter.arg for parameter in function.args.args}
    sized = set(parameters)
    for node in _outside_loops(function):
        match node:
            case ast.Assign([ast.Name(name)], value) if _mentions(value, parameters):
                sized.add(name)
            case ast.Call(ast.Name("sorted"), [items]) | ast.Call(ast.Attribute(items, "sort")):
                if _mentions(items, sized):
                    return True
    return False


def _mentions(node: ast.AST, names: set[str]) -> bool:
    return any(isinstance(part, ast.Name) and part.id in names for part in ast.walk(node))


def _outside_loops(node: ast.AST) -> Iterator[ast.AST]:
    """A sort inside a loop is usually of one small item."""
    for child in ast.iter_child_nodes(node):
        if isinstance(child, ast.For):
            yield child.iter
        elif not isinstance(child, _LOOPS):
            yield child
            yield from _outside_loops(child)
