"""Finds one listing among those that a student may see."""

from dataclasses import dataclass
from typing import Any

from sqlalchemy import select

from stepwell.career.jobs.ranking.entry import Entry
from stepwell.career.jobs.stored import load_entries
from stepwell.career.jobs.tables import AddedListing, BoardListing, WebListing
from stepwell.errors import NotFound
from stepwell.features.services import Services


@dataclass(frozen=True)
class Found:
    entry: Entry
    text: str


def find_listing(services: Services, student_id: str, listing_id: str) -> Found:
    tables: list[Any] = [BoardListing, AddedListing, WebListing]
    for table in tables:
        where = [table.id == listing_id]
        if table is not BoardListing:
            where.append(table.student_id == student_id)
        for entry in load_entries(
            services.database, table, *where, run=services.worker(student_id)
        ):
            with services.database.read() as session:
                return Found(entry, session.scalar(select(table.text).where(*where)) or "")
    raise NotFound("Stepwell no longer has that listing.")
