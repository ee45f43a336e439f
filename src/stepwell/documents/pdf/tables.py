"""Marks tables, whose cells often wrap."""

from stepwell.documents.document import Line
from stepwell.documents.pdf.fragment import Fragment, Row, flatten
from stepwell.documents.resume.dates import is_unfinished, take_period
from stepwell.documents.resume.vocabulary import table_columns

EMPTY_CELL = "–"


def read_marks_table(rows: list[Row]) -> list[Line] | None:
    """A line for the header and for each record, when the rows are such a table."""
    records, tops = _records(rows[1:])
    if not records:
        return None
    header = _header(rows[: rows.index(records[0])])
    columns = _merge_stacked(flatten(header))
    titles = [" ".join(f.text for f in column) for column in columns]
    if not table_columns(titles):
        return None
    cells: list[list[list[str]]] = [[[] for _ in columns] for _ in records]
    below: list[Line] = []
    is_centred = rows[len(header)] is not records[0]
    for row in rows[len(header) :]:
        y, em = row[0].baseline, row[0].points
        if y > tops[-1] and (y > tops[-1] + 3 * em or _spans(row[0], columns) or below):
            below.append(Line(cells=[f.text for f in row], bullet=row[0].bullet))
            continue
        nearest = min(range(len(tops)), key=lambda i: abs(tops[i] - y))
        if not is_centred and tops[nearest] - y > 0.9 * em and nearest:
            nearest -= 1
        for fragment in row:
            column = min(range(len(columns)), key=lambda i: _distance(fragment, columns[i][0]))
            cells[nearest][column].append(fragment.text)
    lines = [Line(cells=[" ".join(cell) or EMPTY_CELL for cell in record]) for record in cells]
    return [Line(cells=titles), *lines, *below]


def _records(rows: list[Row]) -> tuple[list[Row], list[float]]:
    """The row that dates each record, and the height of that date, which may wrap."""
    records: list[Row] = []
    heights: list[float] = []
    wraps = False
    for row in rows:
        if date := next(filter(_starts_record, row), None):
            if wraps:
                heights[-1] = (heights[-1] + date.baseline) / 2
            else:
                records.append(row)
                heights.append(row[0].baseline)
            wraps = not wraps and is_unfinished(date.text)
    return records, heights


def _starts_record(fragment: Fragment) -> bool:
    return fragment.text.lower() in ("pursuing", "present") or (
        len(fragment.text) < 28 and take_period(fragment.text)[0] is not None
    )


def _header(rows: list[Row]) -> list[Row]:
    """Its titles may wrap too; the first record's own lines are in other type or further down."""
    header = rows[:1]
    for row in rows[1:3]:
        last = header[-1][0]
        if row[0].style != last.style or row[0].baseline - last.baseline > 1.4 * last.points:
            break
        header.append(row)
    return header


def _merge_stacked(fragments: list[Fragment]) -> list[list[Fragment]]:
    columns: list[list[Fragment]] = []
    for fragment in fragments:
        above = next((column for column in columns if column[0].overlaps(fragment)), None)
        if above:
            above.append(fragment)
        else:
            columns.append([fragment])
    return sorted(columns, key=lambda column: column[0].left)


def _spans(fragment: Fragment, columns: list[list[Fragment]]) -> bool:
    return fragment.bullet or sum(fragment.overlaps(column[0]) for column in columns) > 1


def _distance(fragment: Fragment, title: Fragment) -> float:
    return min(
        abs(fragment.left - title.left),
        abs(fragment.centre - title.centre),
        abs(fragment.right - title.right),
    )
