"""What goes with a forgotten target, or a forgotten dispute."""

from collections.abc import Iterator

from stepwell.career.gaps.disputes import DisputeUndone, ReadingDisputed
from stepwell.memory.event import Event
from stepwell.memory.events import GapIdentified, TargetRemoved
from stepwell.memory.losses import Item, Loss, goes_with, items_of_kind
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
