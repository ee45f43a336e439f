"""What a misconception rule is, and the tree queries that the rules share."""

import ast
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from itertools import chain
from typing import TypeVar

from stepwell.mentor.wording import clipped

Function = ast.FunctionDef
_Node = TypeVar("_Node", bound=ast.AST)
Sightings = Iterator[tuple[ast.stmt | ast.expr, str]]
_SCOPES = (ast.FunctionDef, ast.AsyncFunctionDef, ast.Lambda, ast.ClassDef)
_JUMPS = (ast.Return, ast.Raise, ast.Break, ast.Continue)


@dataclass(frozen=True)
class Rule:
    name: str
    nudge: str
    lesson: str
    search: Callable[[Function], Sightings]
    # Some shapes also occur in correct code, and count only when the run showed this symptom:
    # an exception's name, "None" for a missing result, or "too_slow".
    symptom: str | None = None


def rule(
    name: str, *, nudge: str, lesson: str, symptom: str | None = None
) -> Callable[[Callable[[Function], Sightings]], Rule]:
    return lambda search: Rule(name, nudge, lesson, search, symptom)


def within(*roots: ast.AST) -> Iterator[ast.AST]:
    """The roots and their descendants in source order, without entering inner functions."""
    return chain.from_iterable(_walked_once(root, _walk_scope) for root in roots)


def every(kind: type[_Node], roots: Iterable[ast.AST]) -> list[_Node]:
    return [node for node in within(*roots) if isinstance(node, kind)]


def _walked_once(root: ast.AST, walk: Callable[[ast.AST], Iterable[ast.AST]]) -> list[ast.AST]:
    """Kept on the node, as every rule walks the same few bodies."""
    walks: dict[object, list[ast.AST]] = vars(root).setdefault("_walks", {})
    if walk not in walks:
        walks[walk] = list(walk(root))
    return walks[walk]


def _walk_scope(root: ast.AST) -> Iterator[ast.AST]:
    stack = [root]
    while stack:
        node = stack.pop()
        yield node
        if not isinstance(node, _SCOPES):
            stack.extend(reversed(list(ast.iter_child_nodes(node))))


def blocks(function: Function) -> Iterator[list[ast.stmt]]:
    yield function.body
    for node in within(*function.body):
        if isinstance(node, ast.stmt) and not isinstance(node, _SCOPES):
            yield from filter(None, (getattr(node, "body", []), getattr(node, "orelse", [])))


def shown(node: ast.AST) -> str:
    return f"`{clipped(ast.unparse(node), 60)}`"


def same(one: ast.AST, other: ast.AST) -> bool:
    return ast.unparse(one) == ast.unparse(other)


def names(roots: Iterable[ast.AST], context: type[ast.expr_context]) -> set[str]:
    return {
        node.id
        for root in roots
        for node in _walked_once(root, ast.walk)
        if isinstance(node, ast.Name) and isinstance(node.ctx, context)
    }


def parameters(function: Function) -> list[str]:
    return [argument.arg for argument in function.args.args if argument.arg != "self"]


def contains(statements: Iterable[ast.AST], *kinds: type[ast.AST]) -> bool:
    return any(isinstance(node, kinds) for node in within(*statements))


def always_leaves(block: list[ast.stmt], by: tuple[type[ast.stmt], ...] = _JUMPS) -> bool:
    """Whether every path through the block ends in one of these statements."""
    return any(
        isinstance(statement, by)
        or (
            isinstance(statement, ast.If)
            and always_leaves(statement.body, by)
            and always_leaves(statement.orelse, by)
        )
        for statement in block
    )


def returns_value(function: Function) -> bool:
    return any(
        isinstance(node, ast.Yield | ast.YieldFrom)
        or (isinstance(node, ast.Return) and node.value is not None)
        for node in within(*function.body)
    )


def is_text(statement: ast.stmt) -> bool:
    """A docstring, or `...`."""
    return isinstance(statement, ast.Expr) and isinstance(statement.value, ast.Constant)
