"""Divides a resume's lines at its headings."""

import re
from collections import Counter
from collections.abc import Container
from dataclasses import dataclass, field
from itertools import pairwise, takewhile

from stepwell.documents._topics import (
    MAIN_TOPICS,
    PENDING,
    RULE,
    Topic,
    heading_words,
    known_section,
)
from stepwell.documents.document import Line
from stepwell.documents.headings import find_headings
from stepwell.documents.resume._degrees import is_degree, is_school
from stepwell.documents.resume._fields import label_kind
from stepwell.documents.resume._shapes import is_sentence, names_a_field
from stepwell.documents.resume.addresses import EMAIL, URL
from stepwell.documents.resume.dates import take_period
from stepwell.documents.resume.pieces import split_pieces
from stepwell.documents.resume.vocabulary import (
    COMPANY,
    DEGREE,
    SCHOOL,
    TITLE,
    is_level,
    table_columns,
)
from stepwell.text._lexicon import words

OTHER_DETAILS = "Other details"
_INLINE = re.compile(r"([^:|]{2,45}?)((?: \|)? ?:(?!//) ?-?(?: \|)?| [-–—]+ | \| )\s*(\S.*)")
_BUILT = re.compile(r"(?i)^(?:built|developed|designed|implemented) |^tech\w* ?(?:stack|used)?:")
_OWN_PROJECT = re.compile(r"[Pp]roject(?: (?:[Nn]ame|[Tt]itle|[Ww]ork))?")
_NAMED = re.compile(
    r"""(?i)((?:\w+ ){0,3}(?:project|internship|training))( (?:at|on|with) | ?[("“])"""
    r"""([^\d()"“”:|]{3,60})[)"”]?"""
)
_MAKING = re.compile(r"(?i)\b(?:made|buil[dt]|creat|hands|develop|did|done)")
_PARTICULAR = words("people", "particulars")
_DECLARES = re.compile(r"(?i)\W?i,? (?:do )?(?:here ?by|solemnly|declare)")
_SIGNED = re.compile(r"(?i)(?:place|date) ?(?:[:–-]|$)")


@dataclass
class Passage:
    topic: Topic
    title: str
    lines: list[Line] = field(default_factory=list)


def split_sections(lines: list[Line]) -> list[Passage]:
    """The first passage is the top of the page, and has no title."""
    headings = find_headings(lines)
    looks = {(lines[index].style, lines[index].text.isupper()) for index in headings}
    inline = {i: found for i, line in enumerate(lines) if (found := _inline_heading(line))}
    uses = Counter(topic for topic, _, _ in inline.values())
    named = {i for i in headings if i in inline and inline[i][0] in ("work", "projects")}
    headings = {index: topic for index, topic in headings.items() if index not in named}
    headings |= _invented_headings(lines, headings, looks, inline)
    topics = set(headings.values())
    passages = [Passage("contact", "")]
    for index, line in enumerate(lines):
        current = passages[-1].topic
        if index in headings:
            title = line.text.strip(RULE + ".:–—")
            # A heading may be repeated on the next page, in the middle of an entry.
            if _is_second_word(title, headings[index], passages[-1]):
                passages[-1].title += f" {title}"
            elif title.lower() != passages[-1].title.lower():
                passages.append(Passage(headings[index], title))
            continue
        if index in inline:
            topic, title, rest = inline[index]
            is_alike = (line.style, title.isupper()) in looks and (line.bold or title.isupper())
            # "Skills: ..." under every project, or "Languages: ..." under Skills, heads nothing.
            is_field = current in ("work", "projects") and label_kind(title) in ("tools", "about")
            is_field = is_field or (current == "work" and bool(_OWN_PROJECT.fullmatch(title)))
            is_degrees_own = current == "education" and topic == "projects"
            if is_degrees_own and _has_more_schools(lines, index, headings):
                passages.insert(-1, Passage(topic, title, [rest]))
                continue
            is_first = topic in MAIN_TOPICS and topic not in topics and topic != current
            is_elsewhere = topic in ("work", "projects") and current not in ("work", "projects")
            if (
                index in named
                or (is_first and (uses[topic] == 1 or is_elsewhere) and (is_alike or not is_field))
                or (not headings and current != "skills" and line.spaced)
                or (is_alike and not is_field and current != "skills" and topic != current)
                or (is_alike and topic == current == "work")
            ):
                passages.append(Passage(topic, title, [rest]))
                continue
        if current in ("work", "projects", "education", "skills", "languages") and _closes(
            lines, index
        ):
            passages.append(Passage("contact", OTHER_DETAILS))
        elif (
            current != "education" and "education" not in topics and _opens_table(lines, index)
        ) or (current in ("projects", "other") and _resumes_schools(line, passages)):
            passages.append(Passage("education", ""))
        passages[-1].lines.append(line)
    return _without_repeats(_from_the_top(passages))


def _is_second_word(title: str, topic: Topic, above: Passage) -> bool:
    """In a narrow margin "Work experience" wraps, and a line of the section comes between."""
    is_first_word = above.title.lower() in ("work", "project") and len(above.lines) == 1
    return is_first_word and above.topic == topic == known_section(f"{above.title} {title}")


def _from_the_top(passages: list[Passage]) -> list[Passage]:
    """A first line such as "Internship" heads no section if the student's address comes next."""
    top, *rest = passages
    if top.lines or not rest or rest[0].topic not in ("work", "other"):
        return passages
    if not any(EMAIL.search(line.text) for line in rest[0].lines[:3]):
        return passages
    return [Passage("contact", "", rest[0].lines), *rest[1:]]


def _without_repeats(passages: list[Passage]) -> list[Passage]:
    """A page may be in the file twice."""
    said = {(x.title, *(line.text for line in x.lines)): x for x in reversed(passages)}
    kept = set(map(id, said.values()))
    return [x for x in passages if id(x) in kept]


def _has_more_schools(lines: list[Line], index: int, headings: Container[int]) -> bool:
    below = takewhile(lambda at: at not in headings, range(index + 1, min(index + 8, len(lines))))
    return any(DEGREE.match(lines[at].text) and is_degree(lines[at].cells[0]) for at in below)


def _invented_headings(
    lines: list[Line], known: dict[int, Topic], looks: set[tuple[str, bool]], inline: Container[int]
) -> dict[int, Topic]:
    """Unknown words head a section if they are set as headings are, over what no other holds."""
    starts = [
        index
        for index, line in enumerate(lines)
        if index in known
        or (
            index > 1
            and line.spaced
            and (line.style, line.text.isupper()) in looks
            and (line.bold or line.size > 1.08 or line.text.isupper())
            and not (index - 1 in known or index in inline or line.bullet)
            and heading_words(line.text)
            and not any(x.search(line.text) for x in (DEGREE, SCHOOL, TITLE, COMPANY))
        )
    ]
    found: dict[int, Topic] = {}
    for start, end in pairwise([*starts, len(lines)]):
        topic = (
            None if start in known else topic_by_content(lines[start + 1 : end], lines[start].text)
        )
        if topic and topic not in (*known.values(), *found.values()):
            found[start] = topic
    return found


def _closes(lines: list[Line], index: int) -> bool:
    """A declaration or personal particulars may follow the last section under no heading."""
    text = lines[index].text
    if _DECLARES.match(text):
        return True
    if _SIGNED.match(text) and len(lines) - index < 5:
        last = [line.text.lower() for line in lines[index:]]
        return all(len(x) < 60 for x in last) and any("place" in x for x in last)
    label = _PARTICULAR.match(text)
    return bool(label) and not re.match(r"(?i)lang|hobb", text) and ":" in text[:24]


def _resumes_schools(line: Line, passages: list[Passage]) -> bool:
    """A degree may have its own "Projects" below it, and then comes the next school."""
    if line.bullet or not line.spaced or len(line.text) > 120:
        return False
    pieces = split_pieces(line.text)
    if not (any(map(is_level, pieces)) and is_school(pieces[0])):
        return False
    schools = next((x.lines for x in passages if x.topic == "education"), [])
    return bool(schools) and schools[0].style == line.style


def _opens_table(lines: list[Line], index: int) -> bool:
    if not table_columns(lines[index].cells):
        return False
    return any(is_degree(cell) for line in lines[index + 1 : index + 3] for cell in line.cells)


def _inline_heading(line: Line) -> tuple[Topic, str, Line] | None:
    """A heading that shares its line with the start of its section."""
    found = _INLINE.fullmatch(line.text)
    if not (found and known_section(found[1])) and (named := _NAMED.fullmatch(line.text)):
        is_name = not (PENDING.search(named[3]) or names_a_field(named[3]))
        found = named if is_name and (line.bold or named[1].isupper() or line.spaced) else found
    if not found or line.bullet or URL.fullmatch(found[3]) or table_columns(line.cells):
        return None
    label, mark, rest = found.groups()
    names_project = label_kind(label) == "name" and "project" in label.lower()
    topic = "projects" if names_project else known_section(label)
    is_marked = (
        line.bold
        or label.isupper()
        or names_project
        or line.spaced
        or mark.strip()[:1] in (":", "|")
    )
    if not topic or topic == "contact" or not is_marked:
        return None
    # The label stays where the next project is likely to have one too.
    cells = [f"{label}: {rest}"] if names_project else rest.split(" | ")
    return topic, label, Line(cells=cells, style=line.style, bold=line.is_all_bold)


def topic_by_content(lines: list[Line], title: str = "") -> Topic | None:
    """For a section under a heading of the writer's own invention, or under none."""
    headers = [x.text for x in lines if (x.bold or not x.bullet) and len(x.text) < 140]
    ranges = sum(bool((p := take_period(text)[0]) and p.is_range) for text in headers)
    titles = sum(bool(TITLE.search(text)) for text in headers)
    schools = sum(bool(SCHOOL.search(text)) for text in headers)
    if schools > titles and any(
        DEGREE.match(text.split(" | ")[-1]) or DEGREE.match(text) for text in headers
    ):
        return "education"
    interns = any(re.search(r"(?i)\bintern\b|\btrainee\b", text) for text in headers[:2])
    if interns or (ranges and titles >= ranges):
        return "work"
    built = sum(bool(_BUILT.search(line.text)) for line in lines)
    is_made = _MAKING.search(title) or (built and built >= len(lines) / 4)
    return "projects" if is_made and lines and not is_sentence(lines[0].text) else None
