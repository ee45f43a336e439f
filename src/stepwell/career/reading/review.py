"""What the student sees of the reading, and how they change it."""

import json
from datetime import datetime
from typing import Any

from pydantic import BaseModel

from stepwell import limits
from stepwell.career.reading.corrections import ResumeCorrection, corrected
from stepwell.career.reading.events import ResumeCorrected, ResumeCorrectionUndone, corrections_of
from stepwell.career.reading.tables import ResumeReading
from stepwell.career.reading.upload import original_of, read_by_older_reader
from stepwell.db.base import new_id
from stepwell.documents.document import ReadingWarning
from stepwell.errors import BadInput, Conflict, NotFound, TooLarge
from stepwell.memory.memory import Memory
from stepwell.skills.resume_claims import read_claims


class OriginalResume(BaseModel):
    id: str
    filename: str
    text: str
    pictures: int
    """How many pages can be shown as images."""
    warnings: list[ReadingWarning]


class KeptCorrection(BaseModel):
    id: str
    description: str
    applies: bool


class ReadingReview(BaseModel):
    resume: dict[str, Any] | None = None
    read_at: datetime | None = None
    original: OriginalResume | None = None
    corrections: list[KeptCorrection]
    unrecognised: list[str]
    can_suggest: bool
    can_read_again: bool = False
    """An older reader read it, and its file is stored."""


def review(memory: Memory, *, has_model: bool) -> ReadingReview:
    reading, file, resume = memory.get(ResumeReading), original_of(memory), memory.profile.resume
    result = ReadingReview(
        resume=resume,
        corrections=[],
        unrecognised=read_claims(resume).unrecognised if resume else [],
        can_suggest=has_model and file is not None and file.kind != "json",
        can_read_again=file is not None and read_by_older_reader(memory),
    )
    if reading and reading.as_read is not None:
        corrections = corrections_of(reading)
        applied = corrected(reading.as_read, corrections)[1]
        result.read_at = reading.read_at
        result.corrections = [
            KeptCorrection(id=stored["id"], description=correction.describe(), applies=applies)
            for stored, correction, applies in zip(
                reading.corrections, corrections, applied, strict=True
            )
        ]
    if file:
        result.original = OriginalResume(
            id=file.id,
            filename=file.filename,
            text=file.text,
            pictures=min(file.pages, limits.DOCUMENT_PAGES) if file.kind in ("pdf", "image") else 0,
            warnings=ReadingWarning.of(*file.warnings),
        )
    return result


def correct(memory: Memory, asked: ResumeCorrection) -> None:
    reading, resume = memory.get(ResumeReading), memory.profile.resume
    if reading is None or resume is None:
        raise Conflict("Upload a resume first; then you can correct what was read.")
    correction = asked.checked()
    if correction.before is None and correction.after is None:
        raise BadInput("Fill in at least one field.")
    if correction.before == correction.after:
        return
    result, (applies,) = corrected(resume, [correction])
    if not applies:
        raise Conflict("That entry is no longer in your resume. Reload the page.")
    if len(reading.corrections) >= limits.RESUME_CORRECTIONS:
        raise TooLarge(
            f"You have reached the limit of {limits.RESUME_CORRECTIONS} corrections. "
            "Undo some, and upload a resume that includes them."
        )
    longest = max(len(json.dumps(x, ensure_ascii=False)) for x in (result, reading.corrections))
    if correction.after and longest > limits.DOCUMENT_CHARS:
        raise TooLarge(
            f"Your resume or its corrections would pass {limits.DOCUMENT_CHARS:,} characters."
        )
    memory.record(ResumeCorrected(correction_id=new_id(), correction=correction))


def undo(memory: Memory, correction_id: str) -> None:
    reading = memory.get(ResumeReading)
    if reading is None or all(stored["id"] != correction_id for stored in reading.corrections):
        raise NotFound("There is no such correction.")
    memory.record(ResumeCorrectionUndone(correction_id=correction_id))
