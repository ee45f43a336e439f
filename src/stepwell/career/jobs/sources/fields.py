"""Reads optional fields. A missing or odd one costs a listing that field and no more."""

import re
from collections.abc import Iterable
from datetime import UTC, date, datetime
from typing import Any

_REMOTE = re.compile(r"\b(?:remote|work from home|wfh|anywhere)\b", re.I)
_ON_SITE = re.compile(r"\b(?:hybrid|on-?site|in[ -]office|(?:not?|non)[ -]remote)\b", re.I)
_REMOTE_IN_TITLE = re.compile(r"\b(?:remote(?! sens| control| oper)|work from home|wfh)\b", re.I)


def value_at(item: Any, *path: str) -> Any:
    for key in path:
        item = item.get(key) if isinstance(item, dict) else None
    return item


def text_at(item: Any, *path: str) -> str:
    value = value_at(item, *path)
    return value.strip() if isinstance(value, str) else ""


def list_at(item: Any, *path: str) -> list[Any]:
    """A lone value counts as a list of one."""
    value = value_at(item, *path)
    return value if isinstance(value, list) else [] if value is None else [value]


def distinct(texts: Iterable[Any]) -> list[str]:
    return list(dict.fromkeys(t.strip() for t in texts if isinstance(t, str) and t.strip()))


def time_of(value: Any) -> datetime | None:
    """From ISO 8601, or from milliseconds since 1970."""
    try:
        if isinstance(value, str):
            return datetime.fromisoformat(value.strip())
        return datetime.fromtimestamp(value / 1000, UTC)
    except (TypeError, ValueError, OverflowError, OSError):
        return None


def day_of(value: Any) -> date | None:
    at = time_of(value)
    return at.date() if at else None


def is_remote(title: str, location: str, workplace: str = "") -> bool:
    if workplace.lower() in ("remote", "hybrid", "onsite", "on-site"):
        return workplace.lower() == "remote"
    if _ON_SITE.search(f"{title} {location}"):
        return False
    return bool(_REMOTE.search(location) or _REMOTE_IN_TITLE.search(title))


def reads_as_remote(location: str, text: str) -> bool:
    """Whether a posting's words bear out a flag that is also set on hybrid jobs."""
    says_so = re.search(r"\bremote(?:ly)?\b(?! (?:\w+ )?days?\b)", text, re.I)
    part_time = re.search(r"days?\b[^.\n]{0,40}\b(?:remote|office)|office\b[^.\n]{0,40}days", text)
    return bool(says_so) and not (part_time or _ON_SITE.search(f"{location} {text}"))
