"""Scores each line of a section of jobs or projects on whether it opens an entry.

Each is compared with the section's first line, and `segments` weighs the scores.
"""

import re

from stepwell.documents._topics import topics_of
from stepwell.documents.resume._section_lines import NAMING, SectionLines, is_dated
from stepwell.documents.resume._segments import Cue
from stepwell.documents.resume._shapes import (
    WORKED_AS,
    Shape,
    opens_with_verb,
)
from stepwell.documents.resume._standing import is_tools, names_a_product, names_no_project
from stepwell.documents.resume.dates import is_duration, is_period, take_period
from stepwell.documents.resume.vocabulary import TITLE

_OPENS: dict[Shape, float] = {
    "name": -1.5, "run-in": -3.5, "list": -4, "aside": -4, "prose": -7, "field": -9, "group": 2,
}  # fmt: skip
_MADE_A = re.compile(r"(?i)(?:i (?:have )?)?(?:\w+ed|built|made)(?: and \w+| on)? an? ")


def _is_year(text: str) -> bool:
    period = take_period(text)[0]
    return period is not None and period.text.isdigit()


def _is_said(text: str) -> bool:
    """Whether it is written as a sentence is, with a capital only at its start."""
    rest = [word for word in text.partition(":")[0].split()[1:] if len(word) > 3]
    return len(rest) > 1 and all(map(str.islower, rest))


def _is_new_deed(text: str) -> bool:
    return bool(WORKED_AS.match(text) or _MADE_A.match(text))


class SectionCues(SectionLines):
    def _look(self, index: int) -> float:
        line, model = self.lines[index], self.model
        if self._is_alike(line):
            return 1.5 + 2.5 * self.is_distinct
        if self._is_deeper(line):
            # The bullets above it may have run on from another kind of list.
            return -1 if model.bold and line.style == model.style and not line.lead else -4
        is_greater = (line.is_all_bold and not model.bold) or line.size > model.size + 0.06
        is_lesser = (model.bold and not line.bold) or line.size < model.size - 0.06
        if is_lesser and line.bullet and self.shapes[self.first] == "run-in":
            return 1
        if line.bullet and not (model.bold or self.has_body):
            # In a bare list of names, a change of type is a slip.
            return 2
        if self._is_between_lists(index):
            return 1.5
        is_over_text = not self.lines[min(index + 1, len(self.lines) - 1)].bold
        if is_lesser and line.is_all_bold and is_over_text and not line.text.endswith(":"):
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
        if names_a_product(line.text):
            is_subtitle = self.shapes[index - 1] in ("name", "aside")
            return 0 if is_subtitle or self._is_deeper(line) else 1 + line.bold
        if self._is_titled(line) or (line.spaced and self.is_spacing_telling):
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
        if kind in NAMING or (kind and kind == first_kind):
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
            score -= 5.5 if first_kind in (*NAMING, "period") else 0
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
        if shape in ("name", "run-in", "prose") or kind in NAMING:
            gives.add("words")
        return Cue(self._opens(index), frozenset(gives), clashes)
