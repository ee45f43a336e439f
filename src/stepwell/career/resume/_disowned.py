"""Takes out of the lists what the student says they do not have. Their own lines stay theirs."""

from collections.abc import Sequence

from stepwell.career.resume.changes import ResumeChange, Review
from stepwell.career.resume.draft import stable_id
from stepwell.documents.resume.model import Project, Resume, SkillGroup
from stepwell.skills.resume_claims import read_claims
from stepwell.text._words import key_of


def remove_disowned(resume: Resume, disowned: Sequence[str], review: Review) -> None:
    for skill in disowned:
        left = [kept for group in resume.skills if (kept := _group_without(skill, group))]
        projects = [_project_without(skill, project) for project in resume.projects]
        if (left, projects) == (resume.skills, resume.projects):
            continue
        was = [*map(_line, resume.skills), *map(_line, resume.projects)]
        now = [*map(_line, left), *map(_line, projects)]
        change = ResumeChange(
            id=stable_id("disowned", skill),
            kind="skill",
            title=f"Remove {skill} from your skills",
            where="Skills",
            before="\n".join(line for line in was if line not in now),
            after="\n".join(line for line in now if line not in was),
            source="You said that you do not have it.",
        )
        if review.admits(change):
            resume.skills, resume.projects = left, projects


def _project_without(skill: str, project: Project) -> Project:
    keywords = [kept for term in project.keywords for kept in _term_without(skill, term)]
    return project.model_copy(update={"keywords": keywords})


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


def _line(group: SkillGroup | Project) -> str:
    return ": ".join(filter(None, [group.name, ", ".join(group.keywords)]))
