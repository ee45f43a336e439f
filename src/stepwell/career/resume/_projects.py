"""Offers the projects that the student finished on the roadmap."""

import re
from collections.abc import Mapping, Sequence

from stepwell.career.reading._likeness import same_value, words_of
from stepwell.career.resume.changes import ResumeChange, Review
from stepwell.career.resume.draft import ResumeDecision, stable_id
from stepwell.career.resume.tailoring import skills_in
from stepwell.documents.resume.model import Project, Resume
from stepwell.memory.events import ProjectFinished


def project_change_id(project: ProjectFinished) -> str:
    return stable_id("project", project.title.casefold())


def project_change_ids(finished: Sequence[ProjectFinished]) -> list[str]:
    """Several steps may build on one project. The first given of a name has the plain id."""
    ids: list[str] = []
    for project in finished:
        plain = project_change_id(project)
        ids.append(stable_id("project", plain, str(len(ids))) if plain in ids else plain)
    return ids


def follow_projects(
    decisions: Mapping[str, ResumeDecision],
    then: Sequence[ProjectFinished],
    now: Sequence[ProjectFinished],
) -> dict[str, ResumeDecision]:
    """The decisions under today's ids, without those on projects that are gone."""
    kept = {key: made for key, made in decisions.items() if not key.startswith("project-")}
    today = list(zip(project_change_ids(now), now, strict=True))
    for old_id, project in zip(project_change_ids(then), then, strict=True):
        made = decisions.get(old_id)
        same = same_project(project, now)
        # A namesake that was there all along is not this project, corrected.
        if made and same and (same == project or same not in then):
            kept[next(key for key, each in today if each is same)] = made
    return kept


def same_project(
    project: ProjectFinished, remembered: Sequence[ProjectFinished]
) -> ProjectFinished | None:
    """The project as it is remembered now, when its description may have been corrected."""
    key = project.title.casefold(), project.skill
    named = [each for each in remembered if (each.title.casefold(), each.skill) == key]
    return max(named, key=lambda each: each == project, default=None)


def add_projects(resume: Resume, finished: Sequence[ProjectFinished], review: Review) -> None:
    """One that shares its name with a project on the resume joins that entry."""
    added: list[Project] = []
    for change_id, project in zip(project_change_ids(finished), finished, strict=True):
        named = (x for x in (*resume.projects, *added) if same_value(x.name, project.title))
        entry = next(named, None)
        if entry and _shows(entry, project.skill) and not _new_lines(entry, project.description):
            continue
        change = ResumeChange(
            id=change_id,
            kind="project",
            title=f"Add your {project.skill} work to {entry.name}"
            if entry
            else f"Add your project {project.title}",
            where=entry.name if entry else "Projects",
            after=project.description,
            source=f"Your own words, from finishing the roadmap's {project.skill} step.",
            status="proposed",
            made_by="student",
            editable=True,
        )
        if not review.admits(change):
            continue
        if entry is None:
            added.append(entry := Project(name=project.title))
        if not _shows(entry, project.skill):
            entry.keywords.append(project.skill)
        entry.highlights += _new_lines(entry, change.after)
        entry.url = entry.url or project.url or ""
    resume.projects[:0] = added


def _shows(entry: Project, skill: str) -> bool:
    return any(skill in {tool, *skills_in(tool)} for tool in entry.keywords)


def _new_lines(entry: Project, description: str) -> list[str]:
    said = [words_of(text) for text in (entry.description, *entry.highlights) if text]
    rows = (re.sub(r"^[-*•]\s+", "", row.strip()) for row in description.splitlines())
    return [row for row in rows if row and words_of(row) not in said]
