from functools import cache
from typing import Annotated
from zoneinfo import ZoneInfo, available_timezones

from fastapi import APIRouter, Query, Response

from stepwell import limits
from stepwell.career.jobs.postings.added import read_added
from stepwell.career.jobs.postings.finding import find_listing
from stepwell.career.jobs.postings.own_view import OwnView
from stepwell.career.jobs.postings.routes import JobId
from stepwell.career.jobs.tables import Application
from stepwell.career.jobs.tracker import applications
from stepwell.career.jobs.tracker.applications import ApplicationChange, TrackedApplication
from stepwell.errors import BadInput
from stepwell.features.request import AppServices, CurrentStudent

router = APIRouter()

_Short = Annotated[str | None, Query(max_length=limits.SHORT_TEXT_CHARS)]
_zone_names = cache(available_timezones)


@router.get("/applications")
def list_applications(student: CurrentStudent, services: AppServices) -> list[TrackedApplication]:
    read_added(services, student.id)
    with services.memories.read(student.id) as memory:
        return applications.applications(memory)


@router.get(
    "/applications.csv", response_class=Response, responses={200: {"content": {"text/csv": {}}}}
)
def export_applications(
    student: CurrentStudent, services: AppServices, time_zone: _Short = None
) -> Response:
    """Days are those of `time_zone`, such as Asia/Kolkata, or else of the server's calendar."""
    if time_zone and time_zone not in _zone_names():
        raise BadInput("That time zone is not known. Give one such as Asia/Kolkata.")
    zone = ZoneInfo(time_zone) if time_zone else None
    return Response(
        applications.as_csv(list_applications(student, services), zone),
        media_type="text/csv",
        headers={"Content-Disposition": 'attachment; filename="applications.csv"'},
    )


@router.patch("/applications/{job_id}", status_code=204)
def track_application(
    job_id: JobId, body: ApplicationChange, student: CurrentStudent, services: AppServices
) -> None:
    """The first change to a listing puts it in the tracker."""
    with services.memories.read(student.id) as memory:
        is_tracked = memory.get(Application, job_id) is not None
    found = None if is_tracked else find_listing(services, student.id, job_id)
    with services.memories.write(student.id) as memory:
        if found:
            listing = OwnView(memory).entry(found.entry).listing
            applications.start_tracking(memory, listing, body.status or "saved")
        applications.change(memory, job_id, body)


@router.delete("/applications/{job_id}", status_code=204)
def remove_application(
    job_id: JobId, student: CurrentStudent, services: AppServices, version: _Short = None
) -> None:
    with services.memories.write(student.id) as memory:
        applications.stop_tracking(memory, job_id, version)
