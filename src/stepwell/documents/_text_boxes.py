"""Puts a Word file's floating text boxes in reading order. The file has them as they were drawn."""

from dataclasses import dataclass
from typing import Any

from stepwell.documents._topics import known_section
from stepwell.documents.document import Line
from stepwell.text._runs import runs_of

_EMU_PER_POINT = 12700
# Word's usual margin and empty paragraph, in points. Only the order of boxes rests on them.
_MARGIN = 72
_PARAGRAPH = 22
_SAME_COLUMN = 60
_SAME_ROW = 5
_MOST_HEADINGS = 40


@dataclass
class Box:
    lines: list[Line]
    left: float
    top: float
    width: float


class Canvas:
    """The boxes that hang from one run of empty paragraphs, and so share a page."""

    def __init__(self) -> None:
        self.boxes: list[Box] = []
        self.paragraphs = 0

    def place(self, content: Any, lines: list[Line]) -> bool:
        """False for a box that does not float, or is in Word's older markup."""
        anchor = next(content.iterancestors("{*}anchor"), None)
        if anchor is None:
            return False
        box = Box(lines, 0, 0, _points(anchor.find("{*}extent"), "cx"))
        for shape in content.iterancestors("{*}wsp", "{*}grpSp", "{*}wgp"):
            _move(box, shape.find("./*/{*}xfrm"))
        box.left += _offset(anchor.find("{*}positionH"), 0)
        box.top += _offset(anchor.find("{*}positionV"), self.paragraphs * _PARAGRAPH)
        self.boxes.append(box)
        return True

    def take(self) -> list[Line]:
        """The lines in reading order. It is left empty."""
        lines = _in_reading_order(self.boxes)
        self.boxes, self.paragraphs = [], 0
        return lines


def _points(element: Any, name: str) -> float:
    return 0 if element is None else float(element.get(name, 0)) / _EMU_PER_POINT


def _offset(position: Any, paragraph_top: float) -> float:
    if position is None:
        return 0
    origin = position.get("relativeFrom")
    start = 0 if origin == "page" else _MARGIN + paragraph_top * (origin in ("paragraph", "line"))
    return start + float(position.findtext("{*}posOffset") or 0) / _EMU_PER_POINT


def _move(box: Box, transform: Any) -> None:
    """From a shape's or a group's own coordinates to those of the group that holds it."""
    if transform is None:
        return
    at, size, inner_at, inner_size = (
        transform.find(f"{{*}}{name}") for name in ("off", "ext", "chOff", "chExt")
    )
    across, down = (
        _points(size, side) / inner if (inner := _points(inner_size, side)) else 1
        for side in ("cx", "cy")
    )
    box.left = _points(at, "x") + (box.left - _points(inner_at, "x")) * across
    box.top = _points(at, "y") + (box.top - _points(inner_at, "y")) * down
    box.width = _points(size, "cx") if inner_size is None else box.width * across


def _in_reading_order(boxes: list[Box]) -> list[Line]:
    """What has no heading over it comes first, then each heading with the boxes under it."""
    headings = [box for box in boxes if known_section(box.lines[0].text)]
    if not 2 <= len(headings) <= _MOST_HEADINGS:
        return [line for box in boxes for line in box.lines]
    sections: dict[int, list[Box]] = {id(None): []}
    sections |= {id(x): [] for x in sorted(headings, key=lambda box: (box.top, box.left))}
    for box in sorted(boxes, key=lambda box: box.top):
        if id(box) in sections:
            sections[id(box)].insert(0, box)
        else:
            sections[id(_heading_over(box, headings))].append(box)
    return [line for section in sections.values() for line in _by_rows(section)]


def _heading_over(box: Box, headings: list[Box]) -> Box | None:
    """The lowest in the box's own column."""
    middle = box.left + box.width / 2
    above = [x for x in headings if x.top < box.top + _SAME_ROW and x.left < middle]
    column = max((x.left for x in above), default=0)
    near = (x for x in above if x.left > column - _SAME_COLUMN)
    return max(near, key=lambda heading: heading.top, default=None)


def _by_rows(boxes: list[Box]) -> list[Line]:
    """Boxes of one line that stand side by side are the cells of a row."""
    rows = runs_of(boxes, lambda row, box: abs(box.top - row[0].top) < _SAME_ROW)
    lines: list[Line] = []
    for row in rows:
        own = [line for box in sorted(row, key=lambda box: box.left) for line in box.lines]
        if len(own) == len(row) and not any(x.bullet or known_section(x.text) for x in own):
            own = [own[0].holding([x for line in own for x in line.cells])]
        lines += own
    return lines
