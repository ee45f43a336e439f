"""Turns results into text for the host, and arguments into parcels that it hands back unopened."""

import binascii
import marshal
from decimal import Decimal
from fractions import Fraction
from typing import Any

# Later versions keep shared references, which the call shown to a student would not reveal.
_MARSHAL_VERSION = 2


def pack(value: Any) -> str:
    return binascii.b2a_base64(marshal.dumps(value, _MARSHAL_VERSION), newline=False).decode()


def unpack(parcel: str) -> Any:
    return marshal.loads(binascii.a2b_base64(parcel))


def describe(value: Any, limit: int) -> dict[str, Any]:
    """`value` is the text of plain data. Anything else is only `shown`, and equals nothing."""
    try:
        marshal.dumps(value)  # The quickest proof that every part is of a built-in type.
    except ValueError:
        try:
            value = _plain(value)
        except (TypeError, RecursionError):
            return {"shown": _name(value), "kind": type(value).__name__}
    text = repr(value)
    if len(text) > limit:
        return {"shown": text[:200] + "…", "kind": type(value).__name__}
    return {"value": text}


def _name(value: Any) -> str:
    text = repr(value)[:200]
    return f"<{type(value).__name__}>" if text.startswith("<") else text


def _plain(value: Any) -> Any:
    """A Counter equals a dict, and a named tuple a tuple, so they leave as those."""
    if value is None or isinstance(value, bool):
        return value
    if isinstance(value, dict):
        return {_plain(key): _plain(item) for key, item in value.items()}
    if isinstance(value, Fraction | Decimal):
        return int(value) if value == int(value) else float(value)
    for container in (list, tuple, set, frozenset):
        if isinstance(value, container):
            return container([_plain(item) for item in value])
    scalars: tuple[type[Any], ...] = (int, float, str, bytes)
    for scalar in scalars:
        if isinstance(value, scalar):
            return scalar(value)
    raise TypeError
