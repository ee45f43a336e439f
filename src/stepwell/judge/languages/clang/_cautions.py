"""A mistake that compiles, and that a run here may hide or leave unexplained."""

import re
from collections.abc import Iterator, Sequence

from stepwell.judge.judgement import CodeError
from stepwell.judge.languages.clang._diagnostics import Diagnostic
from stepwell.judge.languages.clang._source import Source
from stepwell.judge.languages.clang._unset import unset_reads

_UNSET = re.compile(r"variable '(\w+)' is uninitialized when (?:used|passed as a const reference)")
_TYPE = r"'([^']+)'(?: \(aka '([^']+)'\))?"
_MISMATCH = re.compile(rf"format specifies type {_TYPE} but the argument has type {_TYPE}")
_SIZE = re.compile(r"size|length|strlen|count|find")
# The types of a group are interchangeable on 64-bit Linux. Signs are left out.
_GROUPS = {"long": "long long"}
_PRINTED_GROUPS = _GROUPS | {"char": "int", "short": "int", "bool": "int", "float": "double"}
_FORMATS = {
    "char": "%c",
    "short": "%hd",
    "int": "%d",
    "long long": "%lld",
    "float": "%f",
    "double": "%lf",
    "long double": "%Lf",
}


def caution_for(source: Source, warnings: Sequence[Diagnostic]) -> CodeError | None:
    """The one that comes first in the code."""
    own = [warning for warning in warnings if warning.main.is_students]
    found = [_unset(token.text, token.line) for token in unset_reads(source)]
    found += [_unset(said[1], each.main.line) for each in own if (said := _UNSET.match(each.text))]
    found += [caution for each in own for caution in _wrong_format(source, each)]
    return min(found, key=lambda caution: caution.line or 0, default=None)


def _unset(name: str, line: int) -> CodeError:
    words = (
        f"{name} is used here before it has been given a value. A local variable starts with "
        "whatever was in memory, so code that passes here can fail in a placement test. Give it a "
        "starting value where you declare it."
    )
    return CodeError(type="UnsetVariable", line=line, explanation=words)


def _wrong_format(source: Source, warning: Diagnostic) -> Iterator[CodeError]:
    line = warning.main.line
    if warning.text.startswith("more '%' conversions than data arguments"):
        words = "This format has more % fields than there are values after it. Give one for each."
        yield CodeError(type="WrongFormat", line=line, explanation=words)
    if not (said := _MISMATCH.match(warning.text)):
        return
    expected, actual = said[2] or said[1], said[4] or said[3]
    is_read = actual.endswith("*")
    groups = _GROUPS if is_read else _PRINTED_GROUPS
    wanted, given = (groups.get(name, name) for name in map(_plain, (expected, actual)))
    if wanted == given or not {wanted, given} <= _FORMATS.keys():
        return
    # A size is small enough for any format of a whole number.
    is_size = actual.startswith("unsigned long") and _SIZE.search(said[3] + source.line(line))
    if is_size and wanted == "int":
        return
    right = _FORMATS[given].replace("d", "u") if "unsigned" in actual else _FORMATS[given]
    words = (
        f"The format on this line is for the type {wanted}, but the "
        f"{'variable' if is_read else 'value'} has the type {given}, so it can be "
        f"{'read' if is_read else 'printed'} wrongly. Use {right} for it."
    )
    yield CodeError(type="WrongFormat", line=line, explanation=words)


def _plain(name: str) -> str:
    return re.sub(r"\b(unsigned|signed|const|volatile) | \*$", "", name)
