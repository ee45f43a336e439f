"""Which line of a page is the job's title."""

import re
from itertools import pairwise

_LONGEST = 100
_MOST_LINES = 150

_ROLES = (
    r"engineer|developer|analyst|designer|scientist|manager|associate|consultant|specialist"
    r"|architect|researcher|student|nurse|sde|executive|administrator|tester|assistant|writer"
    r"|programmer|officer|technician|accountant|fresher|fellow|editor|coordinator"
)
_LEARNER = re.compile(r"\b(?:intern(?:ship)?|trainee|apprentice(?:ship)?|co-op)\b", re.I)
ROLE = re.compile(rf"{_LEARNER.pattern}|\b(?:{_ROLES})\b", re.I)
_NOT_A_TITLE = re.compile(
    r"^\W*(?:about|we|you|our|as an?|the|this|join|what|looking|seeking|dear|fwd?|re|subject|hire"
    r"|post|find|see|search|why|how|get)\b|[.:!?]$|^[-•·*₹$]|\b(?:responsibilities|details)\b",
    re.I,
)
_NOT_NAMING = re.compile(
    r"\W+|\b(?:an?|in|full|part|time|paid|office|remote|student|type|job|intern(?:ship)?)\b", re.I
)


def is_job_title(line: str) -> bool:
    is_short = len(line) <= _LONGEST and line.count(" ") < 12
    return is_short and bool(ROLE.search(line)) and not _NOT_A_TITLE.search(line)


def find_title(candidates: list[str], page: list[str]) -> str | None:
    """The first of the likeliest. A page repeats its own job's title, and a menu's links seldom."""
    titles = list(filter(is_job_title, candidates[:_MOST_LINES]))
    opening = page[: 2 * _MOST_LINES]
    in_a_row = {line for pair in pairwise(opening) if set(pair) <= set(titles) for line in pair}

    def likelihood(title: str) -> int:
        names_a_field = bool(_NOT_NAMING.sub("", title))
        repeats = sum(title in line for line in opening) > 1
        doubt = 3 * (":" in title) + 3 * (title in in_a_row and not repeats)
        return 4 * names_a_field + 2 * bool(_LEARNER.search(title)) + repeats - doubt

    return max(titles, key=likelihood, default=None)
