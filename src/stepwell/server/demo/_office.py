"""The same three weeks in a placement office. Its students, companies and college are made up."""

import random
from collections.abc import Callable
from dataclasses import dataclass
from datetime import timedelta

from stepwell.accounts.passwords import hash_password
from stepwell.accounts.students import create_student
from stepwell.career.interview.answering import answer as answer_exam
from stepwell.career.reading._actions import upload
from stepwell.career.resume._actions import new_version
from stepwell.college.assignments._doing import start_paper
from stepwell.college.assignments._setting import NewAssignment, set_assignment
from stepwell.college.cohorts._managing import CohortChange, change_cohort, create_cohort
from stepwell.college.cohorts._roster import RosterOptions, upload_roster
from stepwell.college.drives._announcing import PastedPosting, add_drive, read_drive
from stepwell.college.drives._outcomes import ResultOptions, upload_results
from stepwell.college.drives._views import DriveDetails
from stepwell.college.joining._applying import apply
from stepwell.college.joining._consent import Joining, join
from stepwell.college.records._rules import OfferPolicy
from stepwell.college.sharing._refreshing import refresh_student
from stepwell.college.sittings._entering import enter_sitting
from stepwell.college.sittings._opening import NewSitting, open_sitting
from stepwell.college.sittings._watching import list_sittings
from stepwell.documents.spreadsheet import write_rows
from stepwell.features.services import Services
from stepwell.memory._targets import local_date
from stepwell.mentor.submissions.submit import Submission, submit
from stepwell.plan.assessments._sitting import GivenAnswer, answer, end
from stepwell.plan.assessments._tables import Assessment

OFFICER = "officer"

_BIRDS = (
    "Myna", "Bulbul", "Koel", "Barbet", "Drongo", "Egret", "Heron", "Hoopoe", "Ibis", "Lapwing",
    "Munia", "Oriole", "Pipit", "Plover", "Prinia", "Robin", "Shrike", "Swift", "Teal", "Wagtail",
)  # fmt: skip
_JOINED = 17
_BRANCHES = {"CSE": "Computer Science", "IT": "Information Technology", "ECE": "Electronics"}
_SKILLS = {"Python": 0.8, "Java": 0.6, "SQL": 0.55, "Git": 0.6, "Linux": 0.3, "Docker": 0.15}
# The company, the role, the days from the story's start, and the notice.
_DRIVES = (
    ("Paper Kite", "Trainee Engineer", 6, "CTC: 4.5 LPA\nCGPA: 6.5\nRequirements\n- Java\n- Git"),
    (
        "Lantern Grocers",
        "Data Engineer",
        26,
        "Branches: CSE, IT\nCGPA: 7 and above\nNo active backlogs\nCTC: 8 LPA\n"
        "Requirements\n- SQL and Python\n- Docker",
    ),
    (
        "Monsoon Cloud",
        "Platform Engineer",
        37,
        "60% in Class X and XII\nCTC: 6 LPA\nRequirements\n- Linux\n- Docker\n- Git",
    ),
)


@dataclass
class _Student:
    roll: str
    name: str
    branch: str
    # From 0 to 1.
    ability: float
    id: str = ""

    @property
    def cgpa(self) -> float:
        return round(5.8 + 3.6 * self.ability, 1)


class OfficeStory:
    def __init__(
        self, services: Services, password: str, origin: str, wait: Callable[[timedelta], None]
    ) -> None:
        self._services, self._origin, self._wait = services, origin, wait
        self._random, self._began = random.Random(7), local_date(services.now())
        branches = [*_BRANCHES, "CSE"]
        self._listed = [
            _Student(f"{n:04}", f"{bird} Example", branches[n % 4], self._random.random())
            for n, bird in enumerate(_BIRDS, 1)
        ]
        self._class, hashed = self._listed[:_JOINED], hash_password(password)
        with services.database.write() as session:
            officer = create_student(
                session, OFFICER, hashed, services.now(), name="Sample Officer"
            )
            officer.is_staff = True
            for each in self._class:
                each.id = create_student(session, each.roll, hashed, services.now()).id
        self._cohort = create_cohort(services, officer, "Made-up College, final year")
        self._office = services, officer, self._cohort.id

    def play(self, invited: str) -> None:
        """`invited` is the username of one more student, who is left to choose whether to join."""
        self._enrol(invited)
        first, second, _ = [self._announce(*drive) for drive in _DRIVES]
        self._set_a_test(self._class, help_=0)
        applicants = self._apply(first, [s for s in self._class if s.cgpa >= 6.5][:8])
        self._wait(timedelta(days=8))
        chosen = write_rows([["Roll no"], *([student.roll] for student in applicants[::2])])
        final = ResultOptions(round="Interview", apply=True, others_are_out=True, makes_offers=True)
        upload_results(*self._office, first, chosen, final)
        self._set_a_test(self._class[3:], help_=0.15)
        self._wait(timedelta(days=9))
        self._set_problems(self._class[5:13])
        self._supervise(self._class[3:8])
        self._set_a_test(self._class[3:-4], help_=0.3)
        self._apply(second, [s for s in self._class[8:] if s.branch != "ECE" and s.cgpa >= 7])

    def _enrol(self, invited: str) -> None:
        year, chance = self._began.year + 1, self._random
        rows: list[list[object]] = [
            [
                *(each.roll, each.name, each.branch, year, each.cgpa),
                *(f"{chance.randint(58, 96)}%" for _ in ("X", "XII")),
                int(each.ability < 0.2),
            ]
            for each in self._listed
        ]
        rows[1][6] = ""  # So that one student's eligibility is unknown.
        headings = ["Roll no", "Name", "Branch", "Batch", "CGPA", "10th", "12th", "Backlogs"]
        sheet = write_rows(
            [headings, *rows, [invited, "Meera Example", "CSE", year, 8.4, 91, 88, 0]]
        )
        upload_roster(*self._office, sheet, RosterOptions(apply=True))
        policy = OfferPolicy(most_offers=1, unless_pay_times=1.5)
        change_cohort(*self._office, CohortChange(policy=policy))
        for each in self._class:
            skills = ", ".join(s for s, share in _SKILLS.items() if chance.random() < share)
            # One resume claims more than the college's record.
            cgpa = each.cgpa + 0.6 * (each is self._class[6])
            language = chance.choice(["Python", "Java"])
            resume = (
                f"{each.name}\n{each.roll}@example.org\n\nEducation\nMade-up College\n"
                f"B.Tech in {_BRANCHES[each.branch]}, {year - 4} - {year}\nCGPA: {cgpa:.1f}/10\n\n"
                f"Projects\nLibrary catalogue\n- Built a search page in {language}.\n\n"
                f"Skills\n{skills or 'C'}\n"
            )
            upload(self._services, each.id, "resume.txt", resume.encode())
            join(self._services, each.id, Joining(invitation=self._cohort.id))

    def _announce(self, company: str, title: str, day: int, notice: str) -> str:
        read = read_drive(*self._office, PastedPosting(description=notice))
        details = DriveDetails(
            company=company,
            title=title,
            description=notice,
            date=self._began + timedelta(days=day),
            pay=read.pay,
            rules=read.rules,
        )
        return add_drive(*self._office, details)

    def _apply(self, drive_id: str, students: list[_Student]) -> list[_Student]:
        for each in students:
            apply(self._services, each.id, drive_id, new_version(self._services, each.id, "").id)
        return students

    def _set_a_test(self, students: list[_Student], help_: float) -> None:
        services, due = self._services, local_date(self._services.now()) + timedelta(days=6)
        title = f"Aptitude, week {(due - self._began).days // 7 + 1}"
        id_ = set_assignment(*self._office, NewAssignment(kind="aptitude", due=due, title=title))
        for each in students:
            start_paper(services, each.id, id_)
            with services.memories.read(each.id) as memory:
                items = memory.session.get_one(Assessment, (each.id, id_)).paper.items
            for number, item in enumerate(items, 1):
                assert item.question
                knows = self._random.random() < each.ability * 0.7 + help_
                choice = item.question.answer if knows else self._random.choice(item.choices)
                answer(services, each.id, id_, number, GivenAnswer(choice=choice))
            end(services, each.id, id_)
            refresh_student(services, each.id)

    def _set_problems(self, students: list[_Student]) -> None:
        services, due = self._services, local_date(self._services.now()) + timedelta(days=9)
        problems = list(map(services.problems.get, ("running_sum", "two_sum")))
        wish = NewAssignment(kind="problems", due=due, problems=[each.id for each in problems])
        set_assignment(*self._office, wish)
        for each in students:
            for problem in problems:
                solves = self._random.random() < each.ability + 0.2
                code = problem.reference if solves else problem.wrong[0].code
                submit(services, each.id, Submission(problem_id=problem.id, code=code))

    def _supervise(self, students: list[_Student]) -> None:
        sitting = NewSitting(skill="Git", room="Lab 2", institution="Made-up College")
        open_sitting(*self._office, sitting)
        code = list_sittings(*self._office)[0].code
        for each in students:
            exam = enter_sitting(self._services, each.id, code, proctored=True, origin=self._origin)
            for number in range(1, len(exam.paper) + 1):
                knows = self._random.random() < 0.55 + each.ability / 2
                said = exam.question(number).right_answer() if knows else "I am not sure."
                answer_exam(self._services, each.id, exam.id, number, said)
