"""Adding, moving and removing a drive."""

import datetime
from collections.abc import Collection
from typing import Annotated, get_args

from pydantic import BaseModel, BeforeValidator, Field
from tzlocal import get_localzone_name

from stepwell import limits
from stepwell.db.base import new_id
from stepwell.errors import BadInput, NotFound, TooLarge
from stepwell.features._coaching import Round
from stepwell.features._transactions import reads, writes
from stepwell.features.services import Services
from stepwell.memory._targets import local_date
from stepwell.memory.memory import Memory
from stepwell.plan.drives._events import (
    WEEKDAYS,
    Drive,
    FieldName,
    Hours,
    PlanSet,
    Weekday,
    ZoneName,
    in_words,
    plan_of,
)
from stepwell.skills._rounds import field_labels, field_of, rounds_named, work_fields
from stepwell.skills.posting import Posting
from stepwell.text._sentences import quote_around

_ROUNDS: tuple[Round, ...] = get_args(Round)
_USUAL_HOURS = 8
_Id = Annotated[str, Field(max_length=limits.SHORT_TEXT_CHARS)]


def _day_off(given: object) -> object:
    written = str(given).strip().lower()
    for number, name in enumerate(WEEKDAYS):
        if written in (str(number), name, name[:3]):
            return name
    try:
        return datetime.date.fromisoformat(written)
    except ValueError:
        raise ValueError("give a weekday, such as sunday, or a date, such as 2027-03-31") from None


class PlanWish(BaseModel):
    """What is left out stays as it was."""

    date: datetime.date
    hours_per_week: Hours
    rounds: list[Round] | None = Field(None, min_length=1, description="By default the posting's.")
    target_id: _Id | None = Field(None, description="Each target has one drive.")
    name: _Id | None = Field(None, description="For a drive that has no target.")
    drive_id: _Id | None = Field(None, description="The drive to change, if it is to be said.")
    field: FieldName | None = Field(None, description="By default the posting's.")
    days_off: list[Annotated[Weekday | datetime.date, BeforeValidator(_day_off)]] | None = Field(
        None, max_length=limits.PLAN_DAYS, description="Weekdays (or 0 for Monday) and dates."
    )
    time_zone: ZoneName | None = None
    study_at: datetime.time | None = Field(None, description="When the calendar's tasks begin.")
    language: _Id | None = Field(None, description="For coding. By default the one in use.")


class Hiring(BaseModel):
    """What a new drive's form starts with."""

    rounds: list[Round]
    quotes: list[str] = Field(description="The posting's lines that name them, if any do.")
    field: str
    fields: dict[str, str]


def _hiring(memory: Memory, target_id: str | None) -> Hiring:
    profile = memory.profile
    posting = profile.target(target_id).posting if target_id else Posting()
    named = memory.work_out(rounds_named, profile.target_text(target_id)) if target_id else {}
    field = field_of(posting, profile.resume)
    return Hiring(
        rounds=likely_rounds(named, field),
        quotes=[quote_around(line) for line in dict.fromkeys(named.values())],
        field=field,
        fields=field_labels(),
    )


def likely_rounds(named: Collection[str], field: str) -> list[Round]:
    """One round that is mentioned in passing is not the whole process."""
    rounds = named if len(named) > 1 else {*named, *work_fields()[field].rounds}
    return [each for each in _ROUNDS if each in rounds]


read_hiring = reads(_hiring)


def set_drive(services: Services, student_id: str, wish: PlanWish) -> None:
    if wish.language:
        services.judge.languages.named(wish.language)
    services.memories.change(student_id, lambda memory: _set(memory, wish))


def blank_plan() -> PlanSet:
    zone = get_localzone_name() or "UTC"
    return PlanSet(plan_id=new_id(), drives=[], hours_per_week=_USUAL_HOURS, time_zone=zone)


def _set(memory: Memory, wish: PlanWish) -> None:
    before = plan_of(memory)
    given = wish.model_dump(include=set(PlanSet.model_fields), exclude_none=True)
    plan = PlanSet.model_validate((before or blank_plan()).model_dump() | given)
    today = local_date(memory.now, plan.zone)
    _check(wish.date, today, plan)
    coming = [drive for drive in plan.drives if drive.date >= today]
    old = _meant(wish, plan.drives if wish.drive_id else coming)
    drives = [*(each for each in coming if each is not old), _drive(memory, wish, old, today)]
    if len(drives) > limits.DRIVES:
        raise TooLarge(f"A plan holds at most {limits.DRIVES} drives. Remove one first.")
    plan.drives = sorted(drives, key=lambda drive: (drive.date, drive.id))
    if plan != before:
        memory.record(plan)


def _check(day: datetime.date, today: datetime.date, plan: PlanSet) -> None:
    if day < today:
        raise BadInput(
            f"The date, {in_words(day)} {day.year}, has passed. Give one that is to come."
        )
    if (day - today).days > limits.PLAN_DAYS:
        raise BadInput(f"The date is over {limits.PLAN_DAYS} days away. Plan for a nearer one.")
    if set(WEEKDAYS) <= set(plan.days_off):
        raise BadInput("Every day of the week is a day off. Leave at least one to study on.")


def _meant(wish: PlanWish, drives: list[Drive]) -> Drive | None:
    """The drive that this changes, or None if it is a new one."""
    if wish.drive_id:
        return _find(drives, wish.drive_id)
    if wish.target_id:
        return next((each for each in drives if each.target_id == wish.target_id), None)
    name = (wish.name or "").strip().casefold()
    return next((each for each in drives if not name or each.name.casefold() == name), None)


def _drive(memory: Memory, wish: PlanWish, old: Drive | None, today: datetime.date) -> Drive:
    open_ids = [target.id for target in memory.profile.targets if not target.closed]
    known = {target.id for target in memory.profile.targets}
    if wish.target_id or wish.name:
        target_id = wish.target_id
    else:
        target_id = old.target_id if old and old.target_id in known else None
        target_id = target_id or (None if old and old.name else next(iter(open_ids), None))
    # The posting is read again only for a drive that is new to it.
    is_same = old and old.target_id == target_id and target_id in (None, *known)
    usual = old if old and is_same else _hiring(memory, target_id)
    return Drive(
        id=old.id if old else new_id(),
        date=wish.date,
        began=old.began if old else today,
        rounds=[each for each in _ROUNDS if each in (wish.rounds or usual.rounds)],
        field=wish.field or usual.field,
        target_id=target_id,
        name=wish.name.strip() if wish.name is not None else old.name if old else "",
    )


def _find(drives: list[Drive], drive_id: str) -> Drive:
    for drive in drives:
        if drive.id == drive_id:
            return drive
    raise NotFound("There is no such drive in your plan.")


@writes
def remove_drive(memory: Memory, drive_id: str) -> None:
    plan = plan_of(memory)
    drive = _find(plan.drives if plan else [], drive_id)
    assert plan
    plan.drives.remove(drive)
    memory.record(plan)
