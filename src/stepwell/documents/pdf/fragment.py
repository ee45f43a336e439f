"""A run of words on one baseline, and the rows that such runs form."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property

from stepwell.documents.resume.dates import is_duration, is_period, is_unfinished
from stepwell.documents.resume.places import is_place
from stepwell.documents.resume.vocabulary import SCORE
from stepwell.text._runs import runs_of


@dataclass(eq=False)
class Fragment:
    """Lengths are in points, from the top left corner."""

    text: str
    left: float
    right: float
    baseline: float
    points: float
    style: str = ""
    last_style: str = ""
    bold: bool = False
    lead: str = ""
    marker: float | None = None
    """Where its list marker starts."""
    size: float = 1.0
    heading: bool = False
    sign: str = ""
    """Its list marker, with "1" for any number."""
    is_cell: bool = False
    """It is the whole of a ruled table's cell."""

    @property
    def spaced(self) -> bool:
        """Room above is not known until the page is in reading order."""
        return False

    @property
    def bullet(self) -> bool:
        return self.marker is not None

    @property
    def start(self) -> float:
        return self.left if self.marker is None else self.marker

    @property
    def centre(self) -> float:
        return (self.left + self.right) / 2

    @cached_property
    def is_date(self) -> bool:
        return is_period(self.text) or is_unfinished(self.text)

    @cached_property
    def is_aside(self) -> bool:
        """A date, place or mark: what is set beside an entry, and is no column of its own."""
        text = self.text
        return not self.bullet and (
            self.is_date
            or text.lower() in ("present", "current")
            or is_duration(text)
            or is_place(text)
            or bool(SCORE.fullmatch(text))
        )

    def overlaps(self, other: "Fragment") -> bool:
        return self.left < other.right and other.left < self.right


Row = list[Fragment]


def into_rows(fragments: Iterable[Fragment]) -> list[Row]:
    rows = runs_of(sorted(fragments, key=lambda f: f.baseline), _is_level_with)
    return [sorted(row, key=lambda f: f.start) for row in rows]


def _is_level_with(row: Row, fragment: Fragment) -> bool:
    return fragment.baseline - row[0].baseline < 0.45 * min(row[0].points, fragment.points)


def flatten(rows: Iterable[Row]) -> list[Fragment]:
    return [fragment for row in rows for fragment in row]
