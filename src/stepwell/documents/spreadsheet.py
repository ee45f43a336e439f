"""CSV as spreadsheets save it and open it."""

import csv
import io
import re
from collections.abc import Iterable, Sequence

from stepwell.errors import BadInput, UnsupportedFile
from stepwell.text._decoding import decode_text

DELIMITERS = ",;\t|"
_UNSEEN = re.compile(r"\x1b\[[\d;]*m|[\x00-\x08\x0e-\x1b\u200b\ufeff]")


def spreadsheet_text(data: bytes) -> str:
    if data.startswith((b"PK\x03\x04", b"\xd0\xcf\x11\xe0")):
        raise UnsupportedFile(
            "This is a workbook. Save it as CSV first (File, Save As, CSV UTF-8)."
        )
    return decode_text(data).rstrip("\x1a")


def read_rows(text: str, delimiter: str) -> list[tuple[int, list[str]]]:
    """Each row that has a letter or digit in it, with its line number."""
    reader = csv.reader(io.StringIO(text, newline=None), delimiter=delimiter, skipinitialspace=True)
    try:
        rows = [(reader.line_num, [plain_cell(cell) for cell in row]) for row in reader]
    except csv.Error as error:
        raise BadInput(f"Line {reader.line_num} is not valid CSV: {error}.") from None
    return [(line, cells) for line, cells in rows if any(map(str.isalnum, "".join(cells)))]


def plain_cell(cell: str) -> str:
    """Without the ="007" or '007 that people write to keep leading zeros."""
    cell = " ".join(_UNSEEN.sub("", cell).split())
    return re.sub(r'^="(.*)"$|^\'(?=\d)', lambda match: match[1] or "", cell)


def write_rows(rows: Iterable[Sequence[object]]) -> bytes:
    """Cells stay text, never formulas. The byte order mark makes Excel read UTF-8."""
    output = io.StringIO()
    csv.writer(output, quoting=csv.QUOTE_ALL).writerows(map(_as_text, row) for row in rows)
    return output.getvalue().encode("utf-8-sig")


def _as_text(cell: object) -> str:
    text = "" if cell is None else str(cell)
    return f"'{text}" if re.match(r"[\t\r\n]|\s*[=+\-@＝＋－＠]", text) else text
