"""The lists behind a drive's figures. Each is in the order of the evidence that it states."""

from collections.abc import Callable
from functools import partial
from typing import Any

from stepwell.college._tables import CollegeDrive, DriveApplication
from stepwell.college.cohorts._listing import (
    RECORD,
    Cell,
    Columns,
    Group,
    Shown,
    roster_listing,
    shown,
)
from stepwell.college.cohorts._members import Member, not_joined
from stepwell.college.cohorts._office import Filter, Office
from stepwell.college.cohorts._shared_card import progress_in_words
from stepwell.college.drives._field import DriveField, offers_in, results_in
from stepwell.college.records._rules import ELIGIBILITY
from stepwell.college.sharing._cautions import REVOKED_SINCE, sent_before_a_revocation

NOT_JOINED = "not_joined"


class DriveLists:
    def __init__(self, office: Office, drive: CollegeDrive, of: Filter) -> None:
        self._office, self._drive, self._of = office, drive, of
        self._offers, self.results = offers_in(office), results_in(office, drive)
        self.field = field = DriveField(drive, office.members(of), self._offers)
        self.strengths = {member: field.strength(member) for member in field.verdicts}
        self._outdated = sent_before_a_revocation(
            office.session, DriveApplication.drive_id == drive.id
        )
        order = list(ELIGIBILITY)
        self.members = sorted(
            field.verdicts,
            key=lambda m: (order.index(field.verdicts[m].eligibility), -(self.strengths[m] or 0)),
        )

    def has_offer(self, member: Member) -> bool:
        return self._drive.id in self._offers.get(member.id, ())

    def caution(self, member: Member) -> str:
        return REVOKED_SINCE if (member.id, self._drive.id) in self._outdated else ""

    def pay(self, member: Member) -> float | None:
        return self._offers.get(member.id, {}).get(self._drive.id)

    def progress(self, member: Member) -> str:
        if self.has_offer(member):
            return "Offer"
        results = self.results.get(member.id)
        return "" if results is None else progress_in_words(self._drive.rounds, results)

    def groups(self) -> dict[str, Group]:
        verdicts = self.field.verdicts

        def stands(kind: str, member: Member) -> bool:
            return verdicts[member].eligibility == kind

        def is_through(name: str, member: Member) -> bool:
            return self.results.get(member.id, {}).get(name) == "through"

        tests: dict[str, tuple[str, Callable[[Member], bool]]] = {
            **{kind: (label, partial(stands, kind)) for kind, label in ELIGIBILITY.items()},
            "all": ("Everyone", lambda _: True),
            "applied": ("Applied", lambda member: member.id in self.results),
            "not_applied": (
                "Eligible, not applied",
                lambda member: stands("eligible", member) and member.id not in self.results,
            ),
            **{
                f"round:{name}": (f"Through {name}", partial(is_through, name))
                for name in self._drive.rounds
            },
            "offers": ("Offers", self.has_offer),
        }
        columns = self._columns()
        return {
            name: Group(
                label, f"{self._drive.role}: {label}", list(filter(test, self.members)), columns
            )
            for name, (label, test) in tests.items()
        }

    def _columns(self) -> Columns:
        field = self.field
        columns: dict[str, Callable[[Member], Cell]] = {
            "Eligibility": lambda member: ELIGIBILITY[field.verdicts[member].eligibility],
            "Reasons": lambda member: " ".join(field.verdicts[member].reasons),
            "Progress": self.progress,
            "Caution": self.caution,
            f"Pay ({self._office.cohort.pay_unit})": self.pay,
            **RECORD,
            "Strength": self.strengths.get,
            "Evidence": field.evidence,
            "Lacks": lambda member: ", ".join(field.lacks(member)),
        }
        return columns

    def eligible_but_not_joined(self) -> list[Any]:
        return [
            entry
            for entry in not_joined(self._office.session, self._office.cohort.id)
            if self._of.takes(entry.record)
            and self.field.gate.verdict(entry.record).eligibility == "eligible"
        ]


def drive_list(office: Office, name: str, of: Filter) -> Shown:
    drive_id, _, name = name.partition(":")
    drive = office.find(CollegeDrive, drive_id)
    lists = DriveLists(office, drive, of)
    if name == NOT_JOINED:
        title = f"{drive.role}: Eligible, but has not joined"
        return roster_listing(title, lists.eligible_but_not_joined()), []
    return shown(lists.groups(), name)
