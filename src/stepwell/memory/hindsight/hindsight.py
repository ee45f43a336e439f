"""Recall and reflection from a student's bank."""

from collections.abc import Callable
from datetime import datetime
from pathlib import Path

from stepwell.db.database import Database
from stepwell.llm.breaker import Breaker
from stepwell.llm.prompt import Prompt
from stepwell.memory.hindsight.client import HindsightClient, HindsightFailed
from stepwell.memory.hindsight.delivery import BATCH, Delivery, bank_name
from stepwell.memory.hindsight.notes import tags_for
from stepwell.memory.memories import Memories
from stepwell.memory.recall import Query
from stepwell.settings import Settings

RECALL_SECONDS = 1.5
_REFLECT_SECONDS = 45
_QUESTION = Prompt(Path(__file__).with_name("reflect.txt"))


class Hindsight:
    def __init__(
        self,
        settings: Settings,
        database: Database,
        memories: Memories,
        now: Callable[[], datetime],
    ) -> None:
        self.client = HindsightClient(settings)
        self.delivery = Delivery(self.client, database, memories, now)
        self.breaker = Breaker()
        self.recall_seconds = RECALL_SECONDS

    def recall(self, student_id: str, query: Query) -> list[str] | None:
        unsent, _ = self.delivery.waiting(student_id)
        # A bank that is far behind would answer from old history alone.
        if unsent > BATCH or not query.text.strip() or self.breaker.refusal():
            return None
        try:
            bank = bank_name(student_id)
            found = self.client.recall(bank, query.text, tags_for(query), self.recall_seconds)
        except HindsightFailed as error:
            self._note(error)
            return None
        self.breaker.reset()
        return found

    def reflect(self, student_id: str) -> str:
        """Raises HindsightFailed with a reason fit to show."""
        unsent, erasures = self.delivery.waiting(student_id)
        if erasures:
            raise HindsightFailed("Hindsight is still erasing what you asked it to forget.")
        if refusal := self.breaker.refusal():
            raise HindsightFailed(refusal)
        if unsent > BATCH:
            behind = "Hindsight is still catching up with your history."
            raise HindsightFailed(self.delivery.failure or behind)
        try:
            answer = self.client.reflect(bank_name(student_id), _QUESTION.text, _REFLECT_SECONDS)
        except HindsightFailed as error:
            if error.status == 400:
                raise HindsightFailed("The Hindsight server has no language model.") from None
            if error.status == 404:
                raise HindsightFailed("Hindsight has nothing of yours yet.") from None
            self._note(error)
            raise
        if not answer:
            raise HindsightFailed("Hindsight had nothing to say.")
        return answer

    def close(self) -> None:
        self.client.close()

    def _note(self, error: HindsightFailed) -> None:
        # One student's odd query is no reason to shut everyone out.
        if error.status not in (400, 422):
            self.breaker.trip(str(error))
