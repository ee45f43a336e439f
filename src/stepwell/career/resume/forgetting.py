"""Saved versions keep nothing that the student has told the memory to forget."""

from collections.abc import Iterable, Iterator

from stepwell.career.reading._forgetting import words_typed
from stepwell.career.reading.events import ResumeCorrected, ResumeRead
from stepwell.career.resume import versions
from stepwell.career.resume._projects import follow_projects, same_project
from stepwell.career.resume.events import ResumeEvolved
from stepwell.career.resume.tables import ResumeVersion
from stepwell.errors import Conflict
from stepwell.memory._losses import Item, Loss, goes_with, items_of_kind, texts_in
from stepwell.memory.events import GapIdentified, ProjectFinished
from stepwell.memory.memories import Watcher
from stepwell.memory.memory import Memory
from stepwell.text._wording import counted


class ForgetInVersions(Watcher):
    """A project leaves the versions, or is corrected in them."""

    def forgetting(self, memory: Memory) -> None:
        remembered = [project for project, _ in memory.events(ProjectFinished)]
        for version in versions.all_versions(memory):
            if not version.draft.get("projects"):
                continue
            try:
                draft = versions.draft_of(version)
            except Conflict:
                continue
            held = (same_project(project, remembered) for project in draft.projects)
            kept = list({id(project): project for project in held if project}.values())
            if kept != draft.projects:
                draft.decisions = follow_projects(draft.decisions, draft.projects, kept)
                draft.projects = kept
                version.draft = draft.model_dump(mode="json")


@goes_with(ProjectFinished)
def _with_project(memory: Memory, _project: Item[ProjectFinished]) -> Iterator[Loss]:
    if versions.all_versions(memory):
        yield Loss("It also leaves your saved resume versions.")


@goes_with(ResumeEvolved)
def _with_evolving(memory: Memory, evolved: Item[ResumeEvolved]) -> Iterator[Loss]:
    if version := memory.get(ResumeVersion, evolved.event.version_id):
        yield Loss("That version is deleted, with your edits to it.", rows=[version])


@goes_with(ResumeRead)
def _with_upload(memory: Memory, read: Item[ResumeRead]) -> Iterator[Loss]:
    held = versions.all_versions(memory)
    return _versions(memory, (each for each in held if each.draft.get("upload_id") == read.id))


@goes_with(ResumeCorrected)
def _with_correction(memory: Memory, corrected: Item[ResumeCorrected]) -> Iterator[Loss]:
    typed, held = words_typed(memory, corrected.event), versions.all_versions(memory)
    return _versions(memory, (each for each in held if typed & texts_in(each.draft.get("base"))))


@goes_with(GapIdentified)
def _with_target(memory: Memory, aimed: Item[GapIdentified]) -> Iterator[Loss]:
    target_id, title = aimed.event.target_id, aimed.event.posting.title
    held = versions.all_versions(memory)
    yield from _versions(memory, (each for each in held if each.target_id == target_id))
    # A version that was deleted by hand leaves an item that names its posting.
    kept = {each.id for each in held}
    yield Loss(
        items=[
            each
            for each in items_of_kind(memory, ResumeEvolved)
            if each.event.version_id not in kept
            and title
            and (each.event.target_title or "").startswith(title)
        ]
    )


def _versions(memory: Memory, doomed: Iterable[ResumeVersion]) -> Iterator[Loss]:
    if rows := list(doomed):
        ids = {row.id for row in rows}
        made = [one for one in items_of_kind(memory, ResumeEvolved) if one.event.version_id in ids]
        count = counted(len(rows), "resume version")
        yield Loss(f"It deletes the {count} made from it, edits and all.", items=made, rows=rows)
