"""The reader's vocabulary, which is kept in `content/resumes/`."""

import re
import tomllib
from collections.abc import Iterable
from functools import cache
from typing import Any

from stepwell.content import CONTENT


@cache
def _file(name: str) -> dict[str, Any]:
    return tomllib.loads((CONTENT / "resumes" / f"{name}.toml").read_text(encoding="utf-8"))


def _items(text: str) -> list[str]:
    return re.split(r",\s+", text.strip())


def listed(file: str, key: str) -> list[str]:
    return _items(_file(file)[key])


def lists(file: str, table: str = "") -> dict[str, list[str]]:
    """Every list in one table of the file, or in the whole file."""
    found = _file(file)[table] if table else _file(file)
    return {key: _items(text) for key, text in found.items()}


def any_of(choices: Iterable[str]) -> re.Pattern[str]:
    """Matches any of these expressions as whole words, in any case."""
    return re.compile(rf"(?<![^\W_])(?:{'|'.join(choices)})(?![^\W_])", re.IGNORECASE)


def words(file: str, key: str) -> re.Pattern[str]:
    return any_of(listed(file, key))


def by_kind(file: str, table: str) -> re.Pattern[str]:
    """Like `any_of`, for a table of lists. A match's `lastgroup` names its list."""
    return any_of(f"(?P<{kind}>{'|'.join(items)})" for kind, items in lists(file, table).items())
