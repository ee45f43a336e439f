"""The shape of the whole: its sections, its length, and what software can read of it."""

import re
from collections.abc import Iterator
from itertools import pairwise

from stepwell.documents.document import ReadingWarning
from stepwell.documents.resume.vocabulary import DEGREE, SCHOOL
from stepwell.documents.review._editing import GOES_ON, entries_of, name_of, recency
from stepwell.documents.review._finding import Edit, Finding, Fix, Spot, Weight
from stepwell.documents.review._subject import Subject, sign
from stepwell.text._verbs import opening_verb

_LOSSES: dict[str, Weight] = {
    "scanned": "high",
    "unread_pages": "high",
    "unreadable_characters": "medium",
    "text_boxes": "medium",
    "columns": "low",
    "tables": "low",
}
_YEARS_FOR_TWO_PAGES = 4
_SPILL_WORDS = 850


def missing_sections(subject: Subject) -> Iterator[Finding]:
    """Only where nothing in the text could be one, as the reader may have missed its heading."""
    if "letter_spacing" in subject.file.warnings:
        return
    resume, headed = subject.resume, {topic for topic, _ in subject.headings}
    lines = subject.spots_of("sections")
    told = (cell.text for cell in subject.cells if len(cell.text.split()) > 7)
    deeds = [text for text in told if (verb := opening_verb(text)) and verb[1] == "past"]
    has_degree = any(DEGREE.search(x.text) and SCHOOL.search(x.text) for x in lines)
    if not (resume.education or has_degree or "education" in headed):
        yield _missing("high", "Education", "your degree, college and year")
    if not (resume.projects or resume.work or len(deeds) > 1 or headed & {"work", "projects"}):
        yield _missing("high", "Projects", "something that you made, even for a course")
    has_list = any(
        re.search(r"(?i)tools|software|skills|technolog", x.entry + x.text[:20]) for x in lines
    )
    if not (resume.skills or has_list or "skills" in headed):
        yield _missing("medium", "Skills", "the tools and languages that you have used")


def _missing(weight: Weight, heading: str, what: str) -> Finding:
    return Finding(
        kind="missing_section",
        weight=weight,
        title=f"No {heading.lower()} section was found",
        advice=f"A reader, and their software, looks for one. Under the plain heading “{heading}”, "
        f"give {what}.",
        needs_correction=True,
    )


def length(subject: Subject) -> Iterator[Finding]:
    began = min((role.start_date for role in subject.resume.work if role.start_date), default="")
    is_seasoned = began and subject.today.year - int(began[:4]) > _YEARS_FOR_TWO_PAGES
    pages = subject.pages
    # Without real pages, only a length that no layout could save is sure.
    is_sure = subject.file.pages or len(subject.file.text.split()) > _SPILL_WORDS or pages > 2
    if pages > (2 if is_seasoned else 1) and is_sure:
        yield Finding(
            kind="length",
            weight="medium" if pages > 2 else "low",
            title=f"It runs to {'' if subject.file.pages else 'at least '}{pages} pages",
            advice="A first reading takes seconds, and seldom reaches the second page. One page is "
            "usual for a student. Make the other fixes first, then cut what is oldest or weakest.",
            faults=["long"],
            fixes=[Fix(label="Fit it to one page", fits_page=True)],
        )


def section_order(subject: Subject) -> Iterator[Finding]:
    """Beside a sidebar, the order of the text is not the order in which the eye meets it."""
    if not subject.file.has_layout or {"columns", "text_boxes"} & set(subject.file.warnings):
        return
    topics = [topic for topic, _ in subject.headings]
    best = min((topics.index(x) for x in ("work", "projects") if x in topics), default=0)
    lesser = [
        mark
        for index, (topic, mark) in enumerate(subject.headings[:best])
        if sign("lesser_headings").search(mark.text)
        and (topic != "contact" or index > 1)
        and topic != "skills"
    ]
    is_far = best and (subject.headings[best][1].start or 0) > len(subject.file.text) / 2
    opens_weakly = {"education", "work", "projects", "skills", "summary"}.isdisjoint(topics[:3])
    is_led_by_hobbies = any(sign("hobby_headings").match(mark.text) for mark in lesser)
    if len(lesser) > 1 or (lesser and (is_far or opens_weakly or is_led_by_hobbies)):
        yield Finding(
            kind="order",
            weight="medium" if is_far else "low",
            title="Your best work comes too late",
            advice=f"“{lesser[0].text}” stands above “{subject.headings[best][1].text}”. The top "
            "half of the page gets most of the attention, so give it to education, experience and "
            "projects.",
            marks=lesser,
            fixes=[Fix(label="Put the sections in the usual order")],
        )


def entry_order(subject: Subject) -> Iterator[Finding]:
    for part, heading in (("education", "Education"), ("work", "Experience")):
        entries = entries_of(subject.resume, part)
        ends = [recency(entry) for entry in entries]
        is_rising = len(ends) > 1 and all(ends) and all(a < b for a, b in pairwise(ends))
        # A club post that goes on is often listed under a finished internship, with good reason.
        is_chosen = part == "work" and ends[-1:] == [GOES_ON]
        if is_rising and ends[0][:4] != ends[-1][:4] and not is_chosen:
            names = [name_of(entry) for entry in entries]
            fix = Fix(
                label=f"Put the newest first, under {heading}",
                before="\n".join(names),
                after="\n".join(reversed(names)),
                edits=[Edit(does="newest_first", at=Spot(part=part))],
            )
            yield Finding(
                kind="order",
                weight="low",
                title=f"{heading} starts with the oldest",
                advice="A reader takes the first entry for your latest, and may read no further.",
                where=heading,
                fixes=[fix],
            )


def lost_by_parsers(subject: Subject) -> Iterator[Finding]:
    codes = [code for code in _LOSSES if code in subject.file.warnings]
    if codes:
        messages = (warning.message for warning in ReadingWarning.of(*codes))
        yield Finding(
            kind="parsing",
            weight=_LOSSES[codes[0]],
            title="Hiring software may misread this file",
            advice=f"{' '.join(messages)} One column of plain text is safest.",
            faults=codes,
            fixes=[Fix(label="Print it in one plain column")],
        )
