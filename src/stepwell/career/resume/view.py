"""A version as the student sees it."""

from typing import Any, Literal

from pydantic import BaseModel, Field

from stepwell._saves import version_of
from stepwell.career.badges.shelf import live_badges
from stepwell.career.reading._sample import is_sample
from stepwell.career.reading.events import ResumeRead
from stepwell.career.resume import versions
from stepwell.career.resume.assembly import ResumeLine, ResumeMatch, assemble, assemble_and_match
from stepwell.career.resume.changes import ResumeChange
from stepwell.career.resume.draft import DiscardedRewrite, ResumeOptions
from stepwell.career.resume.evolving import fresh_draft, proof_of, same_material, title_of_target
from stepwell.career.resume.proof import usual_heading
from stepwell.career.resume.versions import ResumeVersionSummary
from stepwell.documents.resume.model import Resume
from stepwell.features.services import Services
from stepwell.memory.memory import Memory


class EvolvedResume(ResumeVersionSummary):
    resume: dict[str, Any] = Field(description="A JSON Resume document.")
    changes: list[ResumeChange]
    lines: list[ResumeLine]
    match_before: ResumeMatch | None
    match_after: ResumeMatch | None
    options: ResumeOptions
    usual_heading: str
    discarded: list[DiscardedRewrite]
    made_by: Literal["rules", "model"]
    model_failure: str | None
    is_latest: bool
    outdated: bool = Field(description="The memory has changed since this version was made.")
    options_version: str = ""
    wording_versions: dict[str, str] = Field({}, description="By the id of a change or a line.")


class ResumeTarget(BaseModel):
    id: str
    title: str


class ResumeShelf(BaseModel):
    has_resume: bool
    has_model: bool
    verified_skills: list[str]
    imported_skills: list[str] = []
    targets: list[ResumeTarget]
    versions: list[ResumeVersionSummary] = Field(description="Newest first, for every target.")


def shelf_of(services: Services, student_id: str) -> ResumeShelf:
    with services.memories.read(student_id) as memory:
        profile = memory.profile
        return ResumeShelf(
            has_resume=profile.resume is not None,
            has_model=services.llm.available,
            verified_skills=profile.verified_skills,
            imported_skills=profile.imported_skills,
            targets=[ResumeTarget(id=t.id, title=title_of_target(t)) for t in profile.targets],
            versions=_summaries(memory, _replaced_samples(memory)),
        )


def _replaced_samples(memory: Memory) -> set[str]:
    """The uploads of the sample resume, once the student's own has followed them."""
    reads = memory.events(ResumeRead)
    samples = {stamp.id for read, stamp in reads if is_sample(read.file_id)}
    return samples if reads and reads[0][1].id not in samples else set()


def _summaries(memory: Memory, replaced: set[str]) -> list[ResumeVersionSummary]:
    return [
        versions.summarise(version).model_copy(
            update={"left_from_sample": version.draft.get("upload_id") in replaced}
        )
        for version in versions.all_versions(memory)
    ]


def evolved_only_the_sample(memory: Memory) -> bool:
    replaced = _replaced_samples(memory)
    made = _summaries(memory, replaced) if replaced else []
    return bool(made) and all(version.left_from_sample for version in made)


def view_of(services: Services, student_id: str, version_id: str) -> EvolvedResume:
    proof, live = proof_of(services, student_id), live_badges(services, student_id)
    with services.memories.read(student_id) as memory:
        version = versions.find(memory, version_id)
        draft, summary = versions.followed_draft(memory, version), versions.summarise(version)
        is_latest = versions.latest(memory, version.target_id) is version
        aims = {"", *(target.id for target in memory.profile.targets)}
        outdated = (
            memory.profile.resume is not None
            and version.target_id in aims
            and not same_material(draft, fresh_draft(memory, version.target_id, live))
        )
    made, before, after = services.worker(student_id)(
        assemble_and_match, draft, proof, services.now()
    )
    editable = [line.id for line in made.lines] + [c.id for c in made.changes if c.editable]
    return EvolvedResume(
        **dict(summary),
        resume=made.resume.to_json(),
        changes=made.changes,
        lines=made.lines,
        match_before=before,
        match_after=after,
        options=draft.options,
        usual_heading=usual_heading(made.badges),
        discarded=draft.rewrites.discarded,
        made_by=draft.rewrites.made_by,
        model_failure=draft.rewrites.failure,
        is_latest=is_latest,
        outdated=outdated,
        options_version=version_of(draft.options),
        wording_versions={key: version_of(draft.own_words(key)) for key in editable},
    )


def document_of(
    services: Services, student_id: str, version_id: str
) -> tuple[Resume, ResumeOptions]:
    proof = proof_of(services, student_id)
    with services.memories.read(student_id) as memory:
        draft = versions.followed_draft(memory, versions.find(memory, version_id))
    return services.worker(student_id)(assemble, draft, proof).resume, draft.options
