"""Who is eligible, who is not ready, and what to teach next."""

import datetime

from pydantic import BaseModel, Field

from stepwell.accounts.tables import Student
from stepwell.college.cohorts._listing import Headcount
from stepwell.college.cohorts._managing import CohortSummary, summary_of
from stepwell.college.cohorts._members import not_joined
from stepwell.college.cohorts._office import Filter, choices_among, viewing
from stepwell.college.cohorts._roster import claimants
from stepwell.college.overview._figures import ROUNDS, Figures
from stepwell.features.services import Services

NOT_JOINED = "not_joined"


class CohortStudent(BaseModel):
    username: str
    name: str
    skills: list[str]


class FigureRow(BaseModel):
    title: str
    figures: list[Headcount]


class ComingDrive(FigureRow):
    id: str
    date: datetime.date


class CommonGap(BaseModel):
    figure: Headcount
    companies: list[str]


class Week(BaseModel):
    monday: datetime.date
    joined: int
    figures: list[Headcount] = Field(description="Fair or strong, in each round.")


class CohortPage(CohortSummary):
    branches: list[str]
    years: list[int]
    figures: list[Headcount]
    drives: list[ComingDrive]
    gaps: list[CommonGap]
    readiness: list[FigureRow]
    skills: list[FigureRow]
    weeks: list[Week]
    students: list[CohortStudent]
    unconfirmed: int = Field(description="How many name a roll number that staff have to confirm.")
    behind: int = Field(description="How many cards are still being brought up to date.")


def view_cohort(services: Services, staff: Student, cohort_id: str, of: Filter) -> CohortPage:
    with viewing(services, staff, cohort_id) as office:
        summary, outside = (
            summary_of(office.session, office.cohort),
            not_joined(office.session, cohort_id),
        )
        found, everyone = Figures(office, of), office.members()
        unconfirmed = len(claimants(office))
        office.log("Viewed the cohort's page", found.members)
    branches, years = choices_among(each.record for each in (*everyone, *outside))
    waiting = sum(of.takes(entry.record) for entry in outside)
    joined, *others = found.headline.values()
    return CohortPage(
        **dict(summary),
        branches=branches,
        years=years,
        figures=[
            joined,
            Headcount(label="On the roster, not joined", count=waiting, of=NOT_JOINED),
            *others,
        ],
        drives=[
            ComingDrive(id=drive.id, title=drive.role, date=drive.day, figures=figures)
            for drive, figures in found.drives
        ],
        gaps=[CommonGap(figure=gap.figure, companies=gap.drives) for gap in found.gaps],
        readiness=[
            FigureRow(title=ROUNDS[name], figures=own) for name, own in found.readiness.items()
        ],
        skills=[FigureRow(title=skill, figures=own) for skill, own in found.skills.items()],
        weeks=[Week(monday=day, joined=n, figures=own) for day, (n, own) in found.weeks.items()],
        students=[
            CohortStudent(username=each.username, name=each.name, skills=list(each.skills))
            for each in found.members
        ],
        unconfirmed=unconfirmed,
        behind=office.behind,
    )
