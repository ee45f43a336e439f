"""Each event holds only what changed, so that forgetting a note leaves no copy of it."""

from datetime import date
from typing import Annotated

from pydantic import Field

from stepwell import limits
from stepwell.career.gaps._details import PostingEdited
from stepwell.career.gaps._safe_text import Line, Link
from stepwell.career.jobs.listing import UNTITLED, ListingId
from stepwell.career.jobs.tables import Application, ApplicationStatus
from stepwell.memory.event import Event, Stamp, follows
from stepwell.memory.memory import Memory

Notes = Annotated[str, Field(max_length=limits.NOTE_CHARS)]

_MOVES: dict[ApplicationStatus, str] = {
    "saved": "Saved",
    "applied": "Applied for",
    "interviewing": "Started interviewing for",
    "offer": "Got an offer for",
    "rejected": "Was turned down for",
}


def role_at(title: str, company: str) -> str:
    return f"{title} at {company}" if company else title


class ApplicationMoved(Event):
    listing_id: ListingId
    title: Line
    company: Line
    url: Link
    status: ApplicationStatus

    def sentence(self) -> str:
        return f"{_MOVES[self.status]} {role_at(self.title, self.company)}."

    def project(self, memory: Memory, stamp: Stamp) -> None:
        row = memory.session.merge(
            Application(student_id=memory.student_id, changed_at=stamp.at, **self.model_dump())
        )
        if self.status == "applied":
            row.applied_at = row.applied_at or stamp.at


class ApplicationNoted(Event):
    correctable = clearable = ("notes",)

    listing_id: ListingId
    role: Line
    notes: Notes

    def sentence(self) -> str:
        if not self.notes:
            return f"Cleared the notes on {self.role}."
        return f"Noted about {self.role}: {self.notes}"

    def project(self, memory: Memory, stamp: Stamp) -> None:
        if row := memory.get(Application, self.listing_id):
            row.notes, row.changed_at = self.notes, stamp.at


class ApplicationDeadlineSet(Event):
    listing_id: ListingId
    role: Line
    deadline: date | None

    def sentence(self) -> str:
        if self.deadline is None:
            return f"Cleared the deadline for {self.role}."
        return f"Set {self.deadline.day} {self.deadline:%B %Y} as the deadline for {self.role}."

    def project(self, memory: Memory, stamp: Stamp) -> None:
        if row := memory.get(Application, self.listing_id):
            row.deadline, row.changed_at = self.deadline, stamp.at


class ApplicationRemoved(Event):
    listing_id: ListingId
    role: Line

    def sentence(self) -> str:
        return f"Stopped tracking {self.role}."

    def project(self, memory: Memory, stamp: Stamp) -> None:
        if row := memory.get(Application, self.listing_id):
            memory.session.delete(row)
            memory.session.flush()


@follows(PostingEdited)
def _posting_edited(memory: Memory, event: PostingEdited, stamp: Stamp) -> None:
    if row := memory.get(Application, event.posting_id):
        edits = event.after.model_dump()
        row.title = edits.get("title", row.title) or UNTITLED
        row.company = edits.get("company", row.company) or ""
        row.url, row.deadline = edits.get("url", row.url), edits.get("deadline", row.deadline)
        row.changed_at = stamp.at
