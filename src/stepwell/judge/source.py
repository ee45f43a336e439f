"""Source code as people really save and paste it."""

import codecs
import io
import tokenize

from stepwell import limits
from stepwell.errors import BadInput, TooLarge, UnsupportedFile

# UTF-32's little-endian mark starts with UTF-16's, so it is tried first.
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_DOCUMENT_MARKS = (b"%PDF-", b"PK\x03\x04", b"{\\rtf")
_DOS_END_OF_FILE = "\x1a"
CODE_TOO_LARGE = (
    f"The code is over the limit of {limits.in_words(limits.CODE_BYTES)}. "
    "Remove what it does not need."
)
_NOT_TEXT = "This is not a plain text file. Save the code as a .py or .sql file in UTF-8."


def decode_source(data: bytes) -> str:
    if data.startswith(_DOCUMENT_MARKS):
        raise UnsupportedFile(_NOT_TEXT)
    try:
        text = data.decode(_encoding(data))
    except UnicodeError:
        text = data.decode("cp1252", errors="replace")
    if "\0" in text:
        raise UnsupportedFile(_NOT_TEXT)
    return _tidy(text)


def checked_code(code: str) -> str:
    """The code as the sandbox will see it, or a refusal."""
    try:
        size = len(code.encode())
    except UnicodeError:
        raise BadInput("The code holds a broken character. Delete it and type it again.") from None
    if size > limits.CODE_BYTES:
        raise TooLarge(CODE_TOO_LARGE)
    return _tidy(code)


def _tidy(text: str) -> str:
    text = text.lstrip("\ufeff").rstrip(_DOS_END_OF_FILE)
    return text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n")


def _encoding(data: bytes) -> str:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return encoding
    # Code is mostly ASCII, so UTF-16 without a mark has a zero in every other byte.
    for zeros, encoding in ((data[1::2], "utf-16-le"), (data[0::2], "utf-16-be")):
        if zeros.count(0) > len(zeros) / 2:
            return encoding
    try:
        declared, _ = tokenize.detect_encoding(io.BytesIO(data).readline)
        b"#".decode(declared)
    except (SyntaxError, LookupError, UnicodeError):
        return "utf-8"
    return declared
