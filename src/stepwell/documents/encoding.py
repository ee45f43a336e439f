"""Bytes to text, for a file saved in any common encoding."""

import codecs
import re

from stepwell.errors import UnsupportedFile

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF8, "utf-8-sig"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_CONTROL = re.compile(r"[\x00-\x08\x0e-\x19\x1c-\x1f]")
_LEGACY = [
    "cp1252", "cp1250", "cp1251", "cp1253", "cp1254", "cp1255", "cp1256", "koi8_r", "mac_roman",
    "cp932", "gb18030", "big5", "cp949",
]  # fmt: skip
# How Western text looks when it was decoded with the wrong single-byte table.
_MISDECODED = re.compile(
    r"[^\x00-\x7f]{4}|[a-z][À-ÖØ-ÞŽŠŒŸ]|[^\W\d_][ƒ†‡ˆ‰‹›¡¢£¤¥¦§¨ª¬¯±³¶¸¹º¼½¾¿][^\W\d_]"
    r"|[A-Z]œ[A-Z]|^\s*¥\s|\s[ÐÑ]\s",
    re.MULTILINE,
)


def decode_text(data: bytes, declared: str | None = None) -> str:
    """Line endings are kept, so offsets into the result are offsets into the file's own text."""
    text = _decode(data, declared)
    if len(_CONTROL.findall(text.rstrip("\0"))) > len(text) // 50:
        raise UnsupportedFile(
            "This file is not a document that Stepwell reads. "
            "Use a PDF, DOCX, text, Markdown, HTML or JSON Resume file."
        )
    return text


def _decode(data: bytes, declared: str | None) -> str:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return data.decode(encoding, "replace")
    if wide := _wide_encoding(data[:4096]):
        return data.decode(wide, "replace")
    text = data.decode("utf-8", "replace")
    broken = text.count("\ufffd") - data.count("\ufffd".encode())
    # A stray byte in a UTF-8 file should not garble all its other accents.
    if not broken or len(text) - len(text.encode("ascii", "ignore")) > 4 * broken:
        return text
    if declared and not declared.lower().startswith("utf"):
        try:
            latin = codecs.lookup(declared).name == "iso8859-1"
            return data.decode("cp1252" if latin else declared)
        except (LookupError, ValueError):
            pass
    return _decode_legacy(data)


def _wide_encoding(head: bytes) -> str | None:
    """UTF-16 with no byte-order mark: spaces and Latin letters leave zeros on one side."""
    even, odd = head[::2].count(0), head[1::2].count(0)
    if max(even, odd) > len(head) // 20 and min(even, odd) * 10 < max(even, odd):
        return "utf-16-be" if even > odd else "utf-16-le"
    return None


def _decode_legacy(data: bytes) -> str:
    """Detectors guess wildly from a few accents, so Windows-1252 wins unless it looks wrong."""
    western = data.decode("cp1252", "replace")
    if "\ufffd" not in western and not _MISDECODED.search(western):
        return western
    mac = data.decode("mac_roman")
    if re.search(r"(?m)^\s*•\s|\s[–—]\s|\w’s\b", mac) and not _MISDECODED.search(mac):
        return mac
    from charset_normalizer import from_bytes

    best = from_bytes(data[:100_000], cp_isolation=_LEGACY).best()
    return data.decode(best.encoding, "replace") if best else western
