"""Whether a result is the expected one. This runs on the host, on plain data."""

import math
from collections import Counter
from collections.abc import Hashable

from stepwell.judge.problem import Comparison


def matches(expected: object, got: object, how: Comparison, tolerance: float = 1e-6) -> bool:
    match how:
        case "unordered" if isinstance(expected, list | tuple) and isinstance(got, type(expected)):
            return Counter(map(_key, expected)) == Counter(map(_key, got))
        case "unordered-deep":
            return _key(expected, any_order=True) == _key(got, any_order=True)
        case "float":
            return _close(expected, got, tolerance)
    return expected == got


def same_output(expected: str, got: str, how: Comparison, tolerance: float = 1e-6) -> bool:
    if how == "exact":
        return expected == got.replace("\r\n", "\n")
    wanted, given = expected.split(), got.split()
    if how != "float" or len(wanted) != len(given):
        return wanted == given
    return all(
        one == other or _close(_number(one), _number(other), tolerance)
        for one, other in zip(wanted, given, strict=True)
    )


def _number(word: str) -> float | str:
    try:
        return float(word)
    except ValueError:
        return word


def _key(value: object, any_order: bool = False) -> Hashable:
    """A hashable stand-in, equal where the values are: a list still differs from a tuple."""
    if isinstance(value, list | tuple):
        items = tuple(_key(item, any_order) for item in value)
        return type(value), frozenset(Counter(items).items()) if any_order else items
    if isinstance(value, dict):
        return dict, frozenset((key, _key(item, any_order)) for key, item in value.items())
    return frozenset(value) if isinstance(value, set) else value


def _close(expected: object, got: object, tolerance: float) -> bool:
    if expected == got:
        return True
    if isinstance(expected, int | float) and isinstance(got, int | float):
        try:
            both_nan = math.isnan(expected) and math.isnan(got)
            return both_nan or math.isclose(expected, got, rel_tol=tolerance, abs_tol=tolerance)
        except OverflowError:
            return False
    if isinstance(expected, list | tuple) and isinstance(got, type(expected)):
        return len(expected) == len(got) and all(
            _close(one, other, tolerance) for one, other in zip(expected, got, strict=True)
        )
    if isinstance(expected, dict) and isinstance(got, dict):
        return expected.keys() == got.keys() and all(
            _close(item, got[key], tolerance) for key, item in expected.items()
        )
    if isinstance(expected, set | frozenset) and isinstance(got, set | frozenset):
        try:
            return _close(sorted(expected), sorted(got), tolerance)
        except TypeError:
            return False
    return False
