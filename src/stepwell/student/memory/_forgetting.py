"""Forgetting and correcting an item, and saying beforehand what that costs."""

from collections import Counter

from pydantic import BaseModel, Field

from stepwell.features.services import Services
from stepwell.memory._losses import all_that_goes
from stepwell.memory.memory import Memory

_ITEMS_SHOWN = 20


class Losses(BaseModel):
    warnings: list[str]
    items: list[str] = Field(description="The other items that go, in words, oldest first.")
    item_count: int


def losses_in_words(memory: Memory, item_id: str) -> Losses:
    (_, own), *others = all_that_goes(memory, [memory.item(item_id)])
    # What a companion takes along needs saying too, unless that is only its own words.
    theirs = [loss for _, losses in others for loss in losses if loss.rows]
    warnings = [loss.warning for loss in own]
    covered = {row for loss in own for row in loss.rows}
    for loss in theirs:
        if not covered.issuperset(loss.rows):
            warnings.append(loss.warning)
            covered.update(loss.rows)
    items = sorted((item for item, _ in others), key=lambda item: item.position)
    told = Counter(item.event.sentence() for item in items[:_ITEMS_SHOWN])
    lines = [text + (f" ({times} times)" if times > 1 else "") for text, times in told.items()]
    if len(items) > _ITEMS_SHOWN:
        lines.append(f"And {len(items) - _ITEMS_SHOWN:,} more.")
    return Losses(
        warnings=list(dict.fromkeys(filter(None, warnings))),
        items=lines,
        item_count=len(items),
    )


def forget(services: Services, student_id: str, item_id: str) -> None:
    services.memories.revise(student_id, lambda memory: memory.forget(item_id))


def correct(services: Services, student_id: str, item_id: str, changes: dict[str, str]) -> str:
    """The id of the item that takes its place."""
    return services.memories.revise(student_id, lambda memory: memory.correct(item_id, changes)).id
