"""Lines from formats that mark their own paragraphs and tables: DOCX, HTML and Markdown."""

import re

from stepwell.documents.characters import clean, close_up, split_marker
from stepwell.documents.document import Line
from stepwell.documents.headings import known_section

_CELL_GAP = re.compile(r"\t+| {3,}")


def make_line(
    text: str, *, bullet: bool = False, bold: str = "", size: float = 1.0, spaced: bool = False
) -> Line | None:
    """Tabs and runs of spaces divide cells. `bold` is the text's opening, as far as it is bold."""
    marked, text = split_marker(close_up(text.replace("\xa0", " ")))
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
    )


def heading_size(level: int) -> float:
    return max(1.05, 2.0 - 0.3 * (level - 1))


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
    return [lines[0].model_copy(update={"cells": texts})]
