"""Reading an uploaded resume, and keeping it."""

import hashlib
import re
from collections.abc import Callable
from typing import TypeVar

from sqlalchemy import delete

from stepwell import limits
from stepwell.accounts.rates import Rate
from stepwell.career.reading.events import ResumeRead, has_untied_corrections, tie_corrections
from stepwell.career.reading.tables import ResumeFile, ResumeReading
from stepwell.documents.characters import clean
from stepwell.documents.document import Document
from stepwell.documents.reader import DocumentReader
from stepwell.documents.resume.mistaken import reads_like_a_posting
from stepwell.documents.resume.model import Resume
from stepwell.documents.resume.parse import READER_VERSION
from stepwell.errors import BadInput, Conflict
from stepwell.features.services import Services
from stepwell.memory.memory import Memory
from stepwell.skills.evidence import resume_evidence
from stepwell.skills.resume_claims import read_claims

Result = TypeVar("Result")

UPLOADS = Rate("resume uploads", *limits.RESUME_UPLOADS)
_FEW_WORDS = 6


def read_own_resume(reader: DocumentReader, data: bytes) -> tuple[Document, Resume]:
    """A posting is refused: it would replace the resume, and its skills would pass as evidence."""
    document, resume = reader.read_resume(data)
    reader.run(_check_is_resume, document, resume)
    return document, resume


def _check_is_resume(document: Document, resume: Resume) -> None:
    if _says_nothing(document, resume):
        raise BadInput(
            "This file has only a few words, and no education, skills or projects. "
            "Choose your resume."
        )
    if reads_like_a_posting(document, resume):
        raise BadInput(
            "This reads like a job posting or a letter. Choose your own resume, "
            "with the dates of your education."
        )


def _says_nothing(document: Document, resume: Resume) -> bool:
    fields = resume.to_json()
    is_bare = not (
        document.json_resume or resume.basics.email or fields.keys() - {"basics", "sections"}
    )
    return is_bare and len(document.text.split()) < _FEW_WORDS and not resume_evidence(fields)


def change_reading(
    services: Services, student_id: str, action: Callable[[Memory], Result]
) -> Result:
    tie_old_corrections(services, student_id)
    return services.memories.change(student_id, action)


def tie_old_corrections(services: Services, student_id: str) -> None:
    """The one replay that an old profile needs, outside the lock."""
    with services.memories.read(student_id) as memory:
        is_untied = has_untied_corrections(memory)
    if is_untied:
        services.memories.revise(student_id, tie_corrections)


def store_resume(
    memory: Memory,
    filename: str | None,
    data: bytes,
    document: Document,
    resume: Resume,
    *,
    written: bool = False,
) -> None:
    """Afterwards `memory.profile.resume` is this resume, with the student's corrections."""
    tie_corrections(memory)
    file_id, as_read = hashlib.sha256(data).hexdigest(), resume.to_json()
    name = clean(re.split(r"[/\\]", filename or "")[-1])[-limits.SHORT_TEXT_CHARS :] or "resume"
    reading, file = memory.get(ResumeReading), memory.get(ResumeFile, file_id)
    again = file is not None and file is original_of(memory)
    if file is None:
        memory.session.execute(delete(ResumeFile).where(ResumeFile.student_id == memory.student_id))
        file = ResumeFile(student_id=memory.student_id, id=file_id, data=data)
    file.filename = name
    _describe(file, document)
    memory.session.add(file)
    # The same file is often sent again with each new posting, which is nothing to remember.
    is_same = reading and (reading.file_id, reading.as_read) == (file_id, as_read)
    if not is_same or read_by_older_reader(memory):
        _record(memory, file, resume, again=again, written=written)


def read_again(services: Services, student_id: str) -> None:
    """Today's reader on the stored file. The corrections stay, and the evidence is found anew."""
    services.rate_limit(UPLOADS, student_id)
    with services.memories.read(student_id) as memory:
        if not (file := original_of(memory)):
            raise Conflict(
                "No resume file is stored, so there is nothing to read again. "
                "Upload your resume, and your corrections are kept."
            )
        file_id, data = file.id, file.data
    try:
        document, resume = read_own_resume(services.documents.for_student(student_id), data)
    except BadInput as refusal:
        raise BadInput(
            f"Your stored file could not be read again, so nothing has changed. {refusal}"
        ) from None

    def store(memory: Memory) -> None:
        file = original_of(memory)
        if file is None or file.id != file_id:
            raise Conflict("Your resume was replaced while it was being read. Reload the page.")
        _describe(file, document)
        _record(memory, file, resume, again=True)

    change_reading(services, student_id, store)


def _describe(file: ResumeFile, document: Document) -> None:
    file.kind, file.pages, file.text = document.kind, document.pages, document.text
    file.warnings = [warning.code for warning in document.warnings]


def _record(
    memory: Memory, file: ResumeFile, resume: Resume, *, again: bool, written: bool = False
) -> None:
    as_read = resume.to_json()
    memory.record(
        ResumeRead(
            resume=as_read,
            filename=file.filename,
            file_id=file.id,
            skills=list(memory.work_out(read_claims, as_read).by_skill),
            reader=READER_VERSION,
            again=again,
            written=written,
        )
    )


def read_by_older_reader(memory: Memory) -> bool:
    return any(read.reader < READER_VERSION for read, _ in memory.events(ResumeRead, 1))


def original_of(memory: Memory) -> ResumeFile | None:
    """The file behind the profile's resume, unless it was forgotten or the resume was imported."""
    reading = memory.get(ResumeReading)
    return memory.get(ResumeFile, reading.file_id) if reading and reading.file_id else None
