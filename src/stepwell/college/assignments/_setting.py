"""Setting work, moving its date, and taking it back."""

from datetime import date
from typing import Literal

from pydantic import BaseModel, Field

from stepwell import limits
from stepwell.accounts.tables import Student
from stepwell.college._fields import Day, Short
from stepwell.college._tables import Assignment
from stepwell.college.cohorts._office import Office, changing, viewing
from stepwell.errors import BadInput
from stepwell.features.services import Services
from stepwell.mentor.selection._coach import PROBLEM_MINUTES
from stepwell.plan.assessments._starting import NewAssessment, set_paper
from stepwell.plan.drives._events import FieldName
from stepwell.text._wording import in_prose

AssignmentKind = Literal["problems", "aptitude", "mock"]
# A problem that can be solved in it can be solved in Java, JavaScript and Python too.
_STRICTEST_LANGUAGE = "cpp"


class NewAssignment(BaseModel):
    kind: AssignmentKind
    due: Day
    title: Short = ""
    problems: list[Short] = Field([], max_length=limits.ASSIGNED_PROBLEMS)
    topic: Short | None = Field(None, description="Of an aptitude set. With none, it is mixed.")
    format: Short | None = Field(None, description="Of a mock assessment.")
    field: FieldName = Field("software", description="Whose core subjects a mock asks about.")


def set_assignment(services: Services, staff: Student, cohort_id: str, wish: NewAssignment) -> str:
    with viewing(services, staff, cohort_id, fresh=False) as office:
        _check_due(office, wish.due)
    assignment = (
        _problems(services, wish) if wish.kind == "problems" else _test(services, staff, wish)
    )
    assignment.kind, assignment.due = wish.kind, wish.due
    assignment.title = " ".join(wish.title.split()) or assignment.title
    with changing(services, staff, cohort_id) as office:
        assignment.set_at = office.now
        office.add(assignment, limits.COHORT_ASSIGNMENTS)
        if assignment.problems:
            office.tell_members()  # Some may have solved them already.
    return assignment.id


def _problems(services: Services, wish: NewAssignment) -> Assignment:
    problems = list(map(services.problems.get, dict.fromkeys(wish.problems)))
    if not problems:
        raise BadInput("Choose at least one problem.")
    return Assignment(
        title=in_prose([problem.title for problem in problems], most=2),
        subject="",
        problems=[
            {"id": each.id, "title": each.title, "minutes": PROBLEM_MINUTES[each.difficulty]}
            for each in problems
        ],
        minutes=sum(PROBLEM_MINUTES[problem.difficulty] for problem in problems),
    )


def _test(services: Services, staff: Student, wish: NewAssignment) -> Assignment:
    is_mock = wish.kind == "mock"
    subject = (wish.format if is_mock else wish.topic) or ""
    asked = NewAssessment(
        kind="mock" if is_mock else "timed", field=wish.field, language=_STRICTEST_LANGUAGE
    )
    with services.memories.read(staff.id) as memory:
        drawn = set_paper(services, memory, asked, subject, extra=0)
    title = drawn.title[0].upper() + drawn.title[1:]
    return Assignment(
        title=title, subject=subject, problems=[], paper=drawn.held, minutes=drawn.minutes
    )


def _check_due(office: Office, due: date) -> None:
    if due < office.today:
        raise BadInput("The due date has passed. Give one that is to come.")


def move_due_date(
    services: Services, staff: Student, cohort_id: str, assignment_id: str, due: date
) -> None:
    with changing(services, staff, cohort_id) as office:
        assignment = office.find(Assignment, assignment_id)
        _check_due(office, due)
        assignment.due = due


def delete_assignment(
    services: Services, staff: Student, cohort_id: str, assignment_id: str
) -> None:
    with changing(services, staff, cohort_id) as office:
        office.session.delete(office.find(Assignment, assignment_id))
