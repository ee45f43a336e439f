"""What goes with a forgotten posting, application, note, preference or search."""

from collections.abc import Iterator
from typing import Any

from stepwell.career.gaps._details import PostingEdited
from stepwell.career.jobs.postings.added import PostingAdded, PostingRemoved
from stepwell.career.jobs.preferences import JobPreferencesSaved
from stepwell.career.jobs.search.searching import JobsSearched
from stepwell.career.jobs.tables import LastSearch, WebListing, WebQuery
from stepwell.career.jobs.tracker.events import (
    ApplicationDeadlineSet,
    ApplicationMoved,
    ApplicationNoted,
    ApplicationRemoved,
)
from stepwell.db.base import StudentOwned
from stepwell.memory._losses import Item, Loss, goes_with, items_of_kind, quotes_any, texts_in
from stepwell.memory.event import Event
from stepwell.memory.events import GapIdentified
from stepwell.memory.memory import Memory

TRACKING: list[type[Event]] = [
    ApplicationMoved,
    ApplicationNoted,
    ApplicationDeadlineSet,
    ApplicationRemoved,
]


def _addings(memory: Memory, listing_id: str) -> list[Item[PostingAdded]]:
    added = items_of_kind(memory, PostingAdded)
    return [each for each in added if each.event.listing.id == listing_id]


@goes_with(PostingAdded)
def _with_posting(memory: Memory, added: Item[PostingAdded]) -> Iterator[Loss]:
    listing_id = added.event.listing.id
    yield Loss(items=_addings(memory, listing_id))
    yield Loss(items=items_of_kind(memory, PostingRemoved, listing_id=listing_id))
    if tracked := items_of_kind(memory, *TRACKING, listing_id=listing_id):
        yield Loss("It leaves your tracker, with your notes on it.", items=tracked)
    if items_of_kind(memory, GapIdentified, target_id=listing_id):
        yield Loss("You also aimed for this posting. That is an item of its own, and stays.")
    else:
        yield Loss(items=items_of_kind(memory, PostingEdited, posting_id=listing_id))


@goes_with(GapIdentified)
def _with_target(memory: Memory, aimed: Item[GapIdentified]) -> Iterator[Loss]:
    """A target and an added posting with the same words share their edits."""
    if _addings(memory, aimed.event.target_id):
        yield Loss("You also added this posting to Internships. That item stays.")
    else:
        yield Loss(items=items_of_kind(memory, PostingEdited, posting_id=aimed.event.target_id))


@goes_with(ApplicationMoved)
def _with_move(memory: Memory, moved: Item[ApplicationMoved]) -> Iterator[Loss]:
    tracked = items_of_kind(memory, *TRACKING, listing_id=moved.event.listing_id)
    if sum(isinstance(each.event, ApplicationMoved) for each in tracked) == 1:
        yield Loss("It leaves your tracker, with your notes on it.", items=tracked)


@goes_with(ApplicationNoted)
def _with_note(memory: Memory, noted: Item[ApplicationNoted]) -> Iterator[Loss]:
    """Each save holds the whole note, so a later one repeats what it adds to."""
    saves = items_of_kind(memory, ApplicationNoted, listing_id=noted.event.listing_id)
    lines = texts_in(noted.event.notes.splitlines())
    yield Loss(items=[each for each in saves if quotes_any(each.event.notes, lines)])


@goes_with(PostingRemoved)
def _with_removal(_memory: Memory, _removed: Item[PostingRemoved]) -> Iterator[Loss]:
    yield Loss("The posting comes back. To be rid of it, forget adding it.")


@goes_with(ApplicationRemoved)
def _with_untracking(_memory: Memory, _removed: Item[ApplicationRemoved]) -> Iterator[Loss]:
    yield Loss("The application comes back to your tracker.")


@goes_with(JobPreferencesSaved)
def _with_preferences(memory: Memory, saved: Item[JobPreferencesSaved]) -> Iterator[Loss]:
    typed = _typed_in(saved.event)
    repeats: list[Item[Any]] = [
        each for each in items_of_kind(memory, JobPreferencesSaved) if typed & _typed_in(each.event)
    ]
    repeats += [
        each for each in items_of_kind(memory, JobsSearched) if each.event.location in typed
    ]
    yield Loss(items=repeats)


def _typed_in(saved: JobPreferencesSaved) -> set[str]:
    return texts_in(saved.preferences.model_dump(exclude={"remote"}))


@goes_with(JobsSearched)
def _with_search(memory: Memory, searched: Item[JobsSearched]) -> Iterator[Loss]:
    tables: list[type[StudentOwned]] = [LastSearch, WebQuery, WebListing]
    rows = [row for table in tables for row in memory.session.scalars(memory.select(table))]
    query = searched.event.query
    yield Loss(
        "Your last search and its web results are cleared.",
        items=items_of_kind(memory, JobsSearched, query=query) if query else [],
        rows=rows,
    )
