"""What a parser finds in a resume file, and what is wrong with it. It is not a score."""

from collections.abc import Iterable, Iterator

from pydantic import BaseModel

from stepwell.career.reading.tables import ResumeReading
from stepwell.career.reading.upload import original_of
from stepwell.documents.document import Document, ReadingWarning
from stepwell.documents.export.readback import key_facts, misread
from stepwell.documents.resume.model import Resume
from stepwell.errors import NotFound
from stepwell.memory.memory import Memory
from stepwell.text._words import has_phrase, key_of

_MOST_MISREAD = 10
_MOST_PAGES = 2


class ParseCheck(BaseModel):
    name: str
    email: str
    phone: str
    roles: list[str]
    schools: list[str]
    skills: list[str]
    text: str
    problems: list[str]


def check_export(written: Resume, document: Document, read: Resume) -> ParseCheck:
    faults = [warning.message for warning in document.warnings]
    return _check(written, read, document.text, document.pages, faults)


def check_original(memory: Memory) -> ParseCheck:
    """The student's corrections show what the parser got wrong."""
    file, reading = original_of(memory), memory.get(ResumeReading)
    if not (file and reading and reading.as_read is not None):
        raise NotFound("No uploaded resume file is stored, so there is no original to check.")
    meant, read = Resume.from_json(memory.profile.resume), Resume.from_json(reading.as_read)
    faults = [warning.message for warning in ReadingWarning.of(*file.warnings)]
    return memory.work_out(_check, meant, read, file.text, file.pages, faults)


def _check(meant: Resume, read: Resume, text: str, pages: int, faults: Iterable[str]) -> ParseCheck:
    facts = key_facts(read)
    words = key_of(text)
    lost = [
        f"The skill “{fact}” is not in this file's text."
        if kind == "skill" and not has_phrase(words, fact)
        else f"The {kind} “{fact}” was not read as written."
        for kind, fact in misread(meant, read)
    ]
    if len(lost) > _MOST_MISREAD:
        lost[_MOST_MISREAD:] = [f"{len(lost) - _MOST_MISREAD} more were not read as written."]
    return ParseCheck(
        name=read.basics.name,
        email=read.basics.email,
        phone=read.basics.phone,
        roles=[fact for kind, fact in facts if kind == "role"],
        schools=[fact for kind, fact in facts if kind == "school"],
        skills=[fact for kind, fact in facts if kind == "skill"],
        text=text,
        problems=[*faults, *_absences(read, pages), *lost],
    )


def _absences(read: Resume, pages: int) -> Iterator[str]:
    basics = read.basics
    if not basics.name:
        yield "No name was found. Put it alone on the first line."
    for what, value in (("e-mail address", basics.email), ("phone number", basics.phone)):
        if not value:
            yield f"No {what} was found. Put one under your name, as text."
    for heading, entries in (("Education", read.education), ("Skills", read.skills)):
        if not entries:
            yield f"No {heading.lower()} section was found. Add one headed “{heading}”."
    for role in read.work:
        if not (role.start_date or role.end_date or role.date_text):
            yield f"The role “{role.position or role.name}” has no dates."
    if pages > _MOST_PAGES:
        yield f"It is {pages} pages long. One is usual for an internship."
