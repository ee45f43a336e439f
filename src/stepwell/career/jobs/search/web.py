"""The web search. Its words may describe the student, so its cache is theirs and not shared."""

from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from datetime import timedelta

from sqlalchemy import delete, select

from stepwell.career.jobs.download import FetchFailed
from stepwell.career.jobs.listing import id_from
from stepwell.career.jobs.reading import read_listing
from stepwell.career.jobs.search.status import JobSourceStatus, skipped_note
from stepwell.career.jobs.sources.source import Ask, Batch, Source
from stepwell.career.jobs.stored import columns_of
from stepwell.career.jobs.tables import Application, WebListing, WebQuery
from stepwell.features.services import Services
from stepwell.memory.memory import Memory
from stepwell.text._wording import counted

_FRESH_FOR = timedelta(hours=6)
_KEPT_FOR = timedelta(days=7)


@dataclass
class WebSearch:
    """What was found, held until the search's one transaction saves it."""

    queries: list[WebQuery] = field(default_factory=list)
    listings: list[WebListing] = field(default_factory=list)
    failures: list[str] = field(default_factory=list)

    @property
    def listing_ids(self) -> list[str]:
        return list(dict.fromkeys(each for query in self.queries for each in query.listing_ids))

    @property
    def status(self) -> JobSourceStatus:
        skipped = sum(query.skipped for query in self.queries)
        found = f"Found {counted(len(self.listing_ids), 'posting')}." if self.queries else ""
        message = " ".join([found, *dict.fromkeys(self.failures)]) + skipped_note(skipped)
        return JobSourceStatus(
            name="serper",
            ok=not self.failures,
            message=message.strip(),
            failed=len(self.failures),
            skipped=skipped,
        )

    def save(self, memory: Memory) -> None:
        for row in (*self.queries, *self.listings):
            memory.session.merge(row)
        session, own, old = memory.session, memory.student_id, memory.now - _KEPT_FOR
        tracked = select(Application.listing_id).where(Application.student_id == own)
        session.execute(delete(WebQuery).where(WebQuery.student_id == own, WebQuery.at < old))
        session.execute(
            delete(WebListing).where(
                WebListing.student_id == own,
                WebListing.seen_at < old,
                WebListing.id.not_in(tracked),
            )
        )


def search_web(services: Services, student_id: str, source: Source, asks: list[Ask]) -> WebSearch:
    """A query that fails falls back on what it found last time."""
    now, search, run = services.now(), WebSearch(), services.worker(student_id)
    keyed = {id_from(ask.term.casefold(), ask.place.casefold()): ask for ask in asks}
    with services.memories.read(student_id) as memory:
        rows = memory.session.scalars(memory.select(WebQuery).where(WebQuery.key.in_(keyed)))
        cached = {row.key: row for row in rows}
    stale = [key for key in keyed if key not in cached or cached[key].at < now - _FRESH_FOR]
    with ThreadPoolExecutor(len(keyed)) as pool:
        replies = {key: pool.submit(source.fetch, keyed[key]) for key in stale}
    for key, reply in replies.items():
        try:
            batch: Batch = reply.result()
        except FetchFailed as failure:
            search.failures.append(str(failure))
            continue
        ids = [listing.id for listing in batch.listings]
        cached[key] = WebQuery(
            student_id=student_id, key=key, listing_ids=ids, skipped=batch.skipped, at=now
        )
        search.listings += [
            WebListing(
                student_id=student_id, seen_at=now, **columns_of(each, run(read_listing, each))
            )
            for each in batch.listings
        ]
    search.queries = [cached[key] for key in keyed if key in cached]
    return search
