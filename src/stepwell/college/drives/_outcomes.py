"""Each round's results, and offers. Only staff's word ever rules a student out."""

from collections import Counter, defaultdict

from pydantic import BaseModel, Field
from sqlalchemy import select

from stepwell import limits
from stepwell.accounts.tables import Student
from stepwell.college._fields import UPLOADS, Name, Pay, Short
from stepwell.college._tables import CollegeDrive, DriveApplication, DriveOffer
from stepwell.college.cohorts._members import Member
from stepwell.college.cohorts._office import Office, changing, viewing
from stepwell.college.cohorts._roster import entries_of, keys_of
from stepwell.college.drives._field import offers_in
from stepwell.college.sheets._cells import name_key, roll_key
from stepwell.college.sheets._preview import SheetOptions, SheetPreview, doubting
from stepwell.college.sheets._results import OUTCOMES, Outcome, Result, read_results
from stepwell.errors import BadInput
from stepwell.features.services import Services
from stepwell.text._wording import counted


class ResultOptions(SheetOptions):
    round: Name = Field(description="Such as Aptitude test. The same name again adds to it.")
    others_are_out: bool = Field(False, description="Those still in it whom the file leaves out.")
    makes_offers: bool = Field(False, description="Those who go through have an offer.")


class NewOffer(BaseModel):
    username: Short
    pay: Pay | None = Field(None, description="By default the drive's.")


def upload_results(
    services: Services,
    staff: Student,
    cohort_id: str,
    drive_id: str,
    data: bytes,
    options: ResultOptions,
) -> SheetPreview:
    with viewing(services, staff, cohort_id, fresh=False) as office:
        office.find(CollegeDrive, drive_id)
    services.rate_limit(UPLOADS, staff.id)
    unit = office.cohort.pay_unit
    results, preview = services.worker(staff.id)(read_results, data, options.columns, unit)
    with changing(services, staff, cohort_id) as office:
        round_ = _Round(office, office.find(CollegeDrive, drive_id), options)
        round_.match(results, preview)
        round_.describe(preview)
        if preview.may_apply(options):
            round_.store()
            preview.applied = True
    return preview


class _Round:
    def __init__(self, office: Office, drive: CollegeDrive, options: ResultOptions) -> None:
        self._office, self._drive, self._options = office, drive, options
        same = (name for name in drive.rounds if name.casefold() == options.round.casefold())
        self._name = next(same, options.round)
        self._applications = applications_to(office, drive)
        self._offers = {
            id_: own[drive.id] for id_, own in offers_in(office).items() if drive.id in own
        }
        self._found: dict[Member, tuple[Outcome, float | None]] = {}

    def match(self, results: list[Result], preview: SheetPreview) -> None:
        finder = _Finder(self._office)
        for result in results:
            with doubting(result.line, preview.doubts):
                member, said = finder.find(result), (result.outcome, result.pay)
                if member.id not in self._applications:
                    raise BadInput(f"{member.name} has not applied to this drive here.")
                if self._found.setdefault(member, said) != said:
                    raise BadInput(f"{member.name} is on an earlier row with another result.")
        if self._options.others_are_out:
            if preview.doubts:
                preview.notes.append("A doubtful row may be of someone who is marked not selected.")
            for member in filter(self._is_still_in, self._office.members()):
                self._found.setdefault(member, ("out", None))
        if self._name not in self._drive.rounds and len(self._drive.rounds) >= limits.DRIVE_ROUNDS:
            preview.problem = f"A drive has at most {limits.DRIVE_ROUNDS} rounds."

    def _is_still_in(self, member: Member) -> bool:
        if (application := self._applications.get(member.id)) is None:
            return False
        earlier = (said for name, said in application.results.items() if name != self._name)
        return all(said in ("through", "waiting") for said in earlier)

    def describe(self, preview: SheetPreview) -> None:
        preview.headings = ["Roll number", "Name", "Result", "Change"]
        preview.rows = [
            [member.roll, member.name, self._said(member, *found), self._change(member, *found)]
            for member, found in self._found.items()
        ]
        counts = Counter(OUTCOMES[outcome].lower() for outcome, _ in self._found.values())
        preview.summary = [f"{counted(n, 'student')} {how}" for how, n in counts.items()]
        self._office.log(f"Matched results of {self._drive.role} to you", self._found)

    def _pay(self, member: Member, stated: float | None) -> float | None:
        return stated or self._offers.get(member.id) or self._drive.pay

    def _said(self, member: Member, outcome: Outcome, pay: float | None) -> str:
        if not (self._options.makes_offers and outcome == "through"):
            return OUTCOMES[outcome]
        pay = self._pay(member, pay)
        return f"Offer, {pay:g} {self._office.cohort.pay_unit}" if pay else "Offer"

    def _change(self, member: Member, outcome: Outcome, pay: float | None) -> str:
        if member.id in self._offers and outcome != "through":
            return "Their offer " + ("is withdrawn" if self._options.makes_offers else "stays")
        if (
            (held := self._offers.get(member.id))
            and self._options.makes_offers
            and held != self._pay(member, pay)
        ):
            return f"Was {held:g}"
        before = self._applications[member.id].results.get(self._name, outcome)
        return "" if before == outcome else f"Was {OUTCOMES[before].lower()}"

    def store(self) -> None:
        office, drive = self._office, self._drive
        if self._name not in drive.rounds:
            drive.rounds = [*drive.rounds, self._name]
        for member, (outcome, pay) in self._found.items():
            application = self._applications[member.id]
            application.results = application.results | {self._name: outcome}
            if self._options.makes_offers and outcome == "through":
                _offer(office, drive, member, self._pay(member, pay))
            elif self._options.makes_offers and member.id in self._offers:
                office.session.delete(office.session.get_one(DriveOffer, (member.id, drive.id)))
        office.tell_members()


class _Finder:
    """By roll number, username or email. By name only if the row has none of those."""

    def __init__(self, office: Office) -> None:
        entries = {entry.key: entry for entry in entries_of(office.session, office.cohort.id)}
        self._by_key, self._by_name = dict[str, Member](), defaultdict[str, list[Member]](list)
        for member in office.members():
            self._by_key.setdefault(roll_key(member.username), member)
            self._by_name[name_key(member.name)].append(member)
        for member in (each for each in office.members() if each.roll):
            self._by_key |= dict.fromkeys(keys_of(entries[member.roll_key or ""]), member)

    def find(self, result: Result) -> Member:
        by_key = {self._by_key[key] for key in result.keys if key in self._by_key}
        found = list(by_key) if result.keys else self._by_name.get(name_key(result.name), [])
        who = result.name or " ".join(result.keys).upper() or "This row"
        if not found:
            raise BadInput(f"{who} matches no student who has joined this cohort.")
        if len(found) > 1:
            raise BadInput(f"{who} matches {len(found)} students. Give the roll number alone.")
        return found[0]


def applications_to(office: Office, drive: CollegeDrive) -> dict[str, DriveApplication]:
    found = office.session.scalars(select(DriveApplication).filter_by(drive_id=drive.id))
    return {application.student_id: application for application in found}


def remove_round(
    services: Services, staff: Student, cohort_id: str, drive_id: str, name: str
) -> None:
    with changing(services, staff, cohort_id) as office:
        drive = office.find(CollegeDrive, drive_id)
        drive.rounds = [each for each in drive.rounds if each != name]
        for each in applications_to(office, drive).values():
            each.results = {round_: said for round_, said in each.results.items() if round_ != name}
        office.tell_members()


def _offer(office: Office, drive: CollegeDrive, member: Member, pay: float | None) -> None:
    offer = DriveOffer(
        student_id=member.id,
        drive_id=drive.id,
        pay=pay or drive.pay,
        branch=member.record.get("branch"),
        year=member.record.get("year"),
        at=office.now,
    )
    office.session.merge(offer)


def record_offer(
    services: Services, staff: Student, cohort_id: str, drive_id: str, offer: NewOffer
) -> None:
    """For a student who walked in without applying here, too."""
    with changing(services, staff, cohort_id) as office:
        _offer(
            office, office.find(CollegeDrive, drive_id), office.member(offer.username), offer.pay
        )
        office.tell_members()


def withdraw_offer(
    services: Services, staff: Student, cohort_id: str, drive_id: str, username: str
) -> None:
    with changing(services, staff, cohort_id) as office:
        key = office.member(username).id, office.find(CollegeDrive, drive_id).id
        if offer := office.session.get(DriveOffer, key):
            office.session.delete(offer)
            office.tell_members()
