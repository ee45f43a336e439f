"""The placed share and the pay, by branch. A student's pay is that of their best offer."""

import statistics
from collections import defaultdict
from dataclasses import dataclass, field
from typing import Any

from pydantic import BaseModel, Field

from stepwell.accounts.tables import Student
from stepwell.college._tables import CollegeDrive, DriveOffer
from stepwell.college.cohorts._listing import (
    Cell,
    Group,
    Headcount,
    Listing,
    Shown,
    roster_listing,
    shown,
)
from stepwell.college.cohorts._members import Member, not_joined
from stepwell.college.cohorts._office import Filter, Office, choices_among, viewing
from stepwell.college.drives._field import offer_rows
from stepwell.features.services import Services

_OUTSIDE = "not_joined"
_ALL, _NO_BRANCH = "All branches", "Branch not on record"


class BranchReport(BaseModel):
    branch: str
    students: Headcount
    placed: Headcount
    unplaced: Headcount
    share: float = Field(description="Placed, in percent of `students`.")
    offers: Headcount
    lowest: float | None
    median: float | None
    mean: float | None
    highest: float | None
    not_joined: Headcount = Field(description="On the roster, and in none of the other figures.")


class PlacementReport(BaseModel):
    pay_unit: str
    all_branches: list[str]
    years: list[int]
    branches: list[BranchReport] = Field(description="The last is for all of them.")


@dataclass
class _Branch:
    members: list[Member] = field(default_factory=list)
    # The offers of each placed student who has since left.
    left: list[list[DriveOffer]] = field(default_factory=list)
    not_joined: list[Any] = field(default_factory=list)


class _Report:
    def __init__(self, office: Office, of: Filter) -> None:
        self.unit = office.cohort.pay_unit
        self._roles = {drive.id: drive.role for drive in office.all(CollegeDrive)}
        self._offers = defaultdict[str, list[DriveOffer]](list)
        for offer in offer_rows(office):
            self._offers[offer.student_id].append(offer)
        branches = defaultdict[str, _Branch](_Branch)

        def rows_for(record: dict[str, object]) -> list[_Branch]:
            names = str(record.get("branch") or _NO_BRANCH), _ALL
            return [branches[name] for name in names] if of.takes(record) else []

        for member in office.members():
            for row in rows_for(member.record):
                row.members.append(member)
        for id_ in sorted(self._offers.keys() - {member.id for member in office.members()}):
            offers = self._offers[id_]
            for row in rows_for({"branch": offers[-1].branch, "year": offers[-1].year}):
                row.left.append(offers)
        outside = not_joined(office.session, office.cohort.id)
        self.choices = choices_among(each.record for each in (*office.members(), *outside))
        for entry in outside:
            for row in rows_for(entry.record):
                row.not_joined.append(entry)
        order = sorted(branches, key=lambda name: (name == _ALL, name == _NO_BRANCH, name))
        self.branches = {name: branches[name] for name in order}

    def groups(self, name: str) -> dict[str, Group]:
        members = self.branches.get(name, _Branch()).members
        columns = {
            "Offers": lambda member: self._cells(self._offers.get(member.id, []))[0],
            f"Best pay ({self.unit})": lambda m: self._cells(self._offers.get(m.id, []))[1],
        }
        chosen = {
            "students": members,
            "placed": [member for member in members if member.id in self._offers],
            "unplaced": [member for member in members if member.id not in self._offers],
        }
        return {k: Group(k.capitalize(), f"{name}: {k}", own, columns) for k, own in chosen.items()}

    def rows_of_those_who_left(self, name: str) -> list[list[Cell]]:
        left = self.branches.get(name, _Branch()).left
        return [
            ["", "A student who left", "", o[-1].branch, o[-1].year, *self._cells(o)] for o in left
        ]

    def _cells(self, offers: list[DriveOffer]) -> list[Cell]:
        return ["; ".join(self._roles[offer.drive_id] for offer in offers), _best(offers)]

    def line(self, name: str) -> BranchReport:
        branch, groups = self.branches[name], self.groups(name)
        figures = {kind: group.figure(f"report:{kind}:{name}") for kind, group in groups.items()}
        figures["students"].count += len(branch.left)
        figures["placed"].count += len(branch.left)
        placed = [*(self._offers[member.id] for member in groups["placed"].members), *branch.left]
        pays = [pay for offers in placed if (pay := _best(offers))]
        return BranchReport(
            branch=name,
            students=figures["students"],
            placed=figures["placed"],
            unplaced=figures["unplaced"],
            share=round(100 * len(placed) / (figures["students"].count or 1), 1),
            offers=Headcount(label="Offers", count=sum(map(len, placed)), of=figures["placed"].of),
            lowest=min(pays, default=None),
            median=round(statistics.median(pays), 2) if pays else None,
            mean=round(statistics.fmean(pays), 2) if pays else None,
            highest=max(pays, default=None),
            not_joined=Headcount(
                label="Not joined", count=len(branch.not_joined), of=f"report:{_OUTSIDE}:{name}"
            ),
        )


def _best(offers: list[DriveOffer]) -> float | None:
    return max((offer.pay for offer in offers if offer.pay), default=None)


def view_report(services: Services, staff: Student, cohort_id: str, of: Filter) -> PlacementReport:
    with viewing(services, staff, cohort_id) as office:
        report = _Report(office, of)
        office.log("Viewed the placement report", office.members(of))
        return PlacementReport(
            pay_unit=report.unit,
            all_branches=report.choices[0],
            years=report.choices[1],
            branches=list(map(report.line, report.branches)),
        )


def report_list(office: Office, name: str, of: Filter) -> Shown:
    """With no `name`, the report itself."""
    report = _Report(office, of)
    if name:
        kind, _, branch = name.partition(":")
        if kind == _OUTSIDE:
            entries = report.branches.get(branch, _Branch()).not_joined
            return roster_listing(f"{branch}: on the roster, not joined", entries), []
        listing, members = shown(report.groups(branch), kind)
        listing.rows += [] if kind == "unplaced" else report.rows_of_those_who_left(branch)
        return listing, members
    pay = [f"{which} ({report.unit})" for which in ("Lowest", "Median", "Mean", "Highest")]
    rows: list[list[Cell]] = [
        [
            *(x.branch, x.students.count, x.placed.count, x.share, x.offers.count),
            *(x.lowest, x.median, x.mean, x.highest, x.not_joined.count),
        ]
        for x in map(report.line, report.branches)
    ]
    columns = ["Branch", "Students", "Placed", "Placed (%)", "Offers", *pay, "Not joined"]
    return Listing(title="Placement report", columns=columns, rows=rows), office.members(of)
