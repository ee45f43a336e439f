"""How an event is worded and tagged for Hindsight."""

from stepwell.memory.hindsight.client import Note
from stepwell.memory.recall import Query
from stepwell.memory.tables import StoredEvent

_SENTENCE_CHARS = 2_000


def note_of(event: StoredEvent) -> Note:
    tags = [f"kind:{event.kind}", *(f"skill:{name}" for name in event.skills.split("|") if name)]
    if event.problem:
        tags.append(f"problem:{event.problem}")
    return Note(event.id, event.sentence[:_SENTENCE_CHARS], event.at, tags)


def tags_for(query: Query) -> list[str]:
    """The narrowest of the query's filters. Stepwell applies all of them to what comes back."""
    if query.problem:
        return [f"problem:{query.problem}"]
    if query.skill:
        return [f"skill:{query.skill}"]
    return [f"kind:{kind}" for kind in query.kinds]
