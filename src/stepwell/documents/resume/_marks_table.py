"""The marks table that most Indian resumes give their education in."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field

from stepwell.documents.document import EMPTY_CELL, Line
from stepwell.documents.resume._degrees import is_degree, is_school, split_degree
from stepwell.documents.resume._school_facts import LABEL
from stepwell.documents.resume.dates import is_period, is_unfinished, take_period
from stepwell.documents.resume.entries import date_fields
from stepwell.documents.resume.model import Education
from stepwell.documents.resume.vocabulary import (
    BOARD,
    DEGREE,
    SCHOOL,
    SCORE,
    column_of,
    table_columns,
)

SEMESTER = re.compile(r"\bsem(?:ester)?s?\b|\b[fst]\.?y\b|(?:st|nd|rd|th) year", re.IGNORECASE)
_CONTENTS: dict[str, Callable[[str], object]] = {
    "degree": is_degree,
    "year": is_period,
    "score": SCORE.match,
    "institution": is_school,
}


@dataclass
class Table:
    columns: list[str]
    """What each holds, or "" where its title is not known."""
    rows: list[list[str]] = field(default_factory=list)

    def add_row(self, cells: list[str]) -> None:
        cells = [cell if any(map(str.isalnum, cell)) else "" for cell in cells]
        if self.rows and self._continues(cells):
            above = self.rows[-1]
            self.rows[-1] = [
                a if b in a else f"{a} {b}".strip() for a, b in zip(above, cells, strict=True)
            ]
        elif (
            self.rows
            or not all(column_of(x) or len(x) < 4 for x in cells)
            or self._is_record(cells)
        ):
            self.rows.append(cells)

    def _cell(self, cells: list[str], column: str) -> str:
        return cells[self.columns.index(column)] if column in self.columns else ""

    def _is_record(self, cells: list[str]) -> bool:
        return any(DEGREE.search(cell) or re.search(r"\d\d", cell) for cell in cells)

    def _continues(self, cells: list[str]) -> bool:
        """A wrapped cell may have a row of its own, which gives no second degree, year or mark."""
        above = self.rows[-1]
        for column in ("year", "score"):
            old, new = self._cell(above, column), self._cell(cells, column)
            is_both = re.search(r"\d", old) and re.search(r"\d\d|\d\.\d", new)
            if is_both and new != old and not is_unfinished(old):
                return False
        old, new = self._cell(above, "degree"), self._cell(cells, "degree")
        is_another = new != old and DEGREE.search(new) and not new.startswith("(")
        is_whole = all(cells) and cells != above and (new != old or not new)
        return not (is_another and DEGREE.search(old)) and not is_whole and len(old) < 200

    def add_to(self, entries: list[Education]) -> None:
        """A row for one semester, or under a merged cell, belongs to the degree above it."""
        self._retitle()
        for cells in self.rows:
            record, text = self._record(cells), " | ".join(filter(None, cells))
            above = entries[-1] if entries else Education()
            degree = (record.study_type, record.area)
            is_same = degree in (("", ""), (above.study_type, above.area))
            is_term = SEMESTER.search(record.study_type) and not DEGREE.search(record.study_type)
            is_other = not any(kind.search(text) for kind in (DEGREE, SCHOOL, BOARD, SCORE))
            is_elsewhere = record.institution != above.institution and (
                SCHOOL.search(record.institution) or (record.institution and not is_other)
            )
            is_marked = record.end_date and re.match(r"\d", record.score) and not is_same
            if (
                entries
                and (is_same or is_term or (is_other and not is_marked))
                and not is_elsewhere
            ):
                above.highlights.append(text)
            else:
                entries.append(record)

    def _retitle(self) -> None:
        """What a column holds outweighs a title that is unknown or misleading."""
        for kind, holds in _CONTENTS.items():
            if kind in self.columns:
                continue
            for index, cells in enumerate(zip(*self.rows, strict=True)):
                is_free = self.columns[index] in ("", "board") or kind == "degree"
                if is_free and sum(bool(holds(cell)) for cell in cells) > len(cells) / 2:
                    self.columns = [*self.columns[:index], kind, *self.columns[index + 1 :]]
                    break

    def _record(self, cells: list[str]) -> Education:
        values: dict[str, str] = {}
        extra = []
        for column, cell in zip(self.columns, cells, strict=True):
            if not cell or (not column and re.fullmatch(r"\d[.)]?", cell)):
                continue
            if column in ("", "institution") and "degree" not in self.columns and is_degree(cell):
                column = "degree"
            if values.setdefault(column, cell) is not cell:
                extra.append(cell)
        period, rest = take_period(values.pop("year", ""))
        for column in ("score", "degree", "institution"):
            # Two narrow columns may have run together, and the year may have none of its own.
            if not period and (found := take_period(values.get(column, "")))[0]:
                period, values[column] = found
        entry = Education.model_validate(date_fields(period, single_is_end=True))
        entry.study_type, area = split_degree(re.sub(r"^\d[.)]? ", "", values.pop("degree", "")))
        entry.area = area or values.pop("area", "")
        entry.institution = values.pop("institution", "") or values.pop("board", "")
        if re.search(r"\d", values.get("score", "")):
            entry.score = values.pop("score")
        entry.highlights = list(filter(None, [*values.values(), *extra, rest]))
        return entry


def _upright(lines: list[Line]) -> list[Line]:
    """A table may have its titles down the side, and a column for each degree."""
    widths = {len(line.cells) for line in lines}
    titles = [line.cells[0] for line in lines]
    if len(widths) > 1 or min(widths, default=0) < 3 or not all(map(LABEL.fullmatch, titles)):
        return lines
    turned = zip(*(line.cells for line in lines), strict=True)
    return [Line(cells=list(cells)) for cells in turned] if table_columns(titles) else lines


def tables_and_lines(lines: list[Line]) -> Iterator[Table | list[Line]]:
    """A section's tables, and the runs of other lines around them."""
    lines = _upright(lines)
    rows = [line.text.split(" | ") for line in lines]
    columns: list[str] = []
    part: Table | list[Line] = []
    for index, (line, cells) in enumerate(zip(lines, rows, strict=True)):
        titles = table_columns(cells)
        if titles and any(len(below) > 2 for below in rows[index + 1 : index + 4]):
            yield part
            columns, part = titles, Table(titles)
        elif len(cells) == 2 and not index and all(map(LABEL.fullmatch, cells)):
            continue
        elif len(cells) == len(columns):
            if not isinstance(part, Table):
                yield part
                part = Table(columns)
            part.add_row(cells)
        elif not isinstance(part, Table):
            part.append(line)
        elif not (part.rows and any(line.text in cell for cell in part.rows[-1])):
            yield part
            part = [line.holding([x for x in cells if x != EMPTY_CELL] or cells)]
    yield part
