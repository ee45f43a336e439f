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
