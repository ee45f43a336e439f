from typing import Annotated

from fastapi import APIRouter, Query, Response
from pydantic import BaseModel

from stepwell._saves import VERSION_HEADER, version_of
from stepwell.career.jobs.preferences import JobPreferences, Words
from stepwell.career.jobs.search import _actions
from stepwell.career.jobs.search._actions import WebQueries
from stepwell.career.jobs.search.results import PAGE, JobResults, results
from stepwell.career.jobs.search.searching import search
from stepwell.features.request import AppServices, CurrentStudent

router = APIRouter()

_MOST_SHOWN = 600


class JobSearch(BaseModel):
    """Without these, the search follows the student's memory and saved places."""

    query: Words | None = None
    location: Words | None = None


@router.post("/search-jobs")
def search_jobs(
    student: CurrentStudent, services: AppServices, body: JobSearch | None = None
) -> JobResults:
    """While `refreshing` is true, GET /api/jobs gives more as the boards answer."""
    body = body or JobSearch()
    search(services, student.id, body.query or "", body.location or "")
    return results(services, student.id)


@router.get("/jobs")
def list_jobs(
    student: CurrentStudent,
    services: AppServices,
    limit: Annotated[int, Query(ge=0, le=_MOST_SHOWN)] = PAGE,
) -> JobResults:
    return results(services, student.id, limit)


@router.put("/job-preferences", status_code=204)
def save_job_preferences(
    body: JobPreferences, student: CurrentStudent, services: AppServices
) -> Response:
    _actions.keep_preferences(services, student.id, body)
    return Response(status_code=204, headers={VERSION_HEADER: version_of(body)})


@router.get("/job-queries")
def job_queries(student: CurrentStudent, services: AppServices) -> WebQueries:
    """What a search with no words would ask the web. It waits for the model, if there is one."""
    return _actions.web_queries(services, student.id)
