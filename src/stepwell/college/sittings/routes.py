from typing import Annotated

from fastapi import APIRouter, File, Request, UploadFile
from pydantic import BaseModel, Field

from stepwell import limits
from stepwell.career.interview.examiner import ExaminerReply, opening, reply_to
from stepwell.college._fields import Short
from stepwell.college.cohorts.routes import AsJson, parsed
from stepwell.college.sittings import _intervening, _opening, _watching
from stepwell.college.sittings._entering import enter_sitting
from stepwell.college.sittings._intervening import TimeGrant, Voiding
from stepwell.college.sittings._opening import NewSitting
from stepwell.college.sittings._watching import SittingListed, SittingPage
from stepwell.features.request import AppServices, CurrentStudent, public_url, read_upload

router = APIRouter(prefix="/api", tags=["supervised sittings"])
_ONE = "/cohorts/{cohort_id}/sittings/{sitting_id}"


class RoomCode(BaseModel):
    code: Short
    proctored: bool = Field(False, description="The client will report what it sees.")


@router.get("/cohorts/{cohort_id}/sittings")
def list_sittings(
    cohort_id: str, staff: CurrentStudent, services: AppServices
) -> list[SittingListed]:
    return _watching.list_sittings(services, staff, cohort_id)


@router.post("/cohorts/{cohort_id}/sittings")
def open_sitting(
    cohort_id: str,
    options: AsJson,
    staff: CurrentStudent,
    services: AppServices,
    bank: Annotated[UploadFile | None, File(description="A private bank, in TOML.")] = None,
) -> SittingPage:
    name = ((bank and bank.filename) or "The bank")[: limits.SHORT_TEXT_CHARS]
    upload = (name, read_upload(bank, limits.JSON_BODY_BYTES)) if bank else None
    id_ = _opening.open_sitting(services, staff, cohort_id, parsed(NewSitting, options), upload)
    return _watching.watch_sitting(services, staff, cohort_id, id_)


@router.get(_ONE)
def watch_sitting(
    cohort_id: str, sitting_id: str, staff: CurrentStudent, services: AppServices
) -> SittingPage:
    return _watching.watch_sitting(services, staff, cohort_id, sitting_id)


@router.delete(_ONE, status_code=204)
def delete_sitting(
    cohort_id: str, sitting_id: str, staff: CurrentStudent, services: AppServices
) -> None:
    _opening.delete_sitting(services, staff, cohort_id, sitting_id)


@router.post(f"{_ONE}/close", status_code=204)
def close_sitting(
    cohort_id: str, sitting_id: str, staff: CurrentStudent, services: AppServices
) -> None:
    _opening.close_sitting(services, staff, cohort_id, sitting_id)


@router.post(f"{_ONE}/time", status_code=204)
def grant_time(
    cohort_id: str, sitting_id: str, grant: TimeGrant, staff: CurrentStudent, services: AppServices
) -> None:
    _intervening.grant_time(services, staff, cohort_id, sitting_id, grant)


@router.post(f"{_ONE}/voidings", status_code=204)
def void_attempt(
    cohort_id: str, sitting_id: str, voiding: Voiding, staff: CurrentStudent, services: AppServices
) -> None:
    _intervening.void_attempt(services, staff, cohort_id, sitting_id, voiding)


@router.post("/college/seats")
def take_seat(
    body: RoomCode, request: Request, student: CurrentStudent, services: AppServices
) -> ExaminerReply:
    """Starts or resumes the exam of a sitting. It is answered through `/api/chat`."""
    origin = public_url(request, services)
    exam = enter_sitting(services, student.id, body.code, proctored=body.proctored, origin=origin)
    return reply_to(exam, len(exam.paper)) if exam.ended_at else opening(exam)
