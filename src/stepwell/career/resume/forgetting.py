"""Saved versions keep nothing that the student has told the memory to forget."""

from stepwell.career.resume import versions
from stepwell.career.resume.projects import follow_projects, same_project
from stepwell.errors import Conflict
from stepwell.memory.events import ProjectFinished
from stepwell.memory.memories import Watcher
from stepwell.memory.memory import Memory


class ForgetInVersions(Watcher):
    """An upload takes its versions with it. A project leaves them, or is corrected in them."""

    def forgetting(self, memory: Memory) -> None:
        remembered = [project for project, _ in memory.events(ProjectFinished)]
        for version in versions.all_versions(memory):
            try:
                draft = versions.draft_of(version)
            except Conflict:
                continue
            if draft.upload_id in memory.erased:
                memory.session.delete(version)
                continue
            held = (same_project(project, remembered) for project in draft.projects)
            kept = list({id(project): project for project in held if project}.values())
            draft.decisions = follow_projects(draft.decisions, draft.projects, kept)
            draft.projects = kept
            version.draft = draft.model_dump(mode="json")
