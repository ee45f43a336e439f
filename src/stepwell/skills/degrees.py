"""The names of degrees, as postings and resumes write them."""

import re

from stepwell.skills.requirement import DegreeLevel

_PATTERNS: dict[DegreeLevel, str] = {
    "bachelor": r"bachelor\w*|undergrad\w*|b[.-]? ?tech|b\.?sc|b\.?eng|b\.?com|b\.?des|bca|bba|ug"
    r"|b\.[sea]|bs|ba(?=/| in\b| degree|$)|(?<=/)b[ae]|be(?=/|$| [-(])|(?<=: )be",
    "master": r"(?<!scrum )master(?:['’]?s|(?= (?:of|in|degree|student|ii?|[12])\b)|$)|m[.-]? ?tech"
    r"|m\.?sc|m\.?eng|mca|mba|m\.[sea]|post[ -]?grad\w*|pg(?= ?:)"
    r"|ms(?=[/,]| in\b| or\b| degree| student|$)|(?<=/)ms",
    "doctorate": r"ph\.? ?ds?|doctora(?:te|l)|doctor of",
}
_LEVELS = {level: re.compile(rf"\b(?:{p})(?!\w)", re.I) for level, p in _PATTERNS.items()}
_A_GRADUATE = (
    r"(?<!post)(?<!post[ -])graduat(?:e|ion)(?:[ -](?:level|student|degree|program)s?"
    r"|(?= ?(?:/|or|and) ?post)|(?<=: graduation)|(?<=: graduate))"
)
_GRADUATE = re.compile(rf"\b{_A_GRADUATE}", re.I)
_AMERICAN = re.compile(r"undergrad|master|\bm\.?s\b|ph\.? ?d|graduate (?:program|school)", re.I)
ANY_DEGREE = "|".join([*_PATTERNS.values(), _A_GRADUATE])
IN_ORDER = list(_PATTERNS)
IN_WORDS: dict[DegreeLevel, str] = {
    "bachelor": "bachelor's",
    "master": "master's",
    "doctorate": "doctoral",
}


def levels_in(text: str) -> list[DegreeLevel]:
    named = {level for level, pattern in _LEVELS.items() if pattern.search(text)}
    if _GRADUATE.search(text):
        # A bachelor in India and a master in America: only the words beside it can tell.
        is_higher = _AMERICAN.search(text) and not re.search(r"(?i)post[ -]?grad", text)
        named.add("master" if is_higher else "bachelor")
    return [level for level in IN_ORDER if level in named]
