"""What every reader produces, whatever the file's format."""

from functools import cached_property
from typing import Literal, Self

from pydantic import BaseModel

Kind = Literal["pdf", "docx", "text", "html", "json", "image"]
CELL_BREAK = " | "
EMPTY_CELL = "–"


class Line(BaseModel):
    """A heading, paragraph, list item or table row, with its wrapped lines rejoined."""

    cells: list[str]
    """The pieces that are set apart on the row, such as a title and a flush-right date."""
    bullet: bool = False
    bold: bool = False
    lead: str = ""
    """The opening words, when they alone are bold."""
    size: float = 1.0
    """Relative to the body text."""
    style: str = ""
    """Equal for lines that start in the same type; otherwise meaningless."""
    spaced: bool = False
    """There is extra room above."""
    may_wrap: bool = False
    """Its first word would not have fitted on the line above, which is set alike."""
    indent: float = 0.0
    """From the left of its column to its list marker or first word, in ems."""
    marker: str = ""
    """Equal for items of the same kind of list; "1" when they are numbered."""

    @property
    def text(self) -> str:
        return CELL_BREAK.join(self.cells)

    @property
    def marked(self) -> str:
        return f"- {self.text}" if self.bullet else self.text

    @property
    def is_all_bold(self) -> bool:
        return self.bold and not self.lead

    def holding(self, cells: list[str], **changes: object) -> Self:
        """A line that is set as this one is, with other words."""
        return self.model_copy(update={"cells": cells, **changes})


class Link(BaseModel):
    url: str
    text: str = ""


class ReadingWarning(BaseModel):
    """Something that an applicant-tracking system may trip on."""

    code: Literal[
        "scanned", "unread_pages", "images", "columns", "tables", "text_boxes", "page_header",
        "icons", "letter_spacing", "unreadable_characters",
    ]  # fmt: skip
    message: str

    @classmethod
    def of(cls, *codes: str) -> list["ReadingWarning"]:
        return [cls(code=code, message=text) for code, text in _WARNINGS.items() if code in codes]


_WARNINGS = {
    "scanned": "The text is only in images. It was read by OCR, so check it; many "
    "applicant-tracking systems would see a blank page.",
    "unread_pages": "Some pages are only images and were not read. Export the file with real "
    "text, or install Stepwell's `ocr` extra.",
    "images": "A large image may hold text that applicant-tracking systems cannot see.",
    "columns": "The page has columns, which some applicant-tracking systems read straight across.",
    "tables": "Some text is in tables, whose cells some applicant-tracking systems mix up.",
    "text_boxes": "Some text is in text boxes, which many applicant-tracking systems skip.",
    "page_header": "Some text is in the page's header or footer, which many applicant-tracking "
    "systems skip.",
    "icons": "Icons are set as text, so they can come out as stray characters.",
    "letter_spacing": "Some words are letter-spaced, so they can come out as single letters.",
    "unreadable_characters": "Some characters have no text behind them and cannot be searched. "
    "Export the file again with a standard font.",
}


class Document(BaseModel):
    kind: Kind
    lines: list[Line]
    links: list[Link] = []
    pages: int = 1
    warnings: list[ReadingWarning] = []
    json_resume: str | None = None
    """The source, when the file was already structured."""

    @cached_property
    def text(self) -> str:
        """In reading order: a block a line, list items as "- x", blank lines between groups."""
        return "\n".join(f"\n{x.marked}" if x.spaced else x.marked for x in self.lines).strip()
