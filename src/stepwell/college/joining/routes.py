from fastapi import APIRouter, Response
from pydantic import BaseModel

from stepwell.college._fields import Short
from stepwell.college.joining import _applying, _consent
from stepwell.college.joining._consent import Joining, LoggedView, Shared
from stepwell.college.joining._page import College, college_of
from stepwell.features.request import AppServices, CurrentStudent, attachment

router = APIRouter(prefix="/api", tags=["college"])
_DRIVE = "/college/drives/{drive_id}"


class ChosenResume(BaseModel):
    version_id: Short


class DrivePosting(BaseModel):
    text: str


@router.get("/college")
def get_college(student: CurrentStudent, services: AppServices) -> College:
    return college_of(services, student)


@router.get("/college/views")
def get_staff_views(student: CurrentStudent, services: AppServices) -> list[LoggedView]:
    """The latest times that staff saw or exported this student. An export has them all."""
    return _consent.views_of_me(services, student.id)


@router.post("/membership-previews")
def preview_joining(joining: Joining, student: CurrentStudent, services: AppServices) -> Shared:
    """What staff would see. Nothing is stored."""
    return _consent.preview_joining(services, student.id, joining)


@router.post("/memberships")
def join(joining: Joining, student: CurrentStudent, services: AppServices) -> Shared:
    """Joining is the consent."""
    return _consent.join(services, student.id, joining)


@router.get("/memberships/{cohort_id}")
def what_is_shared(cohort_id: str, student: CurrentStudent, services: AppServices) -> Shared:
    return _consent.what_is_shared(services, student.id, cohort_id)


@router.delete("/memberships/{cohort_id}", status_code=204)
def leave(cohort_id: str, student: CurrentStudent, services: AppServices) -> None:
    _consent.leave(services, student.id, cohort_id)


@router.get(f"{_DRIVE}/posting")
def get_drive_posting(
    drive_id: str, student: CurrentStudent, services: AppServices
) -> DrivePosting:
    return DrivePosting(text=_applying.posting_of(services, student.id, drive_id))


@router.post(f"{_DRIVE}/target", status_code=204)
def aim_at_drive(drive_id: str, student: CurrentStudent, services: AppServices) -> None:
    """Puts it among their targets and in their plan, where it has not been put for them."""
    _applying.aim_at(services, student.id, drive_id)


@router.put(f"{_DRIVE}/application", status_code=204)
def apply_to_drive(
    drive_id: str, body: ChosenResume, student: CurrentStudent, services: AppServices
) -> None:
    _applying.apply(services, student.id, drive_id, body.version_id)


@router.get(f"{_DRIVE}/application", response_class=Response)
def get_resume_sent(drive_id: str, student: CurrentStudent, services: AppServices) -> Response:
    pdf = _applying.resume_sent(services, student.id, drive_id)
    return attachment("resume-as-sent.pdf", pdf, "application/pdf")


@router.delete(f"{_DRIVE}/application", status_code=204)
def withdraw_application(drive_id: str, student: CurrentStudent, services: AppServices) -> None:
    _applying.withdraw(services, student.id, drive_id)
