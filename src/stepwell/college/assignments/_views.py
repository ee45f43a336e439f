"""Who has finished, and which questions the class missed."""

from collections import Counter, defaultdict
from datetime import date, datetime
from functools import cached_property
from typing import Any

from pydantic import BaseModel, Field
from sqlalchemy import select

from stepwell.accounts.tables import Student
from stepwell.aptitude.questions._question import Figure
from stepwell.college._tables import Assignment, Membership
from stepwell.college.cohorts._listing import Cell, Columns, Group, Headcount, Listing, Shown, shown
from stepwell.college.cohorts._members import Member
from stepwell.college.cohorts._office import EVERYONE, Filter, Office, viewing
from stepwell.features.services import Services
from stepwell.memory._targets import local_date
from stepwell.plan.assessments._paper import Paper

QUESTIONS = "questions"


class AssignmentSummary(BaseModel):
    id: str
    kind: str
    title: str
    due: date
    minutes: int
    finished: int
    students: int


class AssignedQuestion(BaseModel):
    number: int
    topic: str
    text: str
    passage: str = ""
    figure: Figure | None = None
    code: str = ""
    choices: list[str] = []
    answer: str | None = None
    working: str | None = None
    missed: Headcount = Field(description="Wrong or blank. For a problem, tried and not solved.")
    tried: int


class AssignmentPage(AssignmentSummary):
    figures: list[Headcount]
    questions: list[AssignedQuestion] = Field(description="The most missed come first.")
    behind: int


def _summary(assignment: Assignment, finished: int, students: int) -> AssignmentSummary:
    own = {name: getattr(assignment, name) for name in ("id", "kind", "title", "due", "minutes")}
    return AssignmentSummary(**own, finished=finished, students=students)


def list_assignments(services: Services, staff: Student, cohort_id: str) -> list[AssignmentSummary]:
    with viewing(services, staff, cohort_id) as office:
        cards = office.session.scalars(select(Membership.work).filter_by(cohort_id=cohort_id)).all()
        done = Counter(id_ for card in cards for id_, work in card.items() if work["finished_at"])
        newest = sorted(office.all(Assignment), key=lambda each: each.set_at, reverse=True)
        return [_summary(each, done[each.id], len(cards)) for each in newest]


class _Marks:
    def __init__(self, office: Office, assignment: Assignment, of: Filter) -> None:
        self._assignment, self.members = assignment, office.members(of)
        own = select(Membership.student_id, Membership.work[assignment.id])
        rows = office.session.execute(own.filter_by(cohort_id=office.cohort.id))
        self._work: dict[str, dict[str, Any]] = {id_: work or {} for id_, work in rows}

    def _finished_on(self, member: Member) -> date | None:
        at = self._work[member.id].get("finished_at")
        return at and local_date(datetime.fromisoformat(at))

    def _state(self, member: Member) -> str:
        if day := self._finished_on(member):
            return "Finished late" if day > self._assignment.due else "Finished"
        return "Begun" if self._work[member.id] else "Not done"

    def groups(self) -> dict[str, Group]:
        work, title = self._work, self._assignment.title
        is_a_paper = not self._assignment.problems
        columns: Columns = {
            "State": self._state,
            "Finished on": lambda member: str(self._finished_on(member) or ""),
            "Marks": lambda member: work[member.id].get("marks"),
            "Out of": lambda member: work[member.id].get("out_of"),
            "Tries": lambda member: work[member.id].get("starts") if is_a_paper else None,
            "Missed": lambda member: ", ".join(map(str, work[member.id].get("missed", ()))),
        }
        missed = defaultdict(list)
        for member in self.members:
            for number in work[member.id].get("missed", ()):
                missed[number].append(member)
        finished = [member for member in self.members if work[member.id].get("finished_at")]
        rest = [member for member in self.members if not work[member.id].get("finished_at")]
        chosen = {
            "finished": ("Finished", finished),
            "unfinished": ("Not finished", rest),
            "all": ("Everyone", self.members),
            **{
                f"missed:{n}": (f"Missed question {n}", missed[n])
                for n in range(1, len(self._asked) + 1)
            },
        }
        return {
            name: Group(label, f"{title}: {label}", own, columns)
            for name, (label, own) in chosen.items()
        }

    @cached_property
    def _asked(self) -> list[dict[str, Any]]:
        if self._assignment.paper is None:
            return [
                {"topic": "Coding", "text": each["title"]} for each in self._assignment.problems
            ]
        return [
            item.question.model_dump(include=set(AssignedQuestion.model_fields))
            | {"topic": item.title, "choices": item.choices}
            if item.question
            else {"topic": "Coding", "text": item.title}
            for item in Paper.model_validate(self._assignment.paper).items
        ]

    def questions(self) -> list[AssignedQuestion]:
        groups, id_ = self.groups(), self._assignment.id
        right = Counter(n for m in self.members for n in self._work[m.id].get("right", ()))
        found = [
            AssignedQuestion(
                **asked,
                number=number,
                missed=(
                    missed := groups[f"missed:{number}"].figure(f"assignment:{id_}:missed:{number}")
                ),
                tried=right[number] + missed.count,
            )
            for number, asked in enumerate(self._asked, 1)
        ]
        return sorted(found, key=lambda each: -each.missed.count)


def view_assignment(
    services: Services, staff: Student, cohort_id: str, assignment_id: str
) -> AssignmentPage:
    with viewing(services, staff, cohort_id) as office:
        assignment = office.find(Assignment, assignment_id)
        marks = _Marks(office, assignment, EVERYONE)
        groups = marks.groups()
        office.log(f"Viewed the results of {assignment.title}", marks.members)
        return AssignmentPage(
            **dict(_summary(assignment, len(groups["finished"].members), len(marks.members))),
            figures=[
                groups[name].figure(f"assignment:{assignment.id}:{name}")
                for name in ("finished", "unfinished", "all")
            ],
            questions=marks.questions(),
            behind=office.behind,
        )


def assignment_list(office: Office, name: str, of: Filter) -> Shown:
    assignment_id, _, name = name.partition(":")
    assignment = office.find(Assignment, assignment_id)
    marks = _Marks(office, assignment, of)
    if name != QUESTIONS:
        return shown(marks.groups(), name)
    rows: list[list[Cell]] = [
        [q.number, q.topic, q.text, q.answer, q.missed.count, q.tried] for q in marks.questions()
    ]
    columns = ["Number", "Topic", "Question", "Answer", "Missed", "Tried"]
    return Listing(
        title=f"{assignment.title}: Questions", columns=columns, rows=rows
    ), marks.members
