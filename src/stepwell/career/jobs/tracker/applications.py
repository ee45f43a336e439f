"""Reads and changes a student's tracker."""

from datetime import date, datetime, tzinfo

from pydantic import BaseModel, Field
from sqlalchemy import select

from stepwell import limits
from stepwell._saves import Versioned, refuse_if_stale, version_of
from stepwell.career.gaps._details import DetailsChange, details_version
from stepwell.career.jobs.listing import Listing
from stepwell.career.jobs.postings._own_view import OwnView
from stepwell.career.jobs.postings.added import details_of, edit_posting
from stepwell.career.jobs.tables import (
    AddedListing,
    Application,
    ApplicationStatus,
    BoardListing,
    WebListing,
)
from stepwell.career.jobs.tracker.events import (
    ApplicationDeadlineSet,
    ApplicationMoved,
    ApplicationNoted,
    ApplicationRemoved,
    Notes,
    role_at,
)
from stepwell.documents.spreadsheet import write_rows
from stepwell.errors import Conflict, NotFound
from stepwell.memory._targets import is_closed, local_date
from stepwell.memory.memory import Memory

_TYPED = "Your notes or deadline"


class TrackedApplication(BaseModel, from_attributes=True):
    listing_id: str
    title: str
    company: str
    url: str | None
    status: ApplicationStatus
    notes: str
    deadline: date | None
    applied_at: datetime | None
    changed_at: datetime
    listed: bool = Field(True, description="Stepwell still has the posting's text.")
    closed: bool = False
    added: bool = Field(False, description="The student added it, and so can edit it.")
    says_closed: bool = False
    version: str = Field("", description="Of its notes and deadline.")
    details_version: str = Field("", description="Of the posting, if the student added it.")


class ApplicationChange(Versioned):
    """Only the fields that are sent change, so two tabs do not undo each other."""

    status: ApplicationStatus | None = None
    notes: Notes | None = None
    deadline: date | None = None


def applications(memory: Memory) -> list[TrackedApplication]:
    """The nearest deadline first, then the latest change. Rejections come last."""
    session = memory.session
    own = memory.select(Application)
    rows = session.scalars(own.order_by(Application.changed_at.desc(), Application.listing_id))
    tracked = [TrackedApplication.model_validate(row) for row in rows]
    ids = [each.listing_id for each in tracked]
    on_boards = select(BoardListing.id, BoardListing.closed_at).where(BoardListing.id.in_(ids))
    closed_at = {row.id: row.closed_at for row in session.execute(on_boards)}
    found = select(WebListing.id).filter_by(student_id=memory.student_id)
    closed_at |= dict.fromkeys(session.scalars(found.where(WebListing.id.in_(ids))))
    added = session.scalars(memory.select(AddedListing).where(AddedListing.id.in_(ids)))
    view, today = OwnView(memory), memory.profile.today
    details = {row.id: details_of(view, row) for row in added}
    for each in tracked:
        each.version = version_of(_typed(each))
        each.added = each.listing_id in details
        each.listed = each.added or each.listing_id in closed_at
        if each.added:
            each.says_closed = details[each.listing_id].says_closed
            each.details_version = details_version(details[each.listing_id])
            each.closed = is_closed(each.says_closed, each.deadline, today)
        else:
            each.closed = bool(closed_at.get(each.listing_id))
    return sorted(tracked, key=lambda each: (each.status == "rejected", each.deadline or date.max))


def _typed(application: Application | TrackedApplication) -> dict[str, object]:
    return {"notes": application.notes, "deadline": application.deadline}


def start_tracking(memory: Memory, listing: Listing, status: ApplicationStatus) -> None:
    if memory.get(Application, listing.id):
        return
    most = limits.TRACKED_APPLICATIONS
    if memory.count(Application) >= most:
        raise Conflict(f"You track {most} applications, the most allowed. Remove one first.")
    _move(memory, listing.id, listing, status)
    if listing.deadline:
        row = _tracked(memory, listing.id)
        memory.record(ApplicationDeadlineSet(**_about(row), deadline=listing.deadline))


def change(memory: Memory, listing_id: str, wanted: ApplicationChange) -> None:
    row = _tracked(memory, listing_id)
    notes = row.notes if wanted.notes is None else wanted.notes.strip()
    deadline = wanted.deadline if "deadline" in wanted.model_fields_set else row.deadline
    refuse_if_stale(wanted.version, _typed(row), {"notes": notes, "deadline": deadline}, _TYPED)
    if wanted.status and wanted.status != row.status:
        _move(memory, listing_id, row, wanted.status)
    if notes != row.notes:
        memory.record(ApplicationNoted(**_about(row), notes=notes))
    # A posting of the student's own has one deadline, wherever it is set.
    if deadline != row.deadline and memory.get(AddedListing, listing_id):
        edit_posting(memory, listing_id, DetailsChange(deadline=deadline))
    if deadline != row.deadline:  # That edit may have set it already.
        memory.record(ApplicationDeadlineSet(**_about(row), deadline=deadline))


def _about(row: Application) -> dict[str, str]:
    return {"listing_id": row.listing_id, "role": role_at(row.title, row.company)}


def stop_tracking(memory: Memory, listing_id: str, version: str | None = None) -> None:
    row = _tracked(memory, listing_id)
    refuse_if_stale(version, _typed(row), None, _TYPED)
    memory.record(ApplicationRemoved(**_about(row)))


def as_csv(tracked: list[TrackedApplication], zone: tzinfo | None = None) -> bytes:
    header = ["Role", "Company", "Status", "Deadline", "Applied on", "Notes", "Link", "Listing"]
    rows = [
        [
            each.title,
            each.company,
            each.status,
            each.deadline,
            each.applied_at and local_date(each.applied_at, zone),
            each.notes,
            each.url,
            "closed" if each.closed else None,
        ]
        for each in tracked
    ]
    return write_rows([header, *rows])


def _tracked(memory: Memory, listing_id: str) -> Application:
    row = memory.get(Application, listing_id)
    if row is None:
        raise NotFound("That internship is not in your tracker.")
    return row


def _move(
    memory: Memory, listing_id: str, job: Listing | Application, status: ApplicationStatus
) -> None:
    memory.record(
        ApplicationMoved(
            listing_id=listing_id, title=job.title, company=job.company, url=job.url, status=status
        )
    )
