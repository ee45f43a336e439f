"""Divides a section into entries: a few header lines, and then what was done."""

import re
from dataclasses import dataclass, field
from itertools import pairwise

from stepwell.documents.document import Line
from stepwell.documents.resume.addresses import URL
from stepwell.documents.resume.dates import Period, is_duration, is_period, take_period
from stepwell.documents.resume.pieces import split_label, split_pieces
from stepwell.documents.resume.places import is_place
from stepwell.documents.resume.vocabulary import TITLE

_ACTION = re.compile(
    r"(?:(?!advanced|applied|united|limited|embedded|distributed|integrated|certified|associated"
    r"|unified|automated|licensed|registered|allied|speed|linked)\w{3,}ed|built|led|ran|wrote|made"
    r"|won|taught|drove|grew|cut|used|took|oversaw|responsible|working|i|a|an|this) ",
    re.IGNORECASE,
)
WORKED_AS = re.compile(r"^(?:currently )?work(?:ed|ing) as (?:an? )?", re.IGNORECASE)
HEADER_LABEL = re.compile(
    r"company(?: name)?|organi[sz]ation|employer|role|position|designation|(?:job |project )?title"
    r"|duration|period|dates?|location|project(?: name| ?#?\d+)?",
    re.IGNORECASE,
)


@dataclass
class Entry:
    header: list[Line] = field(default_factory=list)
    body: list[Line] = field(default_factory=list)

    @property
    def is_dated(self) -> bool:
        return any(map(is_dated, self.header))


def is_dated(line: Line) -> bool:
    return take_period(line.text)[0] is not None


def is_prose(line: Line) -> bool:
    text = line.text
    if line.bold and not line.lead:
        return False
    period, rest = take_period(text)
    if period and (period.is_range or any(map(is_period, line.cells))) and len(rest) < 180:
        return False
    words = max((len(piece.split()) for piece in split_pieces(text)), default=0)
    ends = text.endswith((".", "!")) and not re.search(r"(?i)\b(?:inc|ltd|corp|co|\w)\.$", text)
    acts = bool(_ACTION.match(text)) and not line.bold
    return words > 12 or (ends and words > 3) or (acts and words > 4 and not line.lead)


def _is_detail(line: Line) -> bool:
    label = split_label(line.text)[0]
    if label and not HEADER_LABEL.fullmatch(label):
        return not (is_dated(line) or TITLE.search(label) or (line.bold and not line.lead))
    return is_prose(line) or bool(URL.fullmatch(line.text))


def _titles_as_bullets(lines: list[Line]) -> list[Line]:
    """Some resumes give each entry's own title a bullet."""
    result = list(lines)
    for index, line in enumerate(lines):
        if not line.bullet:
            continue
        period = take_period(line.text)[0]
        named = TITLE.search(line.text) or line.bold
        dated = any(map(is_period, line.cells)) or bool(period and period.is_range and named)
        above = result[index - 1] if index else None
        under_date = above and is_period(above.text) and (index < 2 or result[index - 2].bullet)
        is_deed = _ACTION.match(line.text) and not lines[0].bullet
        longest = 180 if WORKED_AS.match(line.text) else 120
        short = len(line.text) < longest and not is_prose(line) and not is_deed
        titled = line.bold and (not line.lead or not index or lines[0].bullet)
        if (short and (dated or (under_date and TITLE.search(line.text)))) or (
            titled and lines[0].bullet and line.style == lines[0].style
        ):
            result[index] = line.model_copy(update={"bullet": False})
    return result


def split_entries(lines: list[Line]) -> list[Entry]:
    lines = _titles_as_bullets(lines)
    runs = [Entry()]
    for line in lines:
        run = runs[-1]
        if line.bullet or (run.header and _is_detail(line) and not _leads(line, lines)):
            run.body.append(line)
        elif run.body:
            runs.append(Entry([line]))
        else:
            run.header.append(line)
    entries: list[Entry] = []
    for run in runs:
        if entries and not entries[-1].is_dated and all(map(_is_aside, run.header)):
            entries[-1].header += run.header
            entries[-1].body += run.body
        elif run.header or run.body:
            *earlier, last = _divide(run.header, lines[0])
            entries += [*map(Entry, earlier), Entry(last, run.body)]
    return entries


def _is_aside(line: Line) -> bool:
    return all(is_period(x) or is_place(x) or is_duration(x) for x in split_pieces(line.text)) or (
        is_period(line.text)
    )


def _leads(line: Line, lines: list[Line]) -> bool:
    """Whether it opens like the section's first line does: "**Name**: what it is"."""
    first = lines[0]
    labels = split_label(line.text)[0], split_label(first.text)[0]
    is_field = re.search(r"(?i)tech|tools|stack|skills|descr|respons|link|key", line.lead)
    return bool(line.lead and first.lead and all(labels) == any(labels)) and not is_field


def _divide(header: list[Line], first: Line) -> list[list[Line]]:
    """Header lines with no bullets between them may still be several entries, one to a date."""
    dated = [index for index, line in enumerate(header) if is_dated(line)]
    styles = {line.style for line in header}
    starts = {0}
    if len(dated) < 2:
        for index, line in enumerate(header[1:], 1):
            is_alike = line.style == first.style and len(styles) > 1
            repeats = line.lead and header[index - 1].lead
            if repeats or (line.spaced and index > 1 and (is_alike or len(styles) == 1)):
                if not all(map(_is_aside, header[index:])):
                    starts.add(index)
            elif is_alike and line.bold and not header[index - 1].bold and not _is_aside(line):
                starts.add(index)
    for before, date in pairwise(dated):
        between = range(before + 1, date + 1)
        spaced = [i for i in between if header[i].spaced and not _is_aside(header[i])]
        alike = [i for i in between if header[i].style == first.style and len(styles) > 1]
        starts.add(next(iter(spaced or alike), max(date - dated[0], before + 1)))
    cuts = sorted(starts)
    return [header[a:b] for a, b in zip(cuts, [*cuts[1:], len(header)], strict=True)]


def take_dates(header: list[Line]) -> tuple[Period | None, list[str]]:
    """The entry's period, and each header line's text without it."""
    rows = [[cell for cell in line.cells if not is_duration(cell)] for line in header]
    for row in rows:
        for cell in row:
            if is_period(cell):
                row.remove(cell)
                return take_period(cell)[0], [" | ".join(row) for row in rows]
    texts = [" | ".join(row) for row in rows]
    found = [(index, *take_period(text)) for index, text in enumerate(texts)]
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
