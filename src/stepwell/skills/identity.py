"""Guesses a pasted posting's title and employer."""

import re

from stepwell.skills.outline import split_fields

_OPENING_LINES = 8
_LONGEST = 100

_NAME = r"(?P<name>[^\W_][\w&.'’-]*(?: [\w&.'’-]+){0,3}?)"
_TITLE_LABEL = re.compile(r"(?:job title|title|position|role|designation|profile) ?:-? ?(.+)", re.I)
_ROLE = re.compile(
    r"\b(?:intern(?:ship)?|trainee|apprentice|engineer|developer|analyst|designer|scientist"
    r"|manager|associate|consultant|specialist|architect|researcher|student|nurse|sde|co-op)\b",
    re.I,
)
_NOT_A_TITLE = re.compile(
    r"^\W*(?:about|we|you|our|as an?|the|this|join|what|looking|seeking)\b|[.:!?]$", re.I
)
_SOUGHT = re.compile(
    r"\b(?:looking for|seeking|hiring) (?:an? )?"
    r"(?:(?:highly|very|and|\w+(?:ed|ive|ous|ic|al|ate)|driven|smart"
    r"|detail-oriented),? )*?(?!and |driven|highly|exceptional|detail|\w+(?:ed|ive"
    r"|ous)\b)((?:[\w/+#.-]+ ){1,4}?"
    r"(?:intern|engineer|developer|analyst|designer))s?\b(?! intern)",
    re.I,
)
_TITLE_AT = re.compile(r"(.+?) (?:at|@) (.+)", re.I)
_COMPANY_PATTERNS = [
    re.compile(pattern, re.I)
    for pattern in (
        r"^(?:company(?: name)?|employer|organi[sz]ation) ?: (?P<name>.{2,60})$",
        rf"^\W*(?:about|why join|life at|working at) {_NAME}(?:\W*$|: )",
        rf"(?:^|\. )at {_NAME},? we\b",
        rf"^{_NAME} is (?:an?|the|hiring|looking|seeking|building|on a mission)\b",
    )
]
_NOT_A_NAME = re.compile(
    r"(?:the|this|that|our|your?|us|it|there|here|what|we|role|job|team|company|internship"
    r"|position|me|work|a|an|least|times|experience|knowledge|familiarity)\b",
    re.I,
)


def guess_identity(lines: list[str]) -> tuple[str | None, str | None]:
    lines = [field for line in lines if line for field in split_fields(line[:400])]
    title, company = _title(lines), None
    if title and (both := _TITLE_AT.fullmatch(title)) and _ROLE.search(both[1]):
        title, company = both[1], both[2]
    return title, company or _company(lines)


def _title(lines: list[str]) -> str | None:
    for line in lines:
        if (label := _TITLE_LABEL.match(line)) and len(label[1]) <= _LONGEST:
            return label[1]
    for line in lines[:_OPENING_LINES]:
        is_short = len(line) <= _LONGEST and line.count(" ") < 12 and not line.startswith("- ")
        if is_short and _ROLE.search(line) and not _NOT_A_TITLE.search(line):
            return line
    sought = next(filter(None, map(_SOUGHT.search, lines)), None)
    return sought[1][0].upper() + sought[1][1:] if sought else None


def _company(lines: list[str]) -> str | None:
    for pattern in _COMPANY_PATTERNS:
        # "X is a ..." names the employer only at the start; further down it is "Docker is a plus".
        for line in lines[:_OPENING_LINES] if pattern is _COMPANY_PATTERNS[-1] else lines:
            found = pattern.search(line)
            if found and not _NOT_A_NAME.match(found["name"]) and not _is_wish(line, found.end()):
                return _as_usually_written(found["name"].rstrip("."), lines)
    return None


def _as_usually_written(name: str, lines: list[str]) -> str:
    """A heading may shout "ABOUT ACME" where the prose says "Acme"."""
    forms = re.findall(rf"\b{re.escape(name)}\b", "\n".join(lines), re.I)
    return next((form for form in forms if form not in (form.upper(), form.lower())), name)


def _is_wish(line: str, at: int) -> bool:
    return bool(re.match(r" (?:\w+ )?(?:plus|must|bonus|advantage|requirement)", line[at:], re.I))
