"""Runs a search: it waits for the web, and leaves the boards to the background."""

from datetime import timedelta

from stepwell import limits
from stepwell.accounts.rates import Rate
from stepwell.career.jobs.boards.following import followed_boards
from stepwell.career.jobs.boards.refresh import refresh_boards
from stepwell.career.jobs.boards.saving import make_due
from stepwell.career.jobs.places import means_remote, wanted_places
from stepwell.career.jobs.preferences import Remote, Words, preferences_of
from stepwell.career.jobs.search.queries import as_internship, background_of, write_queries
from stepwell.career.jobs.search.web import search_web
from stepwell.career.jobs.sources.enabled import web_source
from stepwell.career.jobs.sources.source import Ask
from stepwell.career.jobs.tables import LastSearch
from stepwell.features.services import Services
from stepwell.memory.event import Event
from stepwell.memory.memory import Memory

_SEARCHES = Rate("searches", *limits.JOB_SEARCHES)
_PLACES_SEARCHED = 2
_SAME_SEARCH_WITHIN = timedelta(days=1)


class JobsSearched(Event):
    milestone = "searched"

    query: Words = ""
    location: Words = ""

    def sentence(self) -> str:
        about = f" matching “{self.query}”" if self.query else ""
        return f"Searched for internships{about}{f' in {self.location}' if self.location else ''}."


def search(services: Services, student_id: str, query: str, location: str) -> None:
    services.rate_limit(_SEARCHES, student_id)
    with services.memories.read(student_id) as memory:
        boards, background = followed_boards(services, memory), background_of(memory)
        preferences = preferences_of(memory)
    due = make_due(services.database, boards, services.now())
    for source_name in due:
        services.tasks.enqueue(refresh_boards.name, source_name)
    places, web = location or preferences.places, None
    if source := web_source(services.settings):
        terms = (
            [as_internship(query)]
            if query
            else write_queries(services, student_id, background).queries
        )
        asks = _asks(services, terms, places, preferences.remote)
        web = search_web(services, student_id, source, asks)
    with services.memories.write(student_id) as memory:
        if web:
            web.save(memory)
        memory.session.merge(
            LastSearch(
                student_id=student_id,
                query=query,
                location=location,
                web_ids=web.listing_ids if web else [],
                web_status=web.status.model_dump() if web else None,
                at=memory.now,
                demand_owed=bool(due),
            )
        )
        _remember(memory, JobsSearched(query=query, location=places))


def _asks(services: Services, terms: list[str], places: str, remote: Remote) -> list[Ask]:
    wanted = wanted_places(places)
    names = [place.name for place in wanted if not means_remote(place)]
    manner = "remote " if remote == "remote" or (wanted and not names) else ""
    # Each request costs a credit, so only a lone query goes on to a second page.
    pages = 2 if len(terms) == 1 else 1
    return [
        Ask(manner + term, services.now(), place=place, pages=pages)
        for term in terms
        for place in names[:_PLACES_SEARCHED] or [""]
    ]


def _remember(memory: Memory, searched: JobsSearched) -> None:
    for event, stamp in memory.events(JobsSearched, limit=1):
        if event == searched and stamp.at > memory.now - _SAME_SEARCH_WITHIN:
            return
    memory.record(searched)
