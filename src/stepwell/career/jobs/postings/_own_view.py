"""A listing as one student has it: with their edits and, if it is a target, their disputes."""

from stepwell.career.gaps._details import Details
from stepwell.career.jobs.listing import UNTITLED, Listing
from stepwell.career.jobs.ranking.entry import Entry
from stepwell.memory._targets import is_closed
from stepwell.memory.memory import Memory


class OwnView:
    """It reads all that it needs at once, and outlives the memory."""

    def __init__(self, memory: Memory) -> None:
        self._edits = memory.profile.posting_edits
        self._targets = {target.id: target for target in memory.profile.targets}
        self._now, self._today = memory.now, memory.profile.today

    def details(self, listing: Listing, says_closed: bool = False) -> Details:
        facts = listing.model_dump(include={"title", "company", "url", "deadline"})
        edits = self._edits.get(listing.id, {})
        return Details.model_validate(facts | {"says_closed": says_closed} | edits)

    def entry(self, stored: Entry) -> Entry:
        listing, reading = stored.listing, stored.reading
        target = self._targets.get(listing.id)
        if target is None and not listing.is_added:
            return stored
        posting = target.posting if target else reading.posting
        details = self.details(listing, posting.says_closed)
        closed = is_closed(details.says_closed, details.deadline, self._today)
        named = {"title": details.title or UNTITLED, "company": details.company or ""}
        return Entry(
            listing.model_copy(update=details.model_dump(include={"url", "deadline"}) | named),
            reading.model_copy(update={"posting": posting.model_copy(update=dict(details))}),
            seen_at=stored.seen_at,
            board_id=stored.board_id,
            closed_at=stored.closed_at or (self._now if closed else None),
        )
