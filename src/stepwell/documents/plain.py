"""Plain text and Markdown."""

import html
import re

from stepwell.documents._plain_tables import with_table_cells
from stepwell.documents._topics import known_section
from stepwell.documents.blocks import heading_size, make_line
from stepwell.documents.characters import split_marker, without_colour_codes
from stepwell.documents.document import Document, Line, Link
from stepwell.documents.wrapping import ends_open, join_wrapped, starts_with_label
from stepwell.text._runs import runs_of

_RULE = re.compile(r"[\s|:+]*[-=_*~─━═][-=_*~─━═\s|:+]{2,}|\s*```\w*\s*")
_HEADING = re.compile(r"\s{0,3}(#{1,6})\s+(.*)")
_LINK = re.compile(r"(!?)\[([^\[\]]*)\]\(([^\s()]+)[^()]*\)")
_EMPHASIS = re.compile(r"(?<![\w*])(\*{1,3}|_{1,3}|`)(?=[^\s*_])([^*`]{1,300}?)(?<=\S)\1(?![\w*])")
_TAG = re.compile(r"</?(?:b|i|u|em|strong|div|span|p|center|br|sub|sup)\b[^<>]*>", re.IGNORECASE)
_YEAR = re.compile(r"\b(?:19|20)\d\d\b")


def read_plain(text: str) -> Document:
    rows = [row.rstrip() for row in without_colour_codes(text).replace("\r\r\n", "\n").splitlines()]
    links: list[Link] = []
    lines: list[Line] = []
    spaced = False
    for row in _unwrap(with_table_cells(rows)):
        if not row or _RULE.fullmatch(row):
            spaced = spaced or not row
            continue
        size = 1.0
        if heading := _HEADING.match(row):
            row, size = re.sub(r" #+$", "", heading[2]), heading_size(len(heading[1]))
        indent = (len(row) - len(row.lstrip())) / 2
        row = row.strip().removeprefix("> ")
        opening = re.match(r"\*\*.+?\*\*|__.+?__", split_marker(row)[1])
        bold = _strip_markup(row if heading else opening[0] if opening else "", [])
        if row.startswith("|"):
            row = row.replace("|", "\t").strip()
        if line := make_line(_strip_markup(row, links), bold=bold, size=size, spaced=spaced):
            line.indent = indent
            lines.append(line)
            spaced = False
    return Document(kind="text", lines=lines, links=links)


def _strip_markup(row: str, links: list[Link]) -> str:
    def keep_link(found: re.Match[str]) -> str:
        if found[1]:
            return ""
        links.append(Link(url=found[3], text=found[2]))
        return found[2]

    row = _TAG.sub(" ", _LINK.sub(keep_link, row))
    row = re.sub(r"<((?:https?://|[\w.+-]+@)[^\s<>]+)>", r"\1", row)
    row = _EMPHASIS.sub(r"\2", _EMPHASIS.sub(r"\2", row))
    row = re.sub(r"&#?\w+;", lambda entity: html.unescape(entity[0]), row)
    return re.sub(r"\\([-#*_.+|&()\[\]]|$)", r"\1", row)


def _unwrap(rows: list[str]) -> list[str]:
    """Rejoin hard-wrapped lines. Letter case is no evidence here: it must not change the result."""
    width = max(map(len, rows), default=0)
    wrapped = 50 <= width <= 130 and sum(len(row) > width - 12 for row in rows) >= 3
    groups = runs_of(rows, lambda group, row: _continues(group, row, width if wrapped else None))
    return [join_wrapped([first, *map(str.strip, rest)]) for first, *rest in groups]


def _continues(group: list[str], row: str, width: int | None) -> bool:
    first, last, text = group[0], group[-1], row.strip()
    if not last or not text or split_marker(row)[0] or last.endswith(":"):
        return False
    if any(_RULE.fullmatch(x) or x.lstrip().startswith(("#", "|")) for x in (last, row)):
        return False
    if starts_with_label(text) or text.startswith("**"):
        return False
    if last.endswith(",") and starts_with_label(first):
        return True
    if len(last) < 40 or "\t" in text or "   " in text or "   " in split_marker(last)[1].strip():
        return False
    hanging = len(row) - len(row.lstrip()) > len(first) - len(first.lstrip())
    is_item = split_marker(first)[0]
    if ends_open(last) or (hanging and (is_item or starts_with_label(first))):
        return True
    if width is None or known_section(text) or len(last) + 1 + len(text.split()[0]) <= width:
        return False
    dated = _YEAR.search(text[-16:]) or _YEAR.search(last[-16:])
    return not last.endswith((".", "!", "?")) and not dated and not re.search("[|@]", last + text)
