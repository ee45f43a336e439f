from fastapi import APIRouter
from pydantic import BaseModel

from stepwell.college._fields import Day
from stepwell.college.assignments import _setting, _views
from stepwell.college.assignments._doing import start_paper
from stepwell.college.assignments._setting import NewAssignment
from stepwell.college.assignments._views import AssignmentPage, AssignmentSummary
from stepwell.features.request import AppServices, CurrentStudent
from stepwell.plan.assessments._sitting import present
from stepwell.plan.assessments._views import ShownAssessment

router = APIRouter(prefix="/api", tags=["assignments"])
_ONE = "/cohorts/{cohort_id}/assignments/{assignment_id}"


class DueDate(BaseModel):
    due: Day


@router.get("/cohorts/{cohort_id}/assignments")
def list_assignments(
    cohort_id: str, staff: CurrentStudent, services: AppServices
) -> list[AssignmentSummary]:
    return _views.list_assignments(services, staff, cohort_id)


@router.post("/cohorts/{cohort_id}/assignments")
def set_assignment(
    cohort_id: str, wish: NewAssignment, staff: CurrentStudent, services: AppServices
) -> AssignmentPage:
    assignment_id = _setting.set_assignment(services, staff, cohort_id, wish)
    return _views.view_assignment(services, staff, cohort_id, assignment_id)


@router.get(_ONE)
def view_assignment(
    cohort_id: str, assignment_id: str, staff: CurrentStudent, services: AppServices
) -> AssignmentPage:
    return _views.view_assignment(services, staff, cohort_id, assignment_id)


@router.patch(_ONE, status_code=204)
def move_due_date(
    cohort_id: str, assignment_id: str, body: DueDate, staff: CurrentStudent, services: AppServices
) -> None:
    _setting.move_due_date(services, staff, cohort_id, assignment_id, body.due)


@router.delete(_ONE, status_code=204)
def delete_assignment(
    cohort_id: str, assignment_id: str, staff: CurrentStudent, services: AppServices
) -> None:
    _setting.delete_assignment(services, staff, cohort_id, assignment_id)


@router.post("/college/assignments/{assignment_id}/paper")
def start_assigned_paper(
    assignment_id: str, student: CurrentStudent, services: AppServices
) -> ShownAssessment:
    """Starts its clock, or resumes it. It is answered under `/api/assessments`."""
    return present(services, student.id, start_paper(services, student.id, assignment_id))
