"""Finds the students' rows in a file, under whatever an office put above and between them."""

import re
from collections.abc import Callable, Collection, Iterator, Mapping
from dataclasses import dataclass, field

from pydantic import BaseModel, Field

from stepwell import limits
from stepwell.college.sheets._headings import IDENTITY, Holds, holds
from stepwell.documents._workbook import Rows, is_workbook, read_workbook
from stepwell.documents.sizes import check_size
from stepwell.documents.spreadsheet import DELIMITERS, read_rows
from stepwell.errors import BadInput, TooLarge, UnsupportedFile
from stepwell.skills._branches import branches_in
from stepwell.skills._cutoffs import school_stage
from stepwell.skills.conditions import years_of_passing
from stepwell.text._decoding import decode_text

# By heading, where staff have overruled the guess. None leaves a column out.
Chosen = Mapping[str, Holds | None]

_TITLE_ROWS = 30
_FOOTER = re.compile(
    r"\b(?:(?:grand )?total|average|note|(?:prepared|verified|checked) by|sign(?:ature|ed)?|sd/"
    r"|principal|hod|tpo|officer|co-?ordinator|director|dean|placement cell)\b|^(?:date|place) ?:",
    re.I,
)
_SAYS_NOTHING_ALONE = re.compile(r"[\W\d]*(?:%|percent\w*|marks|c?gpa|year\w*|yop|board)\W*", re.I)
_ONLY_A_GROUP = re.compile(r"(?:personal|student|basic|contact|candidate).? (?:det|info)", re.I)
_A_COLLEGE = re.compile(r"college|institute|university|ltd|limited|drive", re.I)
_A_BATCH = re.compile(r"batch|pass|graduat|class of", re.I)
# Taken only if no other column says the same more surely.
_STANDS_IN = re.compile(r"course.*|program.*|stream|year|session|id|adm.*", re.I)
_GRADE_POINTS = re.compile(r"gpa|cpi|gpi|pointer", re.I)


class Column(BaseModel):
    heading: str
    holds: Holds | None = Field(description="Null for one that is left out.")


@dataclass(frozen=True)
class Line:
    # Such as "Row 7", or "CSE, row 7".
    where: str
    cells: dict[Holds, str]
    headings: Mapping[Holds, str]
    fault: str = ""


@dataclass
class Table:
    columns: dict[str, Column] = field(default_factory=dict)
    lines: list[Line] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)

    def has(self, *kinds: Holds) -> bool:
        return any(column.holds in kinds for column in self.columns.values())


def read_table(data: bytes, wanted: Collection[Holds], chosen: Chosen) -> Table:
    check_size(data)
    sheets = read_workbook(data) if is_workbook(data) else {"": _text_rows(data)}
    if sum(map(len, sheets.values())) > limits.ROSTER_ROWS + _TITLE_ROWS:
        raise TooLarge(f"A list may have {limits.ROSTER_ROWS:,} rows. Split the file.")
    table = Table()
    for name, rows in sheets.items():
        if (at := _heading_row(rows)) is None:
            table.notes += [f"The sheet “{name}” has no list of students."] if rows else []
            continue
        headings, body = _headings(rows, at)
        places = _places(headings, wanted, chosen)
        kinds = {place: kind for kind, place in places.items()}
        for place, heading in enumerate(headings):
            if heading and (place in kinds or heading not in table.columns):
                table.columns[heading] = Column(heading=heading, holds=kinds.get(place))
        sheet = _Sheet(name, len(sheets) > 1, headings, places, table.notes)
        table.lines += sheet.lines(rows[at][1], rows[body:], _said_above(name, rows[:at]))
    if not table.columns:
        raise BadInput(
            'No row of this file has a heading such as "Roll number", "Name" or "Email". '
            "Add a heading row."
        )
    if not table.lines and table.has(*IDENTITY):
        raise BadInput("The file has headings but no students.")
    return table


def _text_rows(data: bytes) -> Rows:
    """With the separator under which the most headings make sense."""
    try:
        text = decode_text(data).rstrip("\x1a")
    except UnsupportedFile:
        raise UnsupportedFile("This is not a spreadsheet. Use a CSV or .xlsx file.") from None
    start = "\n".join(text[: limits.JSON_BODY_BYTES // 16].splitlines()[: 2 * _TITLE_ROWS])

    def understood(delimiter: str) -> tuple[int, int]:
        rows = read_rows(start, delimiter)
        return max((len(_kinds(cells)) for _, cells in rows), default=0), start.count(delimiter)

    return read_rows(text, max(DELIMITERS, key=understood))


def _kinds(cells: list[str]) -> set[Holds | None]:
    short = {c for c in cells[: limits.SHEET_COLUMNS] if len(c) <= limits.SHORT_TEXT_CHARS}
    return set(map(holds, short)) - {None}


def _heading_row(rows: Rows) -> int | None:
    kinds = [_kinds(cells) for _, cells in rows[:_TITLE_ROWS]]
    named = [at for at, found in enumerate(kinds) if found & set(IDENTITY)]
    # A title may say "Name" too, but not beside a roll number.
    return max(named, key=lambda at: (min(len(kinds[at] & set(IDENTITY)), 2), -at), default=None)


def _headings(rows: Rows, at: int) -> tuple[list[str], int]:
    """Two rows of them are joined, as in "Class X" over "%". Also gives where the rest begins."""
    own = rows[at][1][: limits.SHEET_COLUMNS]
    above = rows[at - 1][1] if at else []
    below = rows[at + 1][1][: limits.SHEET_COLUMNS] if at + 1 < len(rows) else []
    names = [place for place, heading in enumerate(own) if holds(heading) in IDENTITY]
    is_below = len(set(below)) > 2 and all(_at(below, p) in ("", own[p]) for p in names)
    if is_below and not any(re.fullmatch(r"[\d.]+%?", cell) for cell in below):
        return _joined(own, below, lambda _: True), at + 2
    if len(set(above) - {""}) > 1 and any(map(school_stage, above)):
        return _joined(above, own, _SAYS_NOTHING_ALONE.fullmatch), at + 1
    return _joined([], own, bool), at + 1


def _joined(top: list[str], bottom: list[str], takes_group: Callable[[str], object]) -> list[str]:
    """CSV keeps a merged heading only in its first cell. A repeated heading gets a number."""
    group, headings = "", list[str]()
    for place in range(min(max(len(top), len(bottom)), limits.SHEET_COLUMNS)):
        upper, lower = _at(top, place), _at(bottom, place)
        group = upper or (group if lower and takes_group(lower) else "")
        parts = [lower] if lower and _ONLY_A_GROUP.search(group) else [group, lower]
        heading = " ".join(dict.fromkeys(filter(None, parts)))[: limits.SHORT_TEXT_CHARS]
        headings.append(f"{heading} [{place + 1}]" if heading and heading in headings else heading)
    return headings


def _places(headings: list[str], wanted: Collection[Holds], chosen: Chosen) -> dict[Holds, int]:
    def rank(place: int) -> tuple[bool, bool, int]:
        """Staff's choice first. Of several CGPAs the last is the latest, and beats a percentage."""
        heading = headings[place]
        is_points = holds(heading) == "cgpa" and _GRADE_POINTS.search(heading)
        is_a_stand_in = _STANDS_IN.fullmatch(heading)
        return heading in chosen, not is_a_stand_in, place + 1 if is_points else -place

    places: dict[Holds, int] = {}
    for place in sorted(range(len(headings)), key=rank, reverse=True):
        if (kind := chosen.get(headings[place], holds(headings[place]))) and kind in wanted:
            places.setdefault(kind, place)
    return places


@dataclass
class _Sheet:
    name: str
    is_one_of_many: bool
    headings: list[str]
    places: dict[Holds, int]
    notes: list[str]

    def lines(self, heading_row: list[str], rows: Rows, above: dict[Holds, str]) -> Iterator[Line]:
        named = {kind: self.headings[place] for kind, place in self.places.items()}
        above = {kind: said for kind, said in above.items() if kind not in self.places}
        for number, row in rows:
            where = f"{self.name}, row {number}" if self.is_one_of_many else f"Row {number}"
            cells = {kind: _at(row, place) for kind, place in self.places.items()}
            texts = list(dict.fromkeys(filter(None, row)))
            if row == heading_row or not texts:
                continue
            if len(texts) == 1 and _is_a_branch(texts[0]):
                # A row that opens each branch stands in for the column.
                above["branch"] = texts[0]
            elif self._is_an_aside(texts, cells):
                if not texts[0].isdigit():
                    self.notes.append(f"{where} is not a student: “{texts[0][:60]}”.")
            else:
                is_over = any(row[len(self.headings) :]) and not self.name
                fault = "It has more cells than there are headings. Put quotes around a comma."
                yield Line(where, above | cells, named, fault * is_over)

    def _is_an_aside(self, texts: list[str], cells: dict[Holds, str]) -> bool:
        """Such as a total or a signature. A row that may be a student's is never passed over."""
        ids = [cells.get(kind, "") for kind in ("roll", "username", "email")]
        if any(" " not in text and re.search(r"[\d@]", text) for text in ids):
            return bool(_FOOTER.match(texts[0]))
        is_alone = len(texts) == 1 and len(self.places) > 1
        is_a_sentence = len(texts[0].split()) > (4 if cells.get("name") else 3) or not (
            cells.get("name") or any(ids)
        )
        return any(map(_FOOTER.search, texts)) or (is_alone and is_a_sentence)


def _said_above(sheet: str, titles: Rows) -> dict[Holds, str]:
    """The one branch and the one batch that the sheet's name or its title gives."""
    lines = [" ".join(dict.fromkeys(cells))[: limits.SHORT_TEXT_CHARS] for _, cells in titles]
    parts = (part for line in lines for part in re.split(r" [-–—|] |, ", line))
    named = [part for part in parts if not _A_COLLEGE.search(part) and _is_a_branch(part)]
    branches = [sheet] if _is_a_branch(sheet) else named
    years = {y for line in [sheet, *lines] if _A_BATCH.search(line) for y in years_of_passing(line)}
    said: dict[Holds, str] = {"year": str(years.pop())} if len(years) == 1 else {}
    # "CSE and IT" is the title of two branches, and "CSE (Data science)" of one.
    names = {name for line in branches for name in branches_in(line.upper().partition("(")[0])}
    return said | {"branch": branches[0]} if len(names) == 1 else said


def _is_a_branch(text: str) -> bool:
    """Not a roll number such as 21-CS-007."""
    is_short = len(text) < 80 and not re.search(r"@|\d\W?[A-Za-z]+\W?\d", text)
    return is_short and bool(branches_in(text.upper())) and not re.search(r"\w-\d{3}\b", text)


def _at(cells: list[str], place: int) -> str:
    return cells[place] if place < len(cells) else ""
