"""The names of degrees, as postings and resumes write them."""

import re

from stepwell.skills.requirement import DegreeLevel

_PATTERNS: dict[DegreeLevel, str] = {
    "bachelor": r"bachelor\w*|undergrad\w*|b\.? ?tech|b\.?sc|b\.?eng|b\.?com|b\.?des|bca|bba"
    r"|b\.[sea]|bs|ba(?=/| in\b| degree|$)|(?<=/)b[ae]|be(?=/|$)",
    "master": r"(?<!scrum )master(?:['’]?s|(?= (?:of|in|degree|student|ii?|[12])\b)|$)|m\.? ?tech"
    r"|m\.?sc|m\.?eng|mca|mba|m\.[sea]|post-?grad\w*|(?<!under)graduate[ -](?:level"
    r"|student|degree|program)s?"
    r"|ms(?=[/,]| in\b| or\b| degree| student|$)|(?<=/)ms",
    "doctorate": r"ph\.? ?ds?|doctora(?:te|l)|doctor of",
}
_LEVELS = {level: re.compile(rf"\b(?:{p})(?!\w)", re.I) for level, p in _PATTERNS.items()}
ANY_DEGREE = "|".join(_PATTERNS.values())
IN_ORDER = list(_PATTERNS)
IN_WORDS: dict[DegreeLevel, str] = {
    "bachelor": "bachelor's",
    "master": "master's",
    "doctorate": "doctoral",
}


def levels_in(text: str) -> list[DegreeLevel]:
    return [level for level, pattern in _LEVELS.items() if pattern.search(text)]
