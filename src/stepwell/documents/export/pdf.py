"""Typesets a resume with Typst."""

import json
import re
import threading
import unicodedata
from dataclasses import asdict
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

import typst

from stepwell import limits
from stepwell.documents.export.look import ResumeLook
from stepwell.documents.export.outline import outline_of
from stepwell.documents.resume.model import Resume
from stepwell.errors import BadInput, TooLarge

_HERE = Path(__file__).parent
_TEMPLATES = _HERE / "templates"
_PREVIEW_PPI = 130
_MOST_NAMED = 8
_CHARS_A_PAGE = 6_000
_TOO_LONG = f"This resume is too long to print: the limit is about {limits.DOCUMENT_PAGES} pages."
_NO_GLYPH = re.compile(r"could not be displayed|contains the disallowed codepoint")
_PROBE = b'#set document(title: "Probe")\n#sys.inputs.text'


class MissingFont(BadInput):
    """No font on this computer has some character of the resume."""


class Setting(NamedTuple):
    points: float
    usual: float
    pages: int


class Typesetter:
    """Thread-safe. Making one scans the fonts, so keep it."""

    def __init__(self, *, system_fonts: bool = True) -> None:
        fonts = typst.Fonts(include_system_fonts=system_fonts, font_paths=[_HERE / "fonts"])
        self._fonts = fonts
        self._compiler = typst.Compiler(root=_TEMPLATES, font_paths=fonts)
        self._lock = threading.Lock()

    def pdf(self, resume: Resume, look: ResumeLook) -> bytes:
        """A tagged PDF. Its standard, PDF/UA-1, makes a character without a glyph an error."""
        inputs = _inputs(resume, look)
        try:
            data: bytes = self._compile(_source(look), inputs, pdf_standards=["ua-1"])
        except typst.TypstError as error:
            if _NO_GLYPH.search(error.message):
                raise MissingFont(_no_font_for(self._missing(inputs["outline"]))) from None
            raise BadInput(f"This resume could not be typeset: {error.message}") from None
        if page_count(data) > limits.DOCUMENT_PAGES:
            raise TooLarge(_TOO_LONG)
        return data

    def pictures(self, resume: Resume, look: ResumeLook) -> list[bytes]:
        """A PNG of each page. Whatever would refuse the PDF refuses these too."""
        self.pdf(resume, look)
        pages = self._compile(_source(look), _inputs(resume, look), format="png", ppi=_PREVIEW_PPI)
        return pages if isinstance(pages, list) else [pages]

    def setting(self, resume: Resume, look: ResumeLook) -> Setting:
        """How the template would set it."""
        with self._lock:
            found = typst.query(
                _TEMPLATES / f"{look.template}.typ",
                "<setting>",
                field="value",
                one=True,
                root=_TEMPLATES,
                font_paths=self._fonts,
                sys_inputs=_inputs(resume, look),
            )
        return Setting(**json.loads(found))

    def picture(self, source: bytes, inputs: dict[str, str], form: str) -> bytes:
        """One page, as "png" or "svg"."""
        data: bytes = self._compile(source, inputs, format=form)
        return data

    def _compile(self, source: bytes, inputs: dict[str, str], **options: Any) -> Any:
        with self._lock:
            return self._compiler.compile(source, sys_inputs=inputs, root=_TEMPLATES, **options)

    def _missing(self, text: str) -> list[str]:
        """Typst names one character at most, so the others are found by halving."""
        missing: list[str] = []
        waiting = [[character for character in dict.fromkeys(text) if not character.isascii()]]
        while waiting and len(missing) <= _MOST_NAMED:
            some = waiting.pop()
            try:
                self._compile(_PROBE, {"text": " ".join(some)}, pdf_standards=["ua-1"])
            except typst.TypstError:
                if half := len(some) // 2:
                    waiting += [some[half:], some[:half]]
                else:
                    missing += some
        return missing


@cache
def typesetter() -> Typesetter:
    return Typesetter()


def page_count(pdf: bytes) -> int:
    """For Typst's own files, whose page tree is one plain dictionary."""
    found = re.search(rb"/Type\s*/Pages\s*/Count\s+(\d+)", pdf)
    assert found
    return int(found[1])


def _source(look: ResumeLook) -> bytes:
    return (_TEMPLATES / f"{look.template}.typ").read_bytes()


def _inputs(resume: Resume, look: ResumeLook) -> dict[str, str]:
    outline = outline_of(resume)
    if not (outline.name or outline.contacts or outline.chapters):
        raise BadInput("This resume has nothing to print. Give it a name and a section.")
    text = json.dumps(asdict(outline), ensure_ascii=False)
    # Refused before it can hold up the typesetter, which everyone shares.
    if len(text) > limits.DOCUMENT_PAGES * _CHARS_A_PAGE:
        raise TooLarge(_TOO_LONG)
    return {"outline": text, "paper": look.paper}


def _no_font_for(missing: list[str]) -> str:
    def described(character: str) -> str:
        name = f"U+{ord(character):04X} {unicodedata.name(character, '')}"
        return f"{character} ({name.strip()})"

    named = ", ".join(map(described, missing[:_MOST_NAMED]))
    more = " and more" if len(missing) > _MOST_NAMED else ""
    return (
        f"No font on the computer that runs Stepwell has {named or 'one of the characters'}{more}. "
        "Install a font that does, such as Noto, and restart Stepwell; "
        "or change the text; or use the Word file."
    )
