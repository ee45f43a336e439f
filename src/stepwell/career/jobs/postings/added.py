"""Postings that a student brings, as text or by address. They are theirs alone."""

import re
from datetime import date

from sqlalchemy import delete

from stepwell import limits
from stepwell.accounts.rates import Rate
from stepwell.career.gaps._details import Details, DetailsChange, edit_details
from stepwell.career.gaps._safe_text import web_link
from stepwell.career.gaps.source_text import source_text
from stepwell.career.gaps.targets import target_id_of
from stepwell.career.jobs.listing import UNTITLED, Listing, ListingId, Origin, id_from
from stepwell.career.jobs.pages.fetch import fetch_page
from stepwell.career.jobs.pages.guard import AddressGuard
from stepwell.career.jobs.pages.job_posting import plain_text, structured_listing
from stepwell.career.jobs.postings._own_view import OwnView
from stepwell.career.jobs.ranking.entry import Entry
from stepwell.career.jobs.reading import Reading
from stepwell.career.jobs.scams import scam_signs
from stepwell.career.jobs.sources.enabled import may_fetch_pages
from stepwell.career.jobs.stored import columns_of, load_entries
from stepwell.career.jobs.tables import AddedListing
from stepwell.errors import BadInput, Conflict, NotFound
from stepwell.features.services import Services
from stepwell.memory._targets import local_date
from stepwell.memory.event import Event, Stamp, follows
from stepwell.memory.events import TargetRemoved
from stepwell.memory.memory import Memory
from stepwell.memory.tables import ProfileTarget
from stepwell.skills.posting import read_posting
from stepwell.text._decoding import decode_text

_FETCHES = Rate("addresses", *limits.PAGE_FETCHES)
_FEWEST_PAGE_WORDS = 30


class PostingAdded(Event):
    listing: Listing

    def sentence(self) -> str:
        company = f" at {self.listing.company}" if self.listing.company else ""
        return f"Added the posting for {self.listing.title}{company}."

    def project(self, memory: Memory, stamp: Stamp) -> None:
        columns = columns_of(self.listing)
        memory.session.merge(
            AddedListing(student_id=memory.student_id, seen_at=stamp.at, **columns)
        )


class PostingRemoved(Event):
    listing_id: ListingId

    def sentence(self) -> str:
        return "Removed an added posting."

    def project(self, memory: Memory, stamp: Stamp) -> None:
        memory.session.execute(
            delete(AddedListing).filter_by(student_id=memory.student_id, id=self.listing_id)
        )
        if memory.get(ProfileTarget, self.listing_id) is None:
            memory.profile.remove_posting_edits(self.listing_id)


@follows(TargetRemoved)
def _target_removed(memory: Memory, event: TargetRemoved, _stamp: Stamp) -> None:
    if memory.get(AddedListing, event.target_id) is None:
        memory.profile.remove_posting_edits(event.target_id)


def address_guard(_services: Services) -> AddressGuard:
    return AddressGuard()


def add_posting(services: Services, student_id: str, given: str) -> str:
    """`given` is a posting's text, or its address. Gives the listing's id."""
    given = given.strip()
    if re.fullmatch(r"(?:[a-z]+://|www\.|[\w.-]+\.[a-z]{2,}/)\S*", given, re.I):
        listing = _from_address(services, student_id, given)
    else:
        listing = services.worker(student_id)(_pasted, given, local_date(services.now()))
    with services.memories.write(student_id) as memory:
        held = memory.get(AddedListing, listing.id)
        if held is None and memory.count(AddedListing) >= limits.ADDED_POSTINGS:
            most = limits.ADDED_POSTINGS
            raise Conflict(f"You have added {most} postings, the most allowed. Remove one first.")
        if held and listing.origin == "pasted":
            # "3 days left" was true when it was first pasted.
            listing.deadline = Listing.model_validate(held.facts).deadline or listing.deadline
        if held is None or (held.text, held.facts) != (listing.text, columns_of(listing)["facts"]):
            memory.record(PostingAdded(listing=listing))
    return listing.id


def read_added(services: Services, student_id: str) -> list[Entry]:
    """Call it outside a transaction, and before `details_of`, which goes by the stored reading."""
    own = AddedListing.student_id == student_id
    return load_entries(services.database, AddedListing, own, run=services.worker(student_id))


def edit_posting(memory: Memory, listing_id: str, change: DetailsChange) -> None:
    edit_details(
        memory, listing_id, details_of(OwnView(memory), _added(memory, listing_id)), change
    )


def details_of(own: OwnView, row: AddedListing) -> Details:
    says_closed = (row.reading or {}).get("posting", {}).get("says_closed", False)
    return own.details(Listing.model_validate(row.facts), says_closed)


def remove_posting(memory: Memory, listing_id: str) -> None:
    memory.record(PostingRemoved(listing_id=_added(memory, listing_id).id))


def _added(memory: Memory, listing_id: str) -> AddedListing:
    row = memory.get(AddedListing, listing_id)
    if row is None:
        raise NotFound("That is not a posting that you added.")
    return row


def posting_text(given: str) -> str:
    text = "\n".join(plain_text(given).splitlines())
    if not any(character.isalnum() for character in text):
        raise BadInput("There is no text. Paste the whole posting.")
    return text


def read_given(description: str, title: str, company: str) -> Reading:
    text = posting_text(description.strip() or title)
    posting = read_posting(text, title=title or None, company=company or None)
    return Reading(posting=posting, warnings=scam_signs(text))


def _from_address(services: Services, student_id: str, address: str) -> Listing:
    url = web_link(address if "://" in address else f"https://{address}")
    if url is None:
        raise BadInput("Only a plain http:// or https:// address can be read.")
    if not may_fetch_pages(services.settings):
        raise Conflict("Job sources are turned off here, so paste the posting's text instead.")
    services.rate_limit(_FETCHES, student_id)
    reply = fetch_page(url, services.shared(address_guard))
    listing_id, kind = id_from("page", url), reply.headers.get("content-type", "").lower()
    reader = services.documents.for_student(student_id)
    is_page = "html" in kind or reply.body.lstrip().startswith(b"<")
    if is_page and (listing := reader.run(_structured, reply.body, listing_id, url)):
        return listing
    try:
        text = source_text(reader, reply.body)
    except BadInput:
        text = ""
    if len(text.split()) < _FEWEST_PAGE_WORDS:
        raise BadInput(
            "No posting was found there. The page may need a browser or a login to show it. "
            "Copy the posting's text and paste it instead."
        )
    return reader.run(_from_text, listing_id, "page", text, url, local_date(services.now()))


def _structured(page: bytes, listing_id: str, url: str) -> Listing | None:
    return structured_listing(decode_text(page), listing_id, url)


def _pasted(given: str, today: date) -> Listing:
    text = posting_text(given)
    return _from_text(target_id_of(text), "pasted", text, None, today)


def _from_text(listing_id: str, origin: Origin, text: str, url: str | None, today: date) -> Listing:
    posting = read_posting(text, today=today)
    where = next((each for each in posting.eligibility if each.topic == "location"), None)
    return Listing(
        id=listing_id,
        origin=origin,
        title=posting.title or UNTITLED,
        company=posting.company or "",
        url=url or posting.url,
        deadline=posting.deadline,
        location=", ".join(where.places) if where else "",
        remote=bool(where and where.remote),
        text=text,
    )
