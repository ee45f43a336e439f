"""Which entries under a heading about work are jobs."""

import re

from stepwell.documents.resume._fields import split_field
from stepwell.documents.resume._shapes import is_sentence, opens_with_verb
from stepwell.documents.resume._standing import (
    LESSON,
    PLACEMENT,
    is_tools,
    names_a_job,
    names_a_product,
)
from stepwell.documents.resume.dates import take_period
from stepwell.documents.resume.entries import Entry
from stepwell.documents.resume.vocabulary import COMPANY, TITLE
from stepwell.text._lexicon import words

_BLANK = words("work", "blanks")
_CONTEST = words("work", "contests")
_HELD = re.compile(r"(?i)^(?:role|position|designation)\b|\b(?:research|thesis|prof)")
_AT_EMPLOYER = re.compile(r"\b(?:at|with|for|from) [“\"]?[A-Z]|\bas an? .* in [“\"]?[A-Z]")


def is_blank(entry: Entry) -> bool:
    """Whether it is a template's unfilled entry, or says that there has been no job."""
    texts = [line.text for line in entry.header if not split_field(line.text)]
    rest = _BLANK.sub("", " ".join(texts))
    is_named = (TITLE.search(rest) and not is_sentence(texts[0])) or COMPANY.search(rest)
    return any(map(_BLANK.search, texts)) and not (is_named or entry.is_dated)


def is_remark(entry: Entry) -> bool:
    """A sentence with no date, title or employer in it, such as a contest that was entered."""
    text = " | ".join(line.text for line in entry.header)
    first = entry.header[0].text if entry.header else ""
    if _CONTEST.search(first) and not (entry.body or TITLE.search(text) or PLACEMENT.search(text)):
        return True
    if is_tools(first) and len(entry.header) == 1 and not entry.body:
        return True
    if LESSON.match(first) and not re.search(r"(?i)\bintern|train", text):
        return True
    is_held = names_a_job(text)
    if opens_with_verb(first) and not re.search(r"(?i)intern|train|freelanc", text):
        # "Showed my skill as a developer" names a trade, and nowhere that it was followed.
        is_held = is_held and bool(_AT_EMPLOYER.search(text))
    is_told = bool(re.search(r"(?i)\bwork(?:ed|ing)|\bcompleted|^.{0,30}experience.{0,50}$", text))
    is_told = is_told or entry.is_dated
    is_plain = opens_with_verb(first) or (len(entry.header) == 1 and not entry.header[0].bold)
    return is_plain and is_sentence(first) and not (is_held or is_told)


def names_a_post(entry: Entry) -> bool:
    """Under "Research experience" may stand only the title of a paper."""
    texts = [line.text for line in entry.header if not split_field(line.text)]
    is_held = any(map(names_a_job, texts)) or any(_HELD.search(x.text) for x in entry.header)
    lasted = any((period := take_period(text)[0]) and period.is_range for text in texts)
    return is_held or lasted or (entry.is_dated and len(texts) > 1)


def is_project(entry: Entry) -> bool:
    """Something built, which a student with no job has put under "Experience"."""
    texts = [line.text for line in entry.header]
    if not texts or is_sentence(texts[0]):
        return False
    if any(map(names_a_job, texts)):
        # "Voice Assistant for Farmers" has a title's word in it.
        is_long = len(texts) == 1 and " for " in texts[0] and not entry.is_dated
        is_placed = PLACEMENT.search(texts[0]) or COMPANY.search(texts[0])
        return is_long and names_a_product(texts[0]) and not (is_placed or "," in texts[0])
    told = " ".join(line.text for line in entry.body[:1])
    is_called_one = re.search(r"(?i)\bproject\b", f"{texts[0]} {told}") and len(texts) == 1
    return bool(is_called_one or names_a_product(texts[0])) and not PLACEMENT.search(told)


def is_job(entry: Entry) -> bool:
    text = " | ".join([entry.group, *(line.text for line in entry.header)])
    if re.search(r"(?i)\bintern(?:ship)?s?\b|trainee", text):
        return True
    is_placed = PLACEMENT.search(text) or re.search(r"(?i)\b(?:pvt|ltd|inc|llp)\b", text)
    return (
        bool(is_placed or (COMPANY.search(text) and TITLE.search(text)))
        and "project" not in text.lower()
    )
