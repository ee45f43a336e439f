"""From a document's lines to a resume's fields. What fits no field is kept as text."""

import json
import re
from itertools import takewhile

from stepwell.documents._topics import (
    PENDING,
    heading_words,
    known_section,
    likely_section,
    topics_of,
)
from stepwell.documents.document import Document, Line
from stepwell.documents.resume import contact
from stepwell.documents.resume._jobs import is_blank, is_job, is_project, is_remark, names_a_post
from stepwell.documents.resume._names import find_name
from stepwell.documents.resume._school_checks import reconciled
from stepwell.documents.resume._shapes import is_sentence
from stepwell.documents.resume._stray_schools import fill_degree, take_stray_schools
from stepwell.documents.resume.addresses import Links
from stepwell.documents.resume.education import read_education
from stepwell.documents.resume.entries import Entry, split_entries
from stepwell.documents.resume.mistaken import refuse_other_papers
from stepwell.documents.resume.model import Resume, Section, Work
from stepwell.documents.resume.pieces import split_label
from stepwell.documents.resume.projects import (
    are_lessons,
    read_certificates,
    read_project,
    read_projects,
)
from stepwell.documents.resume.sections import (
    OTHER_DETAILS,
    Passage,
    split_sections,
    topic_by_content,
)
from stepwell.documents.resume.skills import are_spoken_languages, read_skills
from stepwell.documents.resume.vocabulary import DEGREE, SCHOOL, table_columns
from stepwell.documents.resume.work import read_roles

# Raise it when a change would read stored resumes better: their page then offers a new reading.
READER_VERSION = 2
# "Internships and experience" may hold jobs as well.
_ONLY_INTERNSHIPS = re.compile(r"(?!.*\b(?:and|work|job)\b).*\binternships?\b.*")
_PAGE = re.compile(r"(?i)page \d+ of \d+")
_ATTENDED = re.compile(r"(?i)(?:i )?(?:attended|participated|won|certifi\w+|workshop on) ")


def parse_resume(document: Document) -> Resume:
    if document.json_resume:
        return Resume.from_json(json.loads(document.json_resume))
    resume, links = Resume(), Links(document.links)
    basics = resume.basics
    top, *passages = split_sections([x for x in document.lines if not _PAGE.fullmatch(x.text)])
    refuse_other_papers(document, passages)
    opens_with_contact = passages and passages[0].topic == "contact" and len(top.lines) < 3
    header = len(top.lines) + (len(passages[0].lines) + 1 if opens_with_contact else 0)
    if passages and passages[0].topic == "summary" and not top.lines:
        # "My profile" may be the document's title, with the name under it.
        header = 2
    own = {id(x) for p in (top, *passages) if p.topic in ("contact", "summary") for x in p.lines}
    particulars = {index for index, line in enumerate(document.lines) if id(line) in own}
    basics.name, name_lines = find_name(document.lines, header, particulars)
    if name_lines and basics.name not in name_lines[0].text:
        top.lines = [line for line in top.lines if line not in name_lines]
    _regroup(top, passages, name_lines)
    strays = take_stray_schools([top, *passages])
    reachable = [p for p in (top, *passages) if p.topic == "contact"]
    contact.read_links(basics, [x for p in reachable for x in p.lines], document.links, links)
    for passage in (top, *passages):
        if passage.topic == "contact":
            is_top = passage is top or any(line in name_lines for line in passage.lines)
            unplaced = contact.read_contact(basics, passage.lines, is_top=is_top)
            _keep(resume, passage.title or OTHER_DETAILS, unplaced)
        else:
            before = len(resume.work), len(resume.projects), len(resume.certificates)
            _read_passage(resume, passage, links)
            _qualify(resume, passage.title, *before)
    resume.education = reconciled(resume.education + strays)
    fill_degree(resume.education, top, basics.summary)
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
        is_early = passage.topic not in ("work", "projects", "education") and not top.lines
        is_signed = passage is passages[-1]
        if (
            found
            and passage.topic != "contact"
            and (name_lines[0].size > 1.35 or (is_early and not is_signed))
        ):
            # A header that was drawn after a sidebar.
            top.lines += passage.lines[found[0] :]
            del passage.lines[found[0] :]
        if passage.topic == "languages" and not are_spoken_languages(passage.lines):
            passage.topic = "skills"
        elif passage.topic == "projects" and are_lessons(passage.lines):
            passage.topic = "certificates"
        elif passage.topic == "other" and not likely_section(passage.title):
            topic = topic_by_content(passage.lines, passage.title)
            # A second section of things built is more often clubs or contests.
            if topic and not (topic == "projects" and any(x.topic == topic for x in passages)):
                passage.topic = topic
        elif passage.topic == "other" and "training" in passage.title.lower():
            opening = [line.text for line in passage.lines[:2] if not is_sentence(line.text)]
            if any(re.search(r"(?i)\b(?:intern|trainee)\b", text) for text in opening):
                passage.topic = "work"
    table = next((i for i, line in enumerate(top.lines) if table_columns(line.cells)), None)
    if table is not None:
        passages.insert(0, Passage("education", "", top.lines[table:]))
        del top.lines[table:]
    if not any(passage.topic == "work" for passage in passages):
        start = next((i for i, x in enumerate(top.lines) if i > 1 and x.spaced), len(top.lines))
        if (topic := topic_by_content(top.lines[start:])) and topic != "projects":
            passages.insert(0, Passage(topic, "", top.lines[start:]))
            del top.lines[start:]


def _read_passage(resume: Resume, passage: Passage, links: Links) -> None:
    lines = passage.lines
    if passage.topic == "summary":
        texts = [resume.basics.summary, *(line.text for line in lines)]
        resume.basics.summary = " ".join(filter(None, texts))
    elif "work" in topics_of(passage.title)[1:] or passage.topic == "work":
        _read_jobs(resume, passage, links)
    elif passage.topic == "education":
        schools = read_education(lines)
        if resume.education and not any(
            DEGREE.search(x.text) or SCHOOL.search(x.text) for x in lines
        ):
            # Under "Technical qualifications" may stand a typing test.
            _keep(resume, passage.title, [line.marked for line in lines])
        else:
            resume.education += schools
    elif passage.topic == "projects":
        is_shared = len(topics_of(passage.title)) > 1
        attended = [line for line in lines if is_shared and _ATTENDED.match(line.text)]
        projects = read_projects([x for x in lines if x not in attended], links)
        resume.projects += projects
        _keep(resume, passage.title, [line.marked for line in (attended if projects else lines)])
    elif passage.topic == "skills":
        groups = read_skills(_without_strays(resume, passage, links))
        if (
            groups
            and not groups[0].name
            and (PENDING.search(passage.title) or not passage.title.lower().endswith("skills"))
        ):
            groups[0].name = passage.title
        resume.skills += groups
    elif passage.topic == "certificates":
        resume.certificates += read_certificates(_without_strays(resume, passage, links), links)
    else:
        _keep(resume, passage.title, [line.marked for line in lines])


def _read_jobs(resume: Resume, passage: Passage, links: Links) -> None:
    """Under a shared heading such as "Internships and projects", each entry says which it is."""
    shared = [topic for topic in topics_of(passage.title) if topic != "work"]
    is_training = "projects" not in shared and re.search(
        r"(?i)training|leader|volunt|responsib|curricular", passage.title
    )
    jobs: list[Entry] = []
    others: list[Entry] = []
    for entry in split_entries(passage.lines, are_jobs=shared[:1] != ["projects"]):
        if passage.title.lower().startswith("research") and not (shared or names_a_post(entry)):
            others.append(entry)
            continue
        if not shared and is_project(entry) and "intern" not in passage.title.lower():
            resume.projects.append(read_project(entry, links))
            continue
        is_other = shared and not (is_training and passage.topic == "work") and not is_job(entry)
        (others if is_other or is_blank(entry) or is_remark(entry) else jobs).append(entry)
    roles = read_roles(jobs)
    if any(x.position or x.start_date or _is_an_employer(x.name) for x in roles):
        resume.work += roles
        _mark_internships(roles, passage.title)
    else:
        others += jobs
    rest = [line for entry in others for line in entry.header + entry.body]
    if "projects" in shared:
        resume.projects += [read_project(entry, links) for entry in others]
    elif shared and rest:
        _read_passage(
            resume, Passage(shared[0], "" if shared[0] != "other" else OTHER_DETAILS, rest), links
        )
    else:
        _keep(resume, passage.title, [line.marked for line in rest])


def _is_an_employer(name: str) -> bool:
    return 0 < len(name.split()) < 7 or bool(
        re.search(r"(?i)(?:training|internship) (?:in|at) ", name)
    )


def _mark_internships(roles: list[Work], title: str) -> None:
    """Under "Internships", a "Web Developer" was not employed as one."""
    if not _ONLY_INTERNSHIPS.fullmatch(" ".join(heading_words(title))):
        return
    for role in roles:
        if not re.search(r"(?i)\bintern(?:ship|ee)?s?\b|train", f"{role.position} {role.name}"):
            role.summary = " · ".join(filter(None, ["Internship", role.summary]))


def _qualify(resume: Resume, title: str, roles: int, projects: int, certificates: int) -> None:
    """Carries a heading's "Upcoming" or "Virtual" to the entries that were read under it."""
    found = PENDING.search(title)
    if not found or found[0].lower() in ("current", "learning"):
        return
    word = found[0].capitalize()
    for role in resume.work[roles:]:
        role.summary = " · ".join(filter(None, [word, role.summary]))
    for project in resume.projects[projects:]:
        project.description = " · ".join(filter(None, [word, project.description]))
    for certificate in resume.certificates[certificates:]:
        certificate.name += f" ({word.lower()})"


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
