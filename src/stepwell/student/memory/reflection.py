"""Answers "What have you noticed about me?"."""

from pydantic import BaseModel, Field
from sqlalchemy import select

from stepwell import limits
from stepwell.accounts.rates import Rate
from stepwell.errors import RateLimited
from stepwell.features.services import Services
from stepwell.llm.model import MadeBy
from stepwell.memory.hindsight.client import HindsightFailed
from stepwell.memory.memory import Memory
from stepwell.memory.tables import StoredEvent
from stepwell.student.hindsight.link import hindsight_of
from stepwell.student.memory.noticing import History, notice

_RATE = Rate("reflections", *limits.REFLECTIONS)
_RECENT_ATTEMPTS = 50


class Reflection(BaseModel):
    text: str
    made_by: MadeBy
    note: str | None = Field(None, description="Why Hindsight did not write it.")


def reflect(services: Services, student_id: str) -> Reflection:
    with services.memories.read(student_id) as memory:
        history = _history(services, memory)
    note = "Hindsight is not connected."
    if not history.times:
        note = "There is nothing to reflect on."
    elif hindsight := hindsight_of(services):
        try:
            services.rate_limit(_RATE, student_id)
            return Reflection(text=hindsight.reflect(student_id), made_by="model")
        except (HindsightFailed, RateLimited) as error:
            note = str(error)
    return Reflection(text=notice(history, services.now()), made_by="rules", note=note)


def _history(services: Services, memory: Memory) -> History:
    times = select(StoredEvent.at).filter_by(student_id=memory.student_id)
    own = [piece for piece in memory.profile.best.values() if piece.via is None]
    return History(
        times=memory.session.scalars(times).all(),
        tries=services.memories.tries(memory, _RECENT_ATTEMPTS),
        verified=list(map(memory.profile.verified_in_words, memory.profile.verified_skills)),
        practised=sorted(piece.skill for piece in own if piece.level == "practised"),
        gaps=memory.profile.gaps,
    )
