"""Feedback on the latest introduction, set against the earlier ones."""

from datetime import datetime

from pydantic import BaseModel, Field

from stepwell.career.pitch.checklist import LABELS, IntroductionItem, Topic, check_introduction
from stepwell.career.pitch.delivery import IntroductionDelivery, measure_delivery
from stepwell.career.pitch.events import IntroductionPractised
from stepwell.memory.memory import Memory

_ATTEMPTS_SHOWN = 10
_A_HABIT = 3


class IntroductionAttempt(BaseModel):
    id: str
    at: datetime
    text: str
    covered: list[Topic]
    delivery: IntroductionDelivery


class IntroductionProgress(BaseModel):
    attempts: list[IntroductionAttempt] = Field(description="The latest ten, newest first.")
    checklist: list[IntroductionItem] = Field(description="For the newest. Empty if there is none.")
    changes: list[str]


def read_progress(memory: Memory) -> IntroductionProgress:
    attempts = [
        IntroductionAttempt(
            id=stamp.id,
            at=stamp.at,
            text=event.text,
            covered=event.covered,
            delivery=measure_delivery(event.text, event.seconds),
        )
        for event, stamp in memory.events(IntroductionPractised, limit=_ATTEMPTS_SHOWN)
    ]
    return IntroductionProgress(
        attempts=attempts,
        checklist=memory.work_out(check_introduction, attempts[0].text) if attempts else [],
        changes=_changes(attempts) if len(attempts) > 1 else [],
    )


def _changes(attempts: list[IntroductionAttempt]) -> list[str]:
    now, before = attempts[:2]
    recent = {topic for attempt in attempts[:_A_HABIT] for topic in attempt.covered}
    always_missed = set(LABELS) - recent if len(attempts) >= _A_HABIT else set()
    changes = [
        f"{lead}: {', '.join(label.lower() for topic, label in LABELS.items() if topic in topics)}."
        for lead, topics in (
            ("New since last time", set(now.covered) - set(before.covered)),
            ("There last time, but not now", set(before.covered) - set(now.covered)),
            (f"Missing {_A_HABIT} times in a row", always_missed),
        )
        if topics
    ]
    old, new = (sum(filler.times for filler in a.delivery.fillers) for a in (before, now))
    # Nobody types "um", so fewer of them in writing is no progress.
    if old != new and bool(now.delivery.pace) == bool(before.delivery.pace):
        changes.append(f"Filler words went {'down' if new < old else 'up'} from {old} to {new}.")
    return changes
