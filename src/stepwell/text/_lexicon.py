"""The readers' vocabulary, which is kept in `content/`. A bare file name is one in `resumes/`."""

import re
import tomllib
from collections.abc import Iterable
from functools import cache
from typing import Any

from stepwell.content import CONTENT

MONTH = (
    r"(?:jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?"
    r"|sep(?:t(?:ember)?)?|oct(?:ober)?|nov(?:ember)?|dec(?:ember)?)(?![a-z])"
)
MONTHS = ("Jan", "Feb", "Mar", "Apr", "May", "Jun", "Jul", "Aug", "Sep", "Oct", "Nov", "Dec")
DAY = r"(?:[0-3]?\d(?:st|nd|rd|th)?)"


@cache
def word_file(name: str) -> dict[str, Any]:
    path = name if "/" in name else f"resumes/{name}"
    return tomllib.loads((CONTENT / f"{path}.toml").read_text(encoding="utf-8"))


def _items(text: str) -> list[str]:
    return re.split(r",\s+", text.strip())


def listed(file: str, key: str) -> list[str]:
    return _items(word_file(file)[key])


def lists(file: str, table: str = "") -> dict[str, list[str]]:
    """Every list in one table of the file, or in the whole file."""
    found = word_file(file)[table] if table else word_file(file)
    return {key: _items(text) for key, text in found.items()}


def any_of(choices: Iterable[str]) -> re.Pattern[str]:
    """Matches any of these expressions as whole words, in any case."""
    return re.compile(rf"(?<![^\W_])(?:{'|'.join(choices)})(?![^\W_])", re.IGNORECASE)


def words(file: str, key: str) -> re.Pattern[str]:
    return any_of(listed(file, key))


def by_kind(file: str, table: str) -> re.Pattern[str]:
    """Like `any_of`, for a table of lists. A match's `lastgroup` names its list."""
    return any_of(f"(?P<{kind}>{'|'.join(items)})" for kind, items in lists(file, table).items())
