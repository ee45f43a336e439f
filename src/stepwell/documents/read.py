"""Reads a file by its content, in this process. A server goes through `reader` instead."""

import re

from stepwell.documents.document import Document
from stepwell.documents.plain import read_plain
from stepwell.documents.sizes import check_length, check_size
from stepwell.errors import BadInput, UnsupportedFile
from stepwell.text._decoding import decode_text

_IMAGE = re.compile(
    rb"\x89PNG|\xff\xd8\xff|GIF8[79]a|II\*\0|MM\0\*|RIFF....WEBP|BM....\0\0\0\0", re.DOTALL
)
_OTHER_KINDS = {
    rb"\xd0\xcf\x11\xe0": "an old Word (.doc) or other Office file",
    rb"\{\\rtf": "an RTF file",
    rb"....ftyp(?:hei|mif|avif)": "a HEIC or AVIF photo",
    rb"....ftyp|ID3\x03|OggS|RIFF....(?:WAVE|AVI)": "a sound or video file",
    rb"\x1f\x8b|Rar!|7z\xbc\xaf": "a compressed archive",
    rb"%!PS": "a PostScript file",
    rb"(?:%[^\n]*\n|\s)*+\\documentclass": "LaTeX source",
}
_HTML = re.compile(
    r"(?:\s|<\?xml[^>]*>|<!--.*?-->)*+<(?:!doctype html|html|head|body|meta|div|p|h[1-6]|ul|table"
    r"|section|article|main|span|b|strong|style|title|header)[\s>]",
    re.IGNORECASE | re.DOTALL,
)
# A code fence or a comment line, as when it was copied from a chat or an editor.
_AROUND_JSON = re.compile(r"^(?:```|//|#|/\*).*", re.MULTILINE)


def read_document(data: bytes, *, ocr: bool = True) -> Document:
    """With `ocr` off, a file that needs it raises `OcrWanted` instead of taking that long."""
    check_size(data)
    document = _read(data, ocr)
    if not any(character.isalnum() for character in document.text):
        raise BadInput("This file has no text in it. Check that it is the right one.")
    check_length(len(document.text))
    return document


def is_pdf(data: bytes) -> bool:
    return bool(data.startswith(b"%PDF") or re.search(rb"%PDF-\d\.\d\s*[\r\n]", data[:1024]))


def _read(data: bytes, ocr: bool) -> Document:
    # Each format's library is loaded only when it is needed, which keeps workers small.
    if is_pdf(data):
        from stepwell.documents.pdf.read import read_pdf

        return read_pdf(data, ocr=ocr)
    if data.startswith((b"PK\x03\x04", b"PK\x05\x06")):
        from stepwell.documents.docx import read_docx

        return read_docx(data)
    if _IMAGE.match(data):
        from stepwell.documents.ocr import read_image

        return read_image(data, ocr=ocr)
    if data.startswith(b"\xd0\xcf") and "EncryptedPackage".encode("utf-16-le") in data:
        raise BadInput("This Word file is locked with a password. Save a copy without one.")
    for signature, what in _OTHER_KINDS.items():
        if re.match(signature, data[:4096], re.DOTALL):
            raise UnsupportedFile(f"This is {what}. Save the document as PDF or DOCX.")
    return _read_text(data)


def _read_text(data: bytes) -> Document:
    text = decode_text(data).lstrip("\ufeff")
    is_markdown = re.search(r"^#{1,3} \w", text, re.MULTILINE) and "</html" not in text.lower()
    if _HTML.match(text) and not is_markdown:
        from stepwell.documents.html import read_html

        return read_html(text)
    bare = (
        _AROUND_JSON.sub("", text) if text.lstrip().startswith(("```", "//", "#", "/*")) else text
    )
    if re.match(r'\s*(?:\{\s*["}\']|\[\s*[{\]])', bare):
        from stepwell.documents.json_resume import read_json_resume

        return read_json_resume(bare)
    check_length(len(text))
    return read_plain(text)
