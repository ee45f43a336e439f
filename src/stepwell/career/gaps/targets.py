"""The postings that a student aims for. Reports are never stored, so they never go stale."""

import hashlib
from datetime import datetime

from pydantic import BaseModel

from stepwell import limits
from stepwell.errors import Conflict
from stepwell.memory.events import GapIdentified, TargetRemoved
from stepwell.memory.memory import Memory
from stepwell.memory.profile import Target
from stepwell.skills.fit import GapReport, assess, missing_skills, scores
from stepwell.skills.outline import clean_lines
from stepwell.skills.posting import Posting
from stepwell.text.words import key_of


class TargetReport(GapReport):
    target_id: str
    url: str | None
    at: datetime


class TargetSummary(BaseModel):
    id: str
    title: str | None
    company: str | None
    at: datetime
    score: int | None
    missing: list[str]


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
    """Aim for `posting`, which was read from `text`. Doing so again only refreshes it."""
    target_id = target_id or target_id_of(text)
    held = next((target for target in memory.profile.targets if target.id == target_id), None)
    if held:
        posting, url = _with_what_was_added(posting, held.posting), url or held.url
    elif len(memory.profile.targets) >= limits.TARGETS:
        raise Conflict(f"You have {limits.TARGETS} targets, the most allowed. Remove one first.")
    if held is None or (held.posting, held.url) != (posting, url):
        store_target(memory, target_id, text, url, posting)
    return report_on(memory, target_id)


def store_target(
    memory: Memory, target_id: str, text: str, url: str | None, posting: Posting
) -> None:
    missing = missing_skills(posting.requirements, memory.profile.best)
    memory.record(
        GapIdentified(target_id=target_id, text=text, url=url, posting=posting, missing=missing)
    )


def remove_target(memory: Memory, target_id: str) -> None:
    target = memory.profile.target(target_id)
    memory.record(TargetRemoved(target_id=target.id, title=target.posting.title))


def report_for(memory: Memory, posting: Posting) -> GapReport:
    """Any posting against the student as they stand now."""
    profile = memory.profile
    return assess(posting, profile.best, memory.now, name=profile.name, resume=profile.resume)


def report_on(memory: Memory, target_id: str) -> TargetReport:
    target = memory.profile.target(target_id)
    report = report_for(memory, target.posting)
    return TargetReport(**dict(report), target_id=target.id, url=target.url, at=target.at)


def summarise(memory: Memory, target: Target) -> TargetSummary:
    posting, best = target.posting, memory.profile.best
    return TargetSummary(
        id=target.id,
        title=posting.title,
        company=posting.company,
        at=target.at,
        score=scores(posting.requirements, best, memory.now)[0],
        missing=missing_skills(posting.requirements, best),
    )


def _with_what_was_added(fresh: Posting, held: Posting) -> Posting:
    known = {option for asked in fresh.requirements for option in asked.options}
    accepted = [asked for asked in held.requirements if asked.accepted and asked.skill not in known]
    return fresh.model_copy(
        update={
            "title": fresh.title or held.title,
            "company": fresh.company or held.company,
            "requirements": fresh.requirements + accepted,
        }
    )
