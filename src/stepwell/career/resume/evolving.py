"""One click: a new version from all that the memory holds."""

import contextlib
from collections.abc import Sequence

from stepwell.career.badges.shelf import OwnBadge, live_badges, own_badges
from stepwell.career.reading.events import ResumeRead
from stepwell.career.resume import versions
from stepwell.career.resume._carrying import carry_over, take_fixes
from stepwell.career.resume.draft import Draft, Rewrites
from stepwell.career.resume.events import ResumeEvolved
from stepwell.career.resume.lines import lines_of
from stepwell.career.resume.proof import Proof
from stepwell.career.resume.rewriting import rewrite
from stepwell.career.resume.tables import ResumeVersion
from stepwell.documents.resume.model import Resume
from stepwell.errors import Conflict
from stepwell.features.services import Services
from stepwell.memory._targets import Target
from stepwell.memory.events import ProjectFinished, SkillVerified
from stepwell.memory.memory import Memory
from stepwell.text._wording import role_in_words


def title_of_target(target: Target) -> str:
    role = role_in_words(target.posting.title, target.posting.company) or "a posting"
    return f"{role} (sample)" if target.is_sample else role


def proof_of(services: Services, student_id: str) -> Proof:
    badges = own_badges(services, student_id)
    with services.memories.read(student_id) as memory:
        profile = memory.profile
        return Proof({skill: profile.best[skill] for skill in profile.verified_skills}, badges)


def fresh_draft(memory: Memory, target_id: str, badges: Sequence[OwnBadge]) -> Draft:
    """The student as they stand now, before any rewrite or decision."""
    profile = memory.profile
    if profile.resume is None:
        raise Conflict("Stepwell has no resume of yours yet. Upload one, and evolve it from there.")
    disowned = versions.disowned_by(memory)
    return Draft(
        base=Resume.from_json(profile.resume),
        upload_id=next((stamp.id for _, stamp in memory.events(ResumeRead, 1)), None),
        requirements=profile.target(target_id).posting.requirements if target_id else [],
        skills=profile.verified_skills,
        disowned=disowned,
        badge_ids=[badge.id for badge in badges if badge.skill not in disowned],
        projects=[
            project
            for project, _ in memory.events(ProjectFinished)
            if project.skill not in disowned
        ],
    )


def same_material(one: Draft, other: Draft) -> bool:
    material = {"base", "requirements", "skills", "disowned", "badge_ids", "projects"}
    return one.model_dump(include=material) == other.model_dump(include=material)


def evolve(services: Services, student_id: str, target_id: str) -> str:
    """The id of the new version, or of the newest one if it would be no different."""
    badges = live_badges(services, student_id)
    with services.memories.read(student_id) as memory:
        draft = fresh_draft(memory, target_id, badges)
        title = title_of_target(memory.profile.target(target_id)) if target_id else None
        inherit(memory, draft, target_id)
    rewrites = rewrite(services.llm, student_id, draft, title, services.worker(student_id))
    # The model takes a while, and the student may have gone on deciding or forgetting meanwhile.
    with services.memories.write(student_id) as memory:
        draft = fresh_draft(memory, target_id, badges)
        earlier = inherit(memory, draft, target_id)
        _take_rewrites(draft, rewrites)
        newest = versions.latest(memory, target_id)
        verified, evolved = memory.last_positions(SkillVerified.__name__, ResumeEvolved.__name__)
        if newest and earlier == draft and verified <= evolved:
            return newest.id
        return versions.save(memory, draft, target_id, title).id


def inherit(memory: Memory, draft: Draft, target_id: str) -> Draft | None:
    """Carries decisions on from the target's last version, or else from the general resume's.

    A slip is a slip for any target, so the fixes come from the newest version of all as well.
    """
    earlier = _draft_in(versions.latest(memory, target_id) or versions.latest(memory, ""))
    if earlier:
        draft.options = earlier.options
        carry_over(earlier, draft)
    if newest := _draft_in(next(iter(versions.all_versions(memory)), None)):
        take_fixes(draft, newest, (fix for fix in newest.fixes_in_force if not fix.for_target))
    return earlier


def _draft_in(version: ResumeVersion | None) -> Draft | None:
    with contextlib.suppress(Conflict):
        return versions.draft_of(version) if version else None
    return None


def _take_rewrites(draft: Draft, new: Rewrites) -> None:
    """A decision was made on particular words, so those words stay and new ones need a new one."""
    present = {line.id for line in lines_of(draft.base)}
    old = draft.rewrites.by_line
    kept = {key: text for key, text in old.items() if key in draft.decisions or new.failure}
    by_line = {key: text for key, text in (new.by_line | kept).items() if key in present}
    draft.rewrites = new.model_copy(update={"by_line": by_line})
    draft.decisions = {
        key: decision
        for key, decision in draft.decisions.items()
        if not key.startswith("line-") or key in present
    }
