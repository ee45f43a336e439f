"""The resume as the student has it now, for features that read it or change it from outside."""

from collections.abc import Sequence

from stepwell.career.badges.shelf import OwnBadge
from stepwell.career.resume import versions
from stepwell.career.resume.draft import Draft
from stepwell.career.resume.evolving import fresh_draft, inherit, same_material, title_of_target
from stepwell.career.resume.tables import ResumeVersion
from stepwell.memory.memory import Memory


def standing_draft(memory: Memory, target_id: str) -> Draft:
    """Their latest resume with their decisions, but no proof or order that they have yet to see."""
    draft = fresh_draft(memory, target_id, [])
    earlier = inherit(memory, draft, target_id)
    draft.skills = [skill for skill in draft.skills if earlier and skill in earlier.skills]
    draft.badge_ids = earlier.badge_ids if earlier else []
    if versions.latest(memory, target_id) is None:
        draft.requirements = []
    return draft


def open_version(
    memory: Memory, target_id: str, badges: Sequence[OwnBadge]
) -> tuple[ResumeVersion, Draft]:
    """The target's newest version, which is made first if the memory has moved on."""
    draft = fresh_draft(memory, target_id, badges)
    earlier, newest = inherit(memory, draft, target_id), versions.latest(memory, target_id)
    if newest and earlier and same_material(versions.followed_draft(memory, newest), draft):
        return newest, draft
    title = title_of_target(memory.profile.target(target_id)) if target_id else None
    return versions.save(memory, draft, target_id, title), draft
