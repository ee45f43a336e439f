"""Divides a resume's lines at its headings."""

from collections import Counter
from dataclasses import dataclass, field

from stepwell.documents.document import Line
from stepwell.documents.headings import Topic, find_headings, known_section
from stepwell.documents.resume.dates import take_period
from stepwell.documents.resume.pieces import split_label
from stepwell.documents.resume.vocabulary import DEGREE, SCHOOL, TITLE, table_columns

_MAIN = ("work", "education", "projects", "skills", "summary")


@dataclass
class Passage:
    topic: Topic
    title: str
    lines: list[Line] = field(default_factory=list)


def split_sections(lines: list[Line]) -> list[Passage]:
    """The first passage is the top of the page, and has no title."""
    headings = find_headings(lines)
    inline = {i: found for i, line in enumerate(lines) if (found := _inline_heading(line))}
    uses = Counter(topic for topic, _, _ in inline.values())
    passages = [Passage("contact", "")]
    for index, line in enumerate(lines):
        current = passages[-1].topic
        if index in headings:
            passages.append(Passage(headings[index], line.text.strip(" :-–—")))
            continue
        if index in inline:
            topic, title, rest = inline[index]
            # "Skills: ..." under every project, or "Languages: ..." under Skills, heads nothing.
            is_only = topic in _MAIN and uses[topic] == 1 and topic not in headings.values()
            is_field = current in ("work", "projects") and title.lower().startswith("tech")
            if (is_only and not is_field) or (not headings and current != "skills" and line.spaced):
                passages.append(Passage(topic, title, [rest]))
                continue
        passages[-1].lines.append(line)
    return passages


def _inline_heading(line: Line) -> tuple[Topic, str, Line] | None:
    """A heading that shares its line with the start of its section."""
    label, rest = split_label(line.text)
    cells = rest.split(" | ") if label else line.cells[1:]
    label = label or line.cells[0]
    topic = known_section(label)
    if not topic or topic == "contact" or line.bullet or not any(cells):
        return None
    return None if table_columns(line.cells) else (topic, label, Line(cells=cells))


def topic_by_content(lines: list[Line]) -> Topic | None:
    """For a section under a heading of the writer's own invention, or under none."""
    headers = [line.text for line in lines if not line.bullet and len(line.text) < 140]
    ranges = sum(bool((p := take_period(text)[0]) and p.is_range) for text in headers)
    titles = sum(bool(TITLE.search(text)) for text in headers)
    schools = sum(bool(SCHOOL.search(text)) for text in headers)
    if schools > titles and any(DEGREE.match(text) for text in headers):
        return "education"
    return "work" if ranges and titles >= ranges else None
