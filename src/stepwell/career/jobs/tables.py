from datetime import date, datetime
from typing import Any, Literal

from sqlalchemy import ForeignKey
from sqlalchemy.orm import Mapped, mapped_column

from stepwell.db.base import Base, Projection, StudentOwned

ApplicationStatus = Literal["saved", "applied", "interviewing", "offer", "rejected"]


class ListingColumns:
    id: Mapped[str] = mapped_column(primary_key=True)
    # A Listing without its text, which ranking never loads.
    facts: Mapped[dict[str, Any]]
    text: Mapped[str] = mapped_column(deferred=True)
    # A Reading, and the version of the engine that made it.
    reading: Mapped[dict[str, Any] | None]
    engine: Mapped[str | None]
    seen_at: Mapped[datetime]


class CachedBoard(Base):
    """A company's public board. It says nothing of who follows it."""

    __tablename__ = "job_boards"

    id: Mapped[str] = mapped_column(primary_key=True)
    source: Mapped[str]
    token: Mapped[str]
    company: Mapped[str]
    due: Mapped[bool] = mapped_column(default=False)
    fresh_until: Mapped[datetime | None]
    read_at: Mapped[datetime | None]
    error: Mapped[str | None]
    skipped: Mapped[int] = mapped_column(default=0)
    etag: Mapped[str | None]
    # Changes with the board's listings, which tells each process to load them again.
    revision: Mapped[str | None]


class BoardListing(ListingColumns, Base):
    __tablename__ = "job_listings"

    board_id: Mapped[str] = mapped_column(
        ForeignKey("job_boards.id", ondelete="CASCADE"), index=True
    )
    digest: Mapped[str]
    closed_at: Mapped[datetime | None]


class AddedListing(ListingColumns, Projection):
    __tablename__ = "job_added_listings"


class WebListing(ListingColumns, StudentOwned):
    __tablename__ = "job_web_listings"
    called = "Postings found on the web"
    importable = True


class WebQuery(StudentOwned):
    """What a web search found, so that repeating it costs no credit."""

    __tablename__ = "job_web_queries"
    called = "Web searches"
    importable = True

    key: Mapped[str] = mapped_column(primary_key=True)
    listing_ids: Mapped[list[str]]
    skipped: Mapped[int]
    at: Mapped[datetime]


class LastSearch(StudentOwned):
    __tablename__ = "job_searches"
    called = "Last search"
    importable = True

    query: Mapped[str]
    location: Mapped[str]
    web_ids: Mapped[list[str]]
    web_status: Mapped[dict[str, Any] | None]
    at: Mapped[datetime]
    # The boards were still being read, so what to learn next has yet to be measured.
    demand_owed: Mapped[bool] = mapped_column(index=True)


class SavedPreferences(Projection):
    __tablename__ = "job_preferences"

    preferences: Mapped[dict[str, Any]]


class BoardChoice(Projection):
    """Where a student's list of boards differs from the starter list."""

    __tablename__ = "job_board_choices"

    board_id: Mapped[str] = mapped_column(primary_key=True)
    source: Mapped[str]
    token: Mapped[str]
    followed: Mapped[bool]


class Application(Projection):
    """It keeps the listing's name and address, since it outlives the listing."""

    __tablename__ = "job_applications"

    listing_id: Mapped[str] = mapped_column(primary_key=True)
    title: Mapped[str]
    company: Mapped[str]
    url: Mapped[str | None]
    status: Mapped[str]
    notes: Mapped[str] = mapped_column(default="")
    deadline: Mapped[date | None]
    applied_at: Mapped[datetime | None]
    changed_at: Mapped[datetime]
