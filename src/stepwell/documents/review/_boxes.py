"""Where on a PDF's pages a mark's words are."""

import ctypes
import unicodedata
from collections.abc import Sequence
from typing import Any

from pydantic import BaseModel

from stepwell.documents.review._finding import Mark

_GRID = 10_000
_CONTEXT = 24


class Box(BaseModel):
    """Its sides are shares of the page's width and height, from the top left."""

    page: int
    left: float
    top: float
    width: float
    height: float


def _letters(text: str) -> str:
    """Spaces, hyphens and ligatures differ between the page and what was read from it."""
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKD", text).lower()))


def boxes_of(data: bytes, text: str, marks: Sequence[Mark]) -> list[list[Box]]:
    """For each mark. `text` is what was read from the file, which the marks' starts count in."""
    import pypdfium2

    with pypdfium2.PdfDocument(data) as pdf:
        pages = [(page, page.get_textpage()) for page in pdf]
        places = [
            (letter, number, index)
            for number, (_, chars) in enumerate(pages)
            for index in range(chars.count_chars())
            for letter in _letters(
                chr(min(pypdfium2.raw.FPDFText_GetUnicode(chars, index), 0xFFFF))
            )
        ]
        letters = "".join(letter for letter, _, _ in places)
        found: list[list[Box]] = []
        for mark in marks:
            at, size = _place_of(mark, text, letters), len(_letters(mark.was or mark.text))
            if at is None or not size:
                found.append([])
                continue
            (_, number, first), run = places[at], places[at : at + size]
            last = max(index for _, page, index in run if page == number)
            found.append(_boxes(*pages[number], number + 1, first, last))
        return found


def _place_of(mark: Mark, text: str, letters: str) -> int | None:
    """A short word is told from its namesakes by what stands beside it on its line."""
    if mark.start is None:
        return None
    start, end = mark.start, mark.start + len(mark.was or mark.text)
    before = _letters(text[max(0, start - _CONTEXT) : start].rpartition("\n")[2])
    after = _letters(text[end : end + _CONTEXT].partition("\n")[0])
    own = _letters(text[start:end])
    for lead, tail in ((before, after), (before, ""), ("", after), ("", "")):
        wanted = lead + own + tail
        count = letters.count(wanted)
        earlier = _letters(text[:start]).count(wanted) if count > 1 else 0
        if count == 1 or (count > earlier and len(wanted) > 3):
            return len(wanted.join(letters.split(wanted)[: earlier + 1])) + len(lead)
    return None


def _boxes(page: Any, chars: Any, number: int, first: int, last: int) -> list[Box]:
    import pypdfium2

    def share(x: float, y: float) -> tuple[float, float]:
        across, down = ctypes.c_int(), ctypes.c_int()
        pypdfium2.raw.FPDF_PageToDevice(page, 0, 0, _GRID, _GRID, 0, x, y, across, down)
        return across.value / _GRID, down.value / _GRID

    rows: list[list[float]] = []
    for index in range(chars.count_rects(first, last - first + 1)):
        left, bottom, right, top = chars.get_rect(index)
        (x0, x1), (y0, y1) = map(sorted, zip(share(left, top), share(right, bottom), strict=True))
        if rows and y0 < rows[-1][3] and y1 > rows[-1][1] and x0 > rows[-1][0]:
            rows[-1] = [rows[-1][0], min(rows[-1][1], y0), x1, max(rows[-1][3], y1)]
        else:
            rows.append([x0, y0, x1, y1])
    return [Box(page=number, left=a, top=b, width=c - a, height=d - b) for a, b, c, d in rows]
