"""Reads a resume and a posting, and remembers both."""

from datetime import date
from typing import NamedTuple

from stepwell import limits
from stepwell.accounts.rates import Rate
from stepwell.career.gaps.sample import SAMPLE_FILENAME, SAMPLE_POSTING
from stepwell.career.gaps.source_text import blaming, source_text
from stepwell.career.gaps.targets import TargetReport, aim_for, target_id_of, target_report
from stepwell.career.reading._sample import SAMPLE_RESUME
from stepwell.career.reading.upload import (
    change_reading,
    original_of,
    read_own_resume,
    store_resume,
)
from stepwell.documents.sizes import check_length
from stepwell.errors import BadInput
from stepwell.features.services import Services
from stepwell.memory._targets import local_date
from stepwell.memory.events import GapIdentified
from stepwell.memory.memory import Memory
from stepwell.skills.posting import Posting, read_posting

_ANALYSES = Rate("analyses", *limits.ANALYSES)
_READINGS_SEARCHED = 500


class ResumeUpload(NamedTuple):
    filename: str
    data: bytes


def analyse(
    services: Services,
    student_id: str,
    posting: bytes | str,
    resume: ResumeUpload | None,
) -> TargetReport:
    """Both are read before anything is written, so that a bad one changes nothing."""
    services.rate_limit(_ANALYSES, student_id)
    reader = services.documents.for_student(student_id)
    with blaming("The posting"):
        text = source_text(reader, posting) if isinstance(posting, bytes) else _pasted(posting)
        asked, own_id = reader.run(_read, text, local_date(services.now()))
    with blaming("The resume"):
        reading = read_own_resume(reader, resume.data) if resume else None

    def store(memory: Memory) -> str:
        if resume and reading:
            store_resume(memory, resume.filename, resume.data, *reading)
        elif memory.profile.resume is None:
            raise BadInput("Add your resume as well. Stepwell remembers it for the next posting.")
        if isinstance(posting, bytes) and (own := original_of(memory)) and own.data == posting:
            raise BadInput("The posting: This file is your resume. Choose the posting's file.")
        return aim_for(memory, text, asked, target_id=_pasted_before(memory, asked) or own_id)

    return target_report(services, student_id, change_reading(services, student_id, store))


def _read(text: str, today: date) -> tuple[Posting, str]:
    return read_posting(text, today=today), target_id_of(text)


def warm_up(services: Services) -> None:
    """Starts a worker, and has it load the catalogue."""
    posting = SAMPLE_POSTING.read_text(encoding="utf-8")
    services.documents.run(_read, posting, local_date(services.now()))


def _pasted_before(memory: Memory, posting: Posting) -> str | None:
    """The page around a job changes by the hour: "243 applicants", "2 days ago"."""
    if not (posting.title and posting.company and posting.requirements):
        return None
    for target in memory.profile.targets:
        held = memory.profile.posting_as_read(target.id)
        held.requirements = [asked for asked in held.requirements if not asked.accepted]
        if held == posting and not target.is_sample:
            return target.id
    return None


def analyse_sample(services: Services, student_id: str) -> TargetReport:
    """The made-up resume stands in only while the student has none of their own."""
    with services.memories.read(student_id) as memory:
        has_resume = memory.profile.resume is not None
    resume = ResumeUpload(SAMPLE_FILENAME, SAMPLE_RESUME.read_bytes())
    posting = SAMPLE_POSTING.read_text(encoding="utf-8")
    return analyse(services, student_id, posting, None if has_resume else resume)


def read_again(services: Services, student_id: str, target_id: str) -> TargetReport:
    """With today's reader. Added requirements, disputes and edits stay."""
    services.rate_limit(_ANALYSES, student_id)
    with services.memories.read(student_id) as memory:
        is_old = memory.profile.target(target_id).can_read_again
        text = memory.profile.target_text(target_id)
        held = memory.profile.posting_as_read(target_id)
        pasted_on = _first_aimed_on(memory, target_id)
    if not is_old:
        return target_report(services, student_id, target_id)
    run = services.worker(student_id)
    # A listing's source gave these, and its text need not repeat them.
    given = Posting() if target_id == run(target_id_of, text) else held
    fresh = run(read_posting, text, title=given.title, company=given.company, today=pasted_on)
    fresh.deadline = given.deadline or fresh.deadline
    with services.memories.write(student_id) as memory:
        still_held = memory.profile.target(target_id)
        aim_for(memory, text, fresh, url=given.url, target_id=still_held.id)
    return target_report(services, student_id, target_id)


def _first_aimed_on(memory: Memory, target_id: str) -> date:
    """The day that "3 days left" counts from. A target's own time moves whenever it is stored."""
    history = memory.events(GapIdentified, _READINGS_SEARCHED)
    times = [stamp.at for event, stamp in history if event.target_id == target_id]
    return local_date(min(times, default=memory.profile.target(target_id).at))


def _pasted(text: str) -> str:
    check_length(len(text))
    if not any(character.isalnum() for character in text):
        raise BadInput("There is no text. Paste the posting, or choose its file.")
    if len(text.split()) == 1 and text.strip().lower().startswith(("http://", "https://")):
        raise BadInput(
            "This is only a link. Paste the posting's text, or add it under Internships."
        )
    return text
