"""PDF files."""

import pypdfium2

from stepwell.documents.document import Document
from stepwell.documents.plain import read_plain


def read_pdf(data: bytes, *, ocr: bool) -> Document:
    pdf = pypdfium2.PdfDocument(data)
    text = "\n".join(page.get_textpage().get_text_range() for page in pdf)
    return Document(kind="pdf", lines=read_plain(text).lines, pages=len(pdf))
