"""Which text is read down and which across.

A gap down the page is not enough to go by: dates set flush right, a margin of labels and a table
all leave one. Page columns have headings of their own, and a grid holds entries that look alike.
"""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import groupby

from stepwell.documents.pdf.fragment import Fragment, Row, flatten, into_rows
from stepwell.documents.pdf.tables import read_marks_table, table_header
from stepwell.documents.resume.vocabulary import table_columns


@dataclass
class Block:
    """Rows that are read across, between two margins."""

    rows: list[Row]
    left: float
    right: float

    def holding(self, rows: list[Row]) -> "Block":
        return Block(rows, self.left, self.right)

    def halves(self, gutter: float) -> tuple["Block", "Block"]:
        left, right = _sides(self.rows, gutter)
        edge = max(max(f.right for f in left), gutter - 3 * left[0].points)
        return Block(into_rows(left), self.left, edge), Block(into_rows(right), gutter, self.right)


def into_blocks(page: Block, warnings: set[str], depth: int = 0) -> list[Block]:
    band = _page_columns(page) if depth < 6 else None
    if band is None:
        return [part for section in _sections(page) for part in _grid(section, warnings)]
    warnings.add("columns")
    start, end, gutter = band
    columns = list(page.holding(page.rows[start:end]).halves(gutter))
    below = page.rows[end:]
    if below and not below[0][0].heading:
        # The text below carries on from the main column, so that one goes last.
        columns.sort(key=lambda column: column.right - column.left)
    # What stands above a column's first heading belongs to the page's header, not to the last
    # section of the column before.
    tops, rests = [], []
    for column in columns:
        rows = column.rows
        first = next((i for i, row in enumerate(rows) if any(f.heading for f in row)), len(rows))
        tops.append(column.holding(rows[:first]))
        rests.append(column.holding(rows[first:]))
    parts = [page.holding(page.rows[:start]), *tops, *rests, page.holding(below)]
    return [
        block for part in parts if part.rows for block in into_blocks(part, warnings, depth + 1)
    ]


def _gutters(rows: list[Row]) -> list[float]:
    starts = Counter(int(fragment.start - 1) for fragment in flatten(rows))
    return sorted(x for x, _ in starts.most_common(40))


def _sides(rows: list[Row], gutter: float) -> tuple[list[Fragment], list[Fragment]]:
    fragments = flatten(rows)
    return [f for f in fragments if f.start < gutter], [f for f in fragments if f.start >= gutter]


def _page_columns(page: Block) -> tuple[int, int, float] | None:
    """The tallest band of rows that is set in columns, and where it divides."""
    middle, width = (page.left + page.right) / 2, page.right - page.left
    across = {
        row[0]
        for row in page.rows
        if len(row) == 1 and row[0].heading and abs(row[0].centre - middle) < 0.025 * width
        if not any(abs(f.left - row[0].left) < 1 and not f.heading for f in flatten(page.rows))
    }
    best, most = None, (0, 0)
    for gutter in _gutters(page.rows):
        if not 0.14 < (gutter - page.left) / width < 0.86:
            continue
        clear = [
            row[0] not in across
            and not (row[0].is_cell and row[0].start < gutter <= row[-1].start)
            and not any(f.start < gutter < f.right for f in row)
            for row in page.rows
        ]
        start = 0
        for is_clear, run in groupby(clear):
            end = start + len(list(run))
            if is_clear and end - start >= max(3, most[0]):
                stop = start + _band_length(page.rows[start:end], gutter, end < len(page.rows))
                band = page.rows[start:stop]
                rank = (len(band), sum(f.heading for f in _sides(band, gutter)[1]))
                if rank >= most and _are_columns(band, gutter, len(page.rows)):
                    best, most = (start, stop, gutter), rank
            start = end
    return best


def _band_length(rows: list[Row], gutter: float, is_followed: bool) -> int:
    """A heading below the end of the right column starts the full-width text that follows."""
    last = max((i for i, row in enumerate(rows) if row[-1].start >= gutter), default=0)
    later = [i for i in range(last + 1, len(rows)) if rows[i][0].heading]
    return later[-1] if later and is_followed else len(rows)


def _are_columns(rows: list[Row], gutter: float, page_rows: int) -> bool:
    sides = _sides(rows, gutter)
    bodies = [[f for f in side if not f.heading] for side in sides]
    headed = [any(f.heading for f in side) for side in sides]
    if len(sides[0]) > 3 and 3 * len(bodies[0]) <= len(sides[0]):
        # A margin that holds only the headings.
        return False
    if all(headed):
        return all(any(not f.is_aside for f in body) for body in bodies)
    if not any(headed) or any(len(body) < 3 or _mostly_aside(body) for body in bodies):
        return False
    # With headings on one side only, look for two flows that keep their own line spacing.
    shared = sum(
        row[0].start < gutter <= row[-1].start and abs(row[0].baseline - row[-1].baseline) < 1
        for row in rows
    )
    is_table = any(table_columns([f.text for f in row]) for row in rows)
    fewer = min(len(into_rows(body)) for body in bodies)
    return len(rows) > 0.6 * page_rows and fewer >= 5 and shared < 0.4 * fewer and not is_table


def _mostly_aside(fragments: list[Fragment]) -> bool:
    return sum(f.is_aside for f in fragments) > 0.55 * len(fragments)


def _sections(column: Block) -> Iterator[Block]:
    """Each heading alone, then what it heads."""
    body: list[Row] = []
    titled = 0
    for index, row in enumerate(column.rows):
        if not row[0].heading:
            is_below = body and row[0].baseline - body[-1][0].baseline > row[0].points
            may_title = index >= titled and len(flatten(column.rows[index : index + 2])) > 2
            if may_title and (header := table_header(column.rows[index : index + 5])):
                titled = index + header[0]
                if is_below and (len(row) > 1 or header[0] > 1):
                    yield column.holding(body)
                    body = []
            body.append(row)
            continue
        # A heading in the margin may sit a little lower than the first line beside it.
        beside = []
        if body and body[-1][0].start > row[0].right:
            beside = [body.pop()] if row[0].baseline - body[-1][0].baseline < row[0].points else []
        if body:
            yield column.holding(body)
        yield column.holding([row[:1]])
        body = beside + ([row[1:]] if row[1:] else [])
    if body:
        yield column.holding(body)


def _grid(section: Block, warnings: set[str]) -> list[Block]:
    rows = section.rows
    is_table = any(table_columns([f.text for f in row]) for row in rows[:3])
    if len(rows) < 2 or is_table or any(row[-1].is_cell for row in rows) or read_marks_table(rows):
        return [section]
    for first in rows[0][1:6]:
        centred = [f for f in flatten(rows) if abs(f.centre - first.centre) < 2]
        gutter = min(f.start for f in centred) - 1
        if any(f.start < gutter < f.right for f in flatten(rows)) or gutter <= rows[0][0].start:
            continue
        if _are_alike(rows[0][0], first, *_sides(rows, gutter)):
            warnings.add("columns")
            left, right = section.halves(gutter)
            return [left, *_grid(right, warnings)]
    return [section]


def _are_alike(a: Fragment, b: Fragment, left: list[Fragment], right: list[Fragment]) -> bool:
    if a.bullet and b.bullet:
        return True
    if a.style != b.style or a.is_aside != b.is_aside or _mostly_aside(right):
        return False
    # Where and when may stand in the margin, beside what was done.
    dated, listed = [(any(f.is_date for f in x), any(f.bullet for f in x)) for x in (left, right)]
    if dated == (True, False) and listed == (False, True):
        return False
    is_flush_right = all(abs(f.right - b.right) < 1.5 for f in right)
    if is_flush_right or a.text.endswith(":") or b.text.startswith(":") or _mostly_aside(left):
        return False
    # Entries have a title and then something else; a table's rows are all the same.
    return all(
        any(f.style != a.style or f.bullet or f.is_date or _is_prose(f) for f in side)
        for side in (left, right)
    )


def _is_prose(fragment: Fragment) -> bool:
    text = fragment.text
    return (text[0].islower() or text.endswith(".")) and text.count(" ") > 1
