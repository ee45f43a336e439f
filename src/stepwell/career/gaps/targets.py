"""The postings that a student aims for. Reports are never stored, so they never go stale."""

import hashlib
from datetime import date, datetime

from pydantic import BaseModel, Field

from stepwell import limits
from stepwell.career.gaps._details import Details, DetailsChange, details_version, edit_details
from stepwell.career.gaps._safe_text import web_link
from stepwell.errors import Conflict
from stepwell.features._transactions import reads
from stepwell.memory._disputes import Dispute
from stepwell.memory._targets import SAMPLE_TARGET_ID, Target
from stepwell.memory.events import GapIdentified, TargetRemoved
from stepwell.memory.memory import Memory
from stepwell.skills.fit import assess, missing_skills, scores
from stepwell.skills.outline import clean_lines
from stepwell.skills.posting import Posting
from stepwell.skills.report import GapReport
from stepwell.text._words import key_of


class TargetReport(GapReport):
    target_id: str
    url: str | None
    at: datetime
    deadline: date | None = None
    says_closed: bool = False
    closed: bool = Field(False, description="It says so, or its deadline has passed.")
    is_sample: bool = False
    can_read_again: bool = Field(False, description="An older reader read it.")
    disputes: list[Dispute] = Field([], description="This target's, and every `not_mine`.")
    details_version: str = ""


class TargetSummary(BaseModel):
    id: str
    title: str | None
    company: str | None
    at: datetime
    score: int | None
    missing: list[str]
    deadline: date | None = None
    closed: bool = False
    is_sample: bool = False
    can_read_again: bool = False


def words_of(text: str) -> str:
    """The words in order, without case, spacing or punctuation."""
    return key_of(" ".join(clean_lines(text)))


def target_id_of(text: str) -> str:
    """The same words are the same posting, however they were saved or pasted."""
    return hashlib.sha256(words_of(text).encode()).hexdigest()[:32]


def add_target(
    memory: Memory,
    text: str,
    posting: Posting,
    *,
    url: str | None = None,
    target_id: str | None = None,
) -> TargetReport:
    return report_on(memory, aim_for(memory, text, posting, url=url, target_id=target_id))


def aim_for(
    memory: Memory,
    text: str,
    posting: Posting,
    *,
    url: str | None = None,
    target_id: str | None = None,
) -> str:
    """`posting` was read from `text`. Aiming for it again only refreshes it. Gives its id."""
    target_id = target_id or memory.work_out(target_id_of, text)
    held = {target.id for target in memory.profile.targets}
    replaces_sample = target_id != SAMPLE_TARGET_ID and SAMPLE_TARGET_ID in held
    posting = posting.model_copy(update={"url": url or web_link(posting.url)})
    as_read = memory.profile.posting_as_read(target_id) if target_id in held else None
    if as_read:
        posting = _with_what_was_added(posting, as_read)
    elif len(held - {SAMPLE_TARGET_ID}) >= limits.TARGETS:
        raise Conflict(f"You have {limits.TARGETS} targets, the most allowed. Remove one first.")
    if replaces_sample or posting != as_read:
        store_target(memory, target_id, text, posting.url, posting)
    return target_id


def store_target(
    memory: Memory, target_id: str, text: str, url: str | None, posting: Posting
) -> None:
    missing = missing_skills(posting.requirements, memory.profile.best)
    memory.record(
        GapIdentified(target_id=target_id, text=text, url=url, posting=posting, missing=missing)
    )


def edit_target(memory: Memory, target_id: str, change: DetailsChange) -> None:
    held = Details.model_validate(memory.profile.target(target_id).posting, from_attributes=True)
    edit_details(memory, target_id, held, change)


def remove_target(memory: Memory, target_id: str) -> None:
    target = memory.profile.target(target_id)
    memory.record(TargetRemoved(target_id=target.id, title=target.posting.title))


def report_for(memory: Memory, posting: Posting) -> GapReport:
    """Any posting against the student as they stand now."""
    profile = memory.profile
    report = assess(
        posting,
        profile.best,
        memory.now,
        name=profile.name,
        resume=profile.resume,
        claims=profile.claims,
    )
    for asked in report.requirements:
        if asked.doubt and asked.doubt.skill in profile.disowned:
            asked.doubt = None
    return report


def report_on(memory: Memory, target_id: str) -> TargetReport:
    target = memory.profile.target(target_id)
    return TargetReport(
        **dict(report_for(memory, target.posting)),
        target_id=target.id,
        url=target.url,
        at=target.at,
        deadline=target.posting.deadline,
        says_closed=target.posting.says_closed,
        closed=target.closed,
        is_sample=target.is_sample,
        can_read_again=target.can_read_again,
        disputes=[*target.disputes, *disowning(memory)],
        details_version=details_version(
            Details.model_validate(target.posting, from_attributes=True)
        ),
    )


target_report = reads(report_on)


def disowning(memory: Memory) -> list[Dispute]:
    return [dispute for dispute in memory.profile.disputes if dispute.claim == "not_mine"]


def summarise(memory: Memory, target: Target) -> TargetSummary:
    posting, best = target.posting, memory.profile.best
    return TargetSummary(
        id=target.id,
        title=posting.title,
        company=posting.company,
        at=target.at,
        score=scores(posting.requirements, best, memory.now)[0],
        missing=missing_skills(posting.requirements, best),
        deadline=posting.deadline,
        closed=target.closed,
        is_sample=target.is_sample,
        can_read_again=target.can_read_again,
    )


def _with_what_was_added(fresh: Posting, held: Posting) -> Posting:
    known = {option for asked in fresh.requirements for option in asked.options}
    accepted = [asked for asked in held.requirements if asked.accepted and asked.skill not in known]
    kept: dict[str, object] = {
        "url": fresh.url or held.url,
        "requirements": fresh.requirements + accepted,
    }
    # What an older reader took for the title, and a newer one does not, was a misreading.
    if fresh.reader == held.reader:
        kept |= {
            "title": fresh.title or held.title,
            "company": fresh.company or held.company,
            # "3 days left" was true when it was first pasted.
            "deadline": held.deadline or fresh.deadline,
        }
    return fresh.model_copy(update=kept)
