"""Puts first what a target asks for. Nothing is removed, and roles stay in their own order."""

import re
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from typing import TypeVar

from stepwell.career.resume.changes import ResumeChange, Review
from stepwell.career.resume.draft import stable_id
from stepwell.documents.resume._activities import activities, title_of
from stepwell.documents.resume.model import Project, Resume, SkillGroup
from stepwell.skills.catalogue import catalogue
from stepwell.skills.fit import WEIGHT
from stepwell.skills.mentions import find_mentions
from stepwell.skills.requirement import Requirement

Item = TypeVar("Item")
# "Packaged it with Docker" cannot come before the line that says what "it" is.
_REFERS_BACK = re.compile(r"(?:\S+ ){0,2}?(?:[Ii]t|[Ii]ts|[Tt]hem|[Aa]lso|[Tt]hen)\b")


def skills_in(text: str) -> set[str]:
    if skill := catalogue().find(text):
        return {skill.name}
    return {mention.skill for mention in find_mentions(text)}


class Wanted:
    """The skills that a posting asks for, each with its weight."""

    def __init__(self, requirements: Iterable[Requirement], disowned: Sequence[str] = ()) -> None:
        self.disowned = set(disowned)
        self.weights: dict[str, int] = {}
        for asked in requirements:
            for option in (each for each in asked.options if each not in self.disowned):
                self.weights[option] = max(self.weights.get(option, 0), WEIGHT[asked.importance])

    def shown_by(self, texts: Iterable[str]) -> dict[str, int]:
        """Naming a skill is worth twice as much as implying it."""
        named = {skill for text in texts for skill in {text, *skills_in(text)}} - self.disowned
        implied = {other for skill in named for other in catalogue().implied(skill)}
        return {
            skill: weight * (2 if skill in named else 1)
            for skill, weight in self.weights.items()
            if skill in named or skill in implied
        }

    def relevance(self, texts: Iterable[str]) -> int:
        return sum(self.shown_by(texts).values())


def tailor(
    resume: Resume,
    requirements: Sequence[Requirement],
    review: Review,
    disowned: Sequence[str] = (),
) -> None:
    wanted = Wanted(requirements, disowned)
    if not wanted.weights:
        return
    seen: Counter[tuple[str, str]] = Counter()

    def lead_with(
        items: list[Item],
        what: str,
        where: str,
        texts: Callable[[Item], list[str]],
        shown: Callable[[list[Item]], str],
    ) -> None:
        seen[what, where] += 1
        ordered = sorted(items, key=lambda item: -wanted.relevance(texts(item)))
        if ordered == items or (what == "bullets" and _REFERS_BACK.match(texts(ordered[0])[0])):
            return
        reasons = wanted.shown_by(text for item in items for text in texts(item))
        change = ResumeChange(
            id=stable_id("order", what, where, str(seen[what, where])),
            kind="order",
            title=f"Put the relevant {what} first",
            where=where,
            before=shown(items),
            after=shown(ordered),
            source=f"The posting asks for {', '.join(reasons)}.",
        )
        if review.admits(change):
            items[:] = ordered

    for group in resume.skills:
        lead_with(group.keywords, "skills", group.name or "Skills", _alone, ", ".join)
    lead_with(resume.skills, "skill groups", "Skills", _group_texts, _names)
    lead_with(resume.projects, "projects", "Projects", _project_texts, _names)
    for entry in activities(resume):
        lead_with(entry.highlights, "bullets", title_of(entry), _alone, "\n".join)


def _alone(text: str) -> list[str]:
    return [text]


def _group_texts(group: SkillGroup) -> list[str]:
    return group.keywords or [group.name]


def _project_texts(project: Project) -> list[str]:
    return [project.name, project.description, *project.keywords, *project.highlights]


def _names(items: Sequence[Project | SkillGroup]) -> str:
    return "\n".join(item.name or ", ".join(item.keywords) for item in items)
