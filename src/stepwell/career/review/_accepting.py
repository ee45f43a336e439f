"""Puts an accepted fix into the resume's versions, and takes a forgotten one out."""

import contextlib
from collections.abc import Iterator, Sequence
from functools import partial

from stepwell import limits
from stepwell.career.badges.shelf import OwnBadge
from stepwell.career.bullets._events import BulletAnswered
from stepwell.career.resume import versions
from stepwell.career.resume._carrying import take_fixes
from stepwell.career.resume._standing import open_version
from stepwell.career.resume.draft import AcceptedFix, Draft, ResumeDecision
from stepwell.career.resume.tables import ResumeVersion
from stepwell.documents.review._finding import Finding, Fix
from stepwell.errors import Conflict
from stepwell.llm.model import MadeBy
from stepwell.memory._losses import Item, Loss, goes_with
from stepwell.memory.memory import Memory


def keep_fix(
    memory: Memory,
    target_id: str,
    badges: Sequence[OwnBadge],
    finding: Finding,
    fix: Fix,
    made_by: MadeBy | None = None,
) -> None:
    """`made_by` is for a bullet that was built from the student's answers."""
    version, draft = open_version(memory, target_id, badges)
    if fix.accepts:
        draft.decisions[fix.accepts] = ResumeDecision(accepted=True)
    elif fix.fits_page:
        draft.options = draft.options.model_copy(update={"one_page": True})
    else:
        kept = AcceptedFix(
            **fix.model_dump(exclude={"accepts", "fits_page"}),
            finding=finding.title,
            where=finding.where,
            made_by="rules" if made_by is None else "model" if made_by == "model" else "student",
        )
        _drop_fixes(draft, {kept.id})
        if len(draft.fixes) >= limits.RESUME_FIXES:
            raise Conflict(
                f"This version has {limits.RESUME_FIXES} fixes, the most allowed. "
                "Download it, and upload it as your resume."
            )
        draft.fixes.append(kept)
        if not kept.for_target:
            _share(memory, version, draft, kept)
    version.draft = draft.model_dump(mode="json")


def _drafts(memory: Memory) -> Iterator[tuple[ResumeVersion, Draft]]:
    for version in versions.all_versions(memory):
        with contextlib.suppress(Conflict):
            yield version, versions.draft_of(version)


def _share(memory: Memory, own: ResumeVersion, source: Draft, fix: AcceptedFix) -> None:
    """With the newest version of each other target, if it is of the same resume."""
    for target_id in {version.target_id for version in versions.all_versions(memory)} - {
        own.target_id
    }:
        with contextlib.suppress(Conflict):
            version = versions.latest(memory, target_id)
            if version and (draft := versions.draft_of(version)).base == source.base:
                take_fixes(draft, source, [fix])
                version.draft = draft.model_dump(mode="json")


def _drop_fixes(draft: Draft, ids: set[str]) -> None:
    draft.decisions = {key: made for key, made in draft.decisions.items() if key not in ids}
    draft.fixes = [fix for fix in draft.fixes if fix.id not in ids]


@goes_with(BulletAnswered)
def _with_answers(memory: Memory, told: Item[BulletAnswered]) -> Iterator[Loss]:
    holding = [
        each for each in _drafts(memory) if any(x.id == told.event.fix_id for x in each[1].fixes)
    ]
    if holding:
        warning = "The bullet that was built from it leaves your resume versions."
        yield Loss(warning, mend=partial(_unbuild, holding, told.event.fix_id))


def _unbuild(holding: list[tuple[ResumeVersion, Draft]], fix_id: str) -> None:
    for version, draft in holding:
        # A later fix of the same line has its words too.
        doomed, words = set(), set[str]()
        for fix in draft.fixes:
            if fix.id == fix_id or any(edit.at.text in words for edit in fix.edits):
                doomed.add(fix.id)
                words |= {edit.new for edit in fix.edits if edit.new}
        _drop_fixes(draft, doomed)
        version.draft = draft.model_dump(mode="json")
