"""Finds the reads of an unset variable that clang misses, or reports only among many false alarms.

They are a running `best = max(best, x)` or `if (x > best)`, and `counts[x]++` in a local array.
"""

import re
from collections.abc import Iterator

from stepwell.judge.languages.clang._source import Source, Token

_NUMBER_TYPE = re.compile(r"int|long|short|char|unsigned|float|double|bool|ll|size_t|u?int\d+_t")
_CONDITIONS = {"if", "else", "case", "continue", "?", "&", "|"}
_COMPARISON = re.compile(r"(?<![<>])[<>]=?(?![<>])")


def unset_reads(source: Source) -> Iterator[Token]:
    """Only a variable's first mention counts, as anything before a read might have set it."""
    for declared, end in _bare_locals(source):
        name = source.text(declared)
        mentions = [
            at
            for at in range(declared + 1, end)
            if source.text(at) == name and source.text(at - 1) not in (".", "->", "::")
        ]
        if not mentions or _is_in_lambda(source, declared, mentions[0]):
            continue
        first = mentions[0]
        if source.text(declared + 1) == "[":
            is_read = _is_counted_in(source, first)
        else:
            is_read = _is_compared(source, mentions) and not _is_guarded(source, declared, first)
        if is_read:
            yield source.tokens[first]


def _bare_locals(source: Source) -> Iterator[tuple[int, int]]:
    """Each name that is declared with no value, and the end of its block."""
    for opening, closing in source.partners.items():
        if source.text(opening) != "{" or source.text(opening - 1) not in (")", "const", "else"):
            continue
        declaring = False
        for at in source.outermost(opening + 1, closing):
            text, before = source.text(at), source.text(at - 1)
            is_type = bool(_NUMBER_TYPE.fullmatch(text))
            if before in (";", "{", "}") and text != ",":
                declaring = is_type
            elif declaring and (before == "," or _NUMBER_TYPE.fullmatch(before)):
                is_bare = source.text(_after_indices(source, at)) in (",", ";")
                if is_bare and text.isidentifier():
                    yield at, closing


def _after_indices(source: Source, name: int) -> int:
    at = name + 1
    while source.text(at) == "[" and at in source.partners:
        at = source.partners[at] + 1
    return at


def _is_counted_in(source: Source, at: int) -> bool:
    after = _after_indices(source, at)
    following = source.text(after) + source.text(after + 1)
    leading = source.text(at - 2) + source.text(at - 1)
    return after > at + 1 and (following in ("++", "--", "+=", "-=") or leading in ("++", "--"))


def _is_compared(source: Source, mentions: list[int]) -> bool:
    at = mentions[0]
    if source.text(at + 1) == "=" and source.text(at + 2) != "=":
        # The right of an assignment comes first.
        if len(mentions) < 2 or mentions[1] > source.end_of_expression(at):
            return False
        at = mentions[1]
    if source.callee(at) in ("max", "min"):
        return source.text(at - 1) in ("(", "{", ",") and source.text(at + 1) in (")", "}", ",")
    sides = (
        source.text(at - 2) + source.text(at - 1),
        source.text(at + 1) + source.text(at + 2),
    )
    return source.callee(at) == "if" and any(map(_COMPARISON.search, sides))


def _is_guarded(source: Source, declared: int, read: int) -> bool:
    """A condition inside the loop may keep the first turn from the read, as `i > 0` does."""
    loops = [at for at in range(declared, read) if source.text(at) in ("for", "while")]
    start = source.partners.get(loops[-1] + 1, declared) if loops else declared
    conditions = sum(source.text(at) in _CONDITIONS for at in range(start, read))
    return conditions > (source.callee(read) == "if")


def _is_in_lambda(source: Source, declared: int, read: int) -> bool:
    """It runs later, perhaps after the variable is set."""
    return any(declared < at < read for at in source.find("[", "&"))
