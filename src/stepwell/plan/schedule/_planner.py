"""Chooses what to do on which day. It is a pure function, and knows no feature."""

from collections import Counter, defaultdict
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field, replace
from datetime import date, timedelta
from typing import Literal, get_args

from stepwell.features._coaching import REVIEWS, Done, Need, Offer, Readiness, Round

Cause = Literal["hours", "too_long", "prerequisite", "no_day"]

WEEK = 7
_RANK = {need: rank for rank, need in enumerate(get_args(Need))}
_OPTIONAL = _RANK["preferred"]
# Shares of the time. A round that is not measured may well be weak.
_WEIGHTS: dict[Readiness | None, float] = {"weak": 4, None: 2.5, "fair": 2, "strong": 1}
# Less than this is not worth sitting down for, so few hours are spent on fewer days.
_SHORTEST_DAY = 30
_LONGEST_DAY = 12 * 60
# Tasks are not cut, so a day may run over its share, and another then runs under.
_SLACK = 1.25
_REVIEWS_SHARE = 0.34
_REHEARSALS_SHARE = 0.8
_A_TASK = 20
# So near to one drive, nothing is done for a later one.
_EVE_DAYS = 2


@dataclass(frozen=True)
class Calendar:
    today: date
    weekly_minutes: int
    # Monday is 0.
    weekdays_off: Collection[int] = ()
    dates_off: Collection[date] = ()

    @property
    def share(self) -> int:
        """A day's minutes. A missed day never adds to them."""
        even = self.weekly_minutes // max(1, WEEK - len(self.weekdays_off))
        return min(max(even, _SHORTEST_DAY), self.weekly_minutes, _LONGEST_DAY)

    def is_free(self, day: date) -> bool:
        return day.weekday() not in self.weekdays_off and day not in self.dates_off


@dataclass(frozen=True)
class Wanted:
    """An offer, for a drive on the day `by`. Drives that want one id share the task."""

    offer: Offer
    by: date


@dataclass(frozen=True)
class Schedule:
    days: dict[date, list[Offer]]
    left_out: list[tuple[Wanted, Cause]]


def schedule(
    wanted: Sequence[Wanted],
    readiness: Mapping[Round, Readiness],
    calendar: Calendar,
    done: Mapping[date, Sequence[Done]],
) -> Schedule:
    """No seven days in a row hold more than the weekly minutes. `done` is the past week's work."""
    planner = _Planner(_with_prerequisites(wanted), readiness, calendar, done)
    planner.reserve_rehearsals()
    for day in planner.free_days:
        planner.fill(day)
    days = {
        calendar.today + timedelta(days=at): planner.days[at].tasks for at in range(planner.length)
    }
    return Schedule(days, planner.left_out())


def todays_tasks(
    wanted: Sequence[Wanted],
    readiness: Mapping[Round, Readiness],
    calendar: Calendar,
    done: Mapping[date, Sequence[Done]],
) -> list[Offer]:
    """The first day of `schedule`, which the later ones do not change."""
    planner = _Planner(_with_prerequisites(wanted), readiness, calendar, done)
    planner.reserve_rehearsals()
    if 0 in planner.free_days:
        planner.fill(0)
    return planner.days[0].tasks


@dataclass
class _Day:
    tasks: list[Offer] = field(default_factory=list)
    minutes: int = 0
    reviewing: int = 0
    spent: Counter[str] = field(default_factory=Counter)

    def count(self, work: Offer | Done) -> None:
        self.minutes += work.minutes
        self.reviewing += work.minutes * (work.track == REVIEWS)
        self.spent[work.round] += work.minutes
        self.spent[f"{work.round} {work.track}"] += work.minutes


def _with_prerequisites(wanted: Sequence[Wanted]) -> list[Wanted]:
    """Turns each `after` into ids, and makes a prerequisite as pressing as what waits for it."""
    givers: defaultdict[tuple[date, str], list[int]] = defaultdict(list)
    for at, each in enumerate(wanted):
        for name in (each.offer.id, *each.offer.gives):
            givers[each.by, name].append(at)
    before = [
        [other for name in each.offer.after for other in givers[each.by, name] if other != at]
        for at, each in enumerate(wanted)
    ]
    needs = [each.offer.need for each in wanted]
    waiting = [at for at, others in enumerate(before) if others]
    while waiting:
        at = waiting.pop()
        need = max(needs[at], "required", key=_RANK.__getitem__)
        for other in before[at]:
            if _RANK[need] < _RANK[needs[other]]:
                needs[other] = need
                waiting.append(other)

    def resolved(each: Wanted, others: list[int], need: Need) -> Wanted:
        after = tuple(wanted[other].offer.id for other in others)
        if after == each.offer.after and need == each.offer.need:
            return each
        return Wanted(replace(each.offer, after=after, need=need), each.by)

    return list(map(resolved, wanted, before, needs))


class _Planner:
    """Days are counted from today, which is 0."""

    def __init__(
        self,
        wanted: list[Wanted],
        readiness: Mapping[Round, Readiness],
        calendar: Calendar,
        done: Mapping[date, Sequence[Done]],
    ) -> None:
        self.wanted, self.calendar, self.share = wanted, calendar, calendar.share
        self.weights = {each: _WEIGHTS[readiness.get(each)] for each in get_args(Round)}
        self.drives = {self._at(each.by) for each in wanted}
        self.length = max(self.drives, default=0)
        self.free_days = [
            at for at in range(self.length) if calendar.is_free(calendar.today + timedelta(days=at))
        ]
        self.days: defaultdict[int, _Day] = defaultdict(_Day)
        self.placed: dict[str, int] = {}
        for on, works in done.items():
            day = self.days[self._at(on)]
            for work in works:
                day.count(work)
            # Doing more than was asked must not empty the days that follow.
            longest = max((work.minutes for work in works), default=0)
            day.minutes = min(day.minutes, max(int(self.share * _SLACK), longest))
        queues: defaultdict[tuple[int, int, Round, str], list[Offer]] = defaultdict(list)
        for each in wanted:
            offer = each.offer
            if offer.aim is None and offer.minutes <= calendar.weekly_minutes:
                queues[_RANK[offer.need], self._at(each.by), offer.round, offer.track].append(offer)
        self.queues = dict(queues)

    def reserve_rehearsals(self) -> None:
        rehearsals = [(each.offer.aim, each) for each in self.wanted if each.offer.aim]
        spare = len(self.free_days) * self.share * _REHEARSALS_SHARE
        firsts = {e.offer.id: e.offer.minutes for e in self.wanted if e.offer.need == "first"}
        spare -= sum(firsts.values())
        free_days = self.free_days[1:] if firsts else self.free_days
        # The longest is the hardest to find a day for.
        for aim, each in sorted(rehearsals, key=lambda pair: -pair[1].offer.minutes):
            offer, best = each.offer, self._at(aim)
            window = range(self._at(offer.opens or self.calendar.today), self._at(each.by))
            days = sorted(
                (at for at in free_days if at in window),
                key=lambda at: (bool(self.days[at].tasks), abs(at - best)),
            )
            fitting = (
                at
                for at in days
                if self._is_ready(offer, at) and self._fits(offer, at, self._room(at))
            )
            if offer.minutes <= spare and (day := next(fitting, None)) is not None:
                self._place(offer, day)
                spare -= offer.minutes

    def fill(self, day: int) -> None:
        self.queues = {key: queue for key, queue in self.queues.items() if queue and day < key[1]}
        if not self.queues:
            return
        room, spent = self._room(day), Counter[str]()
        for at in range(day - WEEK + 1, day + 1):
            spent.update(self.days[at].spent)
        while offer := self._choose(day, room, spent):
            self._place(offer, day)
            room -= offer.minutes
            spent[offer.round] += offer.minutes
            spent[f"{offer.round} {offer.track}"] += offer.minutes

    def left_out(self) -> list[tuple[Wanted, Cause]]:
        def is_out(id: str, by: date) -> bool:
            return id not in self.placed or self.placed[id] >= self._at(by)

        def cause(each: Wanted) -> Cause:
            opens = self._at(each.offer.opens or self.calendar.today)
            closes = self._at(each.offer.closes or each.by)
            if not any(opens <= at <= closes and at < self._at(each.by) for at in self.free_days):
                return "no_day"
            if each.offer.minutes > self.calendar.weekly_minutes:
                return "too_long"
            return (
                "prerequisite" if any(is_out(id, each.by) for id in each.offer.after) else "hours"
            )

        return [(each, cause(each)) for each in self.wanted if is_out(each.offer.id, each.by)]

    def _choose(self, day: int, room: int, spent: Counter[str]) -> Offer | None:
        def urgency(key: tuple[int, int, Round, str]) -> tuple[object, ...]:
            rank, by, round_, track = key
            behind = (spent[round_] + _A_TASK) / self.weights[round_]
            return rank, by, behind, spent[f"{round_} {track}"], round_, track

        nearest = min(by for by in self.drives if by > day)
        is_required_waiting = False
        for key in sorted(self.queues, key=urgency):
            if is_required_waiting and key[0] >= _OPTIONAL:
                break
            if key[1] > nearest and nearest - day <= _EVE_DAYS:
                continue
            queue = self.queues[key]
            while queue and queue[0].id in self.placed:
                del queue[0]
            if key[3] == REVIEWS and key[0] < _OPTIONAL and not self._can_review(day):
                continue
            if offer := next((each for each in queue if self._is_ready(each, day)), None):
                if self._fits(offer, day, room):
                    return offer
                is_required_waiting |= key[0] < _OPTIONAL
        return None

    def _is_ready(self, offer: Offer, day: int) -> bool:
        return (
            offer.id not in self.placed
            and (offer.opens is None or self._at(offer.opens) <= day)
            and (offer.closes is None or day <= self._at(offer.closes))
            and all(self.placed.get(id, day + 1) <= day for id in offer.after)
        )

    def _can_review(self, day: int) -> bool:
        """A short day holds one review, which is over its share, so the week has a cap too."""
        week = sum(self.days[at].reviewing for at in range(day - WEEK + 1, day + 1))
        today = self.days[day].reviewing + _A_TASK / 2
        return max(today / self.share, week / self.calendar.weekly_minutes) <= _REVIEWS_SHARE

    def _fits(self, offer: Offer, day: int, room: int) -> bool:
        """A task that is longer than a day's share has the day to itself."""
        used = self.days[day].minutes
        is_within_share = used + offer.minutes / 2 <= self.share
        is_within_slack = used + offer.minutes <= self.share * _SLACK
        return offer.minutes <= room and (not used or (is_within_share and is_within_slack))

    def _room(self, day: int) -> int:
        """What the fullest week that holds this day has left."""
        near = [self.days[at].minutes for at in range(day - WEEK + 1, day + WEEK)]
        return self.calendar.weekly_minutes - max(sum(near[at : at + WEEK]) for at in range(WEEK))

    def _place(self, offer: Offer, at: int) -> None:
        self.placed[offer.id], day = at, self.days[at]
        day.tasks.append(offer)
        day.count(offer)

    def _at(self, day: date) -> int:
        return (day - self.calendar.today).days
