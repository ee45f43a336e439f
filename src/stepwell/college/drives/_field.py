"""A cohort against one drive: who may sit it, what they can show, and how far they got."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from functools import cached_property
from typing import Any

from sqlalchemy import select

from stepwell.college._tables import CollegeDrive, DriveApplication, DriveOffer
from stepwell.college.cohorts._members import Member
from stepwell.college.cohorts._office import Office
from stepwell.college.records._rules import ELIGIBILITY, Eligibility, Verdict
from stepwell.college.sharing._standing import gate_of
from stepwell.skills.evidence import CREDIT
from stepwell.skills.fit import WEIGHT
from stepwell.skills.posting import Posting

# By student, then by drive, the pay.
Offers = Mapping[str, Mapping[str, float | None]]


def offer_rows(office: Office) -> Sequence[DriveOffer]:
    offers = select(DriveOffer).join(CollegeDrive).filter_by(cohort_id=office.cohort.id)
    return office.session.scalars(offers.order_by(DriveOffer.at)).all()


def offers_in(office: Office) -> Offers:
    columns = select(DriveOffer.student_id, DriveOffer.drive_id, DriveOffer.pay).join(CollegeDrive)
    found = defaultdict[str, dict[str, float | None]](dict)
    for student_id, drive_id, pay in office.session.execute(
        columns.filter_by(cohort_id=office.cohort.id)
    ):
        found[student_id][drive_id] = pay
    return dict(found)


def results_in(office: Office, drive: CollegeDrive) -> dict[str, dict[str, Any]]:
    """By applicant."""
    applied = select(DriveApplication.student_id, DriveApplication.results)
    return dict(office.session.execute(applied.filter_by(drive_id=drive.id)).all())


class DriveField:
    def __init__(self, drive: CollegeDrive, members: Sequence[Member], offers: Offers) -> None:
        self.drive, self.gate = drive, gate_of(drive)
        self.requirements = Posting.model_validate(drive.posting).requirements
        self._asked = [(each, frozenset(each.options)) for each in self.requirements]
        self._members, self._offers = members, offers

    @cached_property
    def verdicts(self) -> dict[Member, Verdict]:
        return {m: self.gate.verdict(m.record, self._elsewhere(m)) for m in self._members}

    def by_eligibility(self) -> dict[Eligibility, list[Member]]:
        found: dict[Eligibility, list[Member]] = {kind: [] for kind in ELIGIBILITY}
        for member in self._members:
            found[self.gate.eligibility(member.record, self._elsewhere(member))].append(member)
        return found

    def _elsewhere(self, member: Member) -> list[float | None]:
        offers = self._offers.get(member.id)
        return [pay for id_, pay in offers.items() if id_ != self.drive.id] if offers else []

    def lacks(self, member: Member) -> list[str]:
        held = member.skills.keys()
        return [asked.skill for asked, options in self._asked if held.isdisjoint(options)]

    def strength(self, member: Member) -> int | None:
        """As in a gap report, but old proof does not fade: a card has no dates."""
        earned, total, skills = 0.0, 0, member.skills
        for asked, options in self._asked:
            total += (weight := WEIGHT[asked.importance])
            if held := skills.keys() & options:
                earned += weight * max(CREDIT[skills[option]] for option in held)
        return round(100 * earned / total) if total else None

    def evidence(self, member: Member) -> str:
        shown = (option for asked, _ in self._asked for option in asked.options)
        return ", ".join(
            f"{s} ({member.skills[s]})" for s in dict.fromkeys(shown) if s in member.skills
        )
