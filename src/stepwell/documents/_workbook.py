"""XLSX as a person sees it on the screen. openpyxl is slow to import, so call this in a worker."""

import io
import re
import zipfile
from collections.abc import Iterable, Iterator, Sequence
from datetime import date
from typing import TYPE_CHECKING

from stepwell import limits
from stepwell.documents.spreadsheet import plain_cell
from stepwell.errors import BadInput, TooLarge, UnsupportedFile

if TYPE_CHECKING:
    from openpyxl.worksheet.worksheet import Worksheet

# Each row that has something in it, with its number.
Rows = list[tuple[int, list[str]]]

_ZIP, _OLD_OFFICE = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"
_WIDEST = 60
_NOT_IN_XML = re.compile(r"[\x00-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]")


def is_workbook(data: bytes) -> bool:
    return data.startswith((_ZIP, _OLD_OFFICE))


def read_workbook(data: bytes) -> dict[str, Rows]:
    """The sheets that are not hidden, by name."""
    from openpyxl import load_workbook

    if data.startswith(_OLD_OFFICE):
        raise UnsupportedFile(
            "This is an old .xls workbook, or it has a password. Save it as .xlsx or CSV."
        )
    try:
        unpacked = sum(item.file_size for item in zipfile.ZipFile(io.BytesIO(data)).infolist())
        if unpacked > limits.UNZIPPED_BYTES:
            most = limits.in_words(limits.UNZIPPED_BYTES)
            raise TooLarge(f"This workbook unpacks to more than {most}. Keep only the list in it.")
        book = load_workbook(io.BytesIO(data), data_only=True, keep_links=False)
    except (TooLarge, MemoryError):
        raise
    except Exception:  # A damaged part fails in whichever parser meets it.
        raise BadInput(
            "This is not an Excel workbook, or it is damaged. Save it again as .xlsx or CSV."
        ) from None
    return {s.title: list(_rows(s)) for s in book.worksheets if s.sheet_state == "visible"}


def _rows(sheet: "Worksheet") -> Iterator[tuple[int, list[str]]]:
    # Not `iter_rows`, which makes every cell of a sheet that was formatted to its last row.
    shown = {
        place: text
        for place, cell in sheet._cells.items()
        if place[1] <= limits.SHEET_COLUMNS and (text := _shown(cell.value, cell.number_format))
    }
    width = max((column for _, column in shown), default=0)
    numbers = sorted({row for row, _ in shown})
    for merged in sheet.merged_cells.ranges:
        if text := shown.get((merged.min_row, merged.min_col), ""):
            shown.update(dict.fromkeys(merged.cells, text))
    for number in numbers:
        yield number, [shown.get((number, column), "") for column in range(1, width + 1)]


def _shown(value: object, number_format: str) -> str:
    if isinstance(value, date):
        return f"{value:%Y-%m-%d}"
    if isinstance(value, bool) or not isinstance(value, int | float):
        return "" if value is None else plain_cell(str(value))
    # A quoted or escaped sign is only printed, and does not multiply.
    if "%" in re.sub(r'"[^"]*"|\\.', "", number_format):
        return f"{value * 100:.10g}%"
    if value % 1 == 0:
        return str(int(value)).zfill(len(number_format) if set(number_format) == {"0"} else 0)
    return f"{value:.10g}"


def write_workbook(headings: Sequence[str], rows: Iterable[Sequence[object]]) -> bytes:
    """Text stays text, whatever it starts with."""
    from openpyxl import Workbook
    from openpyxl.cell import WriteOnlyCell
    from openpyxl.styles import Font
    from openpyxl.utils import get_column_letter

    book, table = Workbook(write_only=True), [headings, *rows]
    sheet = book.create_sheet("List")
    sheet.freeze_panes = "A2"
    for number, column in enumerate(zip(*table, strict=True), 1):
        width = max(len(str(cell or "")) for cell in column)
        sheet.column_dimensions[get_column_letter(number)].width = min(width + 2, _WIDEST)

    def cell_of(value: object, is_heading: bool) -> object:
        if not isinstance(value, str):
            return value
        cell = WriteOnlyCell(sheet, _NOT_IN_XML.sub("", value))
        cell.data_type = "s"
        if is_heading:
            cell.font = Font(bold=True)
        return cell

    for row in table:
        sheet.append([cell_of(value, row is headings) for value in row])
    book.save(saved := io.BytesIO())
    return saved.getvalue()
