"""What an event is, and how it changes the profile."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import TYPE_CHECKING, Any, ClassVar, Literal, TypeVar

from pydantic import BaseModel

if TYPE_CHECKING:
    from stepwell.memory.memory import Memory

Milestone = Literal["uploaded", "planned", "practised", "verified", "evolved", "searched"]


@dataclass(frozen=True)
class Stamp:
    """Which stored event is being applied, and when it happened."""

    id: str
    at: datetime


class Event(BaseModel):
    """Something that happened to a student. The class's name is its stored kind: never rename it.

    To change the fields, give new ones a default, or raise `version` and write `upgrade`.
    """

    version: ClassVar[int] = 1
    # The text fields that the student may correct on the memory page.
    correctable: ClassVar[tuple[str, ...]] = ()
    # Those of them that may be left empty.
    clearable: ClassVar[tuple[str, ...]] = ()
    # The stage of the student's path that it shows them to have reached.
    milestone: ClassVar[Milestone | None] = None

    def __init_subclass__(cls, **kwargs: Any) -> None:
        super().__init_subclass__(**kwargs)
        if cls.__name__ in EVENT_KINDS:
            raise TypeError(f"Two events are named {cls.__name__}.")
        EVENT_KINDS[cls.__name__] = cls

    @classmethod
    def upgrade(cls, data: dict[str, Any], version: int) -> dict[str, Any]:
        """Turn the data of an older version into this version's."""
        return data

    def sentence(self) -> str:
        """The event in plain words, past tense and no subject: "Solved Two sum with no hints."."""
        raise NotImplementedError

    def about_skills(self) -> Sequence[str]:
        return ()

    def about_problem(self) -> str | None:
        return None

    def project(self, memory: "Memory", stamp: Stamp) -> None:
        """Update Projection tables. It runs again on a rebuild, so it does nothing else."""

    def forget(self, memory: "Memory") -> None:
        """Erase what `losses.goes_with` cannot name. The student is not warned of it."""


E = TypeVar("E", bound=Event)
Follower = Callable[["Memory", E, Stamp], None]

EVENT_KINDS: dict[str, type[Event]] = {}
_followers: defaultdict[type[Event], list[Follower[Any]]] = defaultdict(list)


def follows(kind: type[E]) -> Callable[[Follower[E]], Follower[E]]:
    """Project another feature's event into this feature's own Projection tables."""

    def register(follower: Follower[E]) -> Follower[E]:
        _followers[kind].append(follower)
        return follower

    return register


def apply(memory: "Memory", event: Event, stamp: Stamp) -> None:
    event.project(memory, stamp)
    for follower in _followers[type(event)]:
        follower(memory, event, stamp)


def shapes_profile(kind: type[Event]) -> bool:
    return kind.project is not Event.project or bool(_followers[kind])


def load_event(kind: str, version: int, data: dict[str, Any]) -> Event:
    model = EVENT_KINDS[kind]
    return model.model_validate(model.upgrade(data, version) if version < model.version else data)
