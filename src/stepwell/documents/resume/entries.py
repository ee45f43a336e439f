"""Divides a section into entries: a few header lines, and then what was done.

A student sets every entry's first line alike, so the section's own first line is the model. Each
line is scored on how like it it is in type, list level and shape, and `segments` does the rest.
"""

import re
from collections import Counter
from dataclasses import dataclass, field, replace
from itertools import pairwise

from stepwell.documents.document import Line
from stepwell.documents.resume.dates import Period, is_duration, is_period, take_period
from stepwell.documents.resume.fields import split_field
from stepwell.documents.resume.segments import Cue, entry_spans
from stepwell.documents.resume.shapes import (
    WORKED_AS,
    Shape,
    is_sentence,
    names_a_field,
    shape_of,
    tidied,
)
from stepwell.documents.resume.vocabulary import TITLE

__all__ = [
    "HEADER_LABEL", "WORKED_AS", "Entry", "date_fields", "is_dated", "is_prose", "split_entries",
    "take_dates",
]  # fmt: skip

HEADER_LABEL = re.compile(
    r"company(?: name)?|organi[sz]ation|employer|role|position|designation|(?:job |project )?title"
    r"|duration|period|dates?|location|project(?: name| ?#?\d+)?",
    re.IGNORECASE,
)
_OPENS: dict[Shape, float] = {
    "name": -1.5, "run-in": -3.5, "list": -4, "aside": -4, "prose": -7, "field": -9, "group": 2,
}  # fmt: skip
_NAMING = ("name", "employer", "role")
_LENGTH = re.compile(r"[(\[] ?(\d[^()\[\]]{2,18}?) ?[)\]]")


@dataclass
class Entry:
    header: list[Line] = field(default_factory=list)
    body: list[Line] = field(default_factory=list)
    group: str = ""
    """The label that it is listed under, such as "Team projects"."""

    @property
    def is_dated(self) -> bool:
        return any(map(is_dated, self.header))


def is_dated(line: Line) -> bool:
    return take_period(line.text)[0] is not None


def _is_year(text: str) -> bool:
    period = take_period(text)[0]
    return period is not None and period.text.isdigit()


def is_prose(line: Line) -> bool:
    return not (line.bold and not line.lead) and is_sentence(line.text)


class _Section:
    def __init__(self, lines: list[Line], are_jobs: bool) -> None:
        self.lines, self.are_jobs = lines, are_jobs
        lengths: Counter[str] = Counter()
        for line in lines:
            lengths[line.style if not line.lead else ""] += len(line.text)
        usual = max(lengths, key=lengths.__getitem__)
        has_plain = not all(line.bold and not line.lead for line in lines)
        self.shapes = [
            shape_of(x, is_emphasised=x.bold and not x.lead and (has_plain or x.style != usual))
            for x in lines
        ]
        self.kinds = [found.kind if (found := split_field(x.text)) else "" for x in lines]
        self._settle_groups()
        self.first = self._first()
        self.model = lines[self.first]
        self.is_distinct = self._is_distinct()
        for index, line in enumerate(lines):
            is_title = self.is_distinct and self._is_alike(line) and len(line.text) < 200
            if is_title and self.shapes[index] in ("prose", "list", "run-in"):
                self.shapes[index] = "run-in" if self.shapes[index] == "run-in" else "name"
        self.has_body = any(map(self.is_body, range(len(lines))))
        self.is_spacing_telling = sum(x.spaced for x in lines[1:]) <= 0.6 * len(lines)

    def _settle_groups(self) -> None:
        """A label groups entries only where their names follow it, and not straight under one."""
        for index, line in enumerate(self.lines):
            above, below = (
                self.shapes[index - 1] if index else "",
                self.shapes[index + 1 : index + 2],
            )
            is_over_list = below in (["name"], ["run-in"]) and self.lines[index + 1].bullet
            is_kind = not re.search(r"[s:\d-]$", line.text.lower()) and self.shapes[0] != "group"
            if self.shapes[index] == "group" and is_kind and above in ("name", "aside", "list"):
                self.shapes[index] = "list"
            elif is_over_list and not (self.are_jobs or line.bullet) and names_a_field(line.text):
                self.shapes[index] = "group"

    def _first(self) -> int:
        """The first entry's first line, past any label or introduction."""
        starts = [i for i, shape in enumerate(self.shapes[:3]) if shape != "group"] or [0]
        first, line = starts[0], self.lines[starts[0]]
        is_introduction = self.shapes[first] in ("prose", "field") and not self.kinds[first]
        if is_introduction and starts[1:] and not line.bullet:
            after = self.lines[starts[1]]
            if line.text.endswith((":", ":-")) or (after.bold and not line.bold):
                return starts[1]
        return first

    def _is_level(self, line: Line) -> bool:
        model = self.model
        if line.bullet != model.bullet:
            return False
        is_same_list = line.marker == model.marker or not (line.marker and model.marker)
        return not line.bullet or (is_same_list and line.indent < model.indent + 0.8)

    def _is_alike(self, line: Line) -> bool:
        model = self.model
        is_near = line.bold and model.bold and abs(line.size - model.size) < 0.04
        is_shouted = line.cells[0].isupper() == model.cells[0].isupper()
        return self._is_level(line) and (line.style == model.style or (is_near and is_shouted))

    def _is_distinct(self) -> bool:
        """Whether the first line's look is kept for first lines."""
        pairs = list(zip(self.lines, self.shapes, strict=True))
        alike = [shape for line, shape in pairs if self._is_alike(line)]
        others = [line for line, shape in pairs if not self._is_alike(line) and shape != "group"]
        model = self.model
        differs = any(model.bullet or model.style != line.style for line in others)
        stands_out = model.bold or model.bullet or any(x.size < model.size - 0.04 for x in others)
        is_set_apart = stands_out or not any(x.bullet for x in others) or not alike.count("prose")
        return differs and is_set_apart and alike.count("prose") <= len(alike) / 3

    def _is_deeper(self, line: Line) -> bool:
        return line.bullet and not self._is_level(line)

    def is_body(self, index: int) -> bool:
        line, shape = self.lines[index], self.shapes[index]
        if self.kinds[index] in (*_NAMING, "period", "place") or shape == "aside":
            return False
        if self._is_deeper(line):
            is_under_date = self.shapes[self.first] == self.shapes[index - 1] == "aside"
            is_title = is_under_date and TITLE.search(line.text)
            return not (shape == "name" and (is_title or self._has_own_date(index)))
        return shape in ("prose", "field", "run-in")

    def _has_own_date(self, index: int) -> bool:
        line = self.lines[index]
        period = take_period(line.text)[0]
        if period and line.bullet and self._is_deeper(line) and self.shapes[index] == "name":
            is_named = period.is_range and (line.bold or TITLE.search(line.text))
            is_named = is_named and not (WORKED_AS.match(line.text) and len(line.text) > 120)
            return bool(is_named or any(map(is_period, line.cells)))
        return period is not None

    def _look(self, index: int) -> float:
        line, model = self.lines[index], self.model
        if self._is_alike(line):
            return 1.5 + 2.5 * self.is_distinct
        is_lesser = (model.bold and not line.bold) or line.size < model.size - 0.06
        is_greater = (
            line.bold and not line.lead and not model.bold
        ) or line.size > model.size + 0.06
        if self._is_deeper(line):
            # The bullets above it may have run on from another kind of list.
            return -1 if model.bold and line.style == model.style and not line.lead else -4
        return -2.5 * is_lesser + is_greater - 2 * (model.bullet and not (line.bold or is_greater))

    def _opens(self, index: int) -> float:
        line, shape, kind = self.lines[index], self.shapes[index], self.kinds[index]
        first_shape, first_kind = self.shapes[self.first], self.kinds[self.first]
        if kind in _NAMING or (kind and kind == first_kind):
            return 3 if kind == first_kind or (kind == "name" and not self.are_jobs) else -4
        if shape == "group":
            return 2 if index + 1 < len(self.lines) and not self.are_jobs else -2
        if self.shapes[index - 1] == "group" and (not self.are_jobs or index == self.first):
            return -9
        look = self._look(index)
        if shape == "aside" != first_shape:
            look = min(look, 0)
        score = _OPENS[shape] + look + (line.spaced and self.is_spacing_telling)
        if shape == first_shape and shape != "field" and self._is_level(line):
            # Some students give each entry one sentence, and some open each with its dates.
            is_item = line.bullet or line.spaced or shape != "prose" or WORKED_AS.match(line.text)
            score += (-1 - _OPENS[shape]) * (shape != "name" and bool(is_item))
        if first_kind:
            score -= 4.5 if first_kind in (*_NAMING, "period") else 0
        elif first_shape == "aside" and shape != "aside":
            return min(score, -1.5) - 2 * (self.shapes[index - 1] == "aside")
        above = self.lines[index - 1]
        is_second = self.shapes[index - 1] in ("name", "aside") and self._is_alike(above)
        if is_second and self._is_alike(line) and not (line.spaced and self.is_spacing_telling):
            is_list = line.bullet or not (self.has_body or self.are_jobs or self.is_distinct)
            score -= -0.5 if is_list else 0.5 + 3 * self.is_distinct
        return score

    def cue(self, index: int) -> Cue:
        shape, kind, text = self.shapes[index], self.kinds[index], self.lines[index].text
        gives, clashes = set(), {}
        if self.is_body(index):
            gives.add("body")
        else:
            if self._has_own_date(index):
                # A year may be part of a name, as in "Code Sprint 2025".
                fact = (
                    "year" if re.search(r"^[^|]*[a-z] \d{4}$", text) and _is_year(text) else "date"
                )
                gives |= {"dated", fact}
                # A second period straight under the first is the same job, on other terms.
                clashes[fact] = 1 if shape == "aside" == self.shapes[index - 1] else 4.5
                clashes.setdefault("date", 2)
            if self.are_jobs and (kind == "role" or (shape == "name" and TITLE.search(text))):
                gives.add("title")
                clashes["title"] = 1.5
            if shape in ("name", "aside"):
                clashes["body"] = 2 if shape == "name" else 1
        if shape in ("name", "run-in", "prose") or kind in _NAMING:
            gives.add("words")
        return Cue(self._opens(index), frozenset(gives), clashes)

    def entry(self, span: range) -> Entry:
        entry = Entry()
        for index in span:
            line, shape = self.lines[index], self.shapes[index]
            is_first = not (entry.header or entry.body)
            if shape == "group" and is_first:
                entry.group = line.text.rstrip(" :-–")
            elif is_first and index >= self.first:
                entry.header.append(line)
            elif self.is_body(index) or shape == "group":
                entry.body.append(line)
            elif entry.body and entry.header and not self.kinds[index]:
                is_its_date = shape == "aside" and not entry.is_dated
                (entry.header if is_its_date else entry.body).append(line)
            else:
                entry.header.append(line)
        return entry


def split_entries(lines: list[Line], *, are_jobs: bool = True) -> list[Entry]:
    lines = tidied(lines)
    if not lines:
        return []
    section = _Section(lines, are_jobs)
    cues = [section.cue(index) for index in range(len(lines))]
    is_dated_section = any("dated" in cue.gives for cue in cues[: section.first + 4])
    wanted = {"words": 6, "dated": (1.5 if are_jobs else 0.75) * is_dated_section}
    entries = [section.entry(span) for span in entry_spans(cues, wanted)]
    for before, entry in pairwise(entries):
        # "Team projects" covers all below it, but "Major project" only one.
        if not entry.group and not before.group.lower().rstrip(" -0123456789").endswith("project"):
            entry.group = before.group
    return entries


def take_dates(header: list[Line]) -> tuple[Period | None, list[str]]:
    """The entry's period with any length that it states, and each line's text without them."""
    rows = [[_value(line.text)] if _value(line.text) else list(line.cells) for line in header]
    period, texts = _take_period(rows)
    has_length = period and _LENGTH.search(period.words)
    for index, text in enumerate([] if has_length else texts):
        lengths = [*text.split(" | "), *(found[0] for found in _LENGTH.finditer(text))]
        if length := next((x for x in lengths if is_duration(x)), ""):
            texts[index] = text.replace(length, "", 1).strip(" |")
            stated = length.strip("()[] ")
            words = f"{period.words or period.text} ({stated})" if period else stated
            return replace(period or Period(), words=words), texts
    return period, texts


def _value(text: str) -> str:
    found = split_field(text)
    return found.value if found and found.kind == "period" else ""


def _take_period(rows: list[list[str]]) -> tuple[Period | None, list[str]]:
    texts = [" | ".join(row) for row in rows]
    found = [(index, *take_period(text)) for index, text in enumerate(texts)]
    for row in rows:
        for cell in row:
            if is_period(cell):
                row.remove(cell)
                return take_period(cell)[0], [" | ".join(row) for row in rows]
    for index, period, rest in sorted(found, key=lambda x: not (x[1] and x[1].is_range)):
        if period:
            texts[index] = rest
            return period, texts
    return None, texts


def date_fields(period: Period | None, *, single_is_end: bool = False) -> dict[str, str]:
    if not period:
        return {}
    start = period.start or ("" if single_is_end else period.end)
    return {"start_date": start, "end_date": period.end, "date_text": period.words}
