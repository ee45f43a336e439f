"""A page's text from PDFium. It is asked about each word, since each character would be slow."""

import ctypes
import re
import statistics
from dataclasses import dataclass
from itertools import pairwise
from typing import Any

import pypdfium2.raw as pdfium

from stepwell.documents.characters import BULLETS, ICON, attach_accents, clean
from stepwell.documents.pdf._rules import Rules
from stepwell.documents.pdf.fragment import Fragment

# PDFium puts U+FFFE for a hyphen at the end of a line, and no break after it. Nor does it break
# after a very short line such as "EY", so a bullet always starts a new word.
_WORD = re.compile(r"[^\s\ufffe\x02][^\s\ufffe\x02•●▪◦]*[\ufffe\x02]?")
_BOLD = re.compile(r"bold|black|heavy|demi|medi|cmbx|cmb\d|sfbx|-bd", re.IGNORECASE)
_ICON_FONT = re.compile(r"awesome|icon|dings|dingbat|phosphor|marvosym|materialsym", re.IGNORECASE)
_LIGATED_SLASHES = re.compile(r"(?:(?<=http)|(?<=https)):/ ?(?=\w)")
_NUMBER = re.compile(r"(?:\(?\d{1,2}[.)]|\(?(?:[a-h]|[iv]{1,3})\))(?:$|([A-Z][A-Za-z]))")
# In ems. A typed space may be stretched by justification; a gap with no space in it is layout.
_BARE_GAP, _SPACE_GAP = 0.78, 1.7
# TeX draws no spaces at all. Where a page does draw them, a much smaller bare gap divides cells.
_CELL_GAP = 0.5


@dataclass(slots=True)
class _Word:
    text: str
    left: float
    right: float
    baseline: float
    points: float
    style: str
    bold: bool
    icon: bool
    after_space: bool


class PageText:
    def __init__(self, page: Any, weights: dict[str, list[int | None]]) -> None:
        """`weights` is shared by a document's pages, which must stay open meanwhile."""
        self._weights = weights
        self.warnings: set[str] = set()
        self._page = page.get_textpage()
        self._handle = self._page.raw
        self._fonts: dict[int | None, tuple[str, bool, bool]] = {}
        self._name = ctypes.create_string_buffer(128)
        self._matrix, self._box = pdfium.FS_MATRIX(), pdfium.FS_RECTF()
        self._x, self._y = ctypes.c_double(), ctypes.c_double()
        self.count: int = self._page.count_chars()
        self._across = self._direction()

    def place(self, x: float, y: float) -> tuple[float, float]:
        """Page coordinates, turned so that the text runs to the right and down."""
        a, b = self._across
        return x * a + y * b, x * b - y * a

    def _direction(self) -> tuple[int, int]:
        found = []
        for index in range(0, self.count, self.count // 9 + 1):
            pdfium.FPDFText_GetMatrix(self._handle, index, self._matrix)
            a, b = self._matrix.a, self._matrix.b
            found.append((1 if a > 0 else -1, 0) if abs(a) >= abs(b) else (0, 1 if b > 0 else -1))
        return statistics.mode(found) if found else (1, 0)

    def fragments(self, rules: Rules | None = None) -> list[Fragment]:
        runs: list[list[_Word]] = []
        text = self._text()
        words = [self._word(match) for match in _WORD.finditer(text)]
        draws_spaces = sum(word.after_space for word in words) > len(words) / 3
        for word in words:
            last = runs[-1][-1] if runs else None
            if last and _is_ordinal(last, word):
                last.text, last.right = last.text + word.text, word.right
            elif (
                last and rules and rules.down and rules.divide(last.right, word.left, word.baseline)
            ):
                runs.append([word])
            elif last and _runs_on(last, word, draws_spaces):
                runs[-1].append(word)
            else:
                runs.append([word])
        if text.count("\ufffd") + text.count("\0") > 3:
            self.warnings.add("unreadable_characters")
        return [fragment for run in runs if (fragment := self._fragment(run))]

    def _text(self) -> str:
        text: str = self._page.get_text_range() if self.count else ""
        if len(text) == self.count:
            return text
        # Offsets must match PDFium's, which counts characters that the quick call leaves out.
        codes = (pdfium.FPDFText_GetUnicode(self._handle, i) for i in range(self.count))
        return "".join(chr(code) if code < 0x110000 else "\ufffd" for code in codes)

    def _word(self, match: re.Match[str]) -> _Word:
        handle, first, box = self._handle, match.start(), self._box
        pdfium.FPDFText_GetCharOrigin(handle, first, self._x, self._y)
        left, baseline = self.place(self._x.value, self._y.value)
        pdfium.FPDFText_GetLooseCharBox(handle, match.end() - 1, box)
        right = max(self.place(box.right, box.top)[0], self.place(box.left, box.bottom)[0], left)
        pdfium.FPDFText_GetMatrix(handle, first, self._matrix)
        scale = max(abs(self._matrix.d), abs(self._matrix.b))
        points = max(abs(pdfium.FPDFText_GetFontSize(handle, first)) * scale, 1.0)
        item = pdfium.FPDFText_GetTextObject(handle, first)
        font, bold, icon = self._font(first, item)
        # With no bold face at hand, browsers and Word stroke the regular one.
        drawn = pdfium.FPDFTextObj_GetTextRenderMode(item)
        bold = bold or drawn == pdfium.FPDF_TEXTRENDERMODE_FILL_STROKE
        text = match[0]
        if not text.isascii() or text.endswith("\x02"):
            text = text.encode("utf-16", "surrogatepass").decode("utf-16", "replace")
            text = attach_accents(text).replace("\ufffe", "-").replace("\x02", "-")
            text = text[:-1] + "-" if text.endswith("\xad") else text
            icon = icon or bool(ICON.fullmatch(text))
        typed = first > 0 and not pdfium.FPDFText_IsGenerated(handle, first - 1)
        style = f"{font} {points:.1f}{'b' * bold}"
        return _Word(
            text, left, right, baseline, points, style, bold, icon and len(text) < 3, typed
        )

    def _font(self, index: int, item: Any) -> tuple[str, bool, bool]:
        key = ctypes.cast(pdfium.FPDFTextObj_GetFont(item), ctypes.c_void_p).value
        if key not in self._fonts:
            self._name.value = b""
            pdfium.FPDFText_GetFontInfo(self._handle, index, self._name, len(self._name), None)
            tagged = self._name.value.decode("latin-1")
            name = tagged.rpartition("+")[2]
            bold, icon = bool(_BOLD.search(name)), bool(_ICON_FONT.search(name))
            # The weights of a variable font are embedded apart, all under one name.
            weights = self._weights.setdefault(tagged, [])
            weights += [key] * (key not in weights)
            self._fonts[key] = f"{name}/{weights.index(key)}", bold, icon
        return self._fonts[key]

    def _fragment(self, words: list[_Word]) -> Fragment | None:
        first = words[0]
        if len(words) == 1 and _is_marker(first):
            return Fragment(
                "", first.left, first.right, first.baseline, first.points, sign=first.text
            )
        marker, sign = None, first.text[0]
        number = _NUMBER.match(first.text)
        if first.icon and not _is_marker(first):
            self.warnings.add("icons")
            words = words[1:]
        elif _is_marker(first) or _is_foreign(words) or (number and not number[1] and words[1:]):
            marker, words = first.left, words[1:]
        elif (
            first.text[0] in BULLETS
            or (number and number[1])
            or re.match("-[A-Z][a-z]", first.text)
        ):
            marker, first.text = first.left, first.text[number.start(1) if number else 1 :]
            if len(words) > 1 and not first.text.isupper():
                # The marker's own font says nothing of the text's.
                first.points, first.style = words[1].points, words[1].style
            first.left += first.points / 2
        text = _LIGATED_SLASHES.sub("://", clean(self._join(words)))
        if not text:
            return None
        first, last = words[0], words[-1]
        plain = next((i for i, word in enumerate(words) if not word.bold), 0)
        lead = clean(" ".join(word.text for word in words[:plain]))
        return Fragment(
            text, first.left, last.right, first.baseline, first.points,
            first.style, last.style, first.bold, lead, marker,
            sign="" if marker is None else "1" if number else sign,
        )  # fmt: skip

    def _join(self, words: list[_Word]) -> str:
        letters = sum(len(word.text) == 1 and word.text.isalpha() for word in words)
        if letters < 4 or letters < 0.6 * len(words) or any("," in word.text for word in words):
            return " ".join(word.text for word in words)
        self.warnings.add("letter_spacing")
        gaps = [after.left - before.right for before, after in pairwise(words)]
        wide = statistics.median(gaps) + 0.15 * words[0].points
        rest = (" " * (gap > wide) + word.text for gap, word in zip(gaps, words[1:], strict=True))
        return words[0].text + "".join(rest)


def _is_marker(word: _Word) -> bool:
    if word.icon and re.search("ding", word.style, re.IGNORECASE):
        return True
    return len(word.text) == 1 and (
        word.text in BULLETS + "-–—*~>" or (word.text == "o" and "Courier" in word.style)
    )


def _is_foreign(words: list[_Word]) -> bool:
    """A lone sign from another font is a list marker that has lost its character."""
    if len(words) < 2 or len(words[0].text) > 1 or words[0].text not in "0o§Øüv¨q>*+~":
        return False
    first, second = words[:2]
    is_apart = second.left - first.right > 0.3 * second.points
    return is_apart and first.style.split()[0] != second.style.split()[0]


def _is_ordinal(before: _Word, word: _Word) -> bool:
    is_raised = word.points < 0.9 * before.points and abs(word.left - before.right) < before.points
    return is_raised and word.text.lower() in ("st", "nd", "rd", "th") and before.text[-1].isdigit()


def _runs_on(before: _Word, word: _Word, draws_spaces: bool) -> bool:
    em = max(before.points, word.points)
    gap = (word.left - before.right) / em
    if word.icon or abs(word.baseline - before.baseline) > 0.5 * em or gap < -1:
        return False
    if draws_spaces and not word.after_space and min(len(before.text), len(word.text)) > 1:
        return gap < _CELL_GAP
    return gap < (_SPACE_GAP if word.after_space and word.style == before.style else _BARE_GAP)
