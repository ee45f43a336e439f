from fastapi import APIRouter

from stepwell.career.pitch import _actions
from stepwell.career.pitch.events import IntroductionGiven
from stepwell.career.pitch.progress import IntroductionProgress
from stepwell.career.pitch.script import BetterIntroduction
from stepwell.features.request import AppServices, CurrentStudent

router = APIRouter(prefix="/api/introductions", tags=["introduction"])


@router.get("")
def introduction_progress(student: CurrentStudent, services: AppServices) -> IntroductionProgress:
    return _actions.progress_of(services, student.id)


@router.post("")
def practise_introduction(
    body: IntroductionGiven, student: CurrentStudent, services: AppServices
) -> IntroductionProgress:
    """Sending the latest introduction again does not count as another attempt."""
    return _actions.practise(services, student.id, body)


@router.post("/better-version")
def better_introduction(student: CurrentStudent, services: AppServices) -> BetterIntroduction:
    """Made afresh from memory, so that a forgotten or corrected fact is gone from it too."""
    return _actions.better_version(services, student.id)
