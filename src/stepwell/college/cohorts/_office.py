"""The only way in to a cohort for its staff. A view is logged before it is given."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from datetime import datetime
from typing import TypeVar

from pydantic import BaseModel, Field
from sqlalchemy import func, literal, select
from sqlalchemy.orm import Session

from stepwell._saves import version_of
from stepwell.accounts.students import username_key
from stepwell.accounts.tables import Student
from stepwell.college._fields import Short
from stepwell.college._tables import (
    Assignment,
    Cohort,
    CohortStaff,
    CollegeDrive,
    StaffView,
    SupervisedSitting,
)
from stepwell.college.cohorts._members import Member, members_of
from stepwell.college.records._record import Record
from stepwell.college.sharing._refreshing import refresh_cohort
from stepwell.errors import Forbidden, NotFound, TooLarge
from stepwell.features.services import Services
from stepwell.memory._targets import local_date

Item = TypeVar("Item", CollegeDrive, Assignment, SupervisedSitting)
_NOUNS = {CollegeDrive: "drive", Assignment: "assignment", SupervisedSitting: "sitting"}


class Filter(BaseModel):
    branch: Short | None = None
    year: int | None = Field(None, description="Of passing.")

    def takes(self, record: Record) -> bool:
        is_of_branch = not self.branch or record.get("branch") == self.branch
        return is_of_branch and (not self.year or record.get("year") == self.year)


EVERYONE = Filter()


def choices_among(records: Iterable[Record]) -> tuple[list[str], list[int]]:
    """The branches and the years that there are to filter by."""
    pairs = {(record.get("branch"), record.get("year")) for record in records}
    return sorted({b for b, _ in pairs if b}), sorted({year for _, year in pairs if year})


class Office:
    """One cohort, for the length of one transaction."""

    def __init__(self, session: Session, staff: Student, cohort_id: str, now: datetime) -> None:
        check_staff(staff)
        cohort = session.get(CohortStaff, (staff.id, cohort_id)) and session.get(Cohort, cohort_id)
        if not isinstance(cohort, Cohort):
            raise NotFound("There is no such cohort among yours.")
        self.session, self.cohort, self.staff = session, cohort, staff
        self.now, self.today = now, local_date(now)
        # How many cards are still being brought up to date.
        self.behind = 0
        self.seen: dict[str, set[str]] = {}
        self._members: list[Member] | None = None

    def members(self, of: Filter = EVERYONE) -> list[Member]:
        if self._members is None:
            self._members = members_of(self.session, self.cohort.id)
        return [each for each in self._members if of.takes(each.record)]

    def member(self, username: str) -> Member:
        is_theirs = Student.username_key == username_key(username)
        for member in members_of(self.session, self.cohort.id, is_theirs):
            return member
        raise NotFound("There is no such student in this cohort. They may have left.")

    def log(self, what: str, members: Iterable[Member]) -> None:
        self.seen.setdefault(what, set()).update(member.id for member in members)

    def find(self, table: type[Item], id_: str) -> Item:
        item = self.session.get(table, id_)
        if item is None or item.cohort_id != self.cohort.id:
            raise NotFound(f"There is no such {_NOUNS[table]} in this cohort.")
        return item

    def all(self, table: type[Item]) -> list[Item]:
        return list(self.session.scalars(select(table).filter_by(cohort_id=self.cohort.id)))

    def add(self, item: Item, most: int) -> None:
        table = type(item)
        held = select(func.count()).select_from(table).filter_by(cohort_id=self.cohort.id)
        if self.session.scalars(held).one() >= most:
            raise TooLarge(f"A cohort holds at most {most} {_NOUNS[table]}s. Delete one first.")
        item.cohort_id = self.cohort.id
        self.session.add(item)
        self.session.flush()

    def tell_members(self) -> None:
        """Has their targets, plans and cards brought up to date, once this is committed."""
        self.cohort.edition += 1


def check_staff(account: Student) -> None:
    if not account.is_staff:
        raise Forbidden("This is for staff. Whoever runs this Stepwell makes their accounts.")


def staff_name(account: Student) -> str:
    return f"{account.name} ({account.username})" if account.name else account.username


@contextmanager
def viewing(
    services: Services, staff: Student, cohort_id: str, *, fresh: bool = True
) -> Iterator[Office]:
    """Without `fresh`, the cards are taken as they are."""
    behind = 0
    if fresh:
        with viewing(services, staff, cohort_id, fresh=False):
            pass
        behind = refresh_cohort(services, cohort_id)
    with services.database.read() as session:
        office = Office(session, staff, cohort_id, services.now())
        office.behind = behind
        yield office
    _write_log(services, office)


@contextmanager
def changing(services: Services, staff: Student, cohort_id: str) -> Iterator[Office]:
    """It holds the cohort's lock, so colleagues' changes take turns."""
    with services.database.write() as session:
        session.execute(select(Cohort.id).filter_by(id=cohort_id).with_for_update(key_share=True))
        office = Office(session, staff, cohort_id, services.now())
        edition = office.cohort.edition
        yield office
    _write_log(services, office)
    if office.cohort.edition != edition:
        refresh_cohort(services, cohort_id)


def _write_log(services: Services, office: Office) -> None:
    for what, ids in office.seen.items():
        if not ids:
            continue
        said = {"cohort": office.cohort.name, "staff": staff_name(office.staff), "what": what}
        row = said | {
            "id": version_of(said),
            "day": office.today,
            "last_at": office.now,
            "times": 1,
        }
        values = [literal(value, StaffView.__table__.c[name].type) for name, value in row.items()]
        # In order, so that two views cannot deadlock. The lock skips an account that has just gone.
        students = select(Student.id, *values).where(Student.id.in_(ids)).order_by(Student.id)
        insert = services.database.insert(StaffView).from_select(
            ["student_id", *row], students.with_for_update(read=True, key_share=True)
        )
        again = {"times": StaffView.times + 1, "last_at": office.now}
        with services.database.write() as session:
            session.execute(
                insert.on_conflict_do_update(index_elements=["student_id", "day", "id"], set_=again)
            )
