"""Making a cohort, its settings, its staff, and one student of it."""

from pydantic import BaseModel, Field
from sqlalchemy import delete, func, select
from sqlalchemy.orm import Session

from stepwell import limits
from stepwell.accounts.students import find_student
from stepwell.accounts.tables import Student
from stepwell.college._fields import Name, new_code
from stepwell.college._tables import Cohort, CohortStaff, Membership
from stepwell.college.cohorts._office import Office, changing, check_staff, staff_name, viewing
from stepwell.college.cohorts._shared_card import SharedCard, shared_card
from stepwell.college.records._rules import OfferPolicy
from stepwell.college.sharing._refreshing import refresh_student
from stepwell.errors import Conflict, NotFound, TooLarge
from stepwell.features.services import Services
from stepwell.memory.memories import Watcher
from stepwell.memory.memory import Memory


class Colleague(BaseModel):
    username: str
    name: str


class CohortSummary(BaseModel):
    id: str
    name: str
    join_code: str
    joined: int
    policy: OfferPolicy
    pay_unit: str
    staff: list[Colleague]


class CohortChange(BaseModel):
    """What is left out stays as it was."""

    name: Name | None = None
    policy: OfferPolicy | None = Field(None, description="What a new drive's rules start with.")
    pay_unit: Name | None = None
    new_join_code: bool = Field(False, description="The old one stops working.")


def staff_of(session: Session, cohort_id: str) -> list[Colleague]:
    staff = select(Student).join(CohortStaff).filter_by(cohort_id=cohort_id).where(Student.is_staff)
    found = session.scalars(staff.order_by(Student.username_key))
    return [Colleague(username=each.username, name=staff_name(each)) for each in found]


def summary_of(session: Session, cohort: Cohort) -> CohortSummary:
    joined = select(func.count()).where(Membership.cohort_id == cohort.id)
    return CohortSummary(
        id=cohort.id,
        name=cohort.name,
        join_code=cohort.join_code,
        joined=session.scalars(joined).one(),
        policy=OfferPolicy.model_validate(cohort.policy),
        pay_unit=cohort.pay_unit,
        staff=staff_of(session, cohort.id),
    )


def list_cohorts(services: Services, staff: Student) -> list[CohortSummary]:
    check_staff(staff)
    own = select(Cohort).join(CohortStaff).filter_by(student_id=staff.id)
    with services.database.read() as session:
        cohorts = session.scalars(own.order_by(Cohort.created_at.desc())).all()
        return [summary_of(session, cohort) for cohort in cohorts]


def create_cohort(services: Services, staff: Student, name: str) -> CohortSummary:
    check_staff(staff)
    with services.memories.write(staff.id) as memory:
        if memory.count(CohortStaff) >= limits.COHORTS:
            raise TooLarge(f"You have {limits.COHORTS} cohorts, the most allowed. Delete one.")
        session, cohort = (
            memory.session,
            Cohort(name=name, join_code=new_code(), created_at=memory.now),
        )
        session.add(cohort)
        session.flush()
        session.add(CohortStaff(student_id=staff.id, cohort_id=cohort.id))
        return summary_of(session, cohort)


def change_cohort(
    services: Services, staff: Student, cohort_id: str, change: CohortChange
) -> CohortSummary:
    with changing(services, staff, cohort_id) as office:
        cohort = office.cohort
        cohort.name, cohort.pay_unit = (
            change.name or cohort.name,
            change.pay_unit or cohort.pay_unit,
        )
        cohort.policy = change.policy.model_dump() if change.policy else cohort.policy
        cohort.join_code = new_code() if change.new_join_code else cohort.join_code
        return summary_of(office.session, cohort)


def delete_cohort(services: Services, staff: Student, cohort_id: str) -> None:
    with changing(services, staff, cohort_id) as office:
        office.session.delete(office.cohort)
    services.database.scrub()


def add_colleague(services: Services, staff: Student, cohort_id: str, username: str) -> None:
    with changing(services, staff, cohort_id) as office:
        account = find_student(office.session, username)
        if not (account and account.is_staff):
            raise NotFound(
                "No staff account has that username. `stepwell users staff USERNAME` makes one."
            )
        office.session.merge(CohortStaff(student_id=account.id, cohort_id=cohort_id))


def remove_colleague(services: Services, staff: Student, cohort_id: str, username: str) -> None:
    with changing(services, staff, cohort_id) as office:
        account = find_student(office.session, username)
        if account and (row := office.session.get(CohortStaff, (account.id, cohort_id))):
            office.session.delete(row)
        if not staff_of(office.session, cohort_id):
            raise Conflict("A cohort needs one member of staff. Add a colleague first.")


def membership_of(office: Office, username: str) -> Membership:
    return office.session.get_one(Membership, (office.member(username).id, office.cohort.id))


def view_student(services: Services, staff: Student, cohort_id: str, username: str) -> SharedCard:
    with viewing(services, staff, cohort_id, fresh=False) as office:
        member = office.member(username)
    refresh_student(services, member.id)
    with viewing(services, staff, cohort_id, fresh=False) as office:
        office.log("Opened your card", [member])
        return shared_card(office.session, membership_of(office, username))


def remove_student(services: Services, staff: Student, cohort_id: str, username: str) -> None:
    with changing(services, staff, cohort_id) as office:
        office.log("Removed you from the cohort", [office.member(username)])
        office.session.delete(membership_of(office, username))
    services.database.scrub()


class CloseOrphans(Watcher):
    """A cohort goes with the last account that could have read it."""

    def erasing(self, memory: Memory) -> None:
        own = select(CohortStaff.cohort_id).filter_by(student_id=memory.student_id)
        others = select(CohortStaff.cohort_id).where(CohortStaff.student_id != memory.student_id)
        memory.session.execute(delete(Cohort).where(Cohort.id.in_(own), Cohort.id.not_in(others)))
