"""`size_t` has 32 bits in WebAssembly, and 64 where placement tests run. This widens it.

The type is widened together with all that the library gives of it, so that `min(v.size(), n)` and
`at != string::npos` still have one type on both sides. What is passed back narrows by itself.
"""

import re
from collections.abc import Iterator

from stepwell.judge.languages.clang._commands import Dialect
from stepwell.judge.languages.clang._source import Edit, Source

# bits/stdc++.h defines this operator. It binds more tightly than any other between two values, and
# leaves other types alone, such as the iterator that a map's find gives.
WIDENING = "->*__stepwell::__wide"

_TYPE = {"c": "unsigned long long", "cpp": "__wide_size_t"}
_SIZES = {"size", "length", "count", "capacity", "strlen"}
_SEARCH = re.compile(r"r?find|find_(first|last)(_not)?_of")
_MEMBER_OF = (".", "->")
_BEFORE_A_VALUE = ("=", "<", "+", "-", "/", "%", "?", "(", ")", "[", "return")
_NAME = re.compile(r"(?!(return|else|do|case|if|while|for|switch)$)[A-Za-z_]\w*")


def with_wide_sizes(source: Source, dialect: Dialect) -> Source:
    # The student's own size_type cannot be told from the library's where it is used.
    if any(source.text(at - 1) != "::" for at in source.find("size_type")):
        return source
    edits: list[Edit] = []
    for at, token in enumerate(source.tokens):
        if token.text == "size_t" and not _is_template_parameter(source, at):
            edits.append(Edit(token.start, token.end, _TYPE[dialect]))
        elif token.text == "size_type":
            first = _start(source, at)
            first -= source.text(first - 1) == "typename"
            edits.append(Edit(source.tokens[first].start, token.end, _TYPE[dialect]))
        elif token.text == "SIZE_MAX":
            edits.append(Edit(token.start, token.end, "(~0ULL)"))
        elif (last := _end_of_size(source, at)) is not None:
            edits += _widen(source, dialect, at, last)
    return source.edited(edits) if edits else source


def _end_of_size(source: Source, at: int) -> int | None:
    """The last token of what may be a size_t from the library, if its name is at `at`."""
    name, before = source.text(at), source.text(at - 1)
    if name == "npos":
        return at if before in ("::", *_MEMBER_OF) else None
    if source.text(at + 1) != "(" or (last := source.partners.get(at + 1)) is None:
        return None
    if source.text(last + 1) in (*_MEMBER_OF, "[", "{"):
        return None
    if before in _MEMBER_OF and _SEARCH.fullmatch(name):
        return last
    if name not in _SIZES or _is_printed_whole(source, _start(source, at), last):
        return None
    is_std = (source.text(at - 2), before) == ("std", "::")
    is_call = is_std or before in _BEFORE_A_VALUE or (name == "strlen" and before in (",", "*"))
    return last if before in _MEMBER_OF or (name in ("size", "strlen") and is_call) else None


def _widen(source: Source, dialect: Dialect, at: int, last: int) -> Iterator[Edit]:
    first = _start(source, at)
    start, end = source.tokens[first].start, source.tokens[last].end
    if dialect == "c":
        if source.text(at) == "strlen" and "strlen" not in source.functions():
            yield from (Edit(start, start, f"(({_TYPE['c']})"), Edit(end, end, ")"))
    elif source.text(first - 1) == ")" and source.text(at) not in _SIZES:
        # A cast would come first, and make 4294967295 of npos. The space is for a macro's sake.
        yield from (Edit(start, start, " ("), Edit(end, end, f"{WIDENING})"))
    else:
        yield Edit(end, end, WIDENING)


def _start(source: Source, at: int) -> int:
    """Of the likes of `std::vector<int>::size_type` or `rows[i].name.find`, from its last name."""
    while source.text(at - 1) in ("::", *_MEMBER_OF):
        at -= 2
        while source.text(at) in (")", "]", ">") and (opener := _opener(source, at)) is not None:
            if source.text(opener - 1) != "]" and not _NAME.fullmatch(source.text(opener - 1)):
                return opener
            at = opener - 1
    return max(at, 0)


def _opener(source: Source, at: int) -> int | None:
    if source.text(at) != ">":
        return source.partners.get(at)
    depth = 0
    while source.text(at) not in ("", ";"):
        depth += {">": 1, "<": -1}.get(source.text(at), 0)
        if not depth:
            return at
        at -= 1
    return None


def _is_printed_whole(source: Source, first: int, last: int) -> bool:
    """Widening it would change nothing, and cost a second compile to mend the format."""
    is_argument = source.text(first - 1) == "," and source.text(last + 1) in (",", ")")
    return is_argument and source.callee(first).endswith("printf")


def _is_template_parameter(source: Source, at: int) -> bool:
    """The N of an array<T, N> is deduced only if it has the library's own type."""
    while re.fullmatch(r"\w+|,|::|\.", source.text(at)):
        at -= 1
    return (source.text(at - 1), source.text(at)) == ("template", "<")
