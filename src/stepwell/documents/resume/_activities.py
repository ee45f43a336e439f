"""The entries that have bullets: jobs, projects and volunteering."""

from stepwell.documents.resume.model import Project, Resume, Volunteering, Work
from stepwell.text._wording import role_in_words

Activity = Work | Project | Volunteering


def activities(resume: Resume) -> list[Activity]:
    return [*resume.work, *resume.projects, *resume.volunteer]


def title_of(entry: Activity) -> str:
    if isinstance(entry, Project):
        return entry.name or "A project"
    employer = entry.name if isinstance(entry, Work) else entry.organization
    return role_in_words(entry.position, employer) or "A role"


def prose_of(entry: Activity) -> str:
    """What it says before its bullets."""
    return entry.description if isinstance(entry, Project) else entry.summary
