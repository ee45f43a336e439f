"""Linked lists and trees, to and from the plain lists that problems are written in."""

from collections.abc import Callable
from typing import Any

_CYCLE = "the same node is reached twice, so the links form a cycle"


class BadStructure(Exception):
    """What was returned is not the linked list or the tree that the problem asks for."""


class ListNode:
    def __init__(self, val: Any = 0, next: Any = None) -> None:
        self.val = val
        self.next = next

    def __repr__(self) -> str:
        return f"ListNode({self.val!r})"


class TreeNode:
    def __init__(self, val: Any = 0, left: Any = None, right: Any = None) -> None:
        self.val = val
        self.left = left
        self.right = right

    def __repr__(self) -> str:
        return f"TreeNode({self.val!r})"


def _build_list(values: list[Any]) -> ListNode | None:
    head = None
    for value in reversed(values):
        head = ListNode(value, head)
    return head


def _build_tree(values: list[Any]) -> TreeNode | None:
    nodes = [None if value is None else TreeNode(value) for value in values]
    children = iter(nodes[1:])
    for node in nodes:
        if node is not None:
            node.left, node.right = next(children, None), next(children, None)
    return nodes[0] if nodes else None


def _not_a_node(kind: str, node: Any) -> BadStructure:
    return BadStructure(f"a {kind} or None was expected, not {type(node).__name__}")


def _flatten_list(node: Any) -> list[Any]:
    """A cycle is found as Brent does it, which costs far less than a set of nodes."""
    values: list[Any] = []
    stretch = 8
    try:
        while True:
            mark = node
            for _ in range(stretch):
                if node is None:
                    return values
                values.append(node.val)
                node = node.next
                if node is mark:
                    raise BadStructure(_CYCLE)
            stretch *= 2
    except AttributeError:
        raise _not_a_node("ListNode", node) from None


def _flatten_tree(root: Any) -> list[Any]:
    values: list[Any] = []
    seen: set[int] = set()
    waiting = [root]
    try:
        for node in waiting:
            if node is None:
                values.append(None)
                continue
            if id(node) in seen:
                raise BadStructure(_CYCLE)
            seen.add(id(node))
            values.append(node.val)
            waiting += (node.left, node.right)
    except AttributeError:
        raise _not_a_node("TreeNode", node) from None
    while values and values[-1] is None:
        values.pop()
    return values


BUILD: dict[str, Callable[[Any], Any]] = {
    "plain": lambda value: value,
    "linked_list": _build_list,
    "tree": _build_tree,
}
FLATTEN: dict[str, Callable[[Any], Any]] = {
    "plain": lambda value: value,
    "linked_list": _flatten_list,
    "tree": _flatten_tree,
}
