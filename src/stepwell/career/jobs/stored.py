"""Moves listings in and out of their tables."""

from typing import Any, TypeVar

from sqlalchemy import ColumnElement, select, update

from stepwell.career.jobs.listing import Listing
from stepwell.career.jobs.ranking.entry import Entry
from stepwell.career.jobs.reading import Reading, engine_version, read_listing
from stepwell.career.jobs.tables import AddedListing, BoardListing, ListingColumns, WebListing
from stepwell.db.database import Database
from stepwell.documents.reader import Run, run_here

Row = TypeVar("Row", BoardListing, AddedListing, WebListing)


def columns_of(listing: Listing, reading: Reading | None = None) -> dict[str, Any]:
    """A row stored with no reading gets one when it is first loaded."""
    return {
        "id": listing.id,
        "facts": listing.model_dump(mode="json", exclude={"text"}),
        "text": listing.text,
        "reading": reading and reading.model_dump(mode="json"),
        "engine": reading and engine_version(),
    }


def load_entries(
    database: Database, table: type[Row], *where: ColumnElement[bool], run: Run = run_here
) -> list[Entry]:
    """Call it outside a transaction: rows that another engine read are read again and saved."""
    with database.read() as session:
        rows = session.scalars(select(table).where(*where).order_by(table.id)).all()
        stale = [_listing_of(row) for row in rows if row.engine != engine_version()]
    fresh = {listing.id: run(read_listing, listing) for listing in stale}
    for listing in stale:
        unchanged = update(table).where(*where, table.id == listing.id, table.text == listing.text)
        reading = fresh[listing.id].model_dump(mode="json")
        # One row at a time, so that it cannot deadlock with a refresh of the same board.
        with database.write() as session:
            session.execute(unchanged.values(reading=reading, engine=engine_version()))
    return [
        Entry(
            Listing.model_validate(row.facts),
            fresh.get(row.id) or Reading.model_validate(row.reading),
            seen_at=row.seen_at,
            board_id=getattr(row, "board_id", None),
            closed_at=getattr(row, "closed_at", None),
        )
        for row in rows
    ]


def _listing_of(row: ListingColumns) -> Listing:
    return Listing.model_validate(row.facts | {"text": row.text})
