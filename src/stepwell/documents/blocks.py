"""Lines from formats that mark their own paragraphs and tables: DOCX, HTML and Markdown."""

import re

from stepwell.documents._topics import known_section
from stepwell.documents.characters import clean, close_up, marker_of, split_marker
from stepwell.documents.document import EMPTY_CELL, Line
from stepwell.documents.resume.places import is_place
from stepwell.documents.resume.vocabulary import SCHOOL, heads_work_table, table_columns
from stepwell.documents.wrapping import ends_open

_CELL_GAP = re.compile(r"\t+| {3,}")


def make_line(
    text: str, *, bullet: bool = False, bold: str = "", size: float = 1.0, spaced: bool = False
) -> Line | None:
    """Tabs and runs of spaces divide cells. `bold` is the text's opening, as far as it is bold."""
    marker = marker_of(text)
    text = close_up(text.replace("\xa0", " "))
    is_row = text.lstrip().startswith(EMPTY_CELL + "\t") and text.count("\t") > 1
    marked, text = (False, text) if is_row else split_marker(text)
    cells = [cell for part in _CELL_GAP.split(text) if (cell := clean(part))]
    if not cells:
        return None
    lead = clean(split_marker(bold)[1])
    bullet = bullet or (marked and size < 1.15)
    return Line(
        cells=cells,
        bullet=bullet,
        bold=bool(lead),
        lead=lead if cells[0].startswith(lead) and cells[0] != lead else "",
        size=size,
        style=f"{size:.2f}{'b' * bool(lead)}",
        spaced=spaced,
        marker=marker * bullet,
    )


def heading_size(level: int) -> float:
    return max(1.05, 2.0 - 0.3 * (level - 1))


def table_lines(rows: list[list[list[Line]]]) -> list[Line]:
    """Under a row of column titles every row is a record, and keeps its empty cells."""
    lines: list[Line] = []
    columns = 0
    for row in _under_their_titles(rows):
        texts = [_cell_text(cell) for cell in row]
        filled = list(filter(None, texts))
        if table_columns(filled) or (len(filled) > 2 and heads_work_table(filled)):
            columns = len(row)
        if len(row) == columns and len(filled) > 1:
            first = next(cell[0] for cell in row if cell)
            cells = [text or EMPTY_CELL for text in texts]
            lines.append(first.holding(cells, bullet=False))
        else:
            lines += table_row(row)
    return lines


def _under_their_titles(rows: list[list[list[Line]]]) -> list[list[list[Line]]]:
    """Two lists side by side are read one after the other, each below its own title."""
    joined: list[list[list[Line]]] = []
    for row in rows:
        titles = joined[-1] if joined else []
        is_titles = all(len(x) == 1 and len(x[0].text) < 40 and not x[0].bullet for x in titles)
        is_lists = all(len(cell) > 1 or any(x.bullet for x in cell) for cell in row)
        is_known = all(x and (x[0].bold or known_section(x[0].text)) for x in titles)
        if (
            len(titles) == len(row) == 2
            and is_titles
            and is_lists
            and (is_known or len(joined) == 1)
        ):
            joined[-1] = [title + cell for title, cell in zip(titles, row, strict=True)]
        else:
            joined.append(row)
    return joined


def _cell_text(cell: list[Line]) -> str:
    """A new paragraph in a cell is mostly a wrap made by hand, but may be a town or a board."""
    text = ""
    for line in cell:
        words = " ".join(line.cells)
        is_another = is_place(words) or (SCHOOL.search(text) and not ends_open(text))
        is_rest = words.lower().startswith(("of ", "and ", "& ", "(")) or SCHOOL.fullmatch(words)
        comma = (is_another or line.bullet) and not is_rest and not text.endswith((",", "."))
        text += f"{',' * bool(comma)} {words}" if text else words
    return text


def table_row(cells: list[list[Line]]) -> list[Line]:
    """A row of data becomes one line. A row that only lays out the page is read cell by cell."""
    cells = [cell for cell in cells if cell]
    lines = [line for cell in cells for line in cell]
    if not lines:
        return []
    deepest = max(map(len, cells))
    lays_out = any(line.bullet for line in lines) or (
        deepest > 1 and (len(cells) < 3 or deepest > 3 or any(known_section(x.text) for x in lines))
    )
    if lays_out or len(cells) == 1:
        lines[0].spaced = lines[0].spaced or deepest > 1
        return lines
    texts = [", ".join(line.text.rstrip(",") for line in cell) for cell in cells]
    return [lines[0].holding(texts)]
