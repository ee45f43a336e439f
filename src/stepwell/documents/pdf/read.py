"""PDF files, with OCR for the pages that are only pictures."""

from typing import Any

import pypdfium2

from stepwell import limits
from stepwell.documents import ocr as recognition
from stepwell.documents.document import Document, Link, ReadingWarning
from stepwell.documents.pdf._rules import merge_cells
from stepwell.documents.pdf.fragment import Fragment
from stepwell.documents.pdf.graphics import mark_bullets, read_graphics, read_links
from stepwell.documents.pdf.layout import lay_out
from stepwell.documents.pdf.words import PageText
from stepwell.documents.sizes import check_length
from stepwell.errors import BadInput, TooLarge

_LOCKED = (pypdfium2.raw.FPDF_ERR_PASSWORD, pypdfium2.raw.FPDF_ERR_SECURITY)
# A scanner's stamp or a page number does not make a picture of a page readable.
_FEWEST_LETTERS = 60


def read_pdf(data: bytes, *, ocr: bool) -> Document:
    try:
        with pypdfium2.PdfDocument(data) as pdf:
            return _read(pdf, ocr)
    except pypdfium2.PdfiumError as error:
        if error.err_code in _LOCKED:
            raise BadInput("This PDF is locked with a password. Save a copy without one.") from None
        raise BadInput("This PDF is damaged or incomplete. Export or download it again.") from None


def _read(pdf: Any, ocr: bool) -> Document:
    if len(pdf) > limits.DOCUMENT_PAGES:
        raise TooLarge(
            f"This PDF has {len(pdf)} pages, and the limit is {limits.DOCUMENT_PAGES}. "
            "Keep only the pages that matter."
        )
    pages: list[list[Fragment]] = []
    links: list[Link] = []
    warnings: set[str] = set()
    pictures: list[int] = []
    characters = 0
    weights: dict[str, list[int | None]] = {}
    for number, page in enumerate(opened := list(pdf)):
        text = PageText(page, weights)
        characters += text.count
        check_length(characters)
        graphics = read_graphics(page, text.place)
        fragments = text.fragments(graphics.rules)
        mark_bullets(fragments, graphics.dots)
        links += read_links(pdf, page, text.place, fragments)
        warnings |= text.warnings
        letters = sum(sum(map(str.isalpha, fragment.text)) for fragment in fragments[:200])
        drawn = graphics.image_share > 0.2 or graphics.shapes > 100 or text.count > 300
        if letters < _FEWEST_LETTERS and (drawn or (not letters and graphics.image_share)):
            pictures.append(number)
        elif graphics.image_share > 0.2:
            warnings.add("images")
        pages.append(merge_cells(fragments, graphics.rules))
    has_text = any(page for number, page in enumerate(pages) if number not in pictures)
    if pictures and has_text and not recognition.is_installed():
        warnings.add("unread_pages")
    elif pictures:
        recognition.check_allowed(ocr)
        warnings.add("scanned")
        for number in pictures:
            scale = recognition.LONG_SIDE / max(opened[number].get_size())
            pages[number] = recognition.recognise(opened[number].render(scale=scale).to_pil())
    lines = lay_out(pages, warnings)
    return Document(
        kind="pdf", lines=lines, links=links, pages=len(pdf), warnings=ReadingWarning.of(*warnings)
    )
