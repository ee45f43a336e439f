"""Reading an uploaded resume, and keeping it."""

import hashlib
import re

from sqlalchemy import delete

from stepwell import limits
from stepwell.career.reading.events import ResumeRead
from stepwell.career.reading.tables import ResumeFile, ResumeReading
from stepwell.documents.characters import clean
from stepwell.documents.document import Document
from stepwell.documents.reader import DocumentReader
from stepwell.documents.resume.mistaken import reads_like_a_posting
from stepwell.documents.resume.model import Resume
from stepwell.documents.resume.parse import READER_VERSION
from stepwell.errors import BadInput
from stepwell.memory.memory import Memory
from stepwell.skills.evidence import resume_evidence


def read_own_resume(reader: DocumentReader, data: bytes) -> tuple[Document, Resume]:
    """A posting is refused: it would replace the resume, and its skills would pass as evidence."""
    document, resume = reader.read_resume(data)
    if reads_like_a_posting(document, resume):
        raise BadInput(
            "This reads like a job posting or a letter. Choose your own resume, "
            "with the dates of your education."
        )
    return document, resume


def store_resume(
    memory: Memory, filename: str | None, data: bytes, document: Document, resume: Resume
) -> None:
    """Afterwards `memory.profile.resume` is this resume, with the student's corrections."""
    file_id, as_read = hashlib.sha256(data).hexdigest(), resume.to_json()
    name = clean(re.split(r"[/\\]", filename or "")[-1])[-limits.SHORT_TEXT_CHARS :] or "resume"
    if file := memory.get(ResumeFile, file_id):
        file.filename = name
    else:
        memory.session.execute(delete(ResumeFile).where(ResumeFile.student_id == memory.student_id))
        memory.session.add(
            ResumeFile(
                student_id=memory.student_id,
                id=file_id,
                filename=name,
                kind=document.kind,
                pages=document.pages,
                text=document.text,
                warnings=[warning.code for warning in document.warnings],
                data=data,
            )
        )
    reading = memory.get(ResumeReading)
    # The same file is often sent again with each new posting, which is nothing to remember.
    is_same = reading and (reading.file_id, reading.as_read) == (file_id, as_read)
    if not is_same or read_by_older_reader(memory):
        skills = [evidence.skill for evidence in resume_evidence(as_read)]
        memory.record(
            ResumeRead(
                resume=as_read, filename=name, file_id=file_id, skills=skills, reader=READER_VERSION
            )
        )


def read_by_older_reader(memory: Memory) -> bool:
    return any(read.reader < READER_VERSION for read, _ in memory.events(ResumeRead, 1))


def original_of(memory: Memory) -> ResumeFile | None:
    """The file behind the profile's resume, unless it was forgotten or the resume was imported."""
    reading = memory.get(ResumeReading)
    return memory.get(ResumeFile, reading.file_id) if reading and reading.file_id else None
