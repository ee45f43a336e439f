"""What a page draws besides text: list markers that are shapes, images, and links."""

import ctypes
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from typing import Any

import pypdfium2.raw as pdfium
from pypdfium2 import PdfMatrix

from stepwell.documents.characters import clean
from stepwell.documents.document import Link
from stepwell.documents.pdf._rules import Box, Rules
from stepwell.documents.pdf.fragment import Fragment

Place = Callable[[float, float], tuple[float, float]]
_MOST_OBJECTS = 30_000


@dataclass
class Graphics:
    dots: list[tuple[float, float, float]]
    """The centre and width of each small shape."""
    image_share: float
    shapes: int
    rules: Rules = field(default_factory=Rules)


def read_graphics(page: Any, place: Place) -> Graphics:
    found = Graphics([], 0.0, 0)
    width, height = page.get_size()
    shapes: list[Box] = []
    outlines: list[Box] = []
    for item, kind, (left, bottom, right, top) in _drawn(page.raw, PdfMatrix(), 0):
        wide, tall = right - left, top - bottom
        if kind == pdfium.FPDF_PAGEOBJ_IMAGE:
            found.image_share += wide * tall / max(width * height, 1)
            continue
        found.shapes += 1
        if 1 < wide < 7 and abs(wide - tall) < 0.8:
            found.dots.append((*place((left + right) / 2, (top + bottom) / 2), wide))
        elif kind == pdfium.FPDF_PAGEOBJ_PATH:
            (x0, x1), (y0, y1) = map(
                sorted, zip(place(left, top), place(right, bottom), strict=True)
            )
            is_outline = min(wide, tall) > 8 and tall < height / 2 and _is_stroked_box(item)
            (outlines if is_outline else shapes).append((x0, y0, x1, y1))
    found.rules = Rules.of(shapes, outlines)
    return found


def _is_stroked_box(path: Any) -> bool:
    fill, stroke = ctypes.c_int(), ctypes.c_int()
    pdfium.FPDFPath_GetDrawMode(path, fill, stroke)
    return bool(stroke.value) and pdfium.FPDFPath_CountSegments(path) in (4, 5)


def _drawn(parent: Any, matrix: Any, depth: int) -> Iterator[tuple[Any, int, tuple[float, ...]]]:
    count = pdfium.FPDFFormObj_CountObjects if depth else pdfium.FPDFPage_CountObjects
    get = pdfium.FPDFFormObj_GetObject if depth else pdfium.FPDFPage_GetObject
    edges = [ctypes.c_float() for _ in range(4)]
    for index in range(min(count(parent), _MOST_OBJECTS)):
        item = get(parent, index)
        kind = pdfium.FPDFPageObj_GetType(item)
        if kind == pdfium.FPDF_PAGEOBJ_FORM and depth < 4:
            inner = pdfium.FS_MATRIX()
            pdfium.FPDFPageObj_GetMatrix(item, inner)
            yield from _drawn(item, PdfMatrix.from_raw(inner).multiply(matrix), depth + 1)
        elif kind != pdfium.FPDF_PAGEOBJ_TEXT and pdfium.FPDFPageObj_GetBounds(item, *edges):
            box = tuple(edge.value for edge in edges)
            yield item, kind, matrix.on_rect(*box) if depth else box


def mark_bullets(fragments: list[Fragment], dots: list[tuple[float, float, float]]) -> None:
    """A lone dot just before a fragment is its marker. Several together are an icon or a rating."""
    for fragment in fragments if len(dots) < 2000 else []:
        em = fragment.points
        level = [(x, width) for x, y, width in dots if 0 < fragment.baseline - y < 0.7 * em]
        near = [(x, width) for x, width in level if 0 < fragment.left - x < 2.2 * em]
        if not near or max(near)[0] - min(near)[0] > 0.5 or max(near)[1] > 0.55 * em:
            continue
        mirrored = fragment.right + fragment.left - near[0][0]
        is_ornament = any(abs(x - mirrored) < 1 for x, _ in level)
        if not is_ornament:
            fragment.marker = near[0][0] - near[0][1] / 2


def read_links(pdf: Any, page: Any, place: Place, fragments: list[Fragment]) -> Iterator[Link]:
    position, link, box = ctypes.c_int(0), pdfium.FPDF_LINK(), pdfium.FS_RECTF()
    address = ctypes.create_string_buffer(2048)
    while pdfium.FPDFLink_Enumerate(page.raw, position, ctypes.byref(link)):
        address.value = b""
        if action := pdfium.FPDFLink_GetAction(link):
            pdfium.FPDFAction_GetURIPath(pdf.raw, action, address, len(address))
        if not address.value or not pdfium.FPDFLink_GetAnnotRect(link, box):
            continue
        x, y = place((box.left + box.right) / 2, (box.top + box.bottom) / 2)
        under = (f for f in fragments if f.left <= x <= f.right and -2 < f.baseline - y < f.points)
        url = clean(address.value.decode("utf-8", "replace"))
        yield Link(url=url, text=next((fragment.text for fragment in under), ""))
