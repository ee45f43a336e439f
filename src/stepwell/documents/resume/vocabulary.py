"""The words that mark a job title, an employer, a school, a degree and a mark."""

import re

from stepwell.documents.resume._fields import label_kind
from stepwell.text._lexicon import by_kind, lists, words

TITLE = words("work", "titles")
COMPANY = words("work", "companies")
LEGAL_SUFFIX = re.compile(
    r"(?:inc|llc|llp|ltd|plc|gmbh|corp|co|pvt\.? ltd|jr|sr)\.?", re.IGNORECASE
)
SCHOOL = words("education", "schools")
BOARD = words("education", "boards")
SUBJECT = words("education", "subjects")
# Not within a longer run of initials, such as "B.S.E.B".
DEGREE = re.compile(
    rf"(?<!\b[a-z]\.){by_kind('education', 'degrees').pattern}(?!\.[a-z]\b)", re.IGNORECASE
)
"""A match's `lastgroup` is the degree's level."""
_DEPARTMENTS = words("work", "departments")
_LEVEL_WORDS = words("education", "level_words")
_NUMBER = r"\d{1,3}(?:[.,]\d{1,3}(?!\d))?"
_GRADE = (
    r"(?:(?:cum(?:ulative|\.) |overall |current |major |average |avg\.? |aggregate )?"
    r"(?:[csod]?\.?g\.?p\.?[ai]\.?|[cs]p[ia]|percentage|percent|aggregate|pointer))"
)
SCORE = re.compile(
    rf"\b(?:{_GRADE}(?: ?/ ?(?:{_GRADE}|%))?|score|marks(?: obtained)?|final grade|grade(?= ?:))"
    rf"(?: ?\([^()]{{1,24}}\))?(?: of| is)?[ :=–-]{{0,4}}{_NUMBER}(?!\d|th|st\b|nd|rd)"
    rf"(?: ?(?:/|out of) ?{_NUMBER}| ?%)?"
    rf"|(?<![\w./])(?:{_NUMBER}(?: ?/ ?{_NUMBER})? ?\(?(?:{_GRADE}|marks)"
    rf"(?![a-z]| ?[:=] ?\d)(?:(?<=\(cgpa)\))?"
    rf"|(?<!top )(?:100|\d\d(?:\.\d{{1,3}})?) ?%"
    rf"|\d\.\d{{1,3}} ?(?:/|out of) ?(?:10|4|5)(?:\.0+)?(?!\d))",
    re.IGNORECASE,
)
_COLUMNS = {
    name: re.compile("|".join(titles), re.IGNORECASE)
    for name, titles in lists("education", "columns").items()
}


def is_department(text: str) -> bool:
    """Whether this names a part of any employer, such as "Payments Platform", and not one."""
    is_team = re.search(r"(?i)\b(?:team|department|division)$", text)
    return bool(is_team) or not re.search(r"\w", _DEPARTMENTS.sub("", text))


def is_level(text: str) -> bool:
    """Whether this names a stage of schooling, such as "Senior Secondary School", and no school."""
    board = BOARD.match(text)
    if board and not re.match(r"(?i)board|council", text):
        text = text[board.end() :]
    if len(text) > 70 or re.search(r"\w", _LEVEL_WORDS.sub("", text)):
        return False
    degree = DEGREE.search(text)
    if degree and degree.lastgroup != "other":
        return True
    return bool(re.search(r"(?i)sch?ool|(?:junior|jr\.?|pu) college", text))


def heads_work_table(cells: list[str]) -> bool:
    """Whether these cells are the header row of a table of jobs or projects."""
    kinds = [label_kind(re.split(r" ?[/(&]", cell)[0]) for cell in cells] if len(cells) > 1 else []
    named = [kind for kind in kinds if kind]
    is_titled = not {"name", "employer", "role"}.isdisjoint(named)
    return is_titled and len(named) >= max(2, len(cells) - (len(cells) > 3))


def column_of(title: str) -> str:
    return next((column for column, titles in _COLUMNS.items() if titles.search(title)), "")


def table_columns(cells: list[str]) -> list[str] | None:
    """What each column holds, when these cells are the header row of a marks table."""
    if len(cells) < 3 or any(
        len(x) > 48 or re.search(r"\d{3}(?<!100)|\d\.\d|\d ?%", x) for x in cells
    ):
        return None
    columns = list(map(column_of, cells))
    named = set(columns) - {""}
    is_data = any(DEGREE.match(cell) and "/" not in cell and len(cell) > 13 for cell in cells)
    is_bare = all(columns) and all(len(cell) < 14 or "/" in cell for cell in cells)
    is_table = len(named) >= 3 and (named & {"score", "year"} or is_bare)
    return columns if is_table and not is_data else None
