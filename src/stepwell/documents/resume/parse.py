"""From a document's lines to a resume's fields. What fits no field is kept as text."""

import json
import re
from itertools import takewhile

from stepwell.documents.document import Document, Line
from stepwell.documents.headings import known_section, likely_section
from stepwell.documents.resume import contact
from stepwell.documents.resume.addresses import Links
from stepwell.documents.resume.education import read_education
from stepwell.documents.resume.model import Resume, Section
from stepwell.documents.resume.pieces import split_label
from stepwell.documents.resume.projects import read_certificates, read_projects
from stepwell.documents.resume.sections import Passage, split_sections, topic_by_content
from stepwell.documents.resume.skills import are_spoken_languages, read_skills
from stepwell.documents.resume.vocabulary import table_columns
from stepwell.documents.resume.work import read_work

# Raise it when a change would read stored resumes better: their page then offers a new reading.
READER_VERSION = 1
OTHER_DETAILS = "Other details"


def parse_resume(document: Document) -> Resume:
    if document.json_resume:
        return Resume.from_json(json.loads(document.json_resume))
    resume, links = Resume(), Links(document.links)
    basics = resume.basics
    top, *passages = split_sections(document.lines)
    opens_with_contact = passages and passages[0].topic == "contact" and len(top.lines) < 3
    header = len(top.lines) + (len(passages[0].lines) + 1 if opens_with_contact else 0)
    basics.name, name_lines = contact.find_name(document.lines, header)
    if len(name_lines) > 1:
        top.lines = [line for line in top.lines if line not in name_lines]
    _regroup(top, passages, name_lines)
    reachable = [p for p in (top, *passages) if p.topic == "contact"]
    contact.read_links(basics, [x for p in reachable for x in p.lines], document.links, links)
    for passage in (top, *passages):
        if passage.topic == "contact":
            is_top = passage is top or any(line in name_lines for line in passage.lines)
            unplaced = contact.read_contact(basics, passage.lines, is_top=is_top)
            _keep(resume, passage.title or OTHER_DETAILS, unplaced)
        else:
            _read_passage(resume, passage, links)
    contact.fill_from_anywhere(basics, document.lines, document.links)
    return resume


def _regroup(top: Passage, passages: list[Passage], name_lines: list[Line]) -> None:
    """Corrects the topics that headings alone gave."""
    # Placement formats open with bold particulars and a marks table, under no heading at all.
    unnamed = list(takewhile(lambda passage: not known_section(passage.title), passages))
    if any(table_columns(line.cells) for passage in unnamed for line in passage.lines):
        while not any(table_columns(line.cells) for line in top.lines):
            passage = passages.pop(0)
            top.lines += [Line(cells=[passage.title]), *passage.lines]
    for passage in passages:
        found = [i for i, line in enumerate(passage.lines) if line in name_lines]
        if found and passage.topic != "contact" and name_lines[0].size > 1.35:
            # A header that was drawn after a sidebar.
            top.lines += passage.lines[found[0] :]
            del passage.lines[found[0] :]
        if passage.topic == "languages" and not are_spoken_languages(passage.lines):
            passage.topic = "skills"
        elif passage.topic == "other" and not likely_section(passage.title):
            passage.topic = topic_by_content(passage.lines) or "other"
    table = next((i for i, line in enumerate(top.lines) if table_columns(line.cells)), None)
    if table is not None:
        passages.insert(0, Passage("education", "", top.lines[table:]))
        del top.lines[table:]
    if not any(passage.topic == "work" for passage in passages):
        start = next((i for i, x in enumerate(top.lines) if i > 1 and x.spaced), len(top.lines))
        if topic := topic_by_content(top.lines[start:]):
            passages.insert(0, Passage(topic, "", top.lines[start:]))
            del top.lines[start:]


def _read_passage(resume: Resume, passage: Passage, links: Links) -> None:
    lines = passage.lines
    if passage.topic == "summary":
        texts = [resume.basics.summary, *(line.text for line in lines)]
        resume.basics.summary = " ".join(filter(None, texts))
    elif passage.topic == "work":
        roles = read_work(lines)
        if any(role.position or role.start_date for role in roles):
            resume.work += roles
        else:
            _keep(resume, passage.title, [line.marked for line in lines])
    elif passage.topic == "education":
        resume.education += read_education(lines)
    elif passage.topic == "projects":
        resume.projects += read_projects(lines, links)
    elif passage.topic == "skills":
        groups = read_skills(_without_strays(resume, passage, links))
        if groups and not groups[0].name and not re.search(r"(?i)skills$", passage.title):
            groups[0].name = passage.title
        resume.skills += groups
    elif passage.topic == "certificates":
        resume.certificates += read_certificates(_without_strays(resume, passage, links), links)
    else:
        _keep(resume, passage.title, [line.marked for line in lines])


def _without_strays(resume: Resume, passage: Passage, links: Links) -> list[Line]:
    """Sends "Interests: chess" under Skills, and its like, to where it belongs."""
    own = []
    for line in passage.lines:
        label, rest = split_label(line.text)
        topic = likely_section(label) if label and rest else None
        is_stray = re.search(r"(?i)^(?:hobbies|interests|achievements|awards|leadership)", label)
        if topic == "certificates":
            items = re.split(r"; |, (?!\d)", rest)
            resume.certificates += read_certificates([Line(cells=[x]) for x in items if x], links)
        elif label and re.match(r"\d+ of \d+ in an? ", rest):
            # The result of a test, which is no list of skills.
            resume.certificates += read_certificates([line], links)
        elif topic == "other" and is_stray:
            _keep(resume, label, [rest])
        else:
            own.append(line)
    return own


def _keep(resume: Resume, title: str, lines: list[str]) -> None:
    same = next((section for section in resume.sections if section.title == title), None)
    if same:
        same.lines += lines
    elif lines:
        resume.sections.append(Section(title=title, lines=lines))
