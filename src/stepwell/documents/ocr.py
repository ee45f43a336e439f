"""Scans and photos, through the optional `ocr` extra."""

import importlib.util
import io
import math
import statistics
import warnings
from functools import cache
from typing import Any

from stepwell import limits
from stepwell.documents.characters import clean, split_marker
from stepwell.documents.document import Document, ReadingWarning
from stepwell.documents.pdf.fragment import Fragment
from stepwell.documents.pdf.layout import lay_out
from stepwell.documents.worker import OcrWanted
from stepwell.errors import BadInput, TooLarge, UnsupportedFile

LONG_SIDE = 1600
_PAGE_POINTS = 800


def is_installed() -> bool:
    return all(importlib.util.find_spec(name) for name in ("rapidocr", "onnxruntime"))


def check_allowed(ocr: bool) -> None:
    if not is_installed():
        raise UnsupportedFile(
            "This is a scan or a photo, with no text that can be selected. Upload the original "
            "PDF or DOCX, or install Stepwell with its `ocr` extra, which reads pictures."
        )
    if not ocr:
        raise OcrWanted


def read_image(data: bytes, *, ocr: bool) -> Document:
    check_allowed(ocr)
    found = {"scanned"}
    pages = [recognise(picture) for picture in open_pictures(data)]
    lines = lay_out(pages, found)
    return Document(kind="image", lines=lines, pages=len(pages), warnings=ReadingWarning.of(*found))


def open_pictures(data: bytes) -> list[Any]:
    from PIL import Image, ImageOps, ImageSequence

    too_large = TooLarge(
        f"This picture is over the limit of {limits.IMAGE_PIXELS // 10**6} megapixels or "
        f"{limits.DOCUMENT_PAGES} pages. Save a smaller copy."
    )
    pictures: list[Any] = []
    try:
        with warnings.catch_warnings(action="ignore"), Image.open(io.BytesIO(data)) as file:
            for frame in ImageSequence.Iterator(file) if file.format == "TIFF" else [file]:
                too_many = len(pictures) == limits.DOCUMENT_PAGES
                if too_many or frame.width * frame.height > limits.IMAGE_PIXELS:
                    raise too_large
                frame.draft("RGB", (LONG_SIDE, LONG_SIDE))
                upright = ImageOps.exif_transpose(frame).convert("RGBA")
                upright.thumbnail((LONG_SIDE, LONG_SIDE))
                paper = Image.new("RGBA", upright.size, "white")
                pictures.append(Image.alpha_composite(paper, upright))
    except Image.DecompressionBombError:
        raise too_large from None
    except (OSError, ValueError, SyntaxError):
        raise BadInput("This picture is damaged. Take or save it again.") from None
    return pictures


@cache
def _engine() -> Any:
    from rapidocr import RapidOCR

    return RapidOCR(params={"Global.log_level": "critical", "Global.use_cls": False})


def recognise(picture: Any) -> list[Fragment]:
    if min(picture.size) < LONG_SIDE / 50:
        return []
    result = _engine()(picture.convert("RGB"))
    if not result.txts:
        return []
    boxes = (result.boxes * (_PAGE_POINTS / max(picture.size))).tolist()
    # A photo is rarely level, and a tilt would put a date on another row than its title.
    longest = sorted(boxes, key=lambda box: box[0][0] - box[1][0])[: len(boxes) // 3 + 1]
    tilt = statistics.median(math.atan2(b[1] - a[1], b[0] - a[0]) for a, b, _, _ in longest)
    cos, sin = math.cos(tilt), math.sin(tilt)
    heights = [math.dist(box[0], box[3]) for box in boxes]
    usual = statistics.median(heights)
    fragments = []
    for box, height, read in zip(boxes, heights, result.txts, strict=True):
        xs = [x * cos + y * sin for x, y in box]
        middle = statistics.fmean(y * cos - x * sin for x, y in box)
        # Box heights are noisy, so only clearly larger text counts as larger.
        points = 0.8 * (height if height > 1.45 * usual else usual)
        bullet, text = split_marker(clean(read))
        left = min(xs) + 0.7 * points * bullet
        fragment = Fragment(text, left, max(xs), middle + 0.3 * points, points)
        fragment.marker = min(xs) if bullet else None
        fragments.append(fragment)
    return fragments
