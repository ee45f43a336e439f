"""Divides a section into entries: a few header lines, and then what was done."""

import re
from dataclasses import dataclass, field, replace
from itertools import pairwise

from stepwell.documents.document import Line
from stepwell.documents.resume._entry_cues import SectionCues
from stepwell.documents.resume._fields import split_field
from stepwell.documents.resume._section_lines import is_dated
from stepwell.documents.resume._segments import entry_spans
from stepwell.documents.resume._shapes import is_sentence, tidied
from stepwell.documents.resume._standing import PLACEMENT, names_a_job, names_no_project
from stepwell.documents.resume.dates import Period, is_duration, is_period, take_period

HEADER_LABEL = re.compile(
    r"company(?: name)?|organi[sz]ation|employer|role|position|designation|(?:job |project )?title"
    r"|duration|period|dates?|location|project(?: name| ?#?\d+)?",
    re.IGNORECASE,
)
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


def is_prose(line: Line) -> bool:
    return not line.is_all_bold and is_sentence(line.text)


def _entry(section: SectionCues, span: range) -> Entry:
    entry = Entry()
    for index in span:
        line, shape = section.lines[index], section.shapes[index]
        is_first = not (entry.header or entry.body)
        if shape == "group" and is_first:
            entry.group = " · ".join(filter(None, [entry.group, line.text.rstrip(" :-–")]))
        elif is_first:
            entry.header.append(line)
        elif section.is_body(index) or shape == "group":
            entry.body.append(line)
        elif entry.body and entry.header and not section.kinds[index]:
            is_its_date = shape == "aside" and not entry.is_dated
            (entry.header if is_its_date else entry.body).append(line)
        else:
            entry.header.append(line)
    return entry


def _is_part_of(before: Entry, entry: Entry, section: SectionCues) -> bool:
    """A line may be set as an entry's first and still name no job or project."""
    texts = [line.text for line in entry.header]
    if entry.is_dated or entry.group or not (texts and before.header):
        return False
    if not section.are_jobs:
        is_named = not all(names_no_project(line.text) for line in before.header)
        return is_named and all(map(names_no_project, texts)) and not entry.body
    is_whole = before.is_dated and any(names_a_job(line.text) for line in before.header)
    is_placed = any(PLACEMENT.search(line.text) for line in entry.body[:1])
    first = entry.header[0]
    is_peer = (first.spaced or first.marker == "1") and first.style == section.model.style
    return is_whole and not (is_placed or is_peer or any(map(names_a_job, texts)))


def split_entries(lines: list[Line], *, are_jobs: bool = True) -> list[Entry]:
    lines = tidied(lines)
    if not lines:
        return []
    section = SectionCues(lines, are_jobs)
    cues = [section.cue(index) for index in range(len(lines))]
    is_dated_section = any("dated" in cue.gives for cue in cues[: section.first + 4])
    wanted = {"words": 6, "dated": (1.5 if are_jobs else 1) * is_dated_section}
    wanted["body"] = (0.4 if section.is_distinct or are_jobs else 1.1) * section.has_body
    entries: list[Entry] = []
    for span in entry_spans(cues, wanted):
        entry = _entry(section, span)
        if entries and _is_part_of(entries[-1], entry, section):
            entries[-1].body += lines[span.start : span.stop]
        else:
            entries.append(entry)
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
