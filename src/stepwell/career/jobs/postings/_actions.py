from pydantic import BaseModel, Field

from stepwell import limits
from stepwell.accounts.rates import Rate
from stepwell.career.gaps._details import DetailsChange, details_version
from stepwell.career.gaps.targets import TargetReport, aim_for, target_report
from stepwell.career.jobs.postings._own_view import OwnView
from stepwell.career.jobs.postings.added import (
    add_posting,
    edit_posting,
    read_added,
    read_given,
    remove_posting,
)
from stepwell.career.jobs.postings.cards import Cards, JobCard
from stepwell.career.jobs.postings.finding import find_listing
from stepwell.career.jobs.postings.matching import JobMatch, match
from stepwell.career.jobs.preferences import Words
from stepwell.features._transactions import writes
from stepwell.features.services import Services
from stepwell.memory.memory import Memory

_MATCHES = Rate("postings", *limits.POSTING_MATCHES)


class JobToMatch(BaseModel):
    title: Words = ""
    company: Words = ""
    description: str = Field(max_length=limits.DOCUMENT_CHARS)


class JobDetail(BaseModel):
    job: JobCard
    text: str
    match: JobMatch
    details_version: str = ""


remove_job = writes(remove_posting)


def match_job(services: Services, student_id: str, job: JobToMatch) -> JobMatch:
    services.rate_limit(_MATCHES, student_id)
    read = services.worker(student_id)(read_given, job.description, job.title, job.company)
    return services.memories.consult(
        student_id, lambda memory: match(services, memory, read.posting, read.warnings)
    )


def add_job(services: Services, student_id: str, posting: str) -> JobDetail:
    services.rate_limit(_MATCHES, student_id)
    return job_detail(services, student_id, add_posting(services, student_id, posting))


def job_detail(services: Services, student_id: str, job_id: str) -> JobDetail:
    found = find_listing(services, student_id, job_id)

    def detail(memory: Memory) -> JobDetail:
        own = OwnView(memory)
        entry = own.entry(found.entry)
        details = own.details(found.entry.listing, found.entry.reading.posting.says_closed)
        return JobDetail(
            details_version=details_version(details),
            job=Cards(memory).card(entry),
            text=found.text,
            match=match(services, memory, entry.reading.posting, entry.reading.warnings),
        )

    return services.memories.consult(student_id, detail)


def edit_job(services: Services, student_id: str, job_id: str, change: DetailsChange) -> JobDetail:
    read_added(services, student_id)
    with services.memories.write(student_id) as memory:
        edit_posting(memory, job_id, change)
    return job_detail(services, student_id, job_id)


def aim_for_job(services: Services, student_id: str, job_id: str) -> TargetReport:
    found = find_listing(services, student_id, job_id)
    listing = found.entry.listing
    posting = found.entry.reading.posting.model_copy(update={"deadline": listing.deadline})
    with services.memories.write(student_id) as memory:
        aim_for(memory, found.text, posting, url=listing.url, target_id=listing.id)
    return target_report(services, student_id, listing.id)
