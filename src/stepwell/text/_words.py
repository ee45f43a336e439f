"""Splits text into the words that skill names are made of."""

import re
import unicodedata

# "C++", "C#" and ".NET" are words; "No-SQL" is one too, so that it never reads as "no SQL".
WORD = re.compile(
    r"(?<![\w.])\.net\b|no-sql\b|[^\W_](?:[^\W_]|[\u0300-\u036f])*(?:\+\+|#(?!\w))?|&",
    re.IGNORECASE,
)


def fold(word: str) -> str:
    """The form in which words are compared: no case, ligatures or accents."""
    if word.isascii():
        return "and" if word == "&" else word.lower()
    letters = unicodedata.normalize("NFKD", word).casefold()
    return "".join(letter for letter in letters if not unicodedata.combining(letter))


def key_of(name: str) -> str:
    return " ".join(map(fold, WORD.findall(name)))


def has_phrase(words: str, phrase: str) -> bool:
    """Whether the phrase stands in `words`, which is already a key, as whole words."""
    return bool(key := key_of(phrase)) and f" {key} " in f" {words} "


def phrases_in(listing: str) -> frozenset[str]:
    """The phrases of a vocabulary that is written with commas, in lower case."""
    return frozenset(filter(None, (" ".join(each.lower().split()) for each in listing.split(","))))


def any_of(listing: str) -> str:
    """A pattern for any phrase of such a vocabulary, as whole words and the longest first."""
    phrases = sorted(phrases_in(listing), key=lambda phrase: (-len(phrase), phrase))
    return rf"(?<!\w)(?:{'|'.join(map(re.escape, phrases))})(?!\w)"
