"""Whether a posting asks for earlier internships or jobs, which no project stands in for."""

import re
from collections.abc import Mapping
from typing import Any

from stepwell import limits
from stepwell.skills._spans import entries, text_of
from stepwell.skills.catalogue import catalogue
from stepwell.skills.lists import distinct
from stepwell.skills.mentions import find_mentions
from stepwell.skills.report import Status
from stepwell.skills.requirement import Condition
from stepwell.text._negation import has_negation
from stepwell.text._wording import role_in_words

_NUMBER_WORDS = {"one": 1, "two": 2, "three": 3, "four": 4, "five": 5}
_YEARS = re.compile(
    rf"(?<![\d.])\b(?P<least>\d\d?(?:\.\d)?|{'|'.join(_NUMBER_WORDS)})(?: ?(?:[-–]|to) ?\d\d?)?"
    r" ?\+? ?(?:years?|yrs?)\b['’]?(?: [\w/-]+){0,5}? (?:experience|exp)\b"
    r"|\bexp(?:erience)? ?: ?(?P<labelled>\d\d?)(?: ?(?:[-–]|to) ?\d\d?)? ?\+? ?(?:years?|yrs?)\b",
    re.I,
)
_EARLIER_WORK = re.compile(
    r"\b(?:prior|previous|past|earlier|completed|at least (?:one|1)|first)(?: [\w/–-]+){0,5}?"
    r" (?:internships?|as an intern)\b"
    r"|\b(?:intern(?:ship)?|co-op|industry(?: \w+){0,2}|work|professional) experience\b",
    re.I,
)
_OTHERS_WILL_DO = re.compile(
    r"\b(?:projects?|course\w*|academic|personal|hackathons?|freshers?|extracurriculars?"
    r"|equivalent|fewer|less|up to|under|maximum)\b",
    re.I,
)
_NOT_OF_THE_PAST = re.compile(
    r"\b(?:gain\w*|get|offers?|provides?|gives?|designed|this|our|we have|mentors?)\b", re.I
)
_OF_A_KIND = re.compile(r"\b(?:in|with|at|related|relevant|similar)\b(?! least)", re.I)
_AN_INTERNSHIP = re.compile(r"\b(?:intern(?:ship)?|trainee|co-?op|apprentice)\b", re.I)
_OF_SOFTWARE = re.compile(
    r"\b(?:software|sde|swe|developer|programmer|(?:web|app|java|python|android) development"
    r"|(?:front|back)[ -]?end|full[ -]?stack)\b",
    re.I,
)
_MOST_YEARS = 15
_MOST_ROLES = 20


def experience_asked(sentence: str) -> tuple[int, dict[str, object]] | None:
    """Where the sentence states an `experience` condition, and its values."""
    years = _YEARS.search(sentence)
    found = years or _EARLIER_WORK.search(sentence)
    if found is None or _OTHERS_WILL_DO.search(sentence) or has_negation(sentence):
        return None
    if _NOT_OF_THE_PAST.search(sentence, 0, found.end()):
        return None
    least = (years["least"] or years["labelled"]).lower() if years else None
    minimum = float(_NUMBER_WORDS.get(least) or least) if least else None
    if minimum is not None and not 0 < minimum <= _MOST_YEARS:
        return None
    kinds = distinct([m.skill for m in find_mentions(sentence) if m.kind not in ("soft", "spoken")])
    is_any_kind = not kinds and not _OF_A_KIND.search(sentence)
    is_any_kind &= len(found[0].split()) <= 3
    return found.start(), {"minimum": minimum, "subjects": kinds, "flexible": is_any_kind}


def judge_experience(asked: Condition, resume: Mapping[str, Any]) -> tuple[Status, str]:
    """Never unmet: a resume may leave a job out, and firms bend on this."""
    roles = entries(resume, "work")[:_MOST_ROLES]
    internships = [role for role in roles if _AN_INTERNSHIP.search(text_of(role, "position"))]
    fitting = internships if asked.flexible else [x for x in roles if _is_in(x, asked.subjects)]
    finished = [role for role in fitting if role.get("endDate")]
    shown = f"Your resume shows {_in_words(finished or fitting or internships or roles)}."
    if asked.minimum:
        years = f"{asked.minimum:g} year{'s' * (asked.minimum != 1)}"
        return "unknown", f"It asks for {years} of experience. {shown} Check what it counts."
    if not roles:
        return "unknown", f"It asks for earlier work. {shown}"
    if finished:
        return "met", shown
    if fitting:
        return "unknown", f"{shown} It has no end date, so check that it counts."
    return "unknown", f"{shown} Check that it is the kind and the length asked for."


def _in_words(roles: list[Mapping[str, Any]]) -> str:
    if not roles:
        return "no internship or job"
    return role_in_words(text_of(roles[0], "position"), text_of(roles[0], "name")) or "a job"


def _is_in(role: Mapping[str, Any], kinds: list[str]) -> bool:
    """By its title alone: an operations intern who wrote a script was not a software intern."""
    title = text_of(role, "position")[: limits.SHORT_TEXT_CHARS]
    named = {mention.skill for mention in find_mentions(title, job_titles=True)}
    if _OF_SOFTWARE.search(title):
        named.add("Software development")
    return any(
        kind == name or kind in catalogue().implied(name) for name in named for kind in kinds
    )
