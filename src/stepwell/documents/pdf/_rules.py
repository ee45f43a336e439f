"""Tables whose cells are ruled. The rules say exactly which words share a cell and a row."""

from collections import defaultdict
from dataclasses import dataclass, field, replace

from stepwell.documents._topics import MAIN_TOPICS, known_section
from stepwell.documents.pdf.fragment import Fragment, flatten, into_rows
from stepwell.documents.resume._fields import label_kind
from stepwell.documents.wrapping import join_wrapped

Box = tuple[float, float, float, float]
"""Left, top, right and bottom."""
Rule = tuple[float, float, float]
"""Where it lies, and from where to where it runs."""
_THICKEST = 2.5
_MOST_RULES = 200
_DEEPEST_CELL = 8


@dataclass
class Rules:
    across: list[Rule] = field(default_factory=list)
    down: list[Rule] = field(default_factory=list)

    @classmethod
    def of(cls, shapes: list[Box], outlines: list[Box]) -> "Rules":
        across, down = [], []
        for left, top, right, bottom in shapes:
            if bottom - top < _THICKEST and right - left > 2 * _THICKEST:
                across.append(((top + bottom) / 2, left, right))
            elif right - left < _THICKEST and bottom - top > 2 * _THICKEST:
                down.append(((left + right) / 2, top, bottom))
        for left, top, right, bottom in outlines:
            across += [(top, left, right), (bottom, left, right)]
            down += [(left, top, bottom), (right, top, bottom)]
        rules = cls(_joined(across), _joined(down))
        is_grid = 2 <= len(rules.across) <= _MOST_RULES and 2 <= len(rules.down) <= _MOST_RULES
        return rules if is_grid else cls()

    def divide(self, left: float, right: float, baseline: float) -> bool:
        return any(left - 1 < x < right + 1 and a < baseline - 2 < b for x, a, b in self.down)

    def cell_of(self, fragment: Fragment) -> Box | None:
        x, y = fragment.centre, fragment.baseline - 0.3 * fragment.points
        sides = [at for at, start, end in self.down if start < y < end]
        ends = [at for at, start, end in self.across if start < x < end] if sides else []
        above, below = [at for at in ends if at < y], [at for at in ends if at > y]
        if not (above and below) or not any(_spans(r, max(above), min(below)) for r in self.down):
            return None
        left = max((at for at in sides if at < x), default=0)
        return left, max(above), min((at for at in sides if at > x), default=1e4), min(below)


def _spans(rule: Rule, top: float, bottom: float) -> bool:
    return rule[1] - 3 < top and bottom < rule[2] + 3


def _joined(rules: list[Rule]) -> list[Rule]:
    """Word draws each cell's border apart."""
    joined: list[Rule] = []
    for at, start, end in sorted(rules, key=lambda rule: (round(rule[0]), rule[1])):
        if joined and abs(joined[-1][0] - at) < 1 and joined[-1][1] <= start < joined[-1][2] + 3:
            joined[-1] = (joined[-1][0], joined[-1][1], max(joined[-1][2], end))
        else:
            joined.append((at, start, end))
    return joined


def merge_cells(fragments: list[Fragment], rules: Rules) -> list[Fragment]:
    """Makes each cell of a row of data one fragment, and puts the row's cells on one baseline."""
    if not rules.down:
        return fragments
    bands: dict[int, dict[int, list[Fragment]]] = defaultdict(lambda: defaultdict(list))
    merged = []
    for fragment in fragments:
        if box := rules.cell_of(fragment):
            bands[round(box[1] / 4)][round(box[0] / 4)].append(fragment)
        else:
            merged.append(fragment)
    for band in bands.values():
        cells = [flatten(into_rows(band[left])) for left in sorted(band)]
        if not _is_data(cells):
            merged += [fragment for cell in cells for fragment in cell]
            continue
        baseline = min(cell[0].baseline for cell in cells)
        merged += [
            replace(
                cell[0],
                text=join_wrapped([f.text for f in cell if f.text] or [""]),
                left=min(f.left for f in cell),
                right=max(f.right for f in cell),
                baseline=baseline,
                marker=None,
                is_cell=True,
            )
            for cell in cells
        ]
    return merged


def _is_data(cells: list[list[Fragment]]) -> bool:
    """A table may instead lay out the page, with a whole section in each cell."""
    texts = [" ".join(f.text for f in cell) for cell in cells]
    if any(len(into_rows(cell)) > _DEEPEST_CELL for cell in cells):
        return False
    if len(cells) < 3:
        is_field = label_kind(texts[0].rstrip(" :")) and known_section(texts[0]) not in MAIN_TOPICS
        return len(cells) == 2 and bool(is_field) and not any(f.bullet for f in cells[1])
    return not any(len(c) > 2 and known_section(c[0].text) in MAIN_TOPICS for c in cells)
