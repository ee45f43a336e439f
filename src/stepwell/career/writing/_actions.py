from collections.abc import Iterator
from typing import Any

from pydantic import BaseModel, Field, ValidationError

from stepwell._saves import refuse_if_stale, version_of
from stepwell.career.reading._forgetting import words_lost_with
from stepwell.career.reading._merge import merge
from stepwell.career.reading.events import ResumeCorrected, ResumeRead, saves_of
from stepwell.career.reading.tables import ResumeReading
from stepwell.career.reading.upload import UPLOADS, change_reading, original_of, store_resume
from stepwell.career.resume._actions import RENDERS
from stepwell.career.resume._standing import standing_draft
from stepwell.career.resume.assembly import assemble
from stepwell.career.resume.proof import Proof
from stepwell.career.writing._draft import WrittenDraft, finished_file
from stepwell.career.writing._tables import WrittenResume
from stepwell.documents.export._preview import ResumePreview, preview_of
from stepwell.documents.export.files import file_name
from stepwell.documents.resume.model import Resume
from stepwell.errors import BadInput, Conflict
from stepwell.features._transactions import reads, writes
from stepwell.features.services import Services
from stepwell.memory._losses import Item, Loss, goes_with, texts_in
from stepwell.memory._moving import Arrival, checks_imports
from stepwell.memory.memory import Memory


class Writing(BaseModel):
    draft: WrittenDraft
    version: str
    is_in_use: bool = Field(description="The draft, as it is now, is the student's resume.")
    replaces: bool = Field(description="Finishing would replace a resume that came from elsewhere.")
    is_behind: bool = Field(description="It lacks a correction or a fix that was made since.")


def _draft(memory: Memory) -> WrittenDraft:
    row = memory.get(WrittenResume)
    return WrittenDraft.model_validate(row.draft) if row else WrittenDraft()


def _writing(memory: Memory) -> Writing:
    row, draft, file = memory.get(WrittenResume), _draft(memory), original_of(memory)
    is_own = row is not None and file is not None and row.file_id == file.id
    return Writing(
        draft=draft,
        version=version_of(draft),
        is_in_use=bool(row and is_own and row.finished == version_of(draft)),
        replaces=memory.profile.resume is not None and not is_own,
        is_behind=is_own
        and WrittenDraft(resume=_caught_up(memory, draft.resume)).shown() != draft.shown(),
    )


writing_of = reads(_writing)


def _save(memory: Memory, asked: WrittenDraft) -> str:
    """The new version."""
    draft = asked.checked()
    refuse_if_stale(asked.version, _draft(memory), draft, "Your resume")
    row = memory.get(WrittenResume) or WrittenResume(student_id=memory.student_id)
    row.draft = draft.model_dump(mode="json")
    memory.session.add(row)
    return version_of(draft)


save_draft = writes(_save)


@writes
def take_from_resume(memory: Memory) -> None:
    """An empty draft starts from the resume. Any other takes its corrections and fixes."""
    draft = _draft(memory)
    draft.resume = _caught_up(memory, draft.resume)
    _save(memory, draft)


def _caught_up(memory: Memory, written: dict[str, Any]) -> dict[str, Any]:
    """Proof is left to versions, which look it up each time that they are shown."""
    standing, reading = standing_draft(memory, ""), memory.get(ResumeReading)
    if written and reading:
        standing.base = Resume.from_json(merge(written, saves_of(reading))[0])
    standing.skills, standing.badge_ids = [], []
    return memory.work_out(assemble, standing, Proof({}, [])).resume.to_json()


@writes
def delete_draft(memory: Memory) -> None:
    if row := memory.get(WrittenResume):
        memory.session.delete(row)


def preview(services: Services, student_id: str) -> ResumePreview:
    draft = writing_of(services, student_id).draft
    if not (resume := draft.shown()).basics.name:
        return ResumePreview(pages=[])
    services.rate_limit(RENDERS, student_id)
    return services.worker(student_id)(preview_of, resume, draft.look)


def finish(services: Services, student_id: str) -> None:
    """The draft's PDF becomes the student's resume, as an upload would."""
    writing = writing_of(services, student_id)
    if writing.is_in_use:
        return
    services.rate_limit(UPLOADS, student_id)
    data, document, resume = services.worker(student_id)(finished_file, writing.draft)

    def store(memory: Memory) -> None:
        row = memory.get(WrittenResume)
        if row is None or version_of(_draft(memory)) != writing.version:
            raise Conflict("Your draft changed while its PDF was being made. Finish it again.")
        store_resume(memory, file_name(resume, "pdf"), data, document, resume, written=True)
        file = original_of(memory)
        row.file_id, row.finished = file.id if file else None, writing.version

    change_reading(services, student_id, store)


@goes_with(ResumeRead, ResumeCorrected)
def _with_resume(memory: Memory, source: Item[Any]) -> Iterator[Loss]:
    row = memory.get(WrittenResume)
    if row and words_lost_with(memory, source) & texts_in(row.draft.get("resume")):
        yield Loss("The draft under Write has its words, and is deleted.", rows=[row])


@checks_imports
def admit_draft(arrival: Arrival) -> None:
    for values in list(arrival.rows[WrittenResume]):
        try:
            WrittenDraft.model_validate(values["draft"]).checked()
        except (ValidationError, BadInput):
            arrival.rows[WrittenResume].remove(values)
            arrival.skip(WrittenResume.called, "It is damaged.")
