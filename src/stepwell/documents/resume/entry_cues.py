"""Scores each line of a section of jobs or projects on whether it opens an entry.

A student sets every entry's first line alike, so the section's own first line is the model. Other
lines are compared with it in type, list level and shape, and `segments` weighs the scores.
"""

import re
from collections import Counter

from stepwell.documents.document import Line
from stepwell.documents.resume.dates import is_duration, is_period, take_period
from stepwell.documents.resume.fields import label_kind, split_field
from stepwell.documents.resume.segments import Cue
from stepwell.documents.resume.shapes import (
    WORKED_AS,
    Shape,
    is_sentence,
    names_a_field,
    opens_with_verb,
    shape_of,
)
from stepwell.documents.resume.standing import is_tools, names_a_product, names_no_project
from stepwell.documents.resume.vocabulary import TITLE
from stepwell.documents.topics import topics_of

_OPENS: dict[Shape, float] = {
    "name": -1.5, "run-in": -3.5, "list": -4, "aside": -4, "prose": -7, "field": -9, "group": 2,
}  # fmt: skip
_PLURAL = ("s", "S", ":", "-", *"123456789")
_MADE_A = re.compile(r"(?i)(?:i (?:have )?)?(?:\w+ed|built|made)(?: and \w+| on)? an? ")
_A_JOB = re.compile(
    r"(?i)\b(?:intern(?:ship|ed)?|train(?:ing|ee)|work(?:ed|ing)) (?:at|with|as|from) "
)
_NAMING = ("name", "employer", "role")


def is_dated(line: Line) -> bool:
    return take_period(line.text)[0] is not None


def _is_year(text: str) -> bool:
    period = take_period(text)[0]
    return period is not None and period.text.isdigit()


def _is_said(text: str) -> bool:
    """Whether it is written as a sentence is, with a capital only at its start."""
    rest = [word for word in text.partition(":")[0].split()[1:] if len(word) > 3]
    return len(rest) > 1 and all(map(str.islower, rest))


def _is_new_deed(text: str) -> bool:
    return bool(WORKED_AS.match(text) or _MADE_A.match(text))


class SectionCues:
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
            if self.kinds[index] in _NAMING and line.bullet and not lines[0].bullet:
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
            is_title = self.is_distinct and self._is_alike(line) and len(line.text) < 200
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
            is_titled = self.is_distinct and self._is_alike(line)
            is_plain = not (is_titled or line.spaced or names_a_product(line.text))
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
        if self._is_deeper(line):
            # The bullets above it may have run on from another kind of list.
            return -1 if model.bold and line.style == model.style and not line.lead else -4
        is_bold = line.is_all_bold
        is_greater = (is_bold and not model.bold) or line.size > model.size + 0.06
        is_lesser = (model.bold and not line.bold) or line.size < model.size - 0.06
        if is_lesser and line.bullet and self.shapes[self.first] == "run-in":
            return 1
        if line.bullet and not (model.bold or self.has_body):
            # In a bare list of names, a change of type is a slip.
            return 2
        if self._is_between_lists(index):
            return 1.5
        is_over_text = not self.lines[min(index + 1, len(self.lines) - 1)].bold
        if is_lesser and is_bold and is_over_text and not line.text.endswith(":"):
            # Titles drift in size, but still stand out from what they head.
            return -1 + (line.text.isupper() and model.text.isupper())
        if (
            line.bullet
            and self.is_distinct
            and any(map(self._is_deeper, self.lines[index + 1 : index + 2]))
        ):
            return 1.5
        is_unlisted = model.bullet and not (line.bullet or line.bold or is_greater)
        return -2.5 * is_lesser + is_greater - 2 * is_unlisted

    def _is_between_lists(self, index: int) -> bool:
        """Whatever its type, a line that stands apart and over bullets does as the first did."""
        line, above = self.lines[index], self.lines[index - 1]
        heads = [self.lines[at + 1 : at + 2] for at in (self.first, index)]
        is_apart = line.spaced and above.bullet and not (line.bullet or line.text.endswith(":"))
        return is_apart and not self.are_jobs and all(x and x[0].bullet for x in heads)

    def _is_over_a_total(self, index: int) -> bool:
        """A networking site gives the time at an employer, and then each role there."""
        below = self.lines[index + 1 : index + 4]
        is_total = len(below) == 3 and is_duration(below[0].text) and is_period(below[2].text)
        return is_total and self.shapes[index] == self.shapes[index + 2] == "name"

    def _groups(self, index: int) -> bool:
        """Among jobs, "Projects" only lists what one of them held."""
        return not self.are_jobs or topics_of(self.lines[index].text) == ("work",)

    def _as_project_name(self, index: int) -> float:
        """What the line's words add to its look."""
        line = self.lines[index]
        if names_no_project(line.text) and not is_tools(self.model.text):
            return -4
        is_titled = self.is_distinct and self._is_alike(line)
        if names_a_product(line.text):
            is_subtitle = self.shapes[index - 1] in ("name", "aside")
            return 0 if is_subtitle or self._is_deeper(line) else 1 + line.bold
        if is_titled or (line.spaced and self.is_spacing_telling):
            return 0
        if opens_with_verb(line.text) and not opens_with_verb(self.model.text) and self.has_body:
            return -3
        is_item = line.bullet and not self.has_body
        return -3 * (_is_said(line.text) and not (is_item or _is_said(self.model.text)))

    def _opens(self, index: int) -> float:
        line, shape, kind = self.lines[index], self.shapes[index], self.kinds[index]
        first_shape, first_kind = self.shapes[self.first], self.kinds[self.first]
        if kind == "name" and shape != "group" == self.shapes[index - 1]:
            return -9
        if self.are_jobs and self._is_over_a_total(index):
            return 6
        if self.are_jobs and self.shapes[index - 1] == "aside" and self._is_over_a_total(index + 1):
            # The town of the role above.
            return -6
        if kind in _NAMING or (kind and kind == first_kind):
            return 3 if kind == first_kind or (kind == "name" and not self.are_jobs) else -4
        if shape == "group":
            return 2 if index + 1 < len(self.lines) and self._groups(index) else -2
        if self.shapes[index - 1] == "group" and (self._groups(index - 1) or index == self.first):
            return -9
        if line.marker == self.model.marker == "1" and self._is_alike(line):
            return 4
        look = self._look(index)
        if shape == "aside" != first_shape:
            look = min(look, 0)
        elif shape == "run-in" != first_shape and not self.model.lead:
            look = min(look, 1.5)
        score = _OPENS[shape] + look + (line.spaced and self.is_spacing_telling)
        if shape == first_shape and shape != "field" and self._is_level(line):
            # Some students give each entry one sentence, and some open each with its dates.
            is_item = line.bullet or line.spaced or shape != "prose" or _is_new_deed(line.text)
            score += (-1 - _OPENS[shape]) * (shape != "name" and bool(is_item))
        if shape == "name" and not self.are_jobs:
            score += self._as_project_name(index)
        if first_kind:
            score -= 5.5 if first_kind in (*_NAMING, "period") else 0
        elif first_shape == "aside" and shape != "aside":
            return min(score, -1.5) - 2 * (self.shapes[index - 1] == "aside")
        above = self.lines[index - 1]
        is_second = self.shapes[index - 1] in ("name", "aside") and self._is_alike(above)
        is_apart = line.spaced and self.is_spacing_telling
        if is_apart and self.are_jobs and is_dated(line) and not is_dated(above):
            is_apart = self.shapes[index - 1] != "name"
        if is_second and self._is_alike(line) and not is_apart:
            is_list = line.bullet or not (self.has_body or self.are_jobs or self.is_distinct)
            score -= -0.5 if is_list else 0.5 + 3 * self.is_distinct + line.spaced
        return score

    def cue(self, index: int) -> Cue:
        shape, kind, text = self.shapes[index], self.kinds[index], self.lines[index].text
        gives, clashes = set(), {}
        if self.is_body(index):
            gives.add("body")
        else:
            if self._has_own_date(index) or kind == "period":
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
        if kind in ("tools", "employer", "role"):
            label = self.labels[index]
            gives.add(label)
            clashes[label] = 1.5
        if shape in ("name", "run-in", "prose") or kind in _NAMING:
            gives.add("words")
        return Cue(self._opens(index), frozenset(gives), clashes)
