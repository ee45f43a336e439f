"""Writing a resume from nothing, over HTTP."""

from fastapi import APIRouter, Response

from stepwell._saves import VERSION_HEADER
from stepwell.career.writing import _actions
from stepwell.career.writing._actions import Writing
from stepwell.career.writing._draft import WrittenDraft
from stepwell.documents.export._preview import ResumePreview
from stepwell.features.request import AppServices, CurrentStudent

router = APIRouter(prefix="/api/written-resume", tags=["writing a resume"])


@router.get("")
def get_written_resume(student: CurrentStudent, services: AppServices) -> Writing:
    return _actions.writing_of(services, student.id)


@router.put("", status_code=204)
def save_written_resume(
    draft: WrittenDraft, response: Response, student: CurrentStudent, services: AppServices
) -> None:
    response.headers[VERSION_HEADER] = _actions.save_draft(services, student.id, draft)


@router.delete("", status_code=204)
def delete_written_resume(student: CurrentStudent, services: AppServices) -> None:
    """A resume that was finished from it stays."""
    _actions.delete_draft(services, student.id)


@router.post("/from-resume", status_code=204)
def take_from_resume(student: CurrentStudent, services: AppServices) -> None:
    """Starts an empty draft from the resume. Any other draft takes its corrections and fixes."""
    _actions.take_from_resume(services, student.id)


@router.get("/preview")
def preview_written_resume(student: CurrentStudent, services: AppServices) -> ResumePreview:
    return _actions.preview(services, student.id)


@router.post("/finish", status_code=204)
def finish_written_resume(student: CurrentStudent, services: AppServices) -> None:
    """Its PDF is then at /api/resume-reading/original."""
    _actions.finish(services, student.id)
