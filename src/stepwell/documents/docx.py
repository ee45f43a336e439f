"""Word files, read from their XML so that text boxes, headers and content controls are included."""

import io
import re
import zipfile
import zlib
from collections import Counter
from collections.abc import Iterator
from itertools import takewhile
from typing import Any

from lxml import etree

from stepwell import limits
from stepwell.documents._text_boxes import Canvas
from stepwell.documents._topics import known_section
from stepwell.documents.blocks import heading_size, make_line, table_lines
from stepwell.documents.characters import clean
from stepwell.documents.document import Document, Line, Link, ReadingWarning
from stepwell.documents.furniture import is_page_number
from stepwell.errors import BadInput, TooLarge, UnsupportedFile

_OTHER_ARCHIVES = {
    "xl/": "a spreadsheet",
    "ppt/": "a slide deck",
    "content.xml": "an OpenDocument file",
    "Index/": "an Apple Pages file",
}
_CHARACTERS = {"tab": "\t", "ptab": "\t", "br": "\n", "cr": "\n", "noBreakHyphen": "-"}
_SKIPPED = {"Fallback", "del", "moveFrom", "pPr", "rPr"}
_BODY_POINTS = 11.0
_NEW_PAGE = object()


def read_docx(data: bytes) -> Document:
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            return _WordFile(archive).read()
    except (
        zipfile.BadZipFile, zlib.error, etree.XMLSyntaxError, EOFError, ValueError, RuntimeError,
    ):  # fmt: skip
        raise BadInput(
            "This Word or ZIP file is damaged or locked. Save it again as DOCX or PDF."
        ) from None


def _name(element: Any) -> str:
    return element.tag.rpartition("}")[2] if isinstance(element.tag, str) else ""


def _attribute(element: Any, name: str) -> str:
    return next((str(v) for k, v in element.items() if k.rpartition("}")[2] == name), "")


def _setting(holders: list[Any], path: str) -> str | None:
    """The value from the first holder that has the setting; "" for a bare switch."""
    query = "/".join(f"{{*}}{step}" for step in path.split("/"))
    found = (holder.find(query) for holder in holders)
    return next((_attribute(item, "val") for item in found if item is not None), None)


def _within(parent: Any, name: str) -> Iterator[Any]:
    """The children of this name, which a content control may wrap."""
    for child in parent:
        if _name(child) == name:
            yield child
        elif _name(child) not in _SKIPPED:
            yield from _within(child, name)


def _is_on(value: str | None) -> bool:
    return value not in (None, "0", "false", "off")


class _WordFile:
    def __init__(self, archive: zipfile.ZipFile) -> None:
        if sum(item.file_size for item in archive.infolist()) > limits.UNZIPPED_BYTES:
            raise TooLarge(
                f"This file unpacks to more than {limits.in_words(limits.UNZIPPED_BYTES)}. "
                "Remove large images, or save it as a PDF."
            )
        self.archive = archive
        self.names = archive.namelist()
        self.styles: dict[str, Any] = {}
        self.defaults: list[Any] = []
        self.targets: dict[str, str] = {}
        self.markers: dict[tuple[str, str], str] = {}
        self.links: list[Link] = []
        self.warnings: set[str] = set()
        self.spaced = False

    def read(self) -> Document:
        main = self._parts("document")
        if not main:
            found = (v for k, v in _OTHER_ARCHIVES.items() for n in self.names if n.startswith(k))
            what = next(found, "a ZIP archive")
            raise UnsupportedFile(f"This is {what}. Save the document as PDF or DOCX.")
        for part in self._parts("styles"):
            root = self._xml(part)
            self.styles = {_attribute(s, "styleId"): s for s in root.iterfind("{*}style")}
            self.defaults = root.findall("{*}docDefaults/{*}rPrDefault")
        for part in self._parts("numbering"):
            self._read_markers(self._xml(part))
        body = self._read_part(main[0])
        seen = {line.text for line in body}
        lines = self._margin("header", seen) + body + self._margin("footer", seen)
        sizes: Counter[float] = Counter()
        for line in lines:
            sizes[line.size] += len(line.text)
        usual = max(sizes, key=sizes.__getitem__, default=1.0)
        for line in lines:
            line.size /= usual
        warnings = ReadingWarning.of(*self.warnings)
        return Document(kind="docx", lines=lines, links=self.links, warnings=warnings)

    def _parts(self, stem: str) -> list[str]:
        return sorted(name for name in self.names if re.fullmatch(rf"word/{stem}\d*\.xml", name))

    def _xml(self, name: str) -> Any:
        with self.archive.open(name) as part:
            source = part.read(limits.UNZIPPED_BYTES)
        return etree.fromstring(source, etree.XMLParser(resolve_entities=False, no_network=True))

    def _read_part(self, name: str) -> list[Line]:
        relations = name.replace("word/", "word/_rels/") + ".rels"
        listed = self._xml(relations) if relations in self.names else []
        self.targets = {item.get("Id"): item.get("Target") for item in listed}
        return list(self._blocks(self._xml(name)))

    def _margin(self, stem: str, seen: set[str]) -> list[Line]:
        lines = []
        for part in self._parts(stem):
            for line in self._read_part(part):
                if line.text not in seen and not is_page_number(line.text):
                    seen.add(line.text)
                    lines.append(line)
                    self.warnings.add("page_header")
        return lines

    def _blocks(self, parent: Any) -> Iterator[Line]:
        canvas = Canvas()
        for child in parent:
            name = _name(child)
            if name == "p":
                yield from self._with_its_boxes(child, canvas)
                continue
            if not name.startswith("bookmark"):
                yield from canvas.take()
            if name == "tbl":
                self.warnings.add("tables")
                yield from table_lines(list(self._rows(child)))
            elif name == "cols" and _attribute(child, "num") not in ("", "1"):
                self.warnings.add("columns")
            elif name not in _SKIPPED:
                yield from self._blocks(child)
        yield from canvas.take()

    def _with_its_boxes(self, paragraph: Any, canvas: Canvas) -> Iterator[Line]:
        """Boxes that float stay on the canvas until something that does not float follows them."""
        contents: list[Any] = []
        if own := list(self._paragraph(paragraph, contents)):
            yield from canvas.take() + own
        for content in contents:
            if content is _NEW_PAGE:
                yield from canvas.take()
                continue
            self.warnings.add("text_boxes")
            lines = list(self._blocks(content))
            if lines and not canvas.place(content, lines):
                yield from canvas.take() + lines
        canvas.paragraphs += 1

    def _rows(self, table: Any) -> Iterator[list[list[Line]]]:
        """Each row's cells. A short cell that is merged downwards is repeated in each row."""
        above: dict[int, list[Line]] = {}
        for row in _within(table, "tr"):
            cells, column = [], 0
            for cell in _within(row, "tc"):
                lines = list(self._blocks(cell))
                if _setting([cell], "tcPr/vMerge") in ("", "continue") and not lines:
                    lines = above.get(column, []) if len(row.findall("{*}tc")) > 2 else []
                is_value = len(lines) < 4 and not any(known_section(x.text) for x in lines)
                above[column] = [line.model_copy() for line in lines] if is_value else []
                span = _setting([cell], "tcPr/gridSpan") or ""
                column += int(span) if span.isdecimal() else 1
                cells.append(lines)
            yield cells

    def _with_styles(self, element: Any, reference: str) -> list[Any]:
        """The element, then each style that it inherits from."""
        chain = [element]
        style = _setting(chain, reference) or ("Normal" if _name(element) == "p" else "")
        while style in self.styles and len(chain) < 10:
            chain.append(self.styles[style])
            style = _setting(chain[-1:], "basedOn") or ""
        return chain

    def _paragraph(self, paragraph: Any, boxes: list[Any]) -> Iterator[Line]:
        """Its own lines. Its text boxes and page breaks are added to `boxes`."""
        runs = list(self._runs(paragraph, boxes))
        text = "".join(text for _, text in runs)
        first = next((run for run, text in runs if text.strip()), None)
        if first is None:
            self.spaced = True
        else:
            styles = self._with_styles(paragraph, "pPr/pStyle")
            holders = self._with_styles(first, "rPr/rStyle") + styles + self.defaults
            half_points = _setting(holders, "rPr/sz") or ""
            size = max(int(half_points), 2) / 2 / _BODY_POINTS if half_points.isdecimal() else 1.0
            level = _setting(styles, "pPr/outlineLvl") or ""
            if level.isdecimal() and int(level) < 6 and size <= 1:
                size = heading_size(int(level) + 3)
            bullet = _is_on(_setting(styles, "pPr/numPr/numId"))
            opening = takewhile(lambda run: self._is_bold(*run, styles), runs)
            bold = "".join(text for _, text in opening)
            for part in [text.replace("\n", " ")] if bullet else text.split("\n"):
                if line := make_line(part, bullet=bullet, bold=bold, size=size, spaced=self.spaced):
                    self.spaced = False
                    if bullet:
                        line.indent, line.marker = self._list_level(styles)
                    yield line
                bold = bold[len(part) + 1 :]

    def _list_level(self, styles: list[Any]) -> tuple[float, str]:
        """A list item's indent and marker. Word often starts a new list for each entry."""
        depth = _setting(styles, "pPr/numPr/ilvl") or "0"
        marker = self.markers.get((_setting(styles, "pPr/numPr/numId") or "", depth), "")
        return 2.0 * int(depth) if depth.isdecimal() else 0.0, marker

    def _read_markers(self, numbering: Any) -> None:
        kinds = {_attribute(x, "abstractNumId"): x for x in numbering.iterfind("{*}abstractNum")}
        for used in numbering.iterfind("{*}num"):
            kind = kinds.get(_setting([used], "abstractNumId") or "")
            for level in kind.iterfind("{*}lvl") if kind is not None else ():
                is_sign = _setting([level], "numFmt") == "bullet"
                marker = (_setting([level], "lvlText") or "") if is_sign else "1"
                self.markers[_attribute(used, "numId"), _attribute(level, "ilvl")] = marker

    def _is_bold(self, run: Any, text: str, styles: list[Any]) -> bool:
        holders = self._with_styles(run, "rPr/rStyle") + styles
        return not text.strip() or _is_on(_setting(holders, "rPr/b"))

    def _runs(self, parent: Any, boxes: list[Any]) -> Iterator[tuple[Any, str]]:
        for child in parent:
            name = _name(child)
            is_page_break = name == "br" and _attribute(child, "type") == "page"
            if is_page_break or name == "lastRenderedPageBreak":
                boxes.append(_NEW_PAGE)
            if name == "t" or name in _CHARACTERS:
                if not _is_on(_setting([parent], "rPr/vanish")):
                    yield parent, _CHARACTERS.get(name) or child.text or ""
            elif name == "txbxContent":
                boxes.append(child)
            elif name == "instrText":
                if field := re.search(r'HYPERLINK\s+"([^"]+)"', child.text or ""):
                    self.links.append(Link(url=field[1]))
            elif name not in _SKIPPED:
                runs = list(self._runs(child, boxes))
                if name == "hyperlink" and (url := self.targets.get(_attribute(child, "id"))):
                    self.links.append(Link(url=url, text=clean("".join(t for _, t in runs))))
                yield from runs
