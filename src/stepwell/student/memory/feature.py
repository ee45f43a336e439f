from stepwell.features.feature import Feature
from stepwell.features.services import Services
from stepwell.llm.ledger import drop_cached_replies
from stepwell.memory.memories import Watcher
from stepwell.memory.memory import Memory
from stepwell.student.memory.routes import router


class _DropCachedReplies(Watcher):
    """Any of them may repeat what is being forgotten."""

    def forgetting(self, memory: Memory) -> None:
        drop_cached_replies(memory.session, memory.student_id)


def _connect(services: Services) -> None:
    services.memories.watchers.append(_DropCachedReplies())


feature = Feature(router=router, connect=_connect)
