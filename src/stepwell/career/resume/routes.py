"""Evolving, reviewing and exporting a resume, over HTTP."""

from typing import Annotated

from fastapi import APIRouter, Path, Response
from pydantic import BaseModel, Field

from stepwell.career.resume import _actions
from stepwell.career.resume.draft import ResumeDecision, ResumeOptions
from stepwell.career.resume.parse_check import ParseCheck
from stepwell.career.resume.view import EvolvedResume, ResumeShelf, shelf_of, view_of
from stepwell.documents.export._preview import ResumePreview
from stepwell.documents.export.files import MEDIA_TYPES, FileKind
from stepwell.features.request import AppServices, CurrentStudent, attachment

router = APIRouter(prefix="/api", tags=["resume"])

Id = Annotated[str, Path(max_length=64)]


class EvolveRequest(BaseModel):
    target_id: str | None = Field(None, max_length=64, description="None for a general resume.")


@router.post("/evolve-resume")
def evolve_resume(
    student: CurrentStudent, services: AppServices, asked: EvolveRequest | None = None
) -> EvolvedResume:
    return _actions.new_version(services, student.id, (asked and asked.target_id) or "")


@router.get("/resume-versions")
def list_versions(student: CurrentStudent, services: AppServices) -> ResumeShelf:
    return shelf_of(services, student.id)


@router.get("/resume-versions/{version_id}")
def get_version(version_id: Id, student: CurrentStudent, services: AppServices) -> EvolvedResume:
    return view_of(services, student.id, version_id)


@router.delete("/resume-versions/{version_id}", status_code=204)
def delete_version(version_id: Id, student: CurrentStudent, services: AppServices) -> None:
    _actions.delete_version(services, student.id, version_id)


@router.post("/resume-versions/{version_id}/restore")
def restore_version(
    version_id: Id, student: CurrentStudent, services: AppServices
) -> EvolvedResume:
    return _actions.restore(services, student.id, version_id)


@router.put("/resume-versions/{version_id}/changes/{change_id}", status_code=204)
def decide_on_change(
    version_id: Id,
    change_id: Id,
    decision: ResumeDecision,
    student: CurrentStudent,
    services: AppServices,
) -> None:
    _actions.decide(services, student.id, version_id, change_id, decision)


@router.put("/resume-versions/{version_id}/options", status_code=204)
def set_resume_options(
    version_id: Id, options: ResumeOptions, student: CurrentStudent, services: AppServices
) -> None:
    _actions.set_options(services, student.id, version_id, options)


@router.get("/resume-versions/{version_id}/preview")
def preview_version(
    version_id: Id, student: CurrentStudent, services: AppServices
) -> ResumePreview:
    return _actions.pictures_of(services, student.id, version_id)


@router.get("/resume-versions/{version_id}/files/{kind}", response_class=Response)
def download_version(
    version_id: Id, kind: FileKind, student: CurrentStudent, services: AppServices
) -> Response:
    name, data = _actions.file_of(services, student.id, version_id, kind)
    return attachment(name, data, MEDIA_TYPES[kind])


@router.get("/resume-versions/{version_id}/parse-check")
def check_version(version_id: Id, student: CurrentStudent, services: AppServices) -> ParseCheck:
    return _actions.check_version(services, student.id, version_id)


@router.get("/resume-reading/parse-check")
def check_uploaded_resume(student: CurrentStudent, services: AppServices) -> ParseCheck:
    return _actions.check_uploaded(services, student.id)
