"""Whether a file has its owner's photo, and not just a college's crest."""

import io
import re
from typing import Any

_SAMPLE = 24
# Of the page's width.
_NARROWEST, _WIDEST = 0.08, 0.42
_MOST_PICTURES = 8
_EMU_AN_INCH = 914_400


def has_photo(data: bytes, kind: str) -> bool:
    return _in_pdf(data) if kind == "pdf" else kind == "docx" and _in_word(data)


def _in_pdf(data: bytes) -> bool:
    import pypdfium2

    # Most have no picture at all, and their pages need not be loaded again.
    if not re.search(rb"/Subtype\s*/Image", data):
        return False
    with pypdfium2.PdfDocument(data) as pdf:
        page = pdf[0]
        width = page.get_width()
        pictures = page.get_objects(filter=[pypdfium2.raw.FPDF_PAGEOBJ_IMAGE], max_depth=4)
        for picture, _ in zip(pictures, range(_MOST_PICTURES), strict=False):
            left, bottom, right, top = box = _on_page(picture)
            wide, tall = right - left, top - bottom
            is_shaped = _NARROWEST * width < wide < _WIDEST * width and 0.6 < tall / wide < 1.9
            if is_shaped and _shows_a_face(page, box):
                return True
    return False


def _on_page(picture: Any) -> tuple[float, float, float, float]:
    box: tuple[float, float, float, float] = picture.get_bounds()
    while picture := picture.container:
        box = picture.get_matrix().on_rect(*box)
    return box


def _shows_a_face(page: Any, box: tuple[float, float, float, float]) -> bool:
    """Skin of any shade has much the same hue, and a photo has many more tones than a crest."""
    import pypdfium2

    width, height = page.get_size()
    left, bottom, right, top = box
    margin = (right - left) / 4
    crop = (left + margin, bottom + margin, width - right + margin, height - top + margin / 2)
    if min(crop) < 0:
        return False
    bitmap = page.render(
        scale=2 * _SAMPLE / (right - left),
        crop=crop,
        rev_byteorder=True,
        force_bitmap_format=pypdfium2.raw.FPDFBitmap_BGRx,
    )
    data = bytes(bitmap.buffer)
    pixels = [data[at : at + 3] for at in range(0, len(data), 4)]
    skin = [(r, g, b) for r, g, b in pixels if 10 < r - g < 75 and 0 <= g - b < 55 and r > 45]
    return len(skin) > 0.07 * len(pixels) and len({r // 12 for r, _, _ in skin}) >= 5


def _in_word(data: bytes) -> bool:
    """Word's pictures are not decoded. A passport photo stands upright, and a crest seldom does."""
    import docx

    sizes = docx.Document(io.BytesIO(data)).element.xpath("//wp:extent[..//pic:pic]")
    return any(
        0.7 * _EMU_AN_INCH < wide < 2.6 * _EMU_AN_INCH and 1.1 < tall / wide < 1.6
        for wide, tall in ((_number(size.get("cx")), _number(size.get("cy"))) for size in sizes)
    )


def _number(text: str | None) -> int:
    return int(text) if text and text.isdecimal() and len(text) < 12 else 0
