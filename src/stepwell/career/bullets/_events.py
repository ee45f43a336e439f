"""What the student told the bullet builder."""

from collections.abc import Iterator
from datetime import timedelta
from typing import Annotated, Any

from pydantic import BaseModel, Field

from stepwell import limits
from stepwell.career.reading._forgetting import words_lost_with
from stepwell.career.reading.events import ResumeCorrected, ResumeRead
from stepwell.memory._losses import Item, Loss, goes_with, items_of_kind, quotes_any
from stepwell.memory.event import Event
from stepwell.memory.memory import Memory

Answer = Annotated[str, Field(max_length=limits.BULLET_ANSWER_CHARS)]
_LABELS = {"tools": "With", "whom": "For", "size": "Size", "changed": "What changed"}
_SENT_TWICE = timedelta(hours=1)


class BulletAnswers(BaseModel):
    """Any but the first may be empty, or say that the student does not know."""

    made: Answer = Field(description="What did you make or do?")
    tools: Answer = Field("", description="With what?")
    whom: Answer = Field("", description="For whom?")
    size: Answer = Field("", description="How big was it?")
    changed: Answer = Field("", description="What changed because of it?")


class BulletAnswered(BulletAnswers, Event):
    correctable = ("made", *_LABELS)
    clearable = tuple(_LABELS)

    about: str = Field("", description="The title of the job or project.")
    fix_id: str = ""

    def sentence(self) -> str:
        told = [
            f"{label}: {text}" for key, label in _LABELS.items() if (text := getattr(self, key))
        ]
        said = " ".join(f"{text.rstrip('. ')}." for text in (self.made, *told))
        return f"Described {f'their work on {self.about}' if self.about else 'some work'}: {said}"


def remember_answers(memory: Memory, told: BulletAnswered) -> None:
    memory.record_once(told, _SENT_TWICE)


@goes_with(ResumeRead, ResumeCorrected)
def _with_resume(memory: Memory, source: Item[Any]) -> Iterator[Loss]:
    """Answers name their entry, and may start from its bullet."""
    told = items_of_kind(memory, BulletAnswered)
    words = words_lost_with(memory, source) if told else set()
    yield Loss(items=[x for x in told if quotes_any([x.event.about, x.event.made], words)])
