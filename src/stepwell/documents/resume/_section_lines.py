"""What each line of a section of jobs or projects is, going by the lines around it.

A student sets every entry's first line alike, so the section's own first line is the model. Other
lines are compared with it in type, list level and shape.
"""

import re
from collections import Counter

from stepwell.documents.document import Line
from stepwell.documents.resume._fields import label_kind, split_field
from stepwell.documents.resume._shapes import (
    WORKED_AS,
    is_sentence,
    names_a_field,
    shape_of,
)
from stepwell.documents.resume._standing import names_a_product
from stepwell.documents.resume.dates import is_period, take_period
from stepwell.documents.resume.vocabulary import TITLE

_PLURAL = ("s", "S", ":", "-", *"123456789")
_A_JOB = re.compile(
    r"(?i)\b(?:intern(?:ship|ed)?|train(?:ing|ee)|work(?:ed|ing)) (?:at|with|as|from) "
)
NAMING = ("name", "employer", "role")


def is_dated(line: Line) -> bool:
    return take_period(line.text)[0] is not None


class SectionLines:
    def __init__(self, lines: list[Line], are_jobs: bool) -> None:
        self.lines, self.are_jobs = lines, are_jobs
        lengths: Counter[str] = Counter()
        for line in lines:
            lengths[line.style if not line.lead else ""] += len(line.text)
        usual = max(lengths, key=lengths.__getitem__)
        has_plain = not all(line.is_all_bold for line in lines)
        self.shapes = [
            shape_of(x, is_emphasised=x.is_all_bold and (has_plain or x.style != usual))
            for x in lines
        ]
        fields = [split_field(line.text) for line in lines]
        self.kinds = [found.kind if found else "" for found in fields]
        self.labels = [f"{found.label.lower()}:" if found else "" for found in fields]
        for index, line in enumerate(lines):
            if self.kinds[index] in NAMING and line.bullet and not lines[0].bullet:
                # Among an entry's bullets, "Main project: ..." describes it.
                is_said = self.kinds[index] == "name" and not self.kinds[0] and len(line.text) > 70
                self.kinds[index] = "about" if is_said else self.kinds[index]
            is_told = (field := fields[index]) and len(field.value.split()) > 16
            if self.kinds[index] == "name" != self.kinds[0] and (are_jobs or is_told):
                # An internship's own project, or an account of the one above.
                self.kinds[index] = "about"
        self._settle_groups()
        self.first = self._first()
        self.shapes[: self.first] = ["group"] * self.first
        self.model = lines[self.first]
        self.is_distinct = self._is_distinct()
        is_listed = self.model.bullet or is_sentence(self.model.text)
        repeats = Counter(line.text for line in lines)
        for index, line in enumerate(lines):
            is_title = self._is_titled(line) and len(line.text) < 200
            is_word = line.text.lower() in ("website", "app", "web app")
            is_label = line.text.endswith(":") and not self.model.text.endswith(":")
            if (
                self.shapes[index] == "name"
                and not is_title
                and is_label
                and repeats[line.text] > 1
            ):
                self.shapes[index] = "field"
            elif (
                not is_listed and not is_title and WORKED_AS.match(line.text) and index > self.first
            ):
                # Under a header, "Worked as an intern from May to June" only tells it again.
                self.shapes[index] = "prose"
            elif is_title and (self._is_mistaken_title(index) or is_word):
                self.shapes[index] = "name"
            elif self._is_next_item(index):
                self.shapes[index] = self.shapes[self.first]
            elif are_jobs and self._is_level(line) and line.bullet and _A_JOB.search(line.text):
                # In a list of jobs, a sentence about an internship is the next job.
                self.shapes[index] = "name" if self.shapes[index] == "prose" else self.shapes[index]
        self._settle_features()
        self.has_body = any(map(self.is_body, range(len(lines))))
        self.is_spacing_telling = sum(x.spaced for x in lines[1:]) <= 0.6 * len(lines)

    def _is_next_item(self, index: int) -> bool:
        """In a list of "name – remark", it matters little whether a remark is a sentence."""
        line = self.lines[index]
        is_mixed = {self.shapes[index], self.shapes[self.first]} == {"name", "run-in"}
        dashes = (re.search(r" [-–—] ", x.text) for x in (line, self.model))
        return is_mixed and line.bullet and all(dashes) and self._is_alike(line)

    def _is_mistaken_title(self, index: int) -> bool:
        """A line that is set as a title is one, though it reads as a sentence or a short list."""
        shape, line = self.shapes[index], self.lines[index]
        if shape == "run-in":
            return " | " in self.model.text and " | " in line.text and not line.lead
        return shape == "prose" or (shape == "list" and line.text.count(",") < 5)

    def _settle_groups(self) -> None:
        """A label groups entries only where their names follow it, and not straight under one."""
        for index, line in enumerate(self.lines):
            above, below = (
                self.shapes[index - 1] if index else "",
                self.shapes[index + 1 : index + 2],
            )
            is_over_list = below in (["name"], ["run-in"]) and (
                self.lines[index + 1].bullet or (line.bold and self.lines[index + 1].bold)
            )
            is_over_list = is_over_list or self.kinds[index + 1 : index + 2] == ["name"]
            is_kind = not re.search(r"[s:\d-]$", line.text.lower()) and self.shapes[0] != "group"
            if self.shapes[index] == "group" and self.are_jobs and not line.text.endswith(_PLURAL):
                # "Summer training" is a job's title.
                self.shapes[index] = "name"
            elif self.shapes[index] == "group" and is_kind and above in ("name", "aside", "list"):
                self.shapes[index] = "list"
            elif is_over_list and not (self.are_jobs or line.bullet) and names_a_field(line.text):
                self.shapes[index] = "group"

    def _settle_features(self) -> None:
        """Under "Features:", short lines describe the project until something sets one apart."""
        is_listing = False
        for index, line in enumerate(self.lines):
            is_plain = not (self._is_titled(line) or line.spaced or names_a_product(line.text))
            is_plain = is_plain and line.bullet >= self.lines[index - 1].bullet
            if is_listing and is_plain and self.shapes[index] == "name" and not self.are_jobs:
                self.shapes[index] = "field"
            else:
                is_listing = line.text.endswith(":") and label_kind(line.text[:-1]) == "about"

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
        # Students change the marker from one bold title to the next.
        is_flush = not line.lead or line.indent < model.indent + 0.3
        is_same_list = is_same_list or (line.bold and line.style == model.style and is_flush)
        return not line.bullet or (is_same_list and line.indent < model.indent + 0.8)

    def _is_alike(self, line: Line) -> bool:
        model = self.model
        is_near = line.bold and model.bold and abs(line.size - model.size) < 0.04
        is_shouted = line.cells[0].isupper() == model.cells[0].isupper()
        return self._is_level(line) and (line.style == model.style or (is_near and is_shouted))

    def _is_titled(self, line: Line) -> bool:
        return self.is_distinct and self._is_alike(line)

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
        if self.kinds[index] in (*NAMING, "period", "place") or shape == "aside":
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
