"""What goes with a forgotten upload, or a forgotten correction."""

from collections.abc import Iterator
from typing import Any

from stepwell.career.gaps.disputes import ReadingDisputed
from stepwell.career.reading.events import ResumeCorrected, ResumeCorrectionUndone, ResumeRead
from stepwell.career.reading.merge import ids_in
from stepwell.career.reading.tables import ResumeFile
from stepwell.memory.losses import Item, Loss, goes_with, items_of_kind, quotes_any, texts_in
from stepwell.memory.memory import Memory


@goes_with(ResumeRead)
def _with_upload(memory: Memory, read: Item[ResumeRead]) -> Iterator[Loss]:
    reads, file_id = items_of_kind(memory, ResumeRead), read.event.file_id
    same = [read]
    if file_id and not read.event.again:
        same = [other for other in reads if other.event.file_id == file_id]
        yield Loss(items=same)
        if file := memory.get(ResumeFile, file_id):
            yield Loss("The uploaded file is deleted.", rows=[file])
    staying = [other.event.resume for other in reads if other.id not in {one.id for one in same}]
    if staying and reads[-1].id in {one.id for one in same}:
        yield Loss("The reading before it becomes your resume again.")
    yield Loss(items=_quoting(memory, read, texts_in(read.event.resume) - texts_in(staying)))


@goes_with(ResumeCorrected)
def _with_correction(memory: Memory, corrected: Item[ResumeCorrected]) -> Iterator[Loss]:
    event = corrected.event
    ids = {event.correction_id, *ids_in(event.correction.as_save(event.correction_id))}
    undone = items_of_kind(memory, ResumeCorrectionUndone)
    yield Loss(items=[each for each in undone if each.event.correction_id in ids])
    yield Loss(items=_quoting(memory, corrected, words_typed(memory, event)))


@goes_with(ResumeCorrectionUndone)
def _with_undoing(_memory: Memory, _undone: Item[ResumeCorrectionUndone]) -> Iterator[Loss]:
    yield Loss("The correction that you took back applies again.")


def words_typed(memory: Memory, event: ResumeCorrected) -> set[str]:
    """What a correction brought in, and no upload has."""
    uploads = [read.event.resume for read in items_of_kind(memory, ResumeRead)]
    return texts_in(event.correction.after) - texts_in([event.correction.before, uploads])


def _quoting(memory: Memory, source: Item[Any], texts: set[str]) -> list[Item[Any]]:
    """A correction keeps the entry that it changed, and a dispute the evidence that it denied."""
    corrections = [
        each
        for each in items_of_kind(memory, ResumeCorrected)
        if texts & texts_in(each.event.correction.before)
    ]
    disputes = [
        each
        for each in items_of_kind(memory, ReadingDisputed, claim="not_mine")
        if each.event.quote != each.event.skill and quotes_any(each.event.quote, texts)
    ]
    later: list[Item[Any]] = [*corrections, *disputes]
    return [each for each in later if each.position > source.position]
