"""Stores a file's histories. They are rehearsed first, and then saved in one short transaction."""

import itertools
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass

from pydantic import BaseModel
from sqlalchemy import exc, select
from sqlalchemy.orm import Session

from stepwell import limits
from stepwell.accounts.passwords import generate_password, hash_password
from stepwell.accounts.students import create_student, find_student, username_key
from stepwell.accounts.tables import Student
from stepwell.db.base import StudentOwned
from stepwell.errors import BadInput, Conflict, NotFound, StepwellError
from stepwell.features.services import Services
from stepwell.memory._moving import Skipped
from stepwell.memory._rehearsal import Outdated, Rehearsal, rehearse
from stepwell.memory.memories import KEPT_CHANGING, REHEARSALS
from stepwell.memory.memory import Memory
from stepwell.memory.tables import StoredEvent
from stepwell.student.transfer._merging import Imported, admitted, in_words, merge
from stepwell.student.transfer.history import History
from stepwell.student.transfer.reading import read_histories, refusing_damage
from stepwell.student.transfer.tables import ImportedHistory
from stepwell.text._wording import counted


class ImportedStudent(BaseModel):
    username: str
    name: str | None
    password: str | None = None
    added: int
    left_out: list[Skipped] = []


class ImportReport(BaseModel):
    imported: list[Imported]
    skipped: list[Skipped]


@dataclass(frozen=True)
class _Plan:
    history: History
    # None for a new account, which has a password and its hash.
    student_id: str | None
    login: tuple[str, str] | None
    rehearsal: Rehearsal[Counter[type[StudentOwned]]]


def import_file(
    services: Services, data: bytes, into: str | None = None
) -> tuple[list[ImportedStudent], int]:
    """The students, and how many strings belonged to nobody."""
    file = read_histories(data, services.now())
    if into and len(file.histories) > 1:
        raise BadInput(f"--into takes a file with one student; this has {len(file.histories)}.")
    for _ in range(REHEARSALS):
        with suppress(Outdated), _refusing_misfits():
            plans = [_plan(services, history, into) for history in file.histories]
            with services.database.write() as session:
                imported = [_carry_out(services, session, plan, into) for plan in plans]
            return imported, file.skipped
    raise Conflict(KEPT_CHANGING)


def import_own(services: Services, student_id: str, data: bytes) -> ImportReport:
    """Into an account that has no history yet."""
    file = read_histories(data, services.now())
    if len(file.histories) > 1:
        raise BadInput(
            f"This file has {len(file.histories)} students in it. Whoever runs this Stepwell "
            "can load it with `stepwell import`."
        )

    def fill(memory: Memory) -> ImportReport:
        check_empty(memory)
        with services.database.read() as session:
            history = admitted(file.histories[0], session, memory.now)
        added = merge(memory, history, afresh=True)
        return ImportReport(imported=in_words(added), skipped=history.left_out)

    with _refusing_misfits():
        report = services.memories.revise(student_id, fill)
    if file.skipped:
        why = "The file does not say whose they are."
        report.skipped.append(Skipped(what=counted(file.skipped, "line"), why=why))
    return report


def check_empty(memory: Memory) -> None:
    if not memory.is_empty():
        raise Conflict(
            "This account already has a history, so nothing was imported. Import into a new "
            "account, or ask whoever runs this Stepwell to merge with `stepwell import --into`."
        )


@contextmanager
def _refusing_misfits() -> Iterator[None]:
    try:
        with refusing_damage():
            yield
    except (StepwellError, Outdated, exc.OperationalError):
        raise
    except Exception as error:
        # Each event fits its own class, but a projection or a key found that they do not agree.
        fault = type(error).__name__
        raise BadInput(f"The file is damaged: its parts do not fit together ({fault}).") from error


def _plan(services: Services, history: History, into: str | None) -> _Plan:
    with services.database.read() as session:
        student = _account_for(session, history, into)
        history = admitted(history, session, services.now())
    student_id = student.id if student else None

    def add(memory: Memory) -> Counter[type[StudentOwned]]:
        # An export that comes home has nothing to add, unless someone has edited it.
        is_home = student_id and student_id == history.student_id and not into
        return Counter() if is_home else merge(memory, history)

    rehearsal = rehearse(services.database, student_id, services.now(), add)
    return _Plan(history, student_id, None if student else _new_password(), rehearsal)


def _new_password() -> tuple[str, str]:
    password = generate_password()
    return password, hash_password(password)


def _account_for(session: Session, history: History, into: str | None) -> Student | None:
    """Never found by the file's username: two students may well have the same one."""
    if into:
        if student := find_student(session, into):
            return student
        raise NotFound(f"There is no account named {into}.")
    if history.student_id and (student := session.get(Student, history.student_id)):
        return student
    took_it = select(Student).join(ImportedHistory).where(ImportedHistory.origin == history.origin)
    return session.scalar(took_it.order_by(Student.created_at).limit(1))


def _carry_out(
    services: Services, session: Session, plan: _Plan, into: str | None
) -> ImportedStudent:
    student = _account_for(session, plan.history, into)
    if student and student.id == plan.student_id:
        session.refresh(student, with_for_update={"key_share": True})
    elif student is None and plan.login:
        username = _free_username(session, plan.history.username)
        student = create_student(session, username, plan.login[1], services.now())
    else:
        raise Outdated
    memory = Memory(session, student.id, services.now())
    plan.rehearsal.perform(services.database, memory)
    added = plan.rehearsal.result
    return ImportedStudent(
        username=student.username,
        name=memory.profile.name,
        password=plan.login[0] if plan.login else None,
        added=added[StoredEvent],
        left_out=plan.history.left_out if added else [],
    )


def _free_username(session: Session, wanted: str) -> str:
    stem = "".join(filter(str.isprintable, wanted)).strip()
    stem = stem if username_key(stem) else "student"
    endings = itertools.chain([""], (f"_{number}" for number in itertools.count(2)))
    names = (stem[: limits.USERNAME_CHARS - len(ending)] + ending for ending in endings)
    return next(name for name in names if find_student(session, name) is None)
