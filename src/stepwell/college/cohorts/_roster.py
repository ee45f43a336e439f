"""The college's list of a cohort, and which account each row belongs to."""

from collections import Counter
from collections.abc import Iterable
from typing import TypeVar

from pydantic import BaseModel, Field
from sqlalchemy import select, update
from sqlalchemy.orm import Session

from stepwell import limits
from stepwell.accounts.tables import Student
from stepwell.college._fields import UPLOADS, Short
from stepwell.college._tables import Membership, RosterEntry
from stepwell.college.cohorts._listing import fact_of
from stepwell.college.cohorts._managing import membership_of
from stepwell.college.cohorts._members import Member
from stepwell.college.cohorts._office import Office, changing, viewing
from stepwell.college.records._record import FACTS
from stepwell.college.sheets._cells import name_key, roll_key
from stepwell.college.sheets._preview import Doubt, SheetOptions, SheetPreview
from stepwell.college.sheets._roster import Listed, read_class_list
from stepwell.errors import Conflict, NotFound
from stepwell.features.services import Services
from stepwell.text._wording import counted

Row = TypeVar("Row", RosterEntry, Listed)


class RosterOptions(SheetOptions):
    replace: bool = Field(False, description="Drop the rows that this file does not have.")


class RollNumber(BaseModel):
    roll: Short = Field(description="Empty to say that no row of the roster is theirs.")


def keys_of(row: RosterEntry | Listed) -> list[str]:
    return [key for key in (row.key, row.username_key, row.email_key) if key]


def by_any_key(rows: Iterable[Row]) -> dict[str, Row]:
    """A username or an email that two rows share finds neither."""
    rows = list(rows)
    uses = Counter(key for row in rows for key in set(keys_of(row)))
    others = {key: row for row in rows for key in keys_of(row) if uses[key] == 1}
    return others | {row.key: row for row in rows}


def entries_of(session: Session, cohort_id: str) -> list[RosterEntry]:
    return list(session.scalars(select(RosterEntry).filter_by(cohort_id=cohort_id)))


def is_proved(account: Student, entry: RosterEntry) -> bool:
    """With open sign-up, anyone could register a classmate's roll number to read their marks."""
    is_named = roll_key(account.username) in keys_of(entry)
    if entry.holder_id:
        return entry.holder_id == account.id
    return is_named and (account.enrolled or account.created_at <= entry.added_at)


def is_taken(session: Session, cohort_id: str, key: str) -> bool:
    holders = select(Membership).filter_by(cohort_id=cohort_id, roll_key=key, is_confirmed=True)
    return bool(session.scalar(select(holders.exists())))


def upload_roster(
    services: Services, staff: Student, cohort_id: str, data: bytes, options: RosterOptions
) -> SheetPreview:
    """A later file adds to an earlier one: an empty cell or a missing column erases nothing."""
    with viewing(services, staff, cohort_id, fresh=False):
        pass
    services.rate_limit(UPLOADS, staff.id)
    listed, preview = services.worker(staff.id)(read_class_list, data, options.columns)
    within = (
        changing(services, staff, cohort_id)
        if options.apply
        else viewing(services, staff, cohort_id, fresh=False)
    )
    with within as office:
        held = entries_of(office.session, cohort_id)
        pairs = _paired(listed, held, preview)
        kept = {entry for _, entry in pairs}
        dropped = [entry for entry in held if entry not in kept] if options.replace else []
        _describe(preview, pairs, dropped)
        if len(held) - len(dropped) + sum(e is None for _, e in pairs) > limits.ROSTER_ROWS:
            preview.problem = f"A roster may have {limits.ROSTER_ROWS:,} rows."
        elif dropped and preview.doubts:
            preview.problem = "A file with doubtful rows cannot replace the roster. Mend them."
        if preview.may_apply(options):
            _store(office, pairs, dropped)
            preview.applied = True
    return preview


_Pairs = list[tuple[Listed, RosterEntry | None]]


def _paired(listed: list[Listed], held: list[RosterEntry], preview: SheetPreview) -> _Pairs:
    known, pairs, taken = by_any_key(held), _Pairs(), dict[RosterEntry, str]()
    for row in listed:
        entry = next((known[key] for key in keys_of(row) if key in known), None)
        if entry and row.key not in keys_of(entry) and entry.key not in keys_of(row):
            why = f"Its email or username is on the roster under {entry.roll}, not {row.roll}."
            preview.doubts.append(Doubt(where=row.where, why=why))
        elif entry and taken.setdefault(entry, row.where) != row.where:
            why = f"It is the same student as {taken[entry].lower()}."
            preview.doubts.append(Doubt(where=row.where, why=why))
        else:
            pairs.append((row, entry))
    return pairs


def _change(row: Listed, entry: RosterEntry | None) -> str:
    if entry is None:
        return "New"
    was = [
        f"{FACTS[fact]} was {fact_of(entry.record, fact) if fact in entry.record else 'empty'}"
        for fact, value in row.record.items()
        if entry.record.get(fact) != value
    ]
    if row.name not in ("", entry.name):
        was.insert(0, f"Name was {entry.name or 'empty'}")
    return "; ".join(was)


def _describe(preview: SheetPreview, pairs: _Pairs, dropped: list[RosterEntry]) -> None:
    facts = [fact for fact in FACTS if any(fact in row.record for row, _ in pairs)]
    preview.headings = ["Roll number", "Name", *(FACTS[fact] for fact in facts), "Change"]
    for row, entry in pairs:
        values = (fact_of(row.record, fact) for fact in facts)
        cells = ["" if value is None else str(value) for value in values]
        preview.rows.append([row.roll, row.name, *cells, _change(row, entry)])
    changes = Counter(row[-1] if row[-1] in ("New", "") else "changed" for row in preview.rows)
    preview.rows += [[e.roll, e.name, *[""] * len(facts), "Removed"] for e in dropped]
    counts = {
        "new": changes["New"],
        "changed": changes["changed"],
        "unchanged": changes[""],
        "removed": len(dropped),
    }
    preview.summary = [f"{counted(n, 'student')} {how}" for how, n in counts.items() if n]


def _store(office: Office, pairs: _Pairs, dropped: list[RosterEntry]) -> None:
    session, cohort_id = office.session, office.cohort.id
    for gone in dropped:
        session.delete(gone)
    theirs = Membership.cohort_id == cohort_id, Membership.roll_key.in_([e.key for e in dropped])
    session.execute(update(Membership).where(*theirs).values(is_confirmed=False, roll_key=None))
    entries = []
    for row, held in pairs:
        entry = held or RosterEntry(
            cohort_id=cohort_id, key=row.key, roll=row.roll, record={}, added_at=office.now
        )
        # The one with its leading zeros.
        entry.roll = max(entry.roll, row.roll, key=len) if row.key == entry.key else entry.roll
        entry.name, entry.record = row.name or entry.name or "", entry.record | row.record
        entry.username_key = row.username_key or entry.username_key or ""
        entry.email_key = row.email_key or entry.email_key or ""
        entries.append(entry)
    session.add_all(entries)
    _link_members(office, by_any_key(entries))
    office.tell_members()


def _link_members(office: Office, entries: dict[str, RosterEntry]) -> None:
    session, cohort_id = office.session, office.cohort.id
    unlinked = select(Membership, Student).join(Student)
    unlinked = unlinked.where(Membership.cohort_id == cohort_id, ~Membership.is_confirmed)
    for membership, account in session.execute(unlinked).all():
        entry = entries.get(roll_key(account.username))
        if entry and is_proved(account, entry) and not is_taken(session, cohort_id, entry.key):
            membership.link(entry)


def confirm_roll(
    services: Services, staff: Student, cohort_id: str, username: str, roll: str
) -> None:
    with changing(services, staff, cohort_id) as office:
        membership, key = membership_of(office, username), roll_key(roll) or None
        entry = office.session.get(RosterEntry, (cohort_id, key)) if key else None
        if key and not entry:
            raise NotFound(f"The roster has no row for {roll}. Upload one that has it.")
        earlier = update(RosterEntry).filter_by(
            cohort_id=cohort_id, holder_id=membership.student_id
        )
        office.session.execute(earlier.values(holder_id=None))
        membership.roll_key, membership.is_confirmed = None, False
        if entry:
            if is_taken(office.session, cohort_id, entry.key):
                raise Conflict(f"Another student has {roll}. Clear it on their card first.")
            membership.link(entry)
        # Only this student's drives can have changed.
        membership.edition = office.cohort.edition - 1


class Claim(BaseModel):
    username: str
    name: str
    roll: str
    name_on_roster: str | None = Field(description="Null if no row is free under that number.")
    names_agree: bool = Field(description="And nobody else claims it.")


def has_roster(office: Office) -> bool:
    any_row = select(RosterEntry).filter_by(cohort_id=office.cohort.id).exists()
    return bool(office.session.scalar(select(any_row)))


def claimants(office: Office) -> list[Member]:
    """With no roster there is nothing to confirm."""
    members = office.members() if has_roster(office) else []
    return [member for member in members if member.roll_key and not member.roll]


def list_claims(services: Services, staff: Student, cohort_id: str) -> list[Claim]:
    with viewing(services, staff, cohort_id) as office:
        waiting, taken = claimants(office), {m.roll_key for m in office.members() if m.roll}
        office.log("Saw your roll number, to confirm it", waiting)
        rivals, claims = Counter(member.roll_key for member in waiting), []
        for member in waiting:
            key = member.roll_key or ""
            entry = None if key in taken else office.session.get(RosterEntry, (cohort_id, key))
            is_alike = entry is not None and name_key(entry.name) == name_key(member.name)
            claims.append(
                Claim(
                    username=member.username,
                    name=member.name,
                    roll=entry.roll if entry else key.upper(),
                    name_on_roster=entry.name if entry else None,
                    names_agree=is_alike and rivals[key] == 1,
                )
            )
        return claims
