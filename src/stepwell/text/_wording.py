"""Small pieces of the sentences that Stepwell writes."""

import re
from collections.abc import Sequence

from stepwell.text import _forms

# By its sound: "an hour" and "an LED", but "a user".
_OPENS_WITH_A_VOWEL = re.compile(
    r"(?i:[aeio]|u(?!a|s[ae]|ni|ti|pi\b|rl|i\b|sb)|hour|8|1[18]\b)|[FHLMNRSX][A-Z]{1,2}\b|RFID"
)


def counted(number: int, noun: str, plural: str | None = None) -> str:
    return f"{number} {noun if number == 1 else plural or _forms.plural(noun)}"


def in_prose(names: Sequence[str], joiner: str = "and", most: int = 4) -> str:
    if len(names) > most + 1:
        names = [*names[:most], f"{len(names) - most} more"]
    return f" {joiner} ".join(filter(None, [", ".join(names[:-1]), *names[-1:]]))


def listed(items: Sequence[str]) -> str:
    return in_prose(items, most=len(items))


def role_in_words(title: str | None, company: str | None) -> str:
    return " at ".join(filter(None, [title, company]))


def with_article(name: str) -> str:
    return f"{'an' if _OPENS_WITH_A_VOWEL.match(name) else 'a'} {name}"


def mark_imported(words: str, imported: bool) -> str:
    """For a proof that only a file vouches for."""
    return f"{words} (imported)" if imported else words
