"""Bytes to text, for a file saved in any common encoding."""

from stepwell.errors import UnsupportedFile

_UNICODE = ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"]
# Offered every code page there is, a detector reads a lone "£" as Greek.
_CODE_PAGES = [
    "cp1252", "cp1251", "cp1253", "cp1255", "cp1256", "koi8-r", "mac-roman", "cp932", "gb18030",
    "big5", "cp949",
]  # fmt: skip


def decode_text(data: bytes, declared: str | None = None) -> str:
    """Line endings are kept, so offsets into the result are offsets into the file's own text."""
    import chardet  # Slow to import, and most commands read no text file.

    candidates = _UNICODE + ([declared] if declared else _CODE_PAGES)
    # A carriage return would count as a sign of a Mac's code page, which Excel does not use.
    encoding = chardet.detect(data.replace(b"\r", b"\n"), include_encodings=candidates)["encoding"]
    if encoding is None:
        raise UnsupportedFile(
            "This file is not a document that Stepwell reads. "
            "Use a PDF, DOCX, text, Markdown, HTML or JSON Resume file."
        )
    return data.decode(encoding, "replace")
