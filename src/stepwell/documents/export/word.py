"""Writes a resume as a Word file, with real headings, lists and links."""

import io
from typing import Any

import docx
from docx.document import Document
from docx.enum.text import WD_ALIGN_PARAGRAPH, WD_TAB_ALIGNMENT
from docx.opc.constants import RELATIONSHIP_TYPE
from docx.oxml import OxmlElement
from docx.oxml.ns import qn
from docx.shared import Emu, Inches, Mm, Pt, RGBColor
from docx.text.paragraph import Paragraph

from stepwell.documents.export.look import ResumeLook
from stepwell.documents.export.outline import Entry, Outline, outline_of
from stepwell.documents.resume.model import Resume

_PAPER = {"a4": (Mm(210), Mm(297)), "letter": (Inches(8.5), Inches(11))}
_MARGIN = Mm(17)
# Fonts that Word has everywhere, since the file does not carry its own.
_THEMES = {
    "modern": ("Calibri", "17436B", WD_ALIGN_PARAGRAPH.LEFT),
    "classic": ("Times New Roman", "141414", WD_ALIGN_PARAGRAPH.CENTER),
    "technical": ("Cambria", "141414", WD_ALIGN_PARAGRAPH.CENTER),
}
_PROPERTY_CHARS = 200


def word_file(resume: Resume, look: ResumeLook) -> bytes:
    outline, document = outline_of(resume), docx.Document()
    _set_up(document, look)
    about = document.core_properties
    about.author = outline.name[:_PROPERTY_CHARS]
    about.title, about.comments = "Resume", ""
    _add_masthead(document, outline, _THEMES[look.template][2])
    for chapter in outline.chapters:
        document.add_heading(chapter.title)
        for number, entry in enumerate(chapter.entries):
            _add_entry(document, entry, spaced=number > 0)
    file = io.BytesIO()
    document.save(file)
    return file.getvalue()


def _set_up(document: Document, look: ResumeLook) -> None:
    font, colour, _ = _THEMES[look.template]
    page = document.sections[0]
    width, height = _PAPER[look.paper]
    page.page_width, page.page_height = width, height
    page.left_margin = page.right_margin = page.top_margin = page.bottom_margin = _MARGIN
    sizes = {"Normal": (10.5, 0, 1), "Title": (24, 0, 3), "Heading 1": (12.5, 10, 3)}
    for name, (size, before, after) in sizes.items():
        style = document.styles[name]
        # The default styles name theme fonts and rules, which would win over ours.
        for own in style.element.xpath(".//w:rFonts | .//w:pBdr | ./w:rPr/w:spacing"):
            own.getparent().remove(own)
        style.font.name, style.font.size = font, Pt(size)
        spacing = style.paragraph_format
        spacing.space_before, spacing.space_after, spacing.line_spacing = Pt(before), Pt(after), 1
        if name != "Normal":
            style.font.bold, style.font.color.rgb = True, RGBColor.from_string(colour)
    tabs = document.styles["Normal"].paragraph_format.tab_stops
    tabs.add_tab_stop(Emu(width - 2 * _MARGIN), WD_TAB_ALIGNMENT.RIGHT)
    rule = _element("w:pBdr")
    rule.append(_element("w:bottom", val="single", sz="4", space="1", color=colour))
    document.styles["Heading 1"].element.pPr.find(qn("w:spacing")).addprevious(rule)


def _element(tag: str, **attributes: str) -> Any:
    return OxmlElement(tag, {qn(f"w:{name}"): value for name, value in attributes.items()})


def _add_masthead(document: Document, outline: Outline, alignment: WD_ALIGN_PARAGRAPH) -> None:
    for text, style in ((outline.name, "Title"), (outline.headline, "Normal")):
        if text:
            document.add_paragraph(text, style).alignment = alignment
    line = document.add_paragraph()
    line.alignment = alignment
    for number, contact in enumerate(outline.contacts):
        _add_text(line, " | " if number else "")
        _add_text(line, contact.text, contact.url)


def _add_entry(document: Document, entry: Entry, *, spaced: bool) -> None:
    for number, row in enumerate(entry.rows):
        line = document.add_paragraph()
        line.paragraph_format.keep_with_next = True
        if spaced and not number:
            line.paragraph_format.space_before = Pt(6)
        _add_text(line, row.text, row.url, bold=not number, italic=number > 0)
        for note in row.notes:
            _add_text(line, line.text and " | ")
            _add_text(line, note.text, note.url)
        _add_text(line, row.aside and f"\t{row.aside}")
    for item in entry.paragraphs:
        line = document.add_paragraph(style="List Bullet" if item.bullet else None)
        _add_text(line, item.label and f"{item.label}: ", bold=True)
        _add_text(line, item.text, item.url)
        _add_text(line, item.aside and f"\t{item.aside}")


def _add_text(
    line: Paragraph, text: str, url: str = "", *, bold: bool = False, italic: bool = False
) -> None:
    if not text:
        return
    run = line.add_run(text)
    run.bold, run.italic = bold or None, italic or None
    if url:
        run.underline = True
        target = line.part.relate_to(url, RELATIONSHIP_TYPE.HYPERLINK, is_external=True)
        link = OxmlElement("w:hyperlink", {qn("r:id"): target})
        run.element.addprevious(link)
        link.append(run.element)
