"""Keeping, changing and restoring versions."""

from datetime import datetime

from pydantic import BaseModel, Field, ValidationError

from stepwell import limits
from stepwell._saves import refuse_if_stale
from stepwell.career.resume.assembly import assemble
from stepwell.career.resume.draft import Draft, ResumeDecision, ResumeOptions
from stepwell.career.resume.events import ResumeEvolved
from stepwell.career.resume.proof import Proof
from stepwell.career.resume.tables import ResumeVersion
from stepwell.db.base import new_id
from stepwell.documents.export.outline import plain
from stepwell.errors import BadInput, Conflict, NotFound, TooLarge
from stepwell.memory.memory import Memory
from stepwell.text._blanks import is_blank


class ResumeVersionSummary(BaseModel):
    id: str
    target_id: str | None
    target_title: str | None
    number: int
    restored_from: int | None
    created_at: datetime
    left_from_sample: bool = Field(False, description="Their own resume has replaced the sample.")


def summarise(version: ResumeVersion) -> ResumeVersionSummary:
    summary = ResumeVersionSummary.model_validate(version, from_attributes=True)
    summary.target_id = version.target_id or None
    return summary


def all_versions(memory: Memory) -> list[ResumeVersion]:
    """Newest first."""
    order = ResumeVersion.created_at.desc(), ResumeVersion.number.desc()
    return list(memory.session.scalars(memory.select(ResumeVersion).order_by(*order)))


def latest(memory: Memory, target_id: str) -> ResumeVersion | None:
    return memory.session.scalar(
        memory.select(ResumeVersion)
        .where(ResumeVersion.target_id == target_id)
        .order_by(ResumeVersion.number.desc(), ResumeVersion.created_at.desc())
        .limit(1)
    )


def find(memory: Memory, version_id: str) -> ResumeVersion:
    version = memory.get(ResumeVersion, version_id) if version_id.isprintable() else None
    if version is None:
        raise NotFound("There is no such version of your resume.")
    return version


def draft_of(version: ResumeVersion) -> Draft:
    try:
        return Draft.model_validate(version.draft)
    except ValidationError:
        raise Conflict("This version was imported damaged. Delete it, and evolve again.") from None


def disowned_by(memory: Memory) -> list[str]:
    return sorted(memory.profile.disowned.keys() - memory.profile.best.keys())


def followed_draft(memory: Memory, version: ResumeVersion) -> Draft:
    """The newest version follows the student's disputes at once. Older ones stay as they were."""
    draft = draft_of(version)
    if latest(memory, version.target_id) is version:
        draft.disowned = disowned_by(memory)
        if target := next((x for x in memory.profile.targets if x.id == version.target_id), None):
            draft.requirements = target.posting.requirements
    return draft


def save(
    memory: Memory,
    draft: Draft,
    target_id: str,
    target_title: str | None,
    *,
    restored_from: int | None = None,
) -> ResumeVersion:
    if memory.count(ResumeVersion) >= limits.RESUME_VERSIONS:
        raise Conflict(
            f"You have {limits.RESUME_VERSIONS} versions, the most allowed. Delete one first."
        )
    newest = latest(memory, target_id)
    version = ResumeVersion(
        student_id=memory.student_id,
        id=new_id(),
        target_id=target_id,
        target_title=target_title,
        number=newest.number + 1 if newest else 1,
        restored_from=restored_from,
        created_at=memory.now,
        draft=draft.model_dump(mode="json"),
    )
    memory.session.add(version)
    memory.record(
        ResumeEvolved(
            version_id=version.id,
            target_title=target_title,
            verified_skills=draft.skills,
            imported_skills=memory.profile.imported_skills,
        )
    )
    return version


def restore(memory: Memory, version_id: str) -> ResumeVersion:
    """A copy becomes the newest version, so nothing in between is lost."""
    old = find(memory, version_id)
    return save(memory, draft_of(old), old.target_id, old.target_title, restored_from=old.number)


def _editable(memory: Memory, version_id: str) -> tuple[ResumeVersion, Draft]:
    version = find(memory, version_id)
    if latest(memory, version.target_id) is not version:
        raise Conflict("There is a newer version. Restore this one to change it.")
    return version, followed_draft(memory, version)


def set_options(memory: Memory, version_id: str, options: ResumeOptions) -> None:
    version, draft = _editable(memory, version_id)
    heading = "" if is_blank(options.badge_heading) else plain(options.badge_heading)
    wanted = options.model_copy(update={"badge_heading": heading})
    refuse_if_stale(options.version, draft.options, wanted, "Your resume's options")
    draft.options = wanted
    version.draft = draft.model_dump(mode="json")


def decide(
    memory: Memory, version_id: str, change_id: str, decision: ResumeDecision, proof: Proof
) -> None:
    version, draft = _editable(memory, version_id)
    assembled = memory.work_out(assemble, draft, proof)
    change = next((change for change in assembled.changes if change.id == change_id), None)
    line = next((line for line in assembled.lines if line.id == change_id), None)
    if change is None and (line is None or decision.text is None):
        raise NotFound(
            "There is no such change in this version. What it was about may have been forgotten. "
            "Reload the page."
        )
    text = earlier = draft.own_words(change_id)
    if decision.text is not None:
        if change and not change.editable:
            raise BadInput(
                "This change states a fact, so it can be accepted or rejected, not edited."
            )
        rows = filter(None, map(plain, decision.text.splitlines()))
        if is_blank(text := (" " if line else "\n").join(rows)):
            raise BadInput("Write some words, or reject the change.")
    refuse_if_stale(decision.version, earlier, text, "Your wording")
    draft.decisions[change_id] = ResumeDecision(accepted=decision.accepted, text=text)
    if sum(len(made.text or "") for made in draft.decisions.values()) > limits.DOCUMENT_CHARS:
        raise TooLarge(f"Your edits would pass {limits.DOCUMENT_CHARS:,} characters.")
    version.draft = draft.model_dump(mode="json")
