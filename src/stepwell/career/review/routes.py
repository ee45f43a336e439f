"""The review of the student's resume, over HTTP."""

from typing import Annotated

from fastapi import APIRouter, Path, Query
from pydantic import BaseModel

from stepwell.career.review import _actions
from stepwell.career.review._actions import NewWording, ResumeReview
from stepwell.features.request import AppServices, CurrentStudent

router = APIRouter(prefix="/api/resume-review", tags=["resume review"])

Id = Annotated[str, Path(max_length=64)]
Target = Annotated[str, Query(max_length=64, description="Empty for the general resume.")]


class Dismissal(BaseModel):
    dismissed: bool


@router.get("")
def get_review(
    student: CurrentStudent, services: AppServices, target_id: Target = ""
) -> ResumeReview:
    return _actions.review_of(services, student.id, target_id)


@router.put("/fixes/{fix_id}", status_code=204)
def accept_fix(
    fix_id: Id, student: CurrentStudent, services: AppServices, target_id: Target = ""
) -> None:
    """It becomes a change in the target's newest version, which is made if there is none."""
    _actions.accept_fix(services, student.id, target_id, fix_id)


@router.put("/findings/{finding_id}/dismissal", status_code=204)
def dismiss_finding(
    finding_id: Id,
    body: Dismissal,
    student: CurrentStudent,
    services: AppServices,
    target_id: Target = "",
) -> None:
    _actions.dismiss(services, student.id, target_id, finding_id, body.dismissed)


@router.put("/findings/{finding_id}/wording", status_code=204)
def reword_finding(
    finding_id: Id,
    body: NewWording,
    student: CurrentStudent,
    services: AppServices,
    target_id: Target = "",
) -> None:
    """A finding's id is of its words, so a line that has changed since is not overwritten."""
    _actions.reword(services, student.id, target_id, finding_id, body)
