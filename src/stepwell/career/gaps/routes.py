from typing import Annotated

from fastapi import APIRouter, File, Path, Query, UploadFile
from pydantic import BaseModel

from stepwell import limits
from stepwell.career.gaps import _actions, targets
from stepwell.career.gaps._actions import TargetList
from stepwell.career.gaps._details import DetailsChange
from stepwell.career.gaps._disputes import NewDispute
from stepwell.career.gaps.additions import SuggestedRequirement
from stepwell.career.gaps.analysis import ResumeUpload, analyse, analyse_sample, read_again
from stepwell.career.gaps.review import TargetReview, review
from stepwell.career.gaps.source_text import blaming
from stepwell.career.gaps.targets import TargetReport
from stepwell.features.request import AppServices, CurrentStudent, read_upload

router = APIRouter(prefix="/api", tags=["gaps"])

TargetId = Annotated[str, Path(max_length=limits.SHORT_TEXT_CHARS)]


class TargetText(BaseModel):
    text: str


@router.post("/analyze-gap")
def analyze_gap(
    student: CurrentStudent,
    services: AppServices,
    jd: Annotated[UploadFile | str, File(description="The posting: a file, or its text.")],
    resume: Annotated[
        UploadFile | None, File(description="Needed only until one is remembered.")
    ] = None,
) -> TargetReport:
    with blaming("The posting"):
        posting = jd if isinstance(jd, str) else read_upload(jd)
    with blaming("The resume"):
        upload = ResumeUpload(resume.filename or "", read_upload(resume)) if resume else None
    return analyse(services, student.id, posting, upload)


@router.post("/analyze-sample")
def analyze_sample(student: CurrentStudent, services: AppServices) -> TargetReport:
    return analyse_sample(services, student.id)


@router.get("/targets")
def list_targets(student: CurrentStudent, services: AppServices) -> TargetList:
    return _actions.list_targets(services, student.id)


@router.get("/targets/{target_id}")
def target_report(
    target_id: TargetId, student: CurrentStudent, services: AppServices
) -> TargetReport:
    return targets.target_report(services, student.id, target_id)


@router.patch("/targets/{target_id}")
def edit_target(
    target_id: TargetId, body: DetailsChange, student: CurrentStudent, services: AppServices
) -> TargetReport:
    _actions.edit_target(services, student.id, target_id, body)
    return targets.target_report(services, student.id, target_id)


@router.post("/targets/{target_id}/readings")
def read_target_again(
    target_id: TargetId, student: CurrentStudent, services: AppServices
) -> TargetReport:
    return read_again(services, student.id, target_id)


@router.post("/targets/{target_id}/disputes")
def dispute_reading(
    target_id: TargetId, body: NewDispute, student: CurrentStudent, services: AppServices
) -> TargetReport:
    _actions.dispute(services, student.id, target_id, body)
    return targets.target_report(services, student.id, target_id)


@router.delete("/disputes/{dispute_id}", status_code=204)
def undo_dispute(
    dispute_id: Annotated[str, Path(max_length=limits.SHORT_TEXT_CHARS)],
    student: CurrentStudent,
    services: AppServices,
) -> None:
    _actions.undo_dispute(services, student.id, dispute_id)


@router.delete("/targets/{target_id}", status_code=204)
def remove_target(target_id: TargetId, student: CurrentStudent, services: AppServices) -> None:
    _actions.remove_target(services, student.id, target_id)


@router.get("/targets/{target_id}/text")
def target_text(target_id: TargetId, student: CurrentStudent, services: AppServices) -> TargetText:
    return TargetText(text=_actions.text_of(services, student.id, target_id))


@router.get("/targets/{target_id}/review")
def target_review(
    target_id: TargetId, student: CurrentStudent, services: AppServices
) -> TargetReview:
    """A recruiter's reasoning and missed requirements. It waits for the model, if there is one."""
    return review(services, student.id, target_id)


@router.post("/targets/{target_id}/requirements")
def accept_requirement(
    target_id: TargetId, body: SuggestedRequirement, student: CurrentStudent, services: AppServices
) -> TargetReport:
    _actions.accept_requirement(services, student.id, target_id, body)
    return targets.target_report(services, student.id, target_id)


@router.delete("/targets/{target_id}/requirements")
def withdraw_requirement(
    target_id: TargetId,
    skill: Annotated[str, Query(max_length=limits.SHORT_TEXT_CHARS)],
    student: CurrentStudent,
    services: AppServices,
) -> TargetReport:
    _actions.withdraw_requirement(services, student.id, target_id, skill)
    return targets.target_report(services, student.id, target_id)
