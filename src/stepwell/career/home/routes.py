from fastapi import APIRouter

from stepwell.career.home import _actions
from stepwell.career.home._actions import Home, ReturningStudent
from stepwell.features.request import AppServices, CurrentStudent

router = APIRouter(prefix="/api", tags=["home"])


@router.get("/check-user")
def check_user(student: CurrentStudent, services: AppServices) -> ReturningStudent:
    return _actions.returning_student(services, student.id)


@router.get("/home")
def home(student: CurrentStudent, services: AppServices) -> Home:
    return _actions.home_of(services, student)
