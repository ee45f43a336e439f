"""Saved web pages and fragments of HTML."""

import re
from collections.abc import Iterator
from typing import Any

from lxml import etree

from stepwell.documents.blocks import heading_size, make_line, table_row
from stepwell.documents.characters import clean
from stepwell.documents.document import Document, Line, Link

_UNSEEN = {
    "head", "script", "style", "noscript", "template", "svg", "nav", "button", "select", "iframe",
    "textarea", "dialog",
}  # fmt: skip
_HEADINGS = {f"h{level}": level for level in range(1, 7)}
_BLOCKS = {
    "address", "article", "aside", "blockquote", "body", "caption", "center", "dd", "details",
    "div", "dl", "dt", "figcaption", "figure", "footer", "form", "header", "hr", "li", "main", "ol",
    "p", "pre", "section", "summary", "table", "ul", *_HEADINGS,
}  # fmt: skip
_HIDDEN = re.compile(r"display\s*:\s*none|visibility\s*:\s*hidden", re.IGNORECASE)
_BOLD = re.compile(r"font-weight\s*:\s*(?:bold|[6-9]00)", re.IGNORECASE)
_SPACES = re.compile(r"[ \t\r\n\f]+")


def html_to_text(html: str) -> str:
    """One block a line, list items as "- x", and headings on their own line."""
    return "\n".join(line.marked for line in read_html(html).lines)


def read_html(html: str) -> Document:
    parser = etree.HTMLParser(encoding="utf-8", remove_comments=True, remove_pis=True)
    root = etree.fromstring(html.replace("\0", "").encode("utf-8", "replace") or b" ", parser)
    links: list[Link] = []
    lines = [] if root is None else _Flow(links).read(root)
    return Document(kind="html", lines=lines, links=links)


class _Flow:
    """Gathers inline text until a block ends."""

    def __init__(self, links: list[Link]) -> None:
        self.links = links
        self.lines: list[Line] = []
        self.text = self.bold = ""
        self.bullet = self.spaced = False
        self.size = 1.0

    def read(self, element: Any) -> list[Line]:
        self._visit(element, bold=False, verbatim=False)
        self._end_line()
        return self.lines

    def _end_line(self) -> None:
        line = make_line(
            self.text, bullet=self.bullet, bold=self.bold, size=self.size, spaced=self.spaced
        )
        self.text = self.bold = ""
        if line:
            self.lines.append(line)
            self.bullet = self.spaced = False

    def _add(self, text: str | None, bold: bool, verbatim: bool) -> None:
        parts = (text or "").split("\n") if verbatim else [_SPACES.sub(" ", text or "")]
        for index, part in enumerate(parts):
            if index:
                self._end_line()
            opening = bold and len(self.text) < 200 and self.text.strip() == self.bold.strip()
            self.text += part.lstrip(" ") if self.text.endswith(" ") else part
            if opening:
                self.bold = self.text

    def _visit(self, element: Any, bold: bool, verbatim: bool) -> None:
        tag = element.tag
        if _is_unseen(element):
            return
        if tag == "br":
            self.spaced = self.spaced or not self.text.strip()
            self._end_line()
        elif tag == "tr":
            self._end_line()
            self.lines += table_row([_Flow(self.links).read(cell) for cell in element])
            return
        elif tag in _BLOCKS:
            self._end_line()
            self.bullet = self.bullet or tag == "li"
            if tag in _HEADINGS:
                self.size, self.spaced = heading_size(_HEADINGS[tag]), True
        elif tag == "a" and (url := element.get("href", "").strip()):
            self.links.append(Link(url=url, text=clean("".join(element.itertext()))))
        bold = bold or tag in ("b", "strong", "th", "dt", *_HEADINGS)
        bold = bold or bool(_BOLD.search(element.get("style", "")))
        verbatim = verbatim or tag == "pre"
        self._add(element.text, bold, verbatim)
        for child in _children(element):
            if child is None:
                self.text += "\t"
                continue
            self._visit(child, bold, verbatim)
            self._add(child.tail, bold, verbatim)
        if tag in _BLOCKS:
            self._end_line()
            self.bullet = self.bullet and tag != "li"
            self.size = 1.0 if tag in _HEADINGS else self.size


def _is_unseen(element: Any) -> bool:
    return (
        not isinstance(element.tag, str)
        or element.tag in _UNSEEN
        or element.get("hidden") is not None
        or bool(_HIDDEN.search(element.get("style", "")))
    )


def _children(element: Any) -> Iterator[Any]:
    """None stands between classed elements that touch: a style sheet sets those apart."""
    previous = None
    for child in element:
        touching = previous is not None and not (previous.tail or "").strip()
        if touching and child.get("class") and previous is not None:
            before, after = "".join(previous.itertext()), "".join(child.itertext())
            if (before[-1:].isalnum() or before.endswith(("+", "#", ")", "."))) and (
                after[:1].isupper() or after[:1].isdigit()
            ):
                yield None
        yield child
        previous = child
