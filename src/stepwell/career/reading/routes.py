"""The reading of the student's resume, over HTTP."""

from typing import Annotated

from fastapi import APIRouter, Path, Response, UploadFile

from stepwell import limits
from stepwell.career.reading import _actions
from stepwell.career.reading.corrections import ResumeCorrection
from stepwell.career.reading.review import ReadingReview, review_of
from stepwell.career.reading.suggestions import ResumeSuggestion
from stepwell.career.reading.upload import read_again
from stepwell.features.request import AppServices, CurrentStudent, attachment, read_upload

router = APIRouter(prefix="/api/resume-reading", tags=["resume reading"])


@router.get("")
def get_reading(student: CurrentStudent, services: AppServices) -> ReadingReview:
    return review_of(services, student.id)


@router.post("", status_code=204)
def upload_resume(resume: UploadFile, student: CurrentStudent, services: AppServices) -> None:
    _actions.upload(services, student.id, resume.filename, read_upload(resume))


@router.post("/read-again", status_code=204)
def read_resume_again(student: CurrentStudent, services: AppServices) -> None:
    read_again(services, student.id)


@router.post("/corrections", status_code=204)
def correct_reading(
    correction: ResumeCorrection, student: CurrentStudent, services: AppServices
) -> None:
    _actions.make_correction(services, student.id, correction)


@router.delete("/corrections/{correction_id}", status_code=204)
def undo_correction(
    correction_id: Annotated[str, Path(max_length=64)],
    student: CurrentStudent,
    services: AppServices,
) -> None:
    _actions.undo_correction(services, student.id, correction_id)


@router.post("/suggestions")
def suggest_missed_fields(student: CurrentStudent, services: AppServices) -> list[ResumeSuggestion]:
    return _actions.missed_fields(services, student.id)


@router.get("/original", response_class=Response)
def download_original(student: CurrentStudent, services: AppServices) -> Response:
    # Always a download: an uploaded web page must never run as one of ours.
    return attachment(*_actions.original_file(services, student.id), "application/octet-stream")


@router.get("/original/pages/{number}", response_class=Response)
def original_page(
    number: Annotated[int, Path(ge=1, le=limits.DOCUMENT_PAGES)],
    student: CurrentStudent,
    services: AppServices,
) -> Response:
    return Response(_actions.page_picture(services, student.id, number), media_type="image/png")
