from typing import Annotated

from fastapi import APIRouter, Path
from pydantic import BaseModel, Field

from stepwell import limits
from stepwell.accounts.rates import Rate
from stepwell.career.gaps.details import DetailsChange
from stepwell.career.gaps.targets import TargetReport, add_target
from stepwell.career.jobs.postings.added import (
    add_posting,
    edit_posting,
    posting_text,
    read_added,
    remove_posting,
)
from stepwell.career.jobs.postings.cards import Cards, JobCard
from stepwell.career.jobs.postings.finding import find_listing
from stepwell.career.jobs.postings.matching import JobMatch, match
from stepwell.career.jobs.postings.own_view import OwnView
from stepwell.career.jobs.preferences import Words
from stepwell.career.jobs.scams import scam_signs
from stepwell.features.request import AppServices, CurrentStudent
from stepwell.skills.posting import read_posting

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


@router.post("/match-job")
def match_job(body: JobToMatch, student: CurrentStudent, services: AppServices) -> JobMatch:
    """Nothing is stored."""
    services.rate_limit(_MATCHES, student.id)
    text = posting_text(body.description.strip() or body.title)
    posting = read_posting(text, title=body.title or None, company=body.company or None)
    warnings = scam_signs(text)
    with services.memories.read(student.id) as memory:
        return match(services, memory, posting, warnings)


@router.post("/jobs")
def add_job(body: NewPosting, student: CurrentStudent, services: AppServices) -> JobDetail:
    services.rate_limit(_MATCHES, student.id)
    return job_detail(add_posting(services, student.id, body.posting), student, services)


@router.get("/jobs/{job_id}")
def job_detail(job_id: JobId, student: CurrentStudent, services: AppServices) -> JobDetail:
    found = find_listing(services, student.id, job_id)
    with services.memories.read(student.id) as memory:
        entry = OwnView(memory).entry(found.entry)
        return JobDetail(
            job=Cards(memory).card(entry),
            text=found.text,
            match=match(services, memory, entry.reading.posting, entry.reading.warnings),
        )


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
        return add_target(memory, found.text, posting, url=listing.url, target_id=listing.id)
