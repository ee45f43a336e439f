"""The student's last search, ranked as they and the cache stand now. It calls no source."""

from datetime import datetime

from pydantic import BaseModel, Field
from sqlalchemy import select

from stepwell._saves import version_of
from stepwell.career.jobs.boards.following import followed_boards
from stepwell.career.jobs.boards.refresh import due_sources
from stepwell.career.jobs.boards.saving import FRESH_FOR
from stepwell.career.jobs.boards.shelf import Shelf
from stepwell.career.jobs.places import wanted_places
from stepwell.career.jobs.postings._own_view import OwnView
from stepwell.career.jobs.postings.added import read_added
from stepwell.career.jobs.postings.cards import Cards, JobCard
from stepwell.career.jobs.preferences import JobPreferences, preferences_of, target_roles
from stepwell.career.jobs.ranking.demand import MATCH_SCORE, Demand
from stepwell.career.jobs.ranking.duplicates import merge_duplicates
from stepwell.career.jobs.ranking.entry import Entry
from stepwell.career.jobs.ranking.order import rank
from stepwell.career.jobs.ranking.seeker import Seeker
from stepwell.career.jobs.search.job_sites import JobSiteLink, site_links
from stepwell.career.jobs.search.status import JobSourceStatus, board_statuses
from stepwell.career.jobs.sources.fields import text_at
from stepwell.career.jobs.stored import load_entries
from stepwell.career.jobs.tables import LastSearch, WebListing
from stepwell.features.feature import Task
from stepwell.features.services import Services
from stepwell.memory.events import DemandMeasured
from stepwell.memory.memory import Memory
from stepwell.text._wording import counted

PAGE = 30
_FEW = 10
_SKILLS_CHARTED = 6
_SKILLS_REMEMBERED = 20
_EXAMPLES = 20


class JobName(BaseModel):
    id: str
    title: str
    company: str


class SkillUnlock(BaseModel):
    skill: str
    count: int
    jobs: list[JobName]


class LearnNext(BaseModel):
    match_score: int = MATCH_SCORE
    eligible: int
    matches: int
    unlocks: list[SkillUnlock]


class JobResults(BaseModel):
    jobs: list[JobCard] = Field(description="In the student's places, best first.")
    total: int
    elsewhere: list[JobCard] = Field(description="The best of the rest, when `jobs` are few.")
    closed: list[JobCard]
    added: list[JobName]
    sources: list[JobSourceStatus]
    refreshing: bool
    note: str | None
    site_links: list[JobSiteLink]
    learn_next: LearnNext
    query: str
    preferences: JobPreferences
    preferences_version: str = ""
    home: str = Field(description="The city on the resume, to offer as a place.")
    has_skills: bool
    searched_at: datetime | None
    stale: bool


def results(services: Services, student_id: str, limit: int = PAGE) -> JobResults:
    with services.memories.read(student_id) as memory:
        last, preferences = memory.get(LastSearch), preferences_of(memory)
        query = last.query if last else ""
        places = (last and last.location) or preferences.places
        boards = followed_boards(services, memory) if last else []
        best, resume, cards = memory.profile.best, memory.profile.resume, Cards(memory)
        own = OwnView(memory)
        seeker = Seeker(
            best,
            resume,
            memory.now,
            roles=target_roles(memory),
            query=query,
            places=places,
            remote=preferences.remote,
        )
    shelf = services.shared(Shelf)
    states = shelf.states(boards)
    added = list(map(own.entry, read_added(services, student_id)))
    on_boards, on_the_web = shelf.entries(states), _web_entries(services, last)
    merged = merge_duplicates([*map(own.entry, on_boards), *added, *map(own.entry, on_the_web)])
    ranking = rank(merged.entries, seeker)
    sources = board_statuses(boards, states)
    if last and last.web_status:
        sources.insert(0, JobSourceStatus.model_validate(last.web_status))
    refreshing = any(source.pending for source in sources)
    if last and not refreshing:
        _remember_demand(services, last, ranking.demand)

    def as_cards(entries: list[Entry]) -> list[JobCard]:
        return [cards.card(entry, merged.twins.get(entry.listing.id, ())) for entry in entries]

    total, home = len(ranking.here), text_at(resume, "basics", "location", "city")
    role = query or next(iter([*preferences.roles, *(each.name for each in seeker.roles)]), "")
    place = next((each.name for each in wanted_places(places)), home)
    return JobResults(
        jobs=as_cards(ranking.here.top(limit)),
        total=total,
        elsewhere=as_cards(ranking.elsewhere.top(_FEW)) if total < _FEW else [],
        closed=as_cards(ranking.closed.top(_FEW)),
        added=[_name(entry) for entry in sorted(added, key=lambda e: e.seen_at, reverse=True)],
        sources=sources,
        refreshing=refreshing,
        note=_note(total, query, places, sources) if last and not refreshing else None,
        site_links=site_links(role, place),
        learn_next=_learn_next(ranking.demand),
        query=query,
        preferences=preferences,
        preferences_version=version_of(preferences),
        home=home,
        has_skills=bool(best),
        searched_at=last.at if last else None,
        stale=bool(last and last.at < services.now() - FRESH_FOR),
    )


def _web_entries(services: Services, last: LastSearch | None) -> list[Entry]:
    if last is None or not last.web_ids:
        return []
    own, found = WebListing.student_id == last.student_id, WebListing.id.in_(last.web_ids)
    entries = load_entries(
        services.database, WebListing, own, found, run=services.worker(last.student_id)
    )
    return sorted(entries, key=lambda entry: last.web_ids.index(entry.listing.id))


def _note(total: int, query: str, places: str, sources: list[JobSourceStatus]) -> str | None:
    instead = "Try the job sites, and paste any posting here to see how you match."
    if not sources:
        return f"No job source is turned on, so nothing was searched. {instead}"
    if total >= _FEW:
        return None
    if not any(source.ok for source in sources):
        return f"No source answered, so this is not a full list. {instead}"
    found = f"Only {counted(total, 'internship')}" if total else "No internships"
    found += f" for “{query}”" if query else ""
    if places:
        return f"{found} in {places}. The sources that Stepwell reads list few there. {instead}"
    return f"{found} in the sources that Stepwell reads. {instead}"


def _name(entry: Entry) -> JobName:
    return JobName.model_validate(entry.listing, from_attributes=True)


def _learn_next(demand: Demand) -> LearnNext:
    unlocks = [
        SkillUnlock(skill=skill, count=len(entries), jobs=list(map(_name, entries[:_EXAMPLES])))
        for skill, entries in demand.unlocks(_SKILLS_CHARTED).items()
    ]
    return LearnNext(eligible=demand.eligible, matches=demand.matches, unlocks=unlocks)


def _remember_demand(services: Services, last: LastSearch, demand: Demand) -> None:
    """The roadmap orders its steps by the latest figures."""
    unlocks = {skill: len(jobs) for skill, jobs in demand.unlocks(_SKILLS_REMEMBERED).items()}
    with services.memories.read(last.student_id) as memory:
        if not last.demand_owed and _remembered(memory) == unlocks:
            return
    with services.memories.write(last.student_id) as memory:
        if _remembered(memory) != unlocks:
            memory.record(DemandMeasured(unlocks=unlocks))
        if (current := memory.get(LastSearch)) and current.at == last.at:
            current.demand_owed = False


def _remembered(memory: Memory) -> dict[str, int]:
    return next((event.unlocks for event, _ in memory.events(DemandMeasured, limit=1)), {})


def _owed_demand(services: Services) -> list[str]:
    with services.database.read() as session:
        owed = session.scalars(select(LastSearch.student_id).where(LastSearch.demand_owed)).all()
    return [] if not owed or due_sources(services) else list(owed)


def _measure_demand(services: Services, student_id: str) -> None:
    results(services, student_id, limit=0)


# For a student who left the page before the boards had all been read.
measure_demand = Task("measure_job_demand", _measure_demand, _owed_demand)
