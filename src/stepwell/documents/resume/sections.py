"""Divides a resume's lines at its headings."""

import re
from collections import Counter
from dataclasses import dataclass, field

from stepwell.documents.document import Line
from stepwell.documents.headings import Topic, find_headings, known_section
from stepwell.documents.lexicon import words
from stepwell.documents.resume.addresses import URL
from stepwell.documents.resume.dates import take_period
from stepwell.documents.resume.degrees import is_degree
from stepwell.documents.resume.fields import label_kind
from stepwell.documents.resume.shapes import is_sentence
from stepwell.documents.resume.vocabulary import DEGREE, SCHOOL, TITLE, table_columns
from stepwell.documents.topics import MAIN_TOPICS

OTHER_DETAILS = "Other details"
_INLINE = re.compile(r"([^:|]{2,45}?)((?: \|)? ?:(?!//) ?-?(?: \|)?| [-–—]+ | \| )\s*(\S.*)")
_BUILT = re.compile(r"(?i)^(?:built|developed|designed|implemented) |^tech\w* ?(?:stack|used)?:")
_PARTICULAR = words("people", "particulars")
_CLOSING = re.compile(r"(?i)i (?:do )?(?:here ?by|solemnly)|i declare|(?:place|date) ?[:–-]")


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
    looks = {(lines[index].style, lines[index].text.isupper()) for index in headings}
    passages = [Passage("contact", "")]
    for index, line in enumerate(lines):
        current = passages[-1].topic
        if index in headings:
            passages.append(Passage(headings[index], line.text.strip(" :-–—")))
            continue
        if index in inline:
            topic, title, rest = inline[index]
            # "Skills: ..." under every project, or "Languages: ..." under Skills, heads nothing.
            is_only = topic in MAIN_TOPICS and uses[topic] == 1 and topic not in headings.values()
            is_field = current in ("work", "projects") and label_kind(title) in ("tools", "about")
            is_set_alike = (line.style, title.isupper()) in looks and (line.bold or title.isupper())
            is_new = topic in ("work", "projects") and topic != current and not is_field
            is_elsewhere = current not in ("work", "projects", "education") or is_set_alike
            if (
                (is_only and not (is_field and not is_set_alike))
                or (not headings and current != "skills" and line.spaced)
                or (is_new and is_elsewhere and topic not in headings.values())
                or (is_set_alike and not is_field and current != "skills" and topic != current)
                or (is_set_alike and topic == current == "work")
            ):
                passages.append(Passage(topic, title, [rest]))
                continue
        if current in ("work", "projects", "education", "skills") and _closes(lines, index):
            passages.append(Passage("contact", OTHER_DETAILS))
        elif current != "education" and _opens_marks_table(lines, index, headings):
            passages.append(Passage("education", ""))
        passages[-1].lines.append(line)
    return passages


def _closes(lines: list[Line], index: int) -> bool:
    """A declaration or personal particulars may follow the last section under no heading."""
    text = lines[index].text
    if found := _CLOSING.match(text):
        is_signed = (
            all(len(line.text) < 60 for line in lines[index:][:5]) and len(lines) - index < 5
        )
        return found[0][0] in "iI" or (
            is_signed and any("place" in x.text.lower() for x in lines[index:])
        )
    label = _PARTICULAR.match(text)
    return bool(label) and not re.match(r"(?i)lang|hobb", text) and ":" in text[:24]


def _opens_marks_table(lines: list[Line], index: int, headings: dict[int, Topic]) -> bool:
    if "education" in headings.values() or not table_columns(lines[index].cells):
        return False
    return any(is_degree(cell) for line in lines[index + 1 : index + 3] for cell in line.cells)


def _inline_heading(line: Line) -> tuple[Topic, str, Line] | None:
    """A heading that shares its line with the start of its section."""
    found = _INLINE.fullmatch(line.text)
    if not found or line.bullet or URL.fullmatch(found[3]) or table_columns(line.cells):
        return None
    label, mark, rest = found.groups()
    names_project = label_kind(label) == "name" and "project" in label.lower()
    topic = "projects" if names_project else known_section(label)
    is_marked = line.bold or label.isupper() or names_project or ":" in mark or "|" in mark
    if not topic or topic == "contact" or not is_marked:
        return None
    # The label stays where the next project is likely to have one too.
    cells = line.cells if names_project else rest.split(" | ")
    return topic, label, Line(cells=cells, style=line.style, bold=line.bold and not line.lead)


def topic_by_content(lines: list[Line]) -> Topic | None:
    """For a section under a heading of the writer's own invention, or under none."""
    headers = [line.text for line in lines if not line.bullet and len(line.text) < 140]
    ranges = sum(bool((p := take_period(text)[0]) and p.is_range) for text in headers)
    titles = sum(bool(TITLE.search(text)) for text in headers)
    schools = sum(bool(SCHOOL.search(text)) for text in headers)
    if schools > titles and any(DEGREE.match(text) for text in headers):
        return "education"
    interns = any(re.search(r"(?i)\bintern\b|\btrainee\b", text) for text in headers[:2])
    if interns or (ranges and titles >= ranges):
        return "work"
    built = sum(bool(_BUILT.search(line.text)) for line in lines)
    return (
        "projects" if built and built >= len(lines) / 4 and not is_sentence(lines[0].text) else None
    )
