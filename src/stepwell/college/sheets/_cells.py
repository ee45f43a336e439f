"""The values in an office's cells. Each refuses what it cannot be sure of, and says why."""

import re
import unicodedata
from datetime import date, timedelta

from stepwell import limits
from stepwell.accounts.students import username_key
from stepwell.errors import BadInput

_BLANK = re.compile(r"\W*(?:n\.? ?/?a|null|not (?:available|applicable)|awaited|tbd)?\W*", re.I)
_NONE = re.compile(r"nill?|none|no|zero|no (?:active )?(?:backlog|arrear)s?|all clear(?:ed)?", re.I)
_NUMBER = r"(\d{1,4}(?:[.,]\d+)?|[.,]\d+)"
_MARK = re.compile(
    rf"(?:c?gpa\W*?)?{_NUMBER} ?(?:(%|percent)|(?:/|out of) ?{_NUMBER})? ?\(?(c?gpa|cpi)?\)?", re.I
)
_STATED_SCALE = re.compile(r"(?:/|out of|on|scale(?: of)?|\() ?(4|5|10)(?:\.0+)?\b(?!th)", re.I)
_SAYS_POINTS = re.compile(r"g\W?p\W?[ai]|cpi|pointer", re.I)
_SAYS_PERCENT = re.compile(r"%|percent|marks", re.I)
_YEAR_OF_STUDY = re.compile(
    r"(?:[1-5](?:st|nd|rd|th)?|i{1,3}|iv|v|first|second|third|fourth|final|[fstb]\.?e|[fst]y)"
    r"(?: ?(?:year|yr))?\.?",
    re.I,
)
_EXCELS_DAY_ZERO = date(1899, 12, 30)
_LAKH = 100_000


def is_empty(cell: str) -> bool:
    """An Excel error, such as #N/A, is a lookup that found nothing."""
    return bool(_BLANK.fullmatch(cell[: limits.SHORT_TEXT_CHARS]))


def roll_key(roll: str) -> str:
    """One spreadsheet keeps a number's leading zeros, and the next drops them."""
    key = username_key(roll).replace(" ", "")
    return key.lstrip("0") or key if key.isdecimal() else key


def name_key(name: str) -> str:
    """Offices put the surname first or last."""
    return " ".join(sorted(name.casefold().replace(".", " ").replace(",", " ").split()))


def is_a_remark(cell: str) -> bool:
    """Such as Diploma or Withheld, where a mark would be."""
    return cell[0].isalpha() and not re.search(r"\d[\d.,%]|\b\d", cell)


def mark_in(cell: str, heading: str, *, points_out_of: float = 10) -> list[float]:
    found = _MARK.fullmatch(_plain(cell))
    if not found:
        raise BadInput(f"{heading} is “{cell}”, which is not a mark such as 8.2, 8.2/10 or 82%.")
    value, stated = _number(found[1]), _STATED_SCALE.search(heading)
    is_points = found[4] or (_SAYS_POINTS.search(heading) and not _SAYS_PERCENT.search(heading))
    if found[3]:
        scale = _number(found[3])
    elif found[2] and value <= 10:
        raise BadInput(f"{heading} is {cell}. If that is a CGPA, take the % away.")
    elif found[2] or (value > 10 and not is_points):
        scale = 100
    elif value <= 1 and not is_points:
        # A percentage, saved without its format.
        value, scale = value * 100, 100
    else:
        scale = float(stated[1]) if stated else points_out_of
    if not 0 < value <= scale:
        hint = " If it is a percentage, add the %." if scale < value <= 100 else ""
        raise BadInput(f"{heading} is {cell}, which is not a mark out of {scale:g}.{hint}")
    return [round(100 * value / scale, 2), 100] if scale > 10 else [round(value, 3), scale]


def count_in(cell: str, heading: str) -> int:
    if _NONE.fullmatch(cell):
        return 0
    if not (found := re.fullmatch(r"(\d{1,2})(?:[.,]0+)?(?: \D.*)?", _plain(cell))):
        raise BadInput(f"{heading} is “{cell}”. Give the number of them.")
    return int(found[1])


def is_year_of_study(cell: str) -> bool:
    return bool(_YEAR_OF_STUDY.fullmatch(cell))


def year_in(cell: str, heading: str) -> int:
    """The year in which a batch such as 2023-27 ends, or that of a date in any order."""
    text = re.sub(r"[ T]\d{1,2}:\d\d.*|(?<=^\d{4})[.,]0+$|(?<=^\d),(?=\d{3}$)", "", _plain(cell))
    years = [int(year) for year in re.findall(r"(?<!\d)20\d\d(?!\d)", text)]
    span = re.search(r"(?<!\d)20(\d\d) ?(?:[-–/]|to) ?(\d\d)(?![\d/.-])", text)
    if span and 0 < int(span[2]) - int(span[1]) <= 6:
        return 2000 + int(span[2])
    if years:
        return max(years)
    if re.fullmatch(r"[45]\d{4}(?:\.\d+)?", text):
        return (_EXCELS_DAY_ZERO + timedelta(days=float(text))).year
    if found := re.fullmatch(r"20(\d\d)[01]\d[0-3]\d|.*\w[-/.' ]+([1-5]\d)", text):
        return 2000 + int(found[1] or found[2])
    raise BadInput(f"{heading} is “{cell}”, which is not a year of passing such as 2027.")


def pay_in(cell: str, heading: str, unit: str) -> float:
    text = re.sub(r"(?<=\d),(?=\d\d+,|\d{3}\b)", "", _plain(cell))
    found = re.fullmatch(r"\D{0,5}?(\d{1,9}(?:[.,]\d+)?)\D{0,20}", text)
    if not found or not (pay := _number(found[1])) or re.search(r"month|\bp\.?m\b|\dk", text, re.I):
        raise BadInput(f"{heading} is “{cell}”. Give one number, in {unit}.")
    if unit.upper() != "LPA" or pay < 1000:
        return pay
    if pay < _LAKH:
        raise BadInput(f"{heading} is “{cell}”, which may be a month's. Give it in {unit}.")
    return pay / _LAKH


def _plain(cell: str) -> str:
    return unicodedata.normalize("NFKC", cell)


def _number(text: str) -> float:
    return float(text.replace(",", "."))
