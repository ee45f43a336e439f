"""Every span of a JSON Resume document, with its section and what naming a skill there means."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from datetime import UTC, date, datetime, time
from typing import Any, Literal

from stepwell.skills._cutoffs import school_stage
from stepwell.text._stance import Stance

Section = Literal[
    "skills", "work", "projects", "summary", "education", "courses", "activities", "languages",
    "personal", "interests", "plans", "references",
]  # fmt: skip

STANCE_IN: dict[Section, Stance] = {
    "skills": "listed",
    "work": "done",
    "projects": "done",
    "summary": "listed",
    "education": "listed",
    "courses": "listed",
    "activities": "listed",
    "languages": "listed",
    "personal": "listed",
    "interests": "learning",
    "plans": "wished",
    "references": "others",
}

# Names of employers and schools are left out: working at Oracle is not knowing Oracle.
_FIELDS: list[tuple[str, Section, tuple[str, ...]]] = [
    ("work", "work", ("highlights", "summary", "position")),
    ("projects", "projects", ("highlights", "description", "name")),
    ("volunteer", "work", ("highlights", "summary", "position")),
    ("publications", "projects", ("name", "summary")),
    ("education", "education", ("area", "studyType", "highlights", "summary")),
    ("education", "courses", ("courses",)),
    ("certificates", "courses", ("name",)),
    ("awards", "activities", ("title", "summary")),
    ("languages", "languages", ("language",)),
    ("basics", "summary", ("label", "summary")),
]
# The first that fits a heading, or a line's own label, wins.
_HEADING_WORDS: dict[Section, str] = {
    "references": r"^refere(?:nces?|es?)\b",
    "plans": r"to learn|goals|future|planned|upcoming|incoming|wish",
    "interests": r"of interests?|(?:technical|research|academic) interests"
    r"|^(?:currently )?(?:learning|exploring)$",
    "personal": r"hobb|^(?:other |my )?interests|personal (?!project|skill)|declaration|bio.?data"
    r"|\baddress\b|family",
    "projects": r"project|experience|responsibilit|open.source|research\b",
    "courses": r"course|certif|training|workshop|subjects|electives",
    "skills": r"skills|tools|software|technolog",
}
_HEADINGS = {section: re.compile(words, re.I) for section, words in _HEADING_WORDS.items()}
_LABEL = re.compile(r"([^:|]{2,40}?) ?[:|]")
_SHORT_FORM = re.compile(r"\b[A-Z]{3,4}\b")


@dataclass(frozen=True)
class Span:
    section: Section
    text: str
    # The items, when the span is a list of skills. `text` is then its label.
    terms: tuple[str, ...] = ()
    ended: datetime | None = None
    # A job's title or a headline, in which "ML engineer" is the writer.
    is_own_title: bool = False
    # A project's name, which has its capitals whatever it means.
    is_name: bool = False


def spans_of(resume: Mapping[str, Any]) -> Iterator[Span]:
    for group in entries(resume, "skills"):
        name, terms = text_of(group, "name"), tuple(texts(group, "keywords"))
        level = text_of(group, "level")
        label = f"{name} ({level})" if level else name
        if terms:
            yield Span(_lesser_section(name) or "skills", label, terms)
        else:
            yield Span("skills", "", (label,))
    for part, section, keys in _FIELDS:
        for entry in entries(resume, part):
            ended = _end_of(entry) if STANCE_IN[section] == "done" else None
            at_school = part == "education" and school_stage(text_of(entry, "studyType"))
            for key in keys:
                for text in texts(entry, key):
                    # At school, PCB is physics, chemistry and biology.
                    words = _SHORT_FORM.sub("", text) if at_school else text
                    own_title = key == "position" or part == "basics"
                    is_name = (part, key) == ("projects", "name")
                    yield Span(
                        _section_of_line(words, section), words, (), ended, own_title, is_name
                    )
            if section != "courses" and (keywords := tuple(texts(entry, "keywords"))):
                yield Span(section, text_of(entry, "name"), keywords, ended)
    for kept in entries(resume, "sections"):
        title = text_of(kept, "title")[:120]
        section = next((s for s, words in _HEADINGS.items() if words.search(title)), "activities")
        for line in texts(kept, "lines"):
            yield Span(_section_of_line(line, section), line)


def _lesser_section(label: str) -> Section | None:
    """A label can take its line out of its section: "Hobbies: ..." under Skills."""
    lesser: tuple[Section, ...] = ("references", "plans", "interests", "personal")
    return next((section for section in lesser if _HEADINGS[section].search(label[:120])), None)


def _section_of_line(line: str, section: Section) -> Section:
    label = _LABEL.match(line.removeprefix("- "))
    is_own = label and STANCE_IN[section] == "listed"
    return (_lesser_section(label[1]) if label and is_own else None) or section


def entries(resume: Mapping[str, Any], part: str) -> list[Mapping[str, Any]]:
    return [e for e in _as_list(resume.get(part)) if isinstance(e, Mapping)]


def texts(entry: Mapping[str, Any], *keys: str) -> Iterator[str]:
    return (text for key in keys for text in _as_list(entry.get(key)) if isinstance(text, str))


def text_of(entry: Mapping[str, Any], *keys: str) -> str:
    return " ".join(texts(entry, *keys))


def _as_list(value: object) -> list[object]:
    return value if isinstance(value, list) else [value]


def date_in(entry: Mapping[str, Any], key: str, *, usual_month: int, day: int) -> date | None:
    """A resume gives a year, and perhaps a month."""
    found = re.match(r"((?:19|20)\d\d)(?:-(0[1-9]|1[0-2]))?", str(entry.get(key)))
    return date(int(found[1]), int(found[2] or usual_month), day) if found else None


def _end_of(entry: Mapping[str, Any]) -> datetime | None:
    day = date_in(entry, "endDate", usual_month=12, day=28)
    return datetime.combine(day, time.min, UTC) if day else None
