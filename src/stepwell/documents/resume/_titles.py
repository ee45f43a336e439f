"""Tells the title from the employer where one phrase holds both."""

import re

from stepwell.documents._topics import known_section
from stepwell.documents.resume._shapes import (
    TERMS,
    is_sentence,
    names_a_field,
)
from stepwell.documents.resume.model import Work
from stepwell.documents.resume.pieces import (
    EDGES,
    split_commas,
)
from stepwell.documents.resume.vocabulary import COMPANY, TITLE, is_department
from stepwell.text._lexicon import words

_EMPLOYER = re.compile(
    r"\b(?:at|with|from|by|(?<=intern )in(?= [“\"])) "
    r"([“\"]?[A-Z][\w.&'-]*(?: (?:of |and |& )?[A-Z][\w.&'-]*)*)"
)
_HELD_AS = re.compile(r"(?i)\bas an? (.{3,50}?)(?= (?:at|for|in|with|from|on) |[,.|]| ?$)")
_INTERNSHIP = re.compile(r"((?:[A-Z][\w+.]* ){0,3}(?i:internship|intern|training))\b")
_TELLS = re.compile(r"(?i)(?:i|i.ve|as|did|\w+ed|\w+ing|\w*[dg]one|underwent|currently)\b")
TEAM = re.compile(words("work", "team_endings").pattern + "$", re.IGNORECASE)
FIRM = words("work", "firms")
_RANK = re.compile(r"(?: (?:[iv]{1,3}|l?\d)|[- ]\d| ?\([^()]*\))+$", re.IGNORECASE)


def title_rank(text: str) -> int:
    """Highest when a title word is the phrase's head: "Research Intern", but not "Intern Hub"."""
    text = _RANK.sub("", text[:200])
    if known_section(text) == "work":
        return 2
    words = list(TITLE.finditer(text))
    if not words:
        return -2 if COMPANY.search(text) else 0
    is_head = any(re.match(r"$|,| (?:of|on|in|at|for|to|and|&|/) ", text[w.end() :]) for w in words)
    return (3 if is_head else 1) - 2 * bool(COMPANY.search(text) and not is_head)


def from_sentence(text: str) -> tuple[str, str] | None:
    """The title and the employer in "Did a two-week internship at Acme Ltd on web design"."""
    employer = _EMPLOYER.search(text[:300]) if is_sentence(text) and _TELLS.match(text) else None
    title = _HELD_AS.search(text[:300]) or _INTERNSHIP.search(text[:300])
    if not (employer and title) or len(text) < len(employer[0] + title[0]) + 16:
        return None
    return title[1].strip(), employer[1].strip(' .,“”"')


def two_parts(text: str) -> tuple[str, str]:
    """The title and the employer, in a header that does not end in a title."""
    if at := re.fullmatch(r"(.+?) (?:at |@ ?)(.+)", text):
        return at[1], at[2]
    if (bracketed := re.fullmatch(r"(.+?) ?\(([^()]+)\)", text)) and TITLE.search(bracketed[2]):
        return bracketed[2].strip(), bracketed[1]
    first, *rest = split_commas(text) or [""]
    word = TITLE.search(text)
    if not rest and word and word.start() and len(text[word.end() :].split()) > 1:
        return text[: word.end()], text[word.end() :].strip()
    return (first, ", ".join(rest)) if rest and not COMPANY.search(first) else ("", text)


def split_title(role: Work, *, alone: bool, banner: str) -> None:
    """Finds the employer inside the title's own piece: "Analyst, Acme" or "Analyst at Acme"."""
    text = role.position
    at = re.fullmatch(r"(.+?) (?:at |@ ?)(.+)", text, re.IGNORECASE)
    if at and title_rank(at[1]) > 0 and not (banner and at[2].islower()):
        role.position, role.name = at[1].strip(EDGES), at[2]
        return
    as_a = re.fullmatch(r"(.+?) as (?:an? )?(.+)", text)
    if as_a and alone and title_rank(as_a[1]) <= 0:
        role.name, role.position = as_a[1].strip(EDGES), as_a[2]
        return
    parts = split_commas(text)
    if len(parts) == 1 and min(map(title_rank, text.split(" / "))) <= 0 and "(" not in text:
        parts = text.split(" / ")
    ranks = [title_rank(part) for part in parts]
    if not alone and (min(ranks) >= 0 or (TEAM.search(text) and not FIRM.search(text))):
        return
    if banner and min(ranks) >= 0:
        role.name = banner
    elif len(parts) > 1 and ranks[0] < max(ranks):
        first = ranks.index(max(ranks))
        role.name, role.position = ", ".join(parts[:first]), ", ".join(parts[first:])
    elif len(parts) > 1:
        later = [i for i in range(1, len(parts)) if not is_department(parts[i])]
        if later:
            first = min(later, key=lambda i: ranks[i])
            role.position, role.name = ", ".join(parts[:first]), ", ".join(parts[first:])
    elif bracketed := re.fullmatch(r"(.+?) ?\( ?([^()]{4,}?) ?\)\.?", text):
        employer, title = sorted(bracketed.groups(), key=title_rank)
        if not (
            TERMS.fullmatch(employer) or is_department(employer) or TITLE.fullmatch(bracketed[2])
        ):
            role.name, role.position = employer, title
    elif (named := re.fullmatch(r"(?i)(.+) (internship)", text)) and not names_a_field(named[1]):
        role.name, role.position = named.groups()
    elif alone and (word := _last_title_word(text)):
        role.position, role.name = text[:word], text[word:].strip()


def _last_title_word(text: str) -> int:
    """Where the title ends in "SOFTWARE INTERN TAMARIND WORKS", or 0 if no employer follows it."""
    end = max((word.end() for word in TITLE.finditer(text)), default=0)
    rest = text[end:].strip()
    is_joined = re.match(r"(?i)(?:of|on|in|for|to|and)\b|\W", rest)
    is_name = len(rest) > 3 and rest[0].isupper() and not (is_joined or is_department(rest))
    return end if is_name and " " in text[:end] else 0
