"""Marks tables in plain text, where only spaces line the columns up."""

import re

from stepwell.documents.document import EMPTY_CELL
from stepwell.documents.resume.vocabulary import table_columns

_CELL = re.compile(r"\S+(?: \S+)*")


def with_table_cells(rows: list[str]) -> list[str]:
    """Gives each row of such a table a cell for every column, so a wrapped cell keeps its place."""
    result = []
    starts: list[int] = []
    for row in rows:
        if "|" in row or "\t" in row:
            titles = re.split(r"\s*[|\t]\s*", row.strip().removeprefix("|").removesuffix("|"))
            is_row = "\t" not in row and row.lstrip().startswith("|") and len(titles) > 2
            filled = [title or EMPTY_CELL for title in titles]
            result.append(f"|{'|'.join(filled)}|" if is_row and "--" not in row else row)
            continue
        cells = list(_CELL.finditer(row)) if starts or "  " in row else []
        if table_columns([cell[0] for cell in cells]):
            starts = [cell.start() for cell in cells]
        placed = _placed(cells, starts) if starts and re.search(r"\w", row) else None
        starts = starts if placed or not re.search(r"\w", row) else []
        result.append("\t".join(placed) if placed else row)
    return result


def _placed(cells: list[re.Match[str]], starts: list[int]) -> list[str] | None:
    """None when the row is not part of the table."""
    if len(cells) == len(starts):
        return [cell[0] for cell in cells]
    if len(cells) == 1 and cells[0].start() <= starts[0] and not cells[0][0].startswith("("):
        return None
    placed = [EMPTY_CELL] * len(starts)
    for cell in cells:
        column = min(range(len(starts)), key=lambda index: abs(starts[index] - cell.start()))
        if abs(starts[column] - cell.start()) > 4 or placed[column] != EMPTY_CELL:
            return None
        placed[column] = cell[0]
    return placed
