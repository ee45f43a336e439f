"""One student against their cohort's drives."""

from sqlalchemy import select

from stepwell.college._tables import CollegeDrive, DriveOffer, Membership, RosterEntry
from stepwell.college.records._rules import DriveRules, Gate, Verdict
from stepwell.memory.memory import Memory


def gate_of(drive: CollegeDrive) -> Gate:
    return Gate(DriveRules.model_validate(drive.rules), drive.pay)


class Standing:
    def __init__(self, memory: Memory, membership: Membership) -> None:
        session, cohort_id = memory.session, membership.cohort_id
        key = (cohort_id, membership.roll_key)
        entry = session.get(RosterEntry, key) if membership.is_confirmed else None
        self.entry = entry
        self.record = membership.record | (entry.record if entry else {})
        of_cohort = select(CollegeDrive).filter_by(cohort_id=cohort_id)
        self.drives = session.scalars(of_cohort.order_by(CollegeDrive.day, CollegeDrive.id)).all()
        ids = {drive.id for drive in self.drives}
        offers = session.scalars(memory.select(DriveOffer))
        self.offers = {offer.drive_id: offer.pay for offer in offers if offer.drive_id in ids}

    def verdict(self, drive: CollegeDrive) -> Verdict:
        others = [pay for id_, pay in self.offers.items() if id_ != drive.id]
        return gate_of(drive).verdict(self.record, others)
