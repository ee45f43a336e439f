"""Saved versions keep nothing that the student has told the memory to forget."""

from stepwell.career.resume import versions
from stepwell.career.resume.proof import project_change_id
from stepwell.errors import Conflict
from stepwell.memory.events import ProjectFinished
from stepwell.memory.memories import Watcher
from stepwell.memory.memory import Memory


class ForgetInVersions(Watcher):
    """An upload takes its versions with it. A project leaves them, or is corrected in them."""

    def forgetting(self, memory: Memory) -> None:
        remembered = {
            project_change_id(project): project
            for project, _ in reversed(memory.events(ProjectFinished))
        }
        for version in versions.all_versions(memory):
            try:
                draft = versions.draft_of(version)
            except Conflict:
                continue
            if draft.upload_id in memory.erased:
                memory.session.delete(version)
                continue
            held = [project_change_id(project) for project in draft.projects]
            draft.projects = [remembered[key] for key in held if key in remembered]
            draft.decisions = {
                key: decision
                for key, decision in draft.decisions.items()
                if key in remembered or not key.startswith("project-")
            }
            version.draft = draft.model_dump(mode="json")
