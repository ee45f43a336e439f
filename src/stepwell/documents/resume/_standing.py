"""Whether an entry's own words make it a job or a project, however its lines are set."""

import re

from stepwell.documents.resume._fields import TEAM_SIZE, split_field
from stepwell.documents.resume._shapes import is_aside, is_link
from stepwell.documents.resume.pieces import split_commas, split_pieces
from stepwell.documents.resume.vocabulary import COMPANY, TITLE
from stepwell.text._lexicon import words

LESSON = words("work", "lessons")
PLACEMENT = words("work", "placements")
_PRODUCT = re.compile(
    words("work", "products").pattern + r"(?:$| ?[(|:–-]| (?:using|for|with|in) )", re.IGNORECASE
)
_TOOL = words("work", "tools")
_NOTE = words("work", "notes")


def names_a_product(text: str) -> bool:
    """Whether it ends as the names of projects do: "Bus Pass System using PHP"."""
    return " " in text and bool(_PRODUCT.search(text.rstrip(".")))


def is_tools(text: str) -> bool:
    parts = [part for piece in split_pieces(text.strip("()[].")) for part in split_commas(piece)]
    known = [not re.search(r"\w", re.sub(r"\band\b", "", _TOOL.sub("", x))) for x in parts]
    return bool(known) and known[0] and 2 * sum(known) > len(known)


def names_no_project(text: str) -> bool:
    """Whether it gives only tools, a team's size, a place, a date or a link."""
    is_note = _NOTE.match(text) or TEAM_SIZE.fullmatch(text)
    return bool(is_note) or is_aside(text) or is_link(text) or is_tools(text)


def names_a_job(text: str) -> bool:
    """Whether it has a title or an employer in it."""
    field = split_field(text)
    is_labelled = field and field.kind in ("employer", "role")
    return bool(is_labelled or TITLE.search(text) or COMPANY.search(text) or PLACEMENT.search(text))
