from typing import Annotated

from fastapi import APIRouter, Path
from pydantic import BaseModel, Field

from stepwell import limits
from stepwell.accounts.rates import Rate
from stepwell.career.gaps.details import DetailsChange, details_version
from stepwell.career.gaps.targets import TargetReport, aim_for, target_report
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
from stepwell.career.jobs.postings.own_view import OwnView
from stepwell.career.jobs.preferences import Words
from stepwell.features.request import AppServices, CurrentStudent
from stepwell.memory.memory import Memory

router = APIRouter()

JobId = Annotated[str, Path(max_length=limits.SHORT_TEXT_CHARS)]
_MATCHES = Rate("postings", *limits.POSTING_MATCHES)


class JobToMatch(BaseModel):
    title: Words = ""
    company: Words = ""
    description: str = Field(max_length=limits.DOCUMENT_CHARS)


class NewPosting(BaseModel):
    posting: str = Field(max_length=limits.DOCUMENT_CHARS, description="Its text, or its address.")


class JobDetail(BaseModel):
    job: JobCard
    text: str
    match: JobMatch
    details_version: str = ""


@router.post("/match-job")
def match_job(body: JobToMatch, student: CurrentStudent, services: AppServices) -> JobMatch:
    """Nothing is stored."""
    services.rate_limit(_MATCHES, student.id)
    read = services.worker(student.id)(read_given, body.description, body.title, body.company)
    return services.memories.consult(
        student.id, lambda memory: match(services, memory, read.posting, read.warnings)
    )


@router.post("/jobs")
def add_job(body: NewPosting, student: CurrentStudent, services: AppServices) -> JobDetail:
    services.rate_limit(_MATCHES, student.id)
    return job_detail(add_posting(services, student.id, body.posting), student, services)


@router.get("/jobs/{job_id}")
def job_detail(job_id: JobId, student: CurrentStudent, services: AppServices) -> JobDetail:
    found = find_listing(services, student.id, job_id)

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

    return services.memories.consult(student.id, detail)


@router.patch("/jobs/{job_id}")
def edit_job(
    job_id: JobId, body: DetailsChange, student: CurrentStudent, services: AppServices
) -> JobDetail:
    """For a posting that the student added."""
    read_added(services, student.id)
    with services.memories.write(student.id) as memory:
        edit_posting(memory, job_id, body)
    return job_detail(job_id, student, services)


@router.delete("/jobs/{job_id}", status_code=204)
def remove_job(job_id: JobId, student: CurrentStudent, services: AppServices) -> None:
    with services.memories.write(student.id) as memory:
        remove_posting(memory, job_id)


@router.post("/jobs/{job_id}/target")
def aim_for_job(job_id: JobId, student: CurrentStudent, services: AppServices) -> TargetReport:
    found = find_listing(services, student.id, job_id)
    listing = found.entry.listing
    posting = found.entry.reading.posting.model_copy(update={"deadline": listing.deadline})
    with services.memories.write(student.id) as memory:
        aim_for(memory, found.text, posting, url=listing.url, target_id=listing.id)
    return target_report(services, student.id, listing.id)
