"""Marks tables, whose cells often wrap. Ruled ones come with their cells already joined."""

from itertools import pairwise

from stepwell.documents.document import EMPTY_CELL, Line
from stepwell.documents.pdf.fragment import Fragment, Row, flatten
from stepwell.documents.resume.dates import is_unfinished, take_period
from stepwell.documents.resume.vocabulary import DEGREE, heads_work_table, table_columns
from stepwell.documents.wrapping import join_wrapped


def table_header(rows: list[Row]) -> tuple[int, list[list[Fragment]]] | None:
    """How many of the first rows title a table's columns, and each column's title."""
    found = None
    for count in range(1, min(len(rows), 5) + 1):
        last, row = rows[max(count - 2, 0)][0], rows[count - 1]
        is_near = row[0].baseline - last.baseline < 1.5 * last.points and not last.is_cell
        if count > 1 and (row[0].style != last.style or not is_near or any(map(_is_value, row))):
            break
        columns = _merge_stacked(flatten(rows[:count]))
        titles = [_text(column) for column in columns]
        if table_columns(titles) or (len(titles) > 2 and heads_work_table(titles)):
            found = count, columns
    return found


def read_marks_table(rows: list[Row]) -> list[Line] | None:
    """A line for the header and for each record, when the rows open with such a table."""
    header = table_header(rows)
    if not header:
        return None
    count, columns = header
    body = rows[count:]
    length = _length(body, columns)
    records = _records(body[:length])
    if not records:
        return None
    lines = [Line(cells=[_text(column) for column in columns])]
    for record in records:
        cells: list[list[Fragment]] = [[] for _ in columns]
        is_whole = len(record) == 1 and len(record[0]) == len(columns)
        for index, fragment in enumerate(flatten(record)):
            nearest = min(range(len(columns)), key=lambda i: _distance(fragment, columns[i]))
            cells[index if is_whole else nearest].append(fragment)
        lines.append(Line(cells=[_text(cell) or EMPTY_CELL for cell in cells]))
    for row in body[length:]:
        first = row[0]
        lines.append(Line(cells=[f.text for f in row], bullet=first.bullet, bold=first.bold))
        lines[-1].style, lines[-1].size = first.style, first.size
    return lines


def _text(cell: list[Fragment]) -> str:
    return join_wrapped([fragment.text for fragment in cell]) if cell else ""


def _length(rows: list[Row], columns: list[list[Fragment]]) -> int:
    """How many of these rows the table has."""
    is_ruled = bool(rows) and rows[0][0].is_cell
    for index, row in enumerate(rows):
        first = row[0]
        gap = (first.baseline - rows[index - 1][0].baseline) / first.points if index else 0
        spans = sum(first.overlaps(column[0]) for column in columns) > 1
        if is_ruled and not first.is_cell and len(row) < 3 and (spans or gap > 1.5):
            return index
        if len(row) == 1 and (first.bullet or spans or gap > 2.6):
            return index
    return len(rows)


def _records(rows: list[Row]) -> list[list[Row]]:
    """Each record has one date, and is divided from the next at the widest gap between them."""
    if rows and all(row[0].is_cell for row in rows):
        return [[row] for row in rows]
    anchors: list[int] = []
    wraps = False
    for index, row in enumerate(rows):
        if date := next(filter(_is_date, row), None):
            wraps = wraps or date.text.startswith(("-", "–", "to "))
            anchors += [] if wraps else [index]
            wraps = not wraps and is_unfinished(date.text)
        elif len(row) > 3 and anchors and len(row) >= len(rows[anchors[-1]]) and not wraps:
            anchors += [index] * any(map(_is_value, row))
    if not anchors:
        anchors = [index for index, row in enumerate(rows) if any(map(_is_value, row))]
    if not anchors:
        anchors = [index for index, row in enumerate(rows) if DEGREE.match(row[0].text)]
    if not anchors:
        return []
    cuts = [0]
    for above, below in pairwise(anchors):
        gaps = {
            i: rows[i][0].baseline - rows[i - 1][0].baseline for i in range(above + 1, below + 1)
        }
        widest = [i for i, gap in gaps.items() if gap > max(gaps.values()) - 0.6]
        # With even spacing, cells start level with their date unless the first record's do not.
        cuts.append(min(widest, key=lambda i: abs(below - anchors[0] - i)))
    return [rows[start:end] for start, end in pairwise([*cuts, len(rows)])]


def _is_date(fragment: Fragment) -> bool:
    text = fragment.text
    is_now = text.lower() in ("pursuing", "present", "ongoing", "appearing")
    return is_now or (len(text) < 28 and take_period(text)[0] is not None)


def _is_value(fragment: Fragment) -> bool:
    return _is_date(fragment) or (fragment.text[:1].isdigit() and len(fragment.text) < 12)


def _merge_stacked(fragments: list[Fragment]) -> list[list[Fragment]]:
    columns: list[list[Fragment]] = []
    for fragment in fragments:
        above = next((column for column in columns if column[0].overlaps(fragment)), None)
        if above:
            above.append(fragment)
        else:
            columns.append([fragment])
    return sorted(columns, key=lambda column: column[0].left)


def _distance(fragment: Fragment, column: list[Fragment]) -> float:
    title = max(column, key=lambda f: f.right - f.left)
    return min(
        abs(fragment.left - title.left),
        abs(fragment.centre - title.centre),
        abs(fragment.right - title.right),
    )
