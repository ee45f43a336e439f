from typing import Annotated

from fastapi import APIRouter, Query, Response

from stepwell import limits
from stepwell.career.jobs.postings.routes import JobId
from stepwell.career.jobs.tracker import _actions
from stepwell.career.jobs.tracker.applications import ApplicationChange, TrackedApplication
from stepwell.features.request import AppServices, CurrentStudent

router = APIRouter()

_Short = Annotated[str | None, Query(max_length=limits.SHORT_TEXT_CHARS)]


@router.get("/applications")
def list_applications(student: CurrentStudent, services: AppServices) -> list[TrackedApplication]:
    return _actions.list_applications(services, student.id)


@router.get(
    "/applications.csv", response_class=Response, responses={200: {"content": {"text/csv": {}}}}
)
def export_applications(
    student: CurrentStudent, services: AppServices, time_zone: _Short = None
) -> Response:
    """Days are those of `time_zone`, such as Asia/Kolkata, or else of the server's calendar."""
    return Response(
        _actions.applications_csv(services, student.id, time_zone),
        media_type="text/csv",
        headers={"Content-Disposition": 'attachment; filename="applications.csv"'},
    )


@router.patch("/applications/{job_id}", status_code=204)
def track_application(
    job_id: JobId, body: ApplicationChange, student: CurrentStudent, services: AppServices
) -> None:
    """The first change to a listing puts it in the tracker."""
    _actions.track(services, student.id, job_id, body)


@router.delete("/applications/{job_id}", status_code=204)
def remove_application(
    job_id: JobId, student: CurrentStudent, services: AppServices, version: _Short = None
) -> None:
    _actions.stop_tracking(services, student.id, job_id, version)
