"""What the student sees of the reading, and how they change it."""

import json
from datetime import datetime
from functools import partial
from typing import Any

from pydantic import BaseModel

from stepwell import limits
from stepwell.career.reading._merge import ids_in, merge, superseded_by
from stepwell.career.reading._sample import is_sample
from stepwell.career.reading._staleness import entry_versions, is_already_made
from stepwell.career.reading._standing import KeptCorrection, kept_correction
from stepwell.career.reading.corrections import ResumeCorrection, refuse_untitled
from stepwell.career.reading.events import (
    ResumeCorrected,
    ResumeCorrectionUndone,
    saves_of,
    tie_corrections,
)
from stepwell.career.reading.tables import ResumeReading
from stepwell.career.reading.upload import original_of, read_by_older_reader, tie_old_corrections
from stepwell.db.base import new_id
from stepwell.documents.document import ReadingWarning
from stepwell.errors import BadInput, Conflict, NotFound, TooLarge
from stepwell.features.services import Services
from stepwell.memory.memory import Memory


class OriginalResume(BaseModel):
    id: str
    filename: str
    text: str
    pictures: int
    """How many pages can be shown as images."""
    warnings: list[ReadingWarning]


class ReadingReview(BaseModel):
    resume: dict[str, Any] | None = None
    read_at: datetime | None = None
    original: OriginalResume | None = None
    corrections: list[KeptCorrection]
    unrecognised: list[str]
    can_suggest: bool
    can_read_again: bool = False
    """An older reader read it, and its file is stored."""
    by_older_reader: bool = False
    entry_versions: dict[str, list[str]] = {}
    """For each part, in the order of its entries."""


def review_of(services: Services, student_id: str) -> ReadingReview:
    tie_old_corrections(services, student_id)
    return services.memories.consult(student_id, partial(review, has_model=services.llm.available))


def review(memory: Memory, *, has_model: bool) -> ReadingReview:
    reading, file, resume = memory.get(ResumeReading), original_of(memory), memory.profile.resume
    is_old = read_by_older_reader(memory)
    result = ReadingReview(
        resume=resume,
        corrections=[],
        unrecognised=memory.profile.claims.unrecognised,
        can_suggest=has_model and file is not None and file.kind != "json",
        can_read_again=file is not None and is_old,
        by_older_reader=is_old,
        entry_versions=entry_versions(resume or {}),
    )
    if reading and reading.as_read is not None:
        outcomes = merge(reading.as_read, saves_of(reading))[1]
        result.read_at, result.corrections = reading.read_at, list(map(kept_correction, outcomes))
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
    tie_corrections(memory)
    reading, resume = memory.get(ResumeReading), memory.profile.resume
    if reading is None or resume is None:
        raise Conflict("Upload a resume first; then you can correct what was read.")
    correction = asked.checked()
    if correction.before is None and correction.after is None:
        raise BadInput("Fill in at least one field.")
    if correction.before == correction.after or is_already_made(resume, correction, asked.version):
        return
    refuse_untitled(correction)
    save = correction.as_save(new_id())
    result, outcomes = merge(resume, [save], ids_in(save))
    if any(outcome.standing == "absent" for outcome in outcomes):
        raise Conflict("That entry is no longer in your resume. Reload the page.")
    if len(reading.corrections) >= limits.RESUME_CORRECTIONS:
        raise TooLarge(
            f"You have reached the limit of {limits.RESUME_CORRECTIONS} corrections. "
            "Undo some, and upload a resume that includes them."
        )
    saved = [[stored["before"], stored["after"]] for stored in reading.corrections]
    longest = max(len(json.dumps(x, ensure_ascii=False)) for x in (result, saved))
    if correction.after and longest > limits.DOCUMENT_CHARS:
        raise TooLarge(
            f"Your resume or its corrections would pass {limits.DOCUMENT_CHARS:,} characters."
        )
    on_sample = is_sample(reading.file_id)
    memory.record(
        ResumeCorrected(correction_id=save.id, correction=correction, on_sample=on_sample)
    )


def undo(memory: Memory, correction_id: str) -> None:
    """Takes back one change, or with a save's id all that was saved together."""
    tie_corrections(memory)
    reading = memory.get(ResumeReading)
    if reading is None or all(correction_id not in ids_in(save) for save in saves_of(reading)):
        raise NotFound("There is no such correction.")
    earlier = superseded_by(reading.as_read or {}, saves_of(reading), correction_id)
    for undone in (correction_id, *earlier):
        memory.record(ResumeCorrectionUndone(correction_id=undone))
