"""Evolving, reviewing and exporting a resume, over HTTP."""

import base64
from typing import Annotated
from urllib.parse import quote

from fastapi import APIRouter, Path, Response
from pydantic import BaseModel, Field

from stepwell import limits
from stepwell.accounts.rates import Rate
from stepwell.career.resume import versions
from stepwell.career.resume.draft import ResumeDecision, ResumeOptions
from stepwell.career.resume.evolving import evolve, proof_of
from stepwell.career.resume.parse_check import ParseCheck, check_export, check_original
from stepwell.career.resume.view import EvolvedResume, ResumeShelf, document_of, shelf_of, view_of
from stepwell.documents.export.files import (
    MEDIA_TYPES,
    FileKind,
    file_name,
    page_pictures,
    resume_file,
)
from stepwell.features.request import AppServices, CurrentStudent

router = APIRouter(prefix="/api", tags=["resume"])

EVOLUTIONS = Rate("new resume versions", *limits.RESUME_EVOLUTIONS)
RENDERS = Rate("resume previews and exports", *limits.RESUME_RENDERS)
Id = Annotated[str, Path(max_length=64)]


class EvolveRequest(BaseModel):
    target_id: str | None = Field(None, max_length=64, description="None for a general resume.")


class ResumePreview(BaseModel):
    pages: list[str] = Field(description="A PNG of each page, as a data: address.")


@router.post("/evolve-resume")
def evolve_resume(
    student: CurrentStudent, services: AppServices, asked: EvolveRequest | None = None
) -> EvolvedResume:
    services.rate_limit(EVOLUTIONS, student.id)
    version_id = evolve(services, student.id, (asked and asked.target_id) or "")
    return view_of(services, student.id, version_id)


@router.get("/resume-versions")
def list_versions(student: CurrentStudent, services: AppServices) -> ResumeShelf:
    return shelf_of(services, student.id)


@router.get("/resume-versions/{version_id}")
def get_version(version_id: Id, student: CurrentStudent, services: AppServices) -> EvolvedResume:
    return view_of(services, student.id, version_id)


@router.delete("/resume-versions/{version_id}", status_code=204)
def delete_version(version_id: Id, student: CurrentStudent, services: AppServices) -> None:
    with services.memories.write(student.id) as memory:
        memory.session.delete(versions.find(memory, version_id))


@router.post("/resume-versions/{version_id}/restore")
def restore_version(
    version_id: Id, student: CurrentStudent, services: AppServices
) -> EvolvedResume:
    services.rate_limit(EVOLUTIONS, student.id)
    with services.memories.write(student.id) as memory:
        restored = versions.restore(memory, version_id).id
    return view_of(services, student.id, restored)


@router.put("/resume-versions/{version_id}/changes/{change_id}", status_code=204)
def decide_on_change(
    version_id: Id,
    change_id: Id,
    decision: ResumeDecision,
    student: CurrentStudent,
    services: AppServices,
) -> None:
    proof = proof_of(services, student.id)
    services.memories.change(
        student.id, lambda memory: versions.decide(memory, version_id, change_id, decision, proof)
    )


@router.put("/resume-versions/{version_id}/options", status_code=204)
def set_resume_options(
    version_id: Id, options: ResumeOptions, student: CurrentStudent, services: AppServices
) -> None:
    with services.memories.write(student.id) as memory:
        versions.set_options(memory, version_id, options)


@router.get("/resume-versions/{version_id}/preview")
def preview_version(
    version_id: Id, student: CurrentStudent, services: AppServices
) -> ResumePreview:
    services.rate_limit(RENDERS, student.id)
    resume, options = document_of(services, student.id, version_id)
    pictures = services.worker(student.id)(page_pictures, resume, options)
    encoded = (base64.b64encode(picture).decode() for picture in pictures)
    return ResumePreview(pages=[f"data:image/png;base64,{page}" for page in encoded])


@router.get("/resume-versions/{version_id}/files/{kind}", response_class=Response)
def download_version(
    version_id: Id, kind: FileKind, student: CurrentStudent, services: AppServices
) -> Response:
    services.rate_limit(RENDERS, student.id)
    resume, options = document_of(services, student.id, version_id)
    disposition = f"attachment; filename*=UTF-8''{quote(file_name(resume, kind), safe='')}"
    return Response(
        services.worker(student.id)(resume_file, resume, options, kind),
        media_type=MEDIA_TYPES[kind],
        headers={"Content-Disposition": disposition},
    )


@router.get("/resume-versions/{version_id}/parse-check")
def check_version(version_id: Id, student: CurrentStudent, services: AppServices) -> ParseCheck:
    services.rate_limit(RENDERS, student.id)
    resume, options = document_of(services, student.id, version_id)
    reader = services.documents.for_student(student.id)
    document, read = reader.read_resume(reader.run(resume_file, resume, options, "pdf"))
    return reader.run(check_export, resume, document, read)


@router.get("/resume-reading/parse-check")
def check_uploaded_resume(student: CurrentStudent, services: AppServices) -> ParseCheck:
    return services.memories.consult(student.id, check_original)
