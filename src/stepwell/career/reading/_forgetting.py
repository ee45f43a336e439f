"""What goes with a forgotten upload, or a forgotten correction."""

from collections.abc import Iterator
from typing import Any

from stepwell.career.reading._merge import ids_in
from stepwell.career.reading.events import ResumeCorrected, ResumeCorrectionUndone, ResumeRead
from stepwell.career.reading.tables import ResumeFile
from stepwell.memory._losses import Item, Loss, goes_with, items_of_kind, texts_in
from stepwell.memory.memory import Memory


@goes_with(ResumeRead)
def _with_upload(memory: Memory, read: Item[ResumeRead]) -> Iterator[Loss]:
    reads, file_id = items_of_kind(memory, ResumeRead), read.event.file_id
    staying = _staying(reads, read)
    if file_id and not read.event.again:
        yield Loss(items=[other for other in reads if other not in staying])
        if file := memory.get(ResumeFile, file_id):
            yield Loss(
                f"{'Its PDF' if read.event.written else 'The uploaded file'} is deleted.",
                rows=[file],
            )
    if staying and staying[-1] is not reads[-1]:
        yield Loss("The reading before it becomes your resume again.")
    yield Loss(items=_quoting(memory, read))


@goes_with(ResumeCorrected)
def _with_correction(memory: Memory, corrected: Item[ResumeCorrected]) -> Iterator[Loss]:
    event = corrected.event
    ids = {event.correction_id, *ids_in(event.correction.as_save(event.correction_id))}
    undone = items_of_kind(memory, ResumeCorrectionUndone)
    yield Loss(items=[each for each in undone if each.event.correction_id in ids])
    yield Loss(items=_quoting(memory, corrected))


@goes_with(ResumeCorrectionUndone)
def _with_undoing(_memory: Memory, _undone: Item[ResumeCorrectionUndone]) -> Iterator[Loss]:
    yield Loss("The correction that you took back applies again.")


def words_typed(memory: Memory, event: ResumeCorrected) -> set[str]:
    """What a correction brought in, and no upload has."""
    uploads = [read.event.resume for read in items_of_kind(memory, ResumeRead)]
    return texts_in(event.correction.after) - texts_in([event.correction.before, uploads])


def words_lost_with(memory: Memory, source: Item[Any]) -> set[str]:
    """What an upload or a correction holds, and no upload that stays does."""
    if isinstance(source.event, ResumeCorrected):
        return words_typed(memory, source.event)
    staying = _staying(items_of_kind(memory, ResumeRead), source)
    return texts_in(source.event.resume) - texts_in([other.event.resume for other in staying])


def _staying(reads: list[Item[ResumeRead]], going: Item[ResumeRead]) -> list[Item[ResumeRead]]:
    """An upload takes every reading of its file along."""
    if going.event.file_id and not going.event.again:
        return [other for other in reads if other.event.file_id != going.event.file_id]
    return [other for other in reads if other.id != going.id]


def _quoting(memory: Memory, source: Item[Any]) -> list[Item[ResumeCorrected]]:
    """A correction keeps the entry that it changed."""
    texts = words_lost_with(memory, source)
    return [
        each
        for each in items_of_kind(memory, ResumeCorrected)
        if each.position > source.position and texts & texts_in(each.event.correction.before)
    ]
