"""The plan as the API gives it."""

import datetime
from collections import defaultdict
from collections.abc import Iterator, Sequence

from pydantic import BaseModel, Field

from stepwell.features._coaching import Done, Need, Offer, PlanTask, Round, Today
from stepwell.features.services import Services
from stepwell.memory._targets import local_date
from stepwell.memory.memory import Memory
from stepwell.plan.drives._aim import target_of
from stepwell.plan.drives._events import Drive, PlanSet, Weekday, in_words, plan_of
from stepwell.plan.readiness._readiness import RoundReadiness
from stepwell.plan.schedule._gathering import Gathering, calendar_of
from stepwell.plan.schedule._planner import Cause, Wanted, schedule, todays_tasks
from stepwell.text._wording import counted, role_in_words

_NEEDED: tuple[Need, ...] = ("first", "required")


class PlanDay(BaseModel):
    date: datetime.date
    tasks: list[PlanTask]
    is_off: bool = False


class LeftOut(BaseModel):
    title: str
    round: Round
    minutes: int
    reason: str
    is_needed: bool = Field(description="False if it would only have been good to have.")


class PlannedDrive(Drive):
    title: str
    days_left: int


class Plan(BaseModel):
    """With no drive it has only `readiness`."""

    days: list[PlanDay] = Field([], description="From today to the eve of the last drive.")
    left_out: list[LeftOut] = []
    readiness: list[RoundReadiness]
    past: list[PlanDay] = Field([], description="What was done in the six days before today.")
    drives: list[PlannedDrive] = []
    hours_per_week: float | None = None
    days_off: list[Weekday | datetime.date] = []
    time_zone: str | None = None
    study_at: datetime.time | None = None
    language: str | None = None


def read_plan(services: Services, student_id: str) -> Plan:
    with services.memories.read(student_id) as memory:
        return plan_from(services, memory, plan_of(memory))


def today_of(services: Services, memory: Memory) -> Today | None:
    """None unless a drive is to come."""
    stored = plan_of(memory)
    today = stored and local_date(memory.now, stored.zone)
    if not (stored and today and any(drive.date >= today for drive in stored.drives)):
        return None
    gathering, calendar = Gathering(services, memory), calendar_of(stored, today)
    done = gathering.done(stored, today)
    to_do = todays_tasks(gathering.wanted(stored, calendar), gathering.levels, calendar, done)
    drive = next(each for each in stored.drives if each.date >= today)
    # A plan's days end on the eve of its last drive.
    ticked = done.get(today, ()) if stored.drives[-1].date > today else ()
    return Today(
        drive=_title(memory, drive),
        days_left=(drive.date - today).days,
        tasks=[*map(_ticked, ticked), *map(_to_do, to_do)],
    )


def plan_from(services: Services, memory: Memory, stored: PlanSet | None) -> Plan:
    gathering = Gathering(services, memory)
    kept = stored.model_dump(exclude={"drives"}) if stored else {}
    plan = Plan(readiness=gathering.readiness, **kept)
    if not (stored and stored.drives):
        return plan
    today = local_date(memory.now, stored.zone)
    calendar, done = calendar_of(stored, today), gathering.done(stored, today)
    planned = schedule(gathering.wanted(stored, calendar), gathering.levels, calendar, done)

    def day_of(offset: int) -> PlanDay:
        day = today + datetime.timedelta(days=offset)
        tasks = [*map(_ticked, done.get(day, ())), *map(_to_do, planned.days.get(day, ()))]
        return PlanDay(date=day, tasks=tasks, is_off=not calendar.is_free(day))

    plan.drives = [
        PlannedDrive(**dict(each), title=_title(memory, each), days_left=(each.date - today).days)
        for each in stored.drives
    ]
    plan.days = list(map(day_of, range(plan.drives[-1].days_left)))
    since_it_began = (min(drive.began for drive in stored.drives) - today).days
    plan.past = list(map(day_of, range(max(-6, since_it_began), 0))) if plan.days else []
    plan.left_out = list(_left_out(planned.left_out, stored))
    return plan


def _title(memory: Memory, drive: Drive) -> str:
    target = target_of(memory, drive)
    role = role_in_words(target.posting.title, target.posting.company) if target else ""
    return drive.name or role or "Placement drive"


def _to_do(offer: Offer) -> PlanTask:
    return PlanTask.model_validate(offer, from_attributes=True)


def _ticked(work: Done) -> PlanTask:
    shown = {name: getattr(work, name) for name in ("id", "title", "round", "minutes", "link")}
    return PlanTask(**shown, reason="You have done it.", done=True)


def _left_out(left_out: Sequence[tuple[Wanted, Cause]], plan: PlanSet) -> Iterator[LeftOut]:
    """Tasks of one kind are listed together, the needed ones first."""
    groups: defaultdict[tuple[bool, datetime.date, str], list[tuple[Offer, Cause]]]
    groups = defaultdict(list)
    # What two drives want is listed once, where it is most needed.
    by_need = sorted(left_out, key=lambda pair: pair[0].offer.need not in _NEEDED)
    once: dict[str, tuple[Wanted, Cause]] = {}
    for pair in by_need:
        once.setdefault(pair[0].offer.id, pair)
    for each, cause in once.values():
        title = each.offer.group or each.offer.title
        groups[each.offer.need not in _NEEDED, each.by, title].append((each.offer, cause))
    for (is_optional, by, title), offers in sorted(groups.items(), key=lambda pair: pair[0][:2]):
        (first, cause), hours = offers[0], f"{plan.hours_per_week:g}"
        before = f"before {in_words(by)}"
        reasons: dict[Cause, str] = {
            "no_day": f"No study day is left for it {before}.",
            "too_long": "It takes longer at one sitting than you have in a week.",
            "prerequisite": f"It builds on work for which no time is left {before}.",
            "hours": f"What is needed comes first, and then no time is left {before}."
            if is_optional
            else f"It does not fit {before} at {hours} hour{'s' * (hours != '1')} a week.",
        }
        yield LeftOut(
            title=f"{title} ({counted(len(offers), 'task')})" if first.group else title,
            round=first.round,
            minutes=sum(offer.minutes for offer, _ in offers),
            reason=reasons[cause],
            is_needed=not is_optional,
        )
