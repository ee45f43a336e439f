from typing import Annotated

from fastapi import APIRouter, Query, Response

from stepwell.college._fields import Short
from stepwell.college.cohorts._listing import MEDIA_TYPES
from stepwell.college.cohorts._office import Filter
from stepwell.college.cohorts.routes import AsJson, Upload, parsed
from stepwell.college.drives import _announcing, _outcomes, _resumes, _views
from stepwell.college.drives._announcing import DriveChange, DriveReading, PastedPosting
from stepwell.college.drives._outcomes import NewOffer, ResultOptions
from stepwell.college.drives._report import PlacementReport, view_report
from stepwell.college.drives._views import DriveDetails, DrivePage, DriveSummary
from stepwell.college.sheets._preview import SheetPreview
from stepwell.features.request import AppServices, CurrentStudent, attachment, read_upload

router = APIRouter(prefix="/api/cohorts/{cohort_id}", tags=["college drives"])


@router.post("/drive-readings")
def read_drive(
    cohort_id: str, pasted: PastedPosting, staff: CurrentStudent, services: AppServices
) -> DriveReading:
    """The rules that a posting states, for staff to confirm. Nothing is stored."""
    return _announcing.read_drive(services, staff, cohort_id, pasted)


@router.get("/drives")
def list_drives(cohort_id: str, staff: CurrentStudent, services: AppServices) -> list[DriveSummary]:
    return _views.list_drives(services, staff, cohort_id)


@router.post("/drives")
def add_drive(
    cohort_id: str, details: DriveDetails, staff: CurrentStudent, services: AppServices
) -> DrivePage:
    drive_id = _announcing.add_drive(services, staff, cohort_id, details)
    return _views.view_drive(services, staff, cohort_id, drive_id)


@router.get("/drives/{drive_id}")
def view_drive(
    cohort_id: str, drive_id: str, staff: CurrentStudent, services: AppServices
) -> DrivePage:
    return _views.view_drive(services, staff, cohort_id, drive_id)


@router.put("/drives/{drive_id}", status_code=204)
def change_drive(
    cohort_id: str, drive_id: str, change: DriveChange, staff: CurrentStudent, services: AppServices
) -> None:
    _announcing.change_drive(services, staff, cohort_id, drive_id, change)


@router.delete("/drives/{drive_id}", status_code=204)
def cancel_drive(
    cohort_id: str, drive_id: str, staff: CurrentStudent, services: AppServices
) -> None:
    _announcing.cancel_drive(services, staff, cohort_id, drive_id)


@router.get("/drives/{drive_id}/applicants.zip", response_class=Response)
def export_applicants(
    cohort_id: str, drive_id: str, staff: CurrentStudent, services: AppServices
) -> Response:
    name, data = _resumes.applicants_zip(services, staff, cohort_id, drive_id)
    return attachment(name, data, MEDIA_TYPES["zip"])


@router.get("/drives/{drive_id}/resume", response_class=Response)
def applicants_resume(
    cohort_id: str, drive_id: str, username: Short, staff: CurrentStudent, services: AppServices
) -> Response:
    name, data = _resumes.applicants_resume(services, staff, cohort_id, drive_id, username)
    return attachment(name, data, "application/pdf")


@router.post("/drives/{drive_id}/results")
def upload_results(
    cohort_id: str,
    drive_id: str,
    file: Upload,
    options: AsJson,
    staff: CurrentStudent,
    services: AppServices,
) -> SheetPreview:
    wishes = parsed(ResultOptions, options)
    return _outcomes.upload_results(services, staff, cohort_id, drive_id, read_upload(file), wishes)


@router.delete("/drives/{drive_id}/results", status_code=204)
def remove_round(
    cohort_id: str, drive_id: str, round: Short, staff: CurrentStudent, services: AppServices
) -> None:
    _outcomes.remove_round(services, staff, cohort_id, drive_id, round)


@router.post("/drives/{drive_id}/offers", status_code=204)
def record_offer(
    cohort_id: str, drive_id: str, offer: NewOffer, staff: CurrentStudent, services: AppServices
) -> None:
    _outcomes.record_offer(services, staff, cohort_id, drive_id, offer)


@router.delete("/drives/{drive_id}/offers", status_code=204)
def withdraw_offer(
    cohort_id: str, drive_id: str, username: Short, staff: CurrentStudent, services: AppServices
) -> None:
    _outcomes.withdraw_offer(services, staff, cohort_id, drive_id, username)


@router.get("/report")
def placement_report(
    cohort_id: str, of: Annotated[Filter, Query()], staff: CurrentStudent, services: AppServices
) -> PlacementReport:
    return view_report(services, staff, cohort_id, of)
