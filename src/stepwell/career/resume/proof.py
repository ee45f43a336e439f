"""Adds what the student has proved: verified skills and badges."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from stepwell.career.badges.shelf import OwnBadge
from stepwell.career.resume.changes import ResumeChange, Review
from stepwell.career.resume.draft import Draft, stable_id
from stepwell.documents.export.outline import OWN_HEADING
from stepwell.documents.resume.model import Certificate, Resume, SkillGroup
from stepwell.skills.catalogue import catalogue
from stepwell.skills.evidence import Evidence
from stepwell.skills.resume_claims import read_claims

_BADGE_LINE = re.compile(r"(?:- )?(.+?): \d+ of \d+ in an? [\w, ]{1,24} interview\b")
_GROUP_OF_KIND = {
    "language": "Programming languages",
    "framework": "Frameworks",
    "tool": "Tools",
    "platform": "Platforms",
    "database": "Databases",
}


@dataclass(frozen=True)
class Proof:
    """What stands today. A saved version shows nothing that has since lapsed."""

    verified: Mapping[str, Evidence]
    badges: Sequence[OwnBadge]
    """Valid or not."""


def add_skills(resume: Resume, skills: Sequence[str], proof: Proof, review: Review) -> None:
    listed = _listed_in(resume.skills)
    for skill in skills:
        if skill in listed:
            continue
        group, evidence = _group_for(skill, resume.skills), proof.verified.get(skill)
        change = ResumeChange(
            id=stable_id("skill", skill),
            kind="skill",
            title=f"Add {skill} to your skills",
            where=group.name or "Skills",
            before=", ".join(group.keywords),
            after=", ".join([*group.keywords, skill]),
            source=f"Verified: {evidence.quote}" if evidence else "It is no longer verified.",
            status="accepted" if evidence else "lapsed",
        )
        if review.admits(change):
            list_skill(resume, skill)


def list_skill(resume: Resume, skill: str) -> None:
    group = _group_for(skill, resume.skills)
    if not group.keywords:
        resume.skills.append(group)
    if skill not in group.keywords:
        group.keywords.append(skill)


def _listed_in(groups: Sequence[SkillGroup]) -> set[str]:
    claims = read_claims(Resume(skills=list(groups)).to_json())
    return {*claims.by_skill, *(word for group in groups for word in group.keywords)}


def _kind_of(name: str) -> str | None:
    skill = catalogue().find(name)
    return skill.kind if skill else None


def _group_for(skill: str, groups: Sequence[SkillGroup]) -> SkillGroup:
    """The list with the most skills of its kind, or else a new one."""
    kind = _kind_of(skill)
    name = _GROUP_OF_KIND.get(kind or "", "Concepts" if kind else "Other")
    # A group with a level, such as "Expert", would claim that level for the newcomer.
    lists = [group for group in groups if group.keywords and not group.level]

    def likeness(group: SkillGroup) -> tuple[bool, float, bool]:
        kinds = [_kind_of(word) for word in group.keywords]
        share = kinds.count(kind) / len(kinds) if kind else 0
        is_named = name.split()[-1].lower() in group.name.lower() and "spoken" not in kinds
        return is_named, share if share >= 0.25 else 0, not group.name

    best = max(lists, key=likeness, default=None)
    return best if best and any(likeness(best)) else SkillGroup(name=name)


def usual_heading(badges: Sequence[OwnBadge]) -> str:
    by_model = any(badge.model_marked for badge in badges)
    return "AI-Verified Certifications" if by_model else "Verified Skills"


def badge_line(badge: OwnBadge) -> str:
    return f"{badge.skill}: {badge.summary}, {badge.earned_at:%B %Y}"


def add_badges(resume: Resume, draft: Draft, proof: Proof, review: Review) -> list[OwnBadge]:
    """Returns the badges that the student wants shown."""
    by_id = {badge.id: badge for badge in proof.badges}
    badges = [by_id[badge_id] for badge_id in draft.badge_ids if badge_id in by_id]
    changes = [_badge_change(badge, _take_old_line(resume, badge.skill)) for badge in badges]
    shown = [badge for badge, change in zip(badges, changes, strict=True) if review.admits(change)]
    heading = draft.options.badge_heading or usual_heading(shown)
    for change in changes:
        change.where = heading
        if not draft.options.show_badges and change.status == "accepted":
            change.status = "rejected"
    if draft.options.show_badges:
        resume.certificates += [_certificate(badge, heading) for badge in shown]
    return shown


def _badge_change(badge: OwnBadge, old_line: str) -> ResumeChange:
    if badge.standing != "valid":
        source = f"The badge is {badge.standing}, so it is left out."
    elif badge.url:
        source = f"Your {badge.skill} badge. The line links to its verification page."
    else:
        source = f"Your {badge.skill} badge. Share it, and the line links to its verification page."
    return ResumeChange(
        id=stable_id("badge", badge.id),
        kind="badge",
        title=f"Show your {badge.skill} badge",
        where="",
        before=old_line,
        after=badge_line(badge),
        source=source,
        status="accepted" if badge.standing == "valid" else "lapsed",
    )


def _certificate(badge: OwnBadge, heading: str) -> Certificate:
    return Certificate.model_validate(
        {
            "name": badge_line(badge),
            "issuer": badge.issuer,
            "date": badge.earned_at.date().isoformat(),
            "url": badge.url,
            OWN_HEADING: heading,
        }
    )


def _take_old_line(resume: Resume, skill: str) -> str:
    """An export that was uploaded again already has a line for the badge, which this replaces."""

    def is_old(text: str) -> bool:
        return bool((found := _BADGE_LINE.match(text)) and found[1] == skill)

    old = [item.name for item in resume.certificates if is_old(item.name)]
    resume.certificates = [item for item in resume.certificates if not is_old(item.name)]
    for section in resume.sections:
        old += [line.removeprefix("- ") for line in section.lines if is_old(line)]
        section.lines = [line for line in section.lines if not is_old(line)]
    resume.sections = [section for section in resume.sections if section.lines]
    return old[0] if old else ""
