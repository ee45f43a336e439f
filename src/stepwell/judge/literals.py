"""Reads the text of plain Python data. The text may come from the guest, so nothing is run."""

import ast
import math
import threading
import warnings

_NAMES = {"inf": math.inf, "nan": math.nan}
_CALLS = {"set": set, "frozenset": frozenset, "float": float}
_FILE_NAME = "<literal>"
# Before Python 3.12, two threads that parse at once can raise SystemError.
_parsing = threading.Lock()

warnings.filterwarnings("ignore", module=_FILE_NAME)


class NotPlainData(ValueError):
    """The text is not a literal, or is nested too deeply to read."""


def parse_expression(text: str) -> ast.expr:
    try:
        with _parsing:
            return ast.parse(text.strip(), _FILE_NAME, "eval").body
    except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
        raise NotPlainData(getattr(error, "msg", "it is nested too deeply")) from None


def parse_literal(text: str) -> object:
    """Like `ast.literal_eval`, but also reads infinities and frozen sets as `repr` writes them."""
    tree = parse_expression(text)
    try:
        return _value(tree)
    except (ValueError, TypeError, OverflowError, RecursionError) as error:
        raise NotPlainData(str(error)) from None


def _value(node: ast.expr | None) -> object:
    match node:
        case ast.Constant(value):
            return value
        case ast.List(items):
            return [_value(item) for item in items]
        case ast.Tuple(items):
            return tuple(_value(item) for item in items)
        case ast.Set(items):
            return {_value(item) for item in items}
        case ast.Dict(keys, values):
            return {_value(key): _value(value) for key, value in zip(keys, values, strict=True)}
        case ast.Name(name) if name in _NAMES:
            return _NAMES[name]
        case ast.Call(ast.Name(name), arguments, []) if name in _CALLS:
            return _CALLS[name](*map(_value, arguments))
        case ast.UnaryOp(ast.USub(), operand) if isinstance(number := _value(operand), int | float):
            return -number
        case None:
            raise ValueError("** is not part of a literal")
    return ast.literal_eval(node)
