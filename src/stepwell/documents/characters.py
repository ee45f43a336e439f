"""Ligatures, invisible characters, icons, list markers and letter-spacing."""

import re
import unicodedata

ICON = re.compile("[\ue000-\uf8ff\U000f0000-\U0010ffff\U0001f300-\U0001faff☎☏✆✉⌂]\u200d?")
_COLOUR_CODE = re.compile(r"\x1b\[[\d;]*m")
# The private-use characters are Word's Symbol and Wingdings bullets.
BULLETS = (
    "•●○◦▪▫■□‣⁃∙·◆◇❖♦➢➣➤►▶▸▹✓✔✦★⋄∗→➔»❑❒❏⮚⮞⇒⇨✧☑✅➜➥➡⦁⬥⬩◉◘🔹🔸🔷"
    "\uf0b7\uf0a7\uf0d8\uf076\uf0fc\uf0a8\uf06e\uf0e0\uf0e8\uf071"
)
_MARKER = re.compile(
    rf"\s*(?:[{BULLETS}]\s*|(?:[-–—*+~]|[-=]{{0,2}}>>?|--|\(?\d{{1,2}}[.)]|\(?(?:[a-h]|[iv]{{1,3}})\))\s+|\d{{1,2}}[.)](?=[A-Z][A-Za-z]|[a-z]{{4}})"
    # Pasted as plain text, Word's arrow, tick and square become Ø, ü and §.
    r"|-(?=[^\W\d_]{2})|[oØü§]\s+(?=[A-Z]))"
)
_INVISIBLE = re.compile(
    "[\x00-\x08\x0e-\x1f\x7f-\x9f\xad\u200b\u200e\u200f\u202a-\u202e\u2060\u3161\ufe0f\ufeff"
    "\ufffe\uffff\ud800-\udfff]"
)
_COMPATIBLE = re.compile("[\ufb00-\ufb06\uff01-\uff5e\U0001d400-\U0001d7ff]+")
# A PDF printed from Word gives these for Calibri's joined letters.
_JOINED = {"Ɵ": "ti", "Ʃ": "tt", "ƫ": "tti", "ƞ": "tf", "Ō": "ft"}
_CALIBRI = re.compile("(?<=[a-z])[ƟƩƫƞŌ]|(?<=[A-Z])[ƟƩƫ](?=[a-z])|Ɵ(?=[a-z])")
_LOOSE_ACCENT = re.compile("([´¨ˆ˜ˇ˘])([^\\W\\d_])")
_ACCENTS = dict(zip("´¨ˆ˜ˇ˘", "\u0301\u0308\u0302\u0303\u030c\u0306", strict=True))
_SPACED_OUT = re.compile(r"(?:[^\W\d_] {1,3}|& {1,3}){4,}[^\W\d_]")


def clean(text: str) -> str:
    """One line of plain text with single spaces."""
    if not text.isascii() or not text.isprintable():
        text = ICON.sub(" ", _INVISIBLE.sub("", text)).replace("‐", "-").replace("‑", "-")
        text = _COMPATIBLE.sub(lambda found: unicodedata.normalize("NFKC", found[0]), text)
        text = _CALIBRI.sub(lambda found: _JOINED[found[0]], unicodedata.normalize("NFC", text))
    return " ".join(text.split())


def attach_accents(text: str) -> str:
    """Older TeX fonts draw an accent as a character of its own, before its letter."""
    return _LOOSE_ACCENT.sub(lambda m: m[2].replace("ı", "i") + _ACCENTS[m[1]], text)


def without_colour_codes(text: str) -> str:
    return _COLOUR_CODE.sub("", text)


def split_marker(text: str) -> tuple[bool, str]:
    """Whether the text is a list item, and the text without its marker."""
    marker = _MARKER.match(text)
    return (True, text[marker.end() :]) if marker else (False, text)


def marker_of(text: str) -> str:
    """The sign that makes the text a list item, with "1" for any number."""
    marker = _MARKER.match(text)
    sign = marker[0].strip() if marker else ""
    return "1" if any(map(str.isdigit, sign)) else "a" if sign.endswith(")") else sign


def close_up(text: str) -> str:
    """Turn "S K I L L S" into "SKILLS". Wider gaps are the breaks between words."""
    if _SPACED_OUT.fullmatch(text.strip()):
        return " ".join(word.replace(" ", "") for word in re.split(" {2,}", text.strip()))
    return text
