"""Takes out of the skills what the student says they do not have. Their own lines stay theirs."""

from collections.abc import Sequence

from stepwell.career.resume.changes import ResumeChange, Review
from stepwell.career.resume.draft import stable_id
from stepwell.documents.resume.model import Resume, SkillGroup
from stepwell.skills.resume_claims import read_claims
from stepwell.text.words import key_of


def remove_disowned(resume: Resume, disowned: Sequence[str], review: Review) -> None:
    for skill in disowned:
        left = [kept for group in resume.skills if (kept := _group_without(skill, group))]
        if left == resume.skills:
            continue
        change = ResumeChange(
            id=stable_id("disowned", skill),
            kind="skill",
            title=f"Remove {skill} from your skills",
            where="Skills",
            before="\n".join(_line(group) for group in resume.skills if group not in left),
            after="\n".join(_line(group) for group in left if group not in resume.skills),
            source="You said that you do not have it.",
        )
        if review.admits(change):
            resume.skills = left


def _group_without(skill: str, group: SkillGroup) -> SkillGroup | None:
    name = ", ".join(_term_without(skill, group.name))
    keywords = [kept for term in group.keywords for kept in _term_without(skill, term)]
    if not keywords and (group.keywords or not name):
        return None
    return group.model_copy(update={"name": name, "keywords": keywords})


def _term_without(skill: str, term: str) -> list[str]:
    """Of "C/C++" without C, C++ is left."""
    named = read_claims({"skills": [{"keywords": [term]}]}).by_skill
    if skill not in named and key_of(term) != key_of(skill):
        return [term]
    return [other for other in named if other != skill]


def _line(group: SkillGroup) -> str:
    return ": ".join(filter(None, [group.name, ", ".join(group.keywords)]))
