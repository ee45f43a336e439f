"""Source code as people really save and paste it."""

from stepwell import limits
from stepwell.errors import BadInput, TooLarge, UnsupportedFile
from stepwell.text._decoding import decode_text

_DOCUMENT_MARKS = (b"%PDF-", b"PK\x03\x04", b"{\\rtf")
_DOS_END_OF_FILE = "\x1a"
CODE_TOO_LARGE = (
    f"The code is over the limit of {limits.in_words(limits.CODE_BYTES)}. "
    "Remove what it does not need."
)
_NOT_TEXT = "This is not a plain text file. Save the code from a code editor, in UTF-8."


def decode_source(data: bytes) -> str:
    if data.startswith(_DOCUMENT_MARKS):
        raise UnsupportedFile(_NOT_TEXT)
    try:
        text = decode_text(data)
    except UnsupportedFile:
        raise UnsupportedFile(_NOT_TEXT) from None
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
