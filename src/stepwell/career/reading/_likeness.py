"""Whether two values, names or lines are the same thing in slightly other words."""

import re
from collections.abc import Iterable

from rapidfuzz import fuzz

from stepwell.skills.catalogue import catalogue

_WORD = re.compile(r"[^\W_][\w+#]*")
_LAYOUT = re.compile(r"[\s()–—-]+")
_NUMERAL = re.compile(r"\d+(?:st|nd|rd|th)?|[ivx]{1,4}")
_FILLERS = {"pvt", "private", "ltd", "limited", "inc", "llp", "llc", "the", "of", "and", "for"}
_SAME_SPELLING = 86
_SAME_LINE = 72
_SAME_WORDS = 85
# Shorter than this, a line is a name, in which every word counts.
_SENTENCE_WORDS = 4


def same_value(one: object, other: object) -> bool:
    """Equal but for case, spacing and a full stop."""
    if isinstance(one, str) and isinstance(other, str):
        one, other = (_LAYOUT.sub("", text).rstrip(".").casefold() for text in (one, other))
    return one == other


def words_of(text: str) -> list[str]:
    return [word for word in _WORD.findall(text.casefold()) if word not in _FILLERS]


def numbered_apart(one: str, other: str) -> bool:
    """Class X is not Class XII, however alike they are spelt."""
    first, second = (set(filter(_NUMERAL.fullmatch, words_of(text))) for text in (one, other))
    return bool(first and second and first != second)


def same_spelling(one: str, other: str) -> bool:
    first, second = ("".join(words_of(text)) for text in (one, other))
    if not (first and second):
        return same_value(one, other)
    return fuzz.ratio(first, second) >= _SAME_SPELLING and not numbered_apart(one, other)


def same_skill(one: str, other: str) -> bool:
    first, second = catalogue().find(one), catalogue().find(other)
    return first.name == second.name if first and second else same_spelling(one, other)


def same_name(one: str, other: str, *, fewest_words: int = 1) -> bool:
    """Also a name cut short, to its initials or to `fewest_words` of its words."""
    if same_spelling(one, other):
        return True
    short, long = sorted((words_of(one), words_of(other)), key=len)
    if not short or numbered_apart(one, other):
        return False
    initials = "".join(word[0] for word in long)
    is_acronym = any(
        "".join(short) == initials[:cut] + "".join(long[cut:]) for cut in range(2, len(long) + 1)
    )
    return is_acronym or (len(short) >= fewest_words and set(short) <= set(long))


def line_likeness(one: str, other: str) -> float:
    """From 0 to 100, and 0 unless one is the other reworded, lengthened or cut."""
    first, second = words_of(one), words_of(other)
    if min(len(first), len(second)) < _SENTENCE_WORDS:
        return 100 if same_spelling(one, other) else 0
    texts = " ".join(first), " ".join(second)
    whole = max(fuzz.ratio(*texts), fuzz.token_sort_ratio(*texts))
    return whole if whole >= _SAME_LINE or fuzz.token_set_ratio(*texts) >= _SAME_WORDS else 0


def nearest_line(wanted: str, lines: Iterable[str]) -> str | None:
    likeness, line = max(((line_likeness(wanted, line), line) for line in lines), default=(0, ""))
    return line if likeness else None
