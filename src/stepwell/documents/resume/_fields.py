"""Labelled values within a job or a project, such as "Duration: 6 weeks"."""

import re
from functools import lru_cache
from typing import NamedTuple

from stepwell.text._lexicon import by_kind, words

TEAM_SIZE = words("work", "team_sizes")
_LABEL = by_kind("work", "labels")
_LONGEST_LABEL = 64
# A dash with no space beside it may be the label's own, as in "Front-end", so each is tried.
_AFTER_LABEL = re.compile(r"(?: \|)? ?(?::(?!//) ?[-–]?|[-–—=]+>?)(?: \|)? ?| \| ")


class Field(NamedTuple):
    kind: str
    """One of the lists under `labels` in `content/resumes/`."""
    label: str
    value: str


@lru_cache(maxsize=2048)
def label_kind(label: str) -> str:
    """Empty for words that are no known label."""
    return kind_among(_LABEL, label.strip()) if len(label) <= _LONGEST_LABEL else ""


def kind_among(labels: re.Pattern[str], label: str) -> str:
    found = labels.fullmatch(label)
    return (found.lastgroup or "") if found else ""


def labelled(text: str, labels: re.Pattern[str]) -> Field | None:
    """The label that opens the text, if it is one of these, with the value after it."""
    for mark in reversed(list(_AFTER_LABEL.finditer(text[: _LONGEST_LABEL + 8]))):
        label, value = text[: mark.start()].strip(), text[mark.end() :].strip()
        kind = kind_among(labels, label) if value else ""
        # "Skill-Swap" and "To-do list" are names.
        is_compound = mark[0] == "-" and " " not in label and "," not in value
        if kind == "period" and not re.search(
            r"(?i)\d|week|month|year|present|suing|ongoing", value
        ):
            continue
        if kind == "period" and is_compound and value[:1].islower():
            continue
        if kind == "name" and TEAM_SIZE.fullmatch(value.rstrip(".")):
            # "Team project: 3 members".
            kind = "about"
        if kind and not (is_compound and kind not in ("role", "employer", "period", "school")):
            return Field(kind, label, value)
    return None


@lru_cache(maxsize=2048)
def split_field(text: str) -> Field | None:
    return labelled(text, _LABEL)
