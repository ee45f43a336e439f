"""Evidence that one line runs on into the next, and how the two are joined."""

import re
from collections.abc import Container, Sequence

_OPEN_END = re.compile(
    r"(?:[,&/(]|\w-|\b(?:and|or|of|the|to|for|with|by|using|from|an|including|across)|\s(?-i:in|on|a|at))$",
    re.IGNORECASE,
)
_LABEL = re.compile(r"\s*[^\W\d_][\w &/+.-]{1,34}:(?!//)")
_COMPOUND_STARTS = """cross self well non full end real high low open multi co user data front back
    third large long short client server event test time cloud hands fast cost in on e peer object
    problem decision cutting state first second part post two one mid web mobile customer"""
_COMPOUND_ENDS = """based driven friendly facing oriented level scale time end stack source specific
    aware free ready native wide side making solving party up of to the on in"""
_STARTS, _ENDS = set(_COMPOUND_STARTS.split()), set(_COMPOUND_ENDS.split())


def ends_open(text: str) -> bool:
    is_address = text.endswith("/") and re.search(r"\w\.\w+/", text[-200:].rpartition(" ")[2])
    return bool(_OPEN_END.search(text[-12:])) and not is_address


def starts_with_label(text: str) -> bool:
    return bool(_LABEL.match(text))


def splits_address(before: str, after: str) -> bool:
    """Whether an e-mail address was broken in two to fit a narrow column."""
    if " " in before or " " in after or not after.islower():
        return False
    if "@" in after:
        return after.startswith("@") or before.endswith((".", "_", "-"))
    _, at, domain = before.partition("@")
    is_whole = re.search(r"\.\w{2,}$", domain[-20:]) and (domain[-3:], after) != (".co", "m")
    return bool(at) and not before.startswith("@") and not is_whole


def join_wrapped(parts: Sequence[str], hyphenated: Container[str] | None = None) -> str:
    """`hyphenated` is given for typeset text, where a line's last hyphen may only split a word.

    It holds the document's own words and compounds, which settle most cases.
    """
    joined = [parts[0]]
    for part in parts[1:]:
        last = joined[-1]
        if last.endswith("\xad"):
            joined[-1] = last[:-1]
        elif splits_address(last, part):
            pass
        elif not re.search(r"\w[-/]$", last[-2:]):
            joined.append(" ")
        elif hyphenated is not None and _splits_word(last, part, hyphenated):
            joined[-1] = last[:-1]
        joined.append(part)
    return "".join(joined)


def _splits_word(before: str, after: str, words: Container[str]) -> bool:
    start, end = re.search(r"(?<![\w-])([^\W\d_]+)-$", before), re.match(r"[a-z]+\b(?!-)", after)
    if not start or not end or start[1].isupper():
        return False
    head, tail = start[1].lower(), end[0]
    if head + tail in words:
        return True
    return not (f"{head}-{tail}" in words or head in _STARTS or tail in _ENDS)
