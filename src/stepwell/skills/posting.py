"""Turns a posting's text into requirements. docs/contributor/skills.md gives the rules."""

from datetime import date

from pydantic import BaseModel

from stepwell.skills._asking import AskReader
from stepwell.skills._merging import requirements_from
from stepwell.skills._page import job_lines
from stepwell.skills._particulars import find_deadline, find_link, says_closed
from stepwell.skills._senses import OF_PROGRAMS, plain_words_of
from stepwell.skills._spotting import spots_in
from stepwell.skills.conditions import (
    is_eligibility_field,
    read_conditions,
)
from stepwell.skills.identity import guess_identity
from stepwell.skills.lists import distinct
from stepwell.skills.outline import Statement, clean_lines, outline
from stepwell.skills.requirement import Condition, Requirement

# Raise it when a change would read stored postings better: their pages then offer a new reading.
READER_VERSION = 1

_MOST_UNRECOGNISED = 20


class Posting(BaseModel):
    title: str | None = None
    company: str | None = None
    requirements: list[Requirement] = []
    eligibility: list[Condition] = []
    # Shown, but never scored: no resume can prove them.
    soft_skills: list[str] = []
    unrecognised: list[str] = []
    url: str | None = None
    deadline: date | None = None
    says_closed: bool = False
    # The `READER_VERSION` that read it.
    reader: int = 0


def read_posting(
    text: str, *, title: str | None = None, company: str | None = None, today: date | None = None
) -> Posting:
    """`title` and `company` are guessed from the text unless they are given.

    `today` settles a deadline such as "15 Jan" or "3 days left".
    """
    page = clean_lines(text)
    guessed_title, guessed_company = (None, None) if title and company else guess_identity(page)
    title, company = title or guessed_title, company or guessed_company
    lines = job_lines(page)
    statements = list(outline(lines))
    reader = AskReader(
        company, any(map(_lists_requirements, statements)), _plain_words(lines, title)
    )
    for statement in statements:
        is_byline = statement.text in (title, company) and statement.part == "unmarked"
        if not (is_byline or statement.text == title):
            reader.read(statement)
    if title:
        reader.read_title(title)
    return Posting(
        title=title,
        company=company,
        requirements=requirements_from(reader.asks or reader.hints),
        eligibility=read_conditions(statements, title),
        soft_skills=distinct(reader.soft_skills),
        unrecognised=distinct(reader.unrecognised)[:_MOST_UNRECOGNISED],
        url=find_link(lines),
        deadline=find_deadline(lines, today),
        says_closed=says_closed(lines),
        reader=READER_VERSION,
    )


def _plain_words(lines: list[str], title: str | None) -> frozenset[str]:
    text = "\n".join([title or "", *lines])
    if not plain_words_of(text, 0):
        return frozenset()
    spots = (spot for spot in spots_in(text) if not spot.is_ambiguous)
    return plain_words_of(text, len({s.skill.name for s in spots if s.skill.kind in OF_PROGRAMS}))


def _lists_requirements(statement: Statement) -> bool:
    return statement.part == "required" and not is_eligibility_field(statement)
