"""The bullet builder, over HTTP."""

from fastapi import APIRouter

from stepwell.career.bullets import _actions
from stepwell.career.bullets._actions import BulletWordings, ToldOfWork
from stepwell.career.bullets._events import BulletAnswers
from stepwell.features.request import AppServices, CurrentStudent

router = APIRouter(prefix="/api/bullets", tags=["bullet builder"])


@router.post("/wordings")
def word_bullet(
    answers: BulletAnswers, student: CurrentStudent, services: AppServices
) -> BulletWordings:
    return _actions.word_bullet(services, student.id, answers)


@router.post("/answers", status_code=204)
def keep_bullet_answers(told: ToldOfWork, student: CurrentStudent, services: AppServices) -> None:
    """For a bullet that goes into a written resume. The review keeps its own with the wording."""
    _actions.keep_answers(services, student.id, told)
