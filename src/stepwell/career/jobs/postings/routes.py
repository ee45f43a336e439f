from typing import Annotated

from fastapi import APIRouter, Path
from pydantic import BaseModel, Field

from stepwell import limits
from stepwell.career.gaps._details import DetailsChange
from stepwell.career.gaps.targets import TargetReport
from stepwell.career.jobs.postings import _actions
from stepwell.career.jobs.postings._actions import JobDetail, JobToMatch
from stepwell.career.jobs.postings.matching import JobMatch
from stepwell.features.request import AppServices, CurrentStudent

router = APIRouter()

JobId = Annotated[str, Path(max_length=limits.SHORT_TEXT_CHARS)]


class NewPosting(BaseModel):
    posting: str = Field(max_length=limits.DOCUMENT_CHARS, description="Its text, or its address.")


@router.post("/match-job")
def match_job(body: JobToMatch, student: CurrentStudent, services: AppServices) -> JobMatch:
    """Nothing is stored."""
    return _actions.match_job(services, student.id, body)


@router.post("/jobs")
def add_job(body: NewPosting, student: CurrentStudent, services: AppServices) -> JobDetail:
    return _actions.add_job(services, student.id, body.posting)


@router.get("/jobs/{job_id}")
def job_detail(job_id: JobId, student: CurrentStudent, services: AppServices) -> JobDetail:
    return _actions.job_detail(services, student.id, job_id)


@router.patch("/jobs/{job_id}")
def edit_job(
    job_id: JobId, body: DetailsChange, student: CurrentStudent, services: AppServices
) -> JobDetail:
    """For a posting that the student added."""
    return _actions.edit_job(services, student.id, job_id, body)


@router.delete("/jobs/{job_id}", status_code=204)
def remove_job(job_id: JobId, student: CurrentStudent, services: AppServices) -> None:
    _actions.remove_job(services, student.id, job_id)


@router.post("/jobs/{job_id}/target")
def aim_for_job(job_id: JobId, student: CurrentStudent, services: AppServices) -> TargetReport:
    return _actions.aim_for_job(services, student.id, job_id)
