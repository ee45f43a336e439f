"""A problem's typed signature, from which each language makes its starter code and its harness."""

import ast
import math
import re
from dataclasses import dataclass
from functools import lru_cache
from typing import Literal

from stepwell.judge.literals import NotPlainData, parse_expression
from stepwell.text._wording import listed

Kind = Literal[
    "int",
    "long",
    "float",
    "bool",
    "str",
    "list",
    "tuple",
    "optional",
    "linked_list",
    "tree",
    "nested",
    "none",
]

_NAMED: dict[str, Kind] = {
    "int": "int",
    "long": "long",
    "float": "float",
    "bool": "bool",
    "str": "str",
    "ListNode": "linked_list",
    "TreeNode": "tree",
    "Nested": "nested",
}
# A long stops where JavaScript's numbers stop being exact.
_LARGEST = {"int": 2**31 - 1, "long": 2**53 - 1}
_PARAMETER = re.compile(r"(\w+)\s*:")


@dataclass(frozen=True)
class Type:
    kind: Kind
    of: tuple["Type", ...] = ()
    """The item of a list or an optional, or the parts of a tuple."""

    def holds(self, value: object) -> bool:
        """Whether plain data is of this type. A linked list or a tree is written as a list."""
        match self.kind, value:
            case "optional", _:
                return value is None or self.of[0].holds(value)
            case "none", None:
                return True
            case kind, bool():
                return kind == "bool"
            case "int" | "long", int(number):
                return -_LARGEST[self.kind] - 1 <= number <= _LARGEST[self.kind]
            case "float", int(number) | float(number):
                return math.isfinite(number)
            case "str", str(text):
                # A C++ string is indexed by byte, and the others' by character.
                return text.isascii()
            case "tuple", list(parts):
                return len(parts) == len(self.of) and all(map(Type.holds, self.of, parts))
            case "list", list(items):
                return all(map(self.of[0].holds, items))
            case "linked_list", list(items):
                return all(map(_INT.holds, items))
            case "tree", list(items):
                return all(item is None or _INT.holds(item) for item in items)
            case "nested", _:
                return all(map(self.holds, value)) if isinstance(value, list) else _INT.holds(value)
        return False

    def contains(self, kind: Kind) -> bool:
        return self.kind == kind or any(part.contains(kind) for part in self.of)


_INT = Type("int")


@dataclass(frozen=True)
class Parameter:
    name: str
    type: Type


@dataclass(frozen=True)
class Function:
    name: str
    parameters: tuple[Parameter, ...]
    returns: Type

    def takes(self, arguments: object) -> bool:
        return (
            isinstance(arguments, list | tuple)
            and len(arguments) == len(self.parameters)
            and all(each.type.holds(arguments[at]) for at, each in enumerate(self.parameters))
        )


@dataclass(frozen=True)
class Signature:
    entry: Function
    """The function, or a class's constructor."""
    methods: tuple[Function, ...] = ()
    """A class's. A function has none."""

    def uses(self, kind: Kind) -> bool:
        return any(
            type.contains(kind)
            for function in (self.entry, *self.methods)
            for type in (function.returns, *(each.type for each in function.parameters))
        )

    def takes(self, arguments: object) -> bool:
        """A class takes its constructor's arguments, and then a list of calls to its methods."""
        match arguments:
            case _ if not self.methods:
                return self.entry.takes(arguments)
            case [first, [*calls]]:
                return self.entry.takes(first) and all(map(self._is_call, calls))
        return False

    def misfit(self, arguments: object) -> str:
        """Why it does not take these, for a student."""
        wanted = self.entry.parameters
        if self.methods or not isinstance(arguments, list):
            return "Give the same kinds of value as the examples do."
        if len(arguments) != len(wanted):
            return f"It needs a value for {listed([each.name for each in wanted])}, and no more."
        wrong = next(each for at, each in enumerate(wanted) if not each.type.holds(arguments[at]))
        too_large = ", with numbers that fit in an int" if wrong.type.contains("int") else ""
        return f"{wrong.name} must be the same kind of value as in the examples{too_large}."

    def gives(self, arguments: list[object], result: object) -> bool:
        """Whether `result` is of the type that such arguments, which it takes, lead to."""
        if not self.methods:
            return self.entry.returns.holds(result)
        calls, returns = arguments[1], {each.name: each.returns for each in self.methods}
        assert isinstance(calls, list)
        return Type("tuple", tuple(returns[call[0]] for call in calls)).holds(result)

    def _is_call(self, call: object) -> bool:
        match call:
            case [name, *arguments]:
                return any(each.name == name and each.takes(arguments) for each in self.methods)
        return False


def camel_case(name: str) -> str:
    first, *rest = name.split("_")
    return first + "".join(word[:1].upper() + word[1:] for word in rest)


@lru_cache(maxsize=512)
def parse_signature(text: str) -> Signature:
    """One line for a function. For a class, its constructor and then a line for each method."""
    entry, *methods = (_function(line.strip()) for line in text.strip().splitlines() or [""])
    return Signature(entry, tuple(methods))


def _function(line: str) -> Function:
    head, _, result = line.partition("->")
    try:
        # With = for each colon, it reads as a call with keywords.
        call = parse_expression(_PARAMETER.sub(r"\1=", head))
        returns = _type(parse_expression(result or "None"))
    except NotPlainData:
        call = None
    match call:
        case ast.Call(ast.Name(name), [], keywords) if all(each.arg for each in keywords):
            parameters = (Parameter(each.arg or "", _type(each.value)) for each in keywords)
            return Function(name, tuple(parameters), returns)
    raise ValueError(f"signature: write {line[:80]!r} like total(prices: list[int]) -> long")


def _type(node: ast.expr) -> Type:
    match node:
        case ast.Name(name) if name in _NAMED:
            return Type(_NAMED[name])
        case ast.Constant(None):
            return Type("none")
        case ast.Subscript(ast.Name("list"), item) if not isinstance(item, ast.Tuple):
            return Type("list", (_type(item),))
        case ast.Subscript(ast.Name("tuple"), ast.Tuple([_, _, *_] as parts)):
            return Type("tuple", tuple(map(_type, parts)))
        case ast.BinOp(item, ast.BitOr(), ast.Constant(None)):
            # A list or a tree that is empty is already a null pointer.
            inner = _type(item)
            return inner if inner.kind in ("linked_list", "tree") else Type("optional", (inner,))
    raise ValueError(
        f"signature: {ast.unparse(node)[:80]} is not a type. Use {', '.join(_NAMED)}, "
        "list[...], tuple[..., ...] or ... | None"
    )
