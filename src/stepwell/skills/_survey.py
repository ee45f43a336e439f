"""The skills that a whole document names. In a posting, those outside the job are set apart."""

import re
from collections.abc import Iterator
from itertools import accumulate
from typing import Literal

from pydantic import BaseModel

from stepwell.skills import emphasis
from stepwell.skills._page import heading_lines, job_lines
from stepwell.skills._titles import find_title
from stepwell.skills._topics import OTHER_PARTIES, names_colleagues
from stepwell.skills.catalogue import IDEAS
from stepwell.skills.headings import Part
from stepwell.skills.mentions import Mention, find_mentions
from stepwell.skills.outline import clean_lines, heading_of
from stepwell.text._sentences import sentence_spans

Place = Literal["page", "employer", "job_title"]
_Where = Part | Literal["page", "job_title"]

_ADDRESSES_A_READER = re.compile(r"\b(?:your?|we|our|candidates?|applicants?)\b", re.I)
_ENOUGH_FOR_A_POSTING = 4
_REACH = 200
_THE_READER = re.compile(r"\b(?:your?|candidates?|role|intern)\b", re.I)
_THE_EMPLOYER = re.compile(r"\b(?:we|our|us|its|is (?:an?|the)|leading|leader)\b", re.I)
_NAMES_A_JOB = re.compile(
    r"(?: ?/ ?\w+)?(?: [\w-]+)? (?:developer|engineer|architect|consultant|specialist|expert)s?\b"
    r"| (?:role|position)\b",
    re.I,
)
_QUALIFIES_A_JOB = re.compile(
    r"\b(?:developer|engineer)(?: \([^()]{,12}\))? ?[(–-](?: ?[\w.+#]+ ?[/,]?){0,4} ?$"
    r"|^\W*as an? $",
    re.I,
)
_BENEFITS = re.compile(r"\b(?:benefits|perks|we offer)\b", re.I)
_SOLD_AS = re.compile(
    r"(?:[ -]based)? (?:solutions?|products?|customers|community|partner)\b", re.I
)


class Aside(Mention):
    place: Place


class Survey(BaseModel):
    mentions: list[Mention] = []
    elsewhere: list[Aside] = []


def survey(text: str) -> Survey:
    mentions = find_mentions(text)
    if len(_ADDRESSES_A_READER.findall(text)) < _ENOUGH_FOR_A_POSTING:
        return Survey(mentions=mentions)
    found, sentences = Survey(), _sentences(text)
    part: _Where = "page"
    start = end = 0
    for mention in mentions:
        while end <= mention.start:
            start, end, part = next(sentences, (start, len(text), part))
        if place := _place(mention, text, start, end, part):
            found.elsewhere.append(Aside(**dict(mention), place=place))
        else:
            found.mentions.append(mention)
    return found


def _sentences(text: str) -> Iterator[tuple[int, int, _Where]]:
    """Each with the part of the posting that it stands in."""
    rows = text.splitlines(keepends=True)
    starts = accumulate(map(len, rows), initial=0)
    page = clean_lines(text)
    title = find_title(heading_lines(page), page)
    part: _Where = "unmarked"
    for row, at, line in zip(rows, starts, job_lines(page), strict=False):
        if named := heading_of(line):
            part = "page" if named == "aside" and _BENEFITS.search(line) else named
        where: _Where = "page" if not line else "job_title" if line == title else part
        for start, end in sentence_spans(row):
            yield at + start, at + end, where


def _place(mention: Mention, text: str, start: int, end: int, part: _Where) -> Place | None:
    if part == "page" or part == "job_title":
        return part
    before = text[max(start, mention.start - _REACH) : mention.start]
    if emphasis.asks_for_knowledge(text[start:end]):
        return None
    names_a_job = _NAMES_A_JOB.match(text, mention.end) or _QUALIFIES_A_JOB.search(before)
    if names_a_job and part not in ("required", "preferred"):
        return "job_title"
    is_idea = mention.kind in IDEAS
    is_of_others = OTHER_PARTIES.search(before) or _BENEFITS.search(before)
    if is_of_others or (is_idea and names_colleagues(text, before, mention.end)):
        return "employer"
    if part in ("required", "preferred", "duties") or _THE_READER.search(before):
        return None
    if _SOLD_AS.match(text, mention.end):
        return "employer"
    # A firm that speaks of its tools hints at the job's. One that speaks of its field does not.
    is_no_hint = part != "unmarked" or is_idea
    sentence = text[start:end]
    of_employer = _THE_EMPLOYER.search(before) or (
        _THE_EMPLOYER.search(sentence) and not _THE_READER.search(sentence) and ":" not in sentence
    )
    return "employer" if is_no_hint and of_employer else None
