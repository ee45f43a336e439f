"""What goes with a forgotten target, or a forgotten dispute."""

from collections.abc import Iterator
from typing import Any

from stepwell.career.gaps._disputes import DisputeUndone, ReadingDisputed
from stepwell.career.reading._forgetting import words_lost_with
from stepwell.career.reading.events import ResumeCorrected, ResumeRead
from stepwell.memory._losses import Item, Loss, goes_with, items_of_kind, quotes_any
from stepwell.memory.event import Event
from stepwell.memory.events import GapIdentified, TargetRemoved
from stepwell.memory.memory import Memory


@goes_with(GapIdentified)
def _with_target(memory: Memory, aimed: Item[GapIdentified]) -> Iterator[Loss]:
    """Each analysis of one posting holds its whole text."""
    kinds: list[type[Event]] = [GapIdentified, TargetRemoved, ReadingDisputed]
    yield Loss(
        "The posting and its report leave your targets.",
        items=items_of_kind(memory, *kinds, target_id=aimed.event.target_id),
    )


@goes_with(TargetRemoved)
def _with_removal(_memory: Memory, _removed: Item[TargetRemoved]) -> Iterator[Loss]:
    yield Loss("The posting becomes a target again. To be rid of it, forget aiming for it.")


@goes_with(ReadingDisputed)
def _with_dispute(memory: Memory, disputed: Item[ReadingDisputed]) -> Iterator[Loss]:
    yield Loss(items=items_of_kind(memory, DisputeUndone, dispute_id=disputed.event.dispute_id))


@goes_with(DisputeUndone)
def _with_undoing(_memory: Memory, _undone: Item[DisputeUndone]) -> Iterator[Loss]:
    yield Loss("The dispute that you took back applies again.")


_SOURCES: list[type[Event]] = [ResumeRead, ResumeCorrected]


@goes_with(*_SOURCES)
def _with_evidence(memory: Memory, source: Item[Any]) -> Iterator[Loss]:
    """A dispute keeps the evidence that it denied."""
    texts = words_lost_with(memory, source)
    yield Loss(
        items=[
            each
            for each in items_of_kind(memory, ReadingDisputed, claim="not_mine")
            if each.position > source.position and each.event.quote != each.event.skill
            if quotes_any(each.event.quote, texts)
        ]
    )
