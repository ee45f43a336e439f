"""The reading of the student's resume, over HTTP."""

from typing import Annotated
from urllib.parse import quote

from fastapi import APIRouter, Path, Response, UploadFile

from stepwell import limits
from stepwell.accounts.rates import Rate
from stepwell.career.reading.corrections import ResumeCorrection
from stepwell.career.reading.review import ReadingReview, correct, review_of, undo
from stepwell.career.reading.suggestions import ResumeSuggestion, suggest
from stepwell.career.reading.tables import ResumeFile
from stepwell.career.reading.upload import (
    change_reading,
    original_of,
    read_again,
    read_own_resume,
    store_resume,
)
from stepwell.errors import NotFound
from stepwell.features.request import AppServices, CurrentStudent, read_upload
from stepwell.memory.memory import Memory

router = APIRouter(prefix="/api/resume-reading", tags=["resume reading"])

UPLOADS = Rate("resume uploads", *limits.RESUME_UPLOADS)
PICTURES = Rate("resume page views", *limits.RESUME_PAGE_VIEWS)


@router.get("")
def get_reading(student: CurrentStudent, services: AppServices) -> ReadingReview:
    return review_of(services, student.id)


@router.post("", status_code=204)
def upload_resume(resume: UploadFile, student: CurrentStudent, services: AppServices) -> None:
    services.rate_limit(UPLOADS, student.id)
    data = read_upload(resume)
    document, fields = read_own_resume(services.documents.for_student(student.id), data)
    change_reading(
        services,
        student.id,
        lambda memory: store_resume(memory, resume.filename, data, document, fields),
    )


@router.post("/read-again", status_code=204)
def read_resume_again(student: CurrentStudent, services: AppServices) -> None:
    services.rate_limit(UPLOADS, student.id)
    read_again(services, student.id)


@router.post("/corrections", status_code=204)
def correct_reading(
    correction: ResumeCorrection, student: CurrentStudent, services: AppServices
) -> None:
    change_reading(services, student.id, lambda memory: correct(memory, correction))


@router.delete("/corrections/{correction_id}", status_code=204)
def undo_correction(
    correction_id: Annotated[str, Path(max_length=64)],
    student: CurrentStudent,
    services: AppServices,
) -> None:
    change_reading(services, student.id, lambda memory: undo(memory, correction_id))


@router.post("/suggestions")
def suggest_missed_fields(student: CurrentStudent, services: AppServices) -> list[ResumeSuggestion]:
    with services.memories.read(student.id) as memory:
        text, resume = _original(memory).text, memory.profile.resume or {}
    return suggest(services.llm, student.id, text, resume)


@router.get("/original", response_class=Response)
def download_original(student: CurrentStudent, services: AppServices) -> Response:
    with services.memories.read(student.id) as memory:
        file = _original(memory)
        # Always a download: an uploaded web page must never run as one of ours.
        disposition = f"attachment; filename*=UTF-8''{quote(file.filename, safe='')}"
        return Response(
            file.data,
            media_type="application/octet-stream",
            headers={"Content-Disposition": disposition},
        )


@router.get("/original/pages/{number}", response_class=Response)
def original_page(
    number: Annotated[int, Path(ge=1, le=limits.DOCUMENT_PAGES)],
    student: CurrentStudent,
    services: AppServices,
) -> Response:
    with services.memories.read(student.id) as memory:
        file = _original(memory)
        if file.kind not in ("pdf", "image") or number > file.pages:
            raise NotFound("Your resume has no such page.")
        data = file.data
    services.rate_limit(PICTURES, student.id)
    picture = services.documents.for_student(student.id).picture(data, number)
    return Response(picture, media_type="image/png")


def _original(memory: Memory) -> ResumeFile:
    file = original_of(memory)
    if file is None:
        raise NotFound("No resume file is stored. Upload one.")
    return file
