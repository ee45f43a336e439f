"""Rejoins the rows of one block into the paragraphs and list items that they were."""

import re
from collections.abc import Container
from dataclasses import dataclass, field
from itertools import pairwise

from stepwell.documents.document import Line
from stepwell.documents.pdf.columns import Block
from stepwell.documents.pdf.fragment import Fragment, Row
from stepwell.documents.resume.dates import is_unfinished
from stepwell.documents.resume.vocabulary import COMPANY, SCHOOL, TITLE
from stepwell.documents.wrapping import ends_open, join_wrapped, splits_address, starts_with_label
from stepwell.text._runs import runs_of

_ADDRESS = re.compile(r"https?:|www\.|\S+@\S+\.\w|[\w.-]+\.(?:com|org|io|dev|in|me|net)(?:/\S*)?$")


@dataclass
class _Paragraph:
    cells: list[list[Fragment]]
    """Each cell's fragments, from the top."""
    main: list[Fragment]
    """The cell that the next row may continue."""
    spaced: bool
    margin: float
    may_wrap: bool
    asides: list[Fragment] = field(default_factory=list)

    def line(self, words: Container[str]) -> Line:
        first = self.main[0] if self.cells[0][0].is_aside else self.cells[0][0]
        return Line(
            cells=[join_wrapped([f.text for f in cell], words) for cell in self.cells],
            bullet=first.bullet,
            bold=first.bold,
            lead=first.lead,
            size=first.size,
            style=first.style,
            spaced=self.spaced,
            indent=round((first.start - self.margin) / first.points, 1),
            marker=first.sign,
            may_wrap=self.may_wrap,
        )


def into_lines(block: Block, words: Container[str]) -> list[Line]:
    steps = sorted(
        (below[0].baseline - above[0].baseline) / below[0].points
        for above, below in pairwise(block.rows)
    )
    pitch = min(max(steps[len(steps) // 4], 1.1), 1.8) if steps else 1.3
    paragraphs: list[_Paragraph] = []
    entry: _Paragraph | None = None
    above: Fragment | None = None
    for whole in block.rows:
        for row in runs_of(whole, _is_same_line):
            step = (row[0].baseline - above.baseline) / row[0].points if above else 9.0
            above = row[0]
            wrapped_date = entry is not None and _finish_date(entry, row)
            if not row or (paragraphs and step < pitch + 0.3 and _wraps_cells(paragraphs[-1], row)):
                continue
            main = [f for f in row if not f.is_aside] or row
            last = paragraphs[-1] if paragraphs else None
            runs_on = (
                last is not None
                and len(main) == 1
                and not (main[0].is_cell or last.main[0].is_cell)
                and (step < pitch + 0.3 or _resumes_item(last, main[0]))
                and _continues(last, main[0], _margin(block, entry, last), wrapped_date)
            )
            asides = [f for f in row if f not in main]
            stacked = entry is not None and all(_stacks(entry, f) for f in asides)
            if asides and (title := _title_above(paragraphs, asides, main[0], runs_on)):
                title.cells += [[f] for f in asides]
                row, asides = main, []
            if entry and stacked and (runs_on or main[0].bullet):
                # A date beside the first bullets belongs to the entry's title.
                entry.cells += [[f] for f in asides]
                entry.asides += asides
                row, asides = main, []
            if last and runs_on and (not asides or last.main[0].bullet or _is_long(last)):
                last.main.append(main[0])
                last.cells += [[f] for f in asides]
                continue
            cells = [[f] for f in row]
            spaced = step > pitch + 0.35
            may_wrap = last is not None and not spaced and _is_full(last, main[0], block.right)
            main_cell = cells[row.index(main[-1])]
            paragraphs.append(_Paragraph(cells, main_cell, spaced, block.left, may_wrap))
            if not main[0].bullet and (beside := [f for f in row if f.is_aside]):
                entry = paragraphs[-1]
                entry.asides = beside
    return [paragraph.line(words) for paragraph in paragraphs]


def _wraps_cells(paragraph: _Paragraph, row: Row) -> bool:
    """Adds the row to the cells above it, if it is the overflow of a table with no rules."""
    cells = paragraph.cells
    if len(cells) < 3 or len(row) >= len(cells) or any(f.bullet or f.is_cell for f in row):
        return False
    above = []
    for fragment in row:
        at = next((i for i, cell in enumerate(cells[:-1]) if cell[0].overlaps(fragment)), None)
        if at is None or fragment.style != cells[at][-1].last_style or fragment.is_date:
            return False
        last, edge = cells[at][-1], cells[at + 1][0].left
        word = (fragment.right - fragment.left) * len(fragment.text.split()[0]) / len(fragment.text)
        if fragment.right > edge or (
            last.right + word + 1.5 * last.points < edge and not ends_open(last.text)
        ):
            return False
        above.append(cells[at])
    for cell, fragment in zip(above, row, strict=True):
        cell.append(fragment)
    return True


def _is_full(paragraph: _Paragraph, new: Fragment, margin: float) -> bool:
    last = paragraph.main[-1]
    margin = min(
        [margin, *(x[0].left - new.points for x in paragraph.cells if x[0].left > last.right)]
    )
    word = (new.right - new.left) * (len(new.text.split()[0]) + 1) / len(new.text)
    return new.style == last.last_style and not new.bullet and last.right + word > margin


def _title_above(
    paragraphs: list[_Paragraph], asides: list[Fragment], main: Fragment, runs_on: bool
) -> _Paragraph | None:
    """An employer in the margin has its place and dates under it, level with the first bullets."""
    title = next((p for p in reversed(paragraphs[-4:]) if not p.main[0].bullet), None)
    if title is None or title.asides or not (main.bullet or runs_on):
        return None
    employer = title.cells[0][0]
    in_margin = all(f.overlaps(employer) and f.right < main.start for f in asides)
    return title if in_margin and employer.right < main.start else None


def _resumes_item(last: _Paragraph, new: Fragment) -> bool:
    """After a page break, the gap above says nothing."""
    above = last.main[-1]
    is_title = new.bold and new.style != above.last_style
    is_open = last.main[0].bullet and not above.text.endswith(".")
    return is_open and new.text[0].islower() and not is_title


def _is_long(paragraph: _Paragraph) -> bool:
    return len(paragraph.cells) == 1 and len(paragraph.main[-1].text) > 70


def _margin(block: Block, entry: _Paragraph | None, last: _Paragraph) -> float:
    """Bullets may wrap short of the dates that stand to their right."""
    if entry and last.main[0].bullet and last.main[-1].right < entry.asides[0].left:
        return min(aside.left for aside in entry.asides if aside.left > last.main[-1].right)
    return block.right


def _is_same_line(line: Row, fragment: Fragment) -> bool:
    """A row holds several lines when it has several bullets, or a name beside small print."""
    smaller, larger = sorted([line[-1].size, fragment.size])
    return not ((fragment.bullet and line[0].bullet) or (larger > 1.4 * smaller and larger > 1.4))


def _finish_date(entry: _Paragraph, row: Row) -> bool:
    """Moves the next part of a wrapped period out of the row, to join the parts above."""
    for cell in entry.cells:
        text = " ".join(f.text for f in cell)
        for fragment in row if cell[0].is_date and len(cell) < 4 else ():
            close = fragment.baseline - cell[-1].baseline < 2 * fragment.points
            broken = is_unfinished(text) or fragment.text.startswith(("-", "–"))
            alone = len(row) == 1 and fragment.is_aside
            below = close and (alone or fragment.overlaps(cell[0])) and len(fragment.text) < 20
            if broken and below:
                cell.append(fragment)
                row.remove(fragment)
                return True
    return False


def _stacks(entry: _Paragraph, aside: Fragment) -> bool:
    above = entry.asides[-1]
    repeats = aside.is_date and any(f.is_date for f in entry.asides)
    return (
        aside.overlaps(above) and aside.baseline - above.baseline < 2 * aside.points and not repeats
    )


def _continues(paragraph: _Paragraph, new: Fragment, margin: float, wrapped_date: bool) -> bool:
    first, last, em = paragraph.main[0], paragraph.main[-1], new.points
    if new.bullet or new.heading or abs(new.points - last.points) > 0.12 * em:
        return False
    opening = paragraph.cells[0][0]
    if (opening.bullet or opening.text.endswith(":")) and new.left < first.left - em:
        first = opening
    aligned = abs(new.left - first.left) < 0.6 * em
    if not (aligned or abs(new.centre - last.centre) < em or _hangs(paragraph, new)):
        return False
    if splits_address(last.text, new.text):
        return True
    if _ADDRESS.match(new.text) and not ends_open(last.text):
        return False
    beside = [cell[0] for cell in paragraph.cells if cell[0].left > paragraph.main[0].right]
    margin = min([margin, *(f.left - 1.5 * em for f in beside)])
    word = new.text.split()[0]
    room = margin - last.right - (new.right - new.left) * (len(word) + 1) / len(new.text)
    lower = word[0].islower() and word.islower() and not last.text.endswith((".", ":"))
    if first.bullet and aligned:
        # Under an item's text, not its marker. A label there starts a line of its own.
        is_own_line = starts_with_label(new.text) or (new.bold and new.style != last.last_style)
        return lower or room < em or not (is_own_line or room > 0.3 * (margin - first.left))
    if starts_with_label(new.text) and not lower:
        return False
    if is_unfinished(last.text[-20:]) and new.is_aside:
        return True
    if ends_open(last.text):
        return not new.is_date
    if lower and not new.is_aside:
        return room < 0.25 * (margin - first.left) and (new.style == last.last_style or room < em)
    if new.style != last.last_style or last.text.endswith(":"):
        return False
    if last.text.endswith((".", "!", "?")):
        return len(paragraph.main) > 1 and room < 0 and not new.is_aside
    if wrapped_date or (beside and len(last.text) > 60 and not new.is_aside):
        return room < 6 * em
    if room < 0 and any(noun.fullmatch(new.text) for noun in (TITLE, SCHOOL, COMPANY)):
        # "University" or "Trainee" alone is the end of a name that did not fit.
        return not last.is_aside
    is_header = new.is_date or re.search(
        "@" if _is_long(paragraph) else "[|@·•]", last.text + new.text
    )
    return room < 0.5 * em and last.text.count(" ") >= 3 and not is_header and not last.is_aside


def _hangs(paragraph: _Paragraph, new: Fragment) -> bool:
    """An item that wraps to its marker, a first-line indent, or a list that wraps past a label."""
    first, em = paragraph.main[0], new.points
    return -3 * em < new.left - first.left < (12 if starts_with_label(first.text) else 2) * em
