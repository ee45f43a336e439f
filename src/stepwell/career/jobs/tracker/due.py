"""Saved internships whose deadline is near."""

from datetime import date, timedelta

from pydantic import BaseModel
from sqlalchemy import bindparam

from stepwell.career.jobs.postings._own_view import OwnView
from stepwell.career.jobs.postings.added import details_of
from stepwell.career.jobs.tables import AddedListing, Application
from stepwell.career.jobs.tracker.events import role_at
from stepwell.memory.memory import Memory
from stepwell.memory.queries import own

_AHEAD = timedelta(days=14)
_DUE = (
    own(Application)
    .where(Application.status == "saved")
    .where(Application.deadline.between(bindparam("first"), bindparam("last")))
    .order_by(Application.deadline, Application.listing_id)
)


class DueApplication(BaseModel):
    listing_id: str
    role: str
    deadline: date


def due_soon(memory: Memory) -> list[DueApplication]:
    """Yesterday's are included, as west of Greenwich that day may not be over."""
    today = memory.now.date()
    rows = memory.rows(_DUE, first=today - timedelta(days=1), last=today + _AHEAD)
    return [
        DueApplication(
            listing_id=row.listing_id, role=role_at(row.title, row.company), deadline=row.deadline
        )
        for row in rows
        if not _says_closed(memory, row.listing_id)
    ]


def _says_closed(memory: Memory, listing_id: str) -> bool:
    added = memory.get(AddedListing, listing_id)
    return added is not None and details_of(OwnView(memory), added).says_closed
