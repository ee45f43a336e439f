"""A cohort in groups. The page counts them and a list shows one, so the two always agree."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from datetime import date, timedelta
from functools import lru_cache
from typing import get_args

from stepwell.college._tables import CollegeDrive
from stepwell.college.cohorts._listing import RECORD, Cell, Columns, Group, Headcount
from stepwell.college.cohorts._members import Member
from stepwell.college.cohorts._office import Filter, Office
from stepwell.college.cohorts._roster import has_roster
from stepwell.college.drives._field import DriveField, offers_in
from stepwell.college.records._rules import ELIGIBILITY
from stepwell.college.sharing._refreshing import WEEKS_KEPT, monday_of
from stepwell.features._coaching import Readiness, Round
from stepwell.memory._targets import local_date
from stepwell.skills.catalogue import IDEAS, catalogue
from stepwell.skills.evidence import CREDIT

STALLED_DAYS = 14
ROUNDS: dict[str, str] = {name: name.capitalize() for name in get_args(Round)} | {"hr": "HR"}
_UNMEASURED, _NO_EVIDENCE = "not measured", "none"
_LEVELS = (*get_args(Readiness), _UNMEASURED)
_EVIDENCE = (_NO_EVIDENCE, *CREDIT)
_DRIVES, _GAPS, _SKILLS = 8, 10, 15


def _tools(skills: Iterable[str]) -> list[str]:
    """Without the broad ones, such as Programming, that follow from nearly any other."""
    return [skill for skill in skills if not _is_broad(skill)]


@lru_cache(maxsize=4096)
def _is_broad(name: str) -> bool:
    skill = catalogue().find(name)
    return skill is not None and skill.kind in IDEAS


def _level_in(round_: str) -> Callable[[Member], Cell]:
    return lambda member: member.readiness.get(round_, _UNMEASURED)


_READINESS: Columns = {
    **{label: _level_in(name) for name, label in ROUNDS.items()},
    "Last practised": lambda member: str(member.practised_on or "Never"),
}
_EVERYTHING: Columns = {
    **RECORD,
    **_READINESS,
    "Verified": lambda m: ", ".join(
        sorted(s for s, level in m.skills.items() if level == "verified")
    ),
    "Skills": lambda member: ", ".join(sorted(_tools(member.skills))),
}


@dataclass
class Gap:
    skill: str
    figure: Headcount
    drives: list[str]


class Figures:
    def __init__(self, office: Office, of: Filter) -> None:
        self.members, self._today = office.members(of), office.today
        self._offers, self._has_roster = offers_in(office), has_roster(office)
        coming = (drive for drive in office.all(CollegeDrive) if drive.day >= office.today)
        nearest = sorted(coming, key=lambda drive: (drive.day, drive.role))[:_DRIVES]
        self.fields = [DriveField(drive, self.members, self._offers) for drive in nearest]
        self.groups: dict[str, Group] = {}
        # Who is eligible or unknown, by drive.
        self._may_sit: dict[DriveField, list[Member]] = {}
        self.headline = self._headline()
        self.drives = [(field.drive, self._of_drive(field)) for field in self.fields]
        self.gaps = self._gaps()
        self.readiness = {name: self._readiness(name) for name in ROUNDS}
        self.skills = self._heat_map()
        self.weeks = self._weeks()

    def _add(
        self,
        name: str,
        label: str,
        title: str,
        members: list[Member],
        columns: Columns = _READINESS,
    ) -> Headcount:
        self.groups[name] = group = Group(label, title, members, columns)
        return group.figure(name)

    def _headline(self) -> dict[str, Headcount]:
        members, since = self.members, self._today - timedelta(days=STALLED_DAYS)
        stalled = [
            each
            for each in members
            if (each.practised_on or date.min) < since
            and each.id not in self._offers
            and local_date(each.joined_at) < since
        ]
        stalled.sort(key=lambda each: each.practised_on or date.min)
        chosen: dict[str, tuple[str, list[Member], Columns]] = {
            "all": ("Joined", members, _EVERYTHING),
            "stalled": (f"No practice for {STALLED_DAYS} days", stalled, _READINESS),
            "no_skills": (
                "No resume or skills yet",
                [m for m in members if not m.skills],
                _READINESS,
            ),
            "conflicts": ("Resume and record differ", [m for m in members if m.conflicts], RECORD),
        }
        if self._has_roster and (unlisted := [member for member in members if not member.roll]):
            chosen["unlisted"] = "Joined, with no row of the roster", unlisted, RECORD
        return {
            name: self._add(name, label, "Students" if name == "all" else label, own, columns)
            for name, (label, own, columns) in chosen.items()
        }

    def _of_drive(self, field: DriveField) -> list[Headcount]:
        drive, standing = field.drive, field.by_eligibility()
        figures = [
            Headcount(label=label, count=len(standing[kind]), of=f"drive:{drive.id}:{kind}")
            for kind, label in ELIGIBILITY.items()
        ]
        may_sit = self._may_sit[field] = standing["eligible"] + standing["unknown"]
        rounds = drive.prepares
        weak = [m for m in may_sit if "weak" in map(m.readiness.get, rounds)]
        blank = [m for m in may_sit if m.readiness.keys().isdisjoint(rounds)]
        return [
            *figures,
            self._add(
                f"weak:{drive.id}",
                "Weak in a round",
                f"{drive.role}: weak in one of its rounds",
                weak,
            ),
            self._add(
                f"unmeasured:{drive.id}",
                "Not measured",
                f"{drive.role}: not measured in any of its rounds",
                blank,
            ),
        ]

    def _gaps(self) -> list[Gap]:
        """A student with no skills at all has not told us, and would swell every count alike."""
        lacking = defaultdict[str, list[tuple[str, list[Member]]]](list)
        for field, everyone in self._may_sit.items():
            may_sit = [member for member in everyone if member.skills]
            for asked in field.requirements:
                options = asked.options
                if own := [
                    member for member in may_sit if member.skills.keys().isdisjoint(options)
                ]:
                    lacking[asked.skill].append((field.drive.company, own))
        return sorted(
            (self._gap(skill, own) for skill, own in lacking.items()),
            key=lambda gap: (-gap.figure.count, -len(gap.drives), gap.skill),
        )[:_GAPS]

    def _gap(self, skill: str, by_drive: list[tuple[str, list[Member]]]) -> Gap:
        sets = [(company, set(own)) for company, own in by_drive]
        everyone = set[Member]().union(*(own for _, own in sets))
        columns: Columns = {"Asked by": lambda m: ", ".join(name for name, own in sets if m in own)}
        members = [member for member in self.members if member in everyone]
        figure = self._add(f"gap:{skill}", skill, f"No evidence of {skill}", members, columns)
        return Gap(skill, figure, list(dict.fromkeys(company for company, _ in sets)))

    def _readiness(self, name: str) -> list[Headcount]:
        by_level = _grouped(self.members, lambda member: member.readiness.get(name, _UNMEASURED))
        return [
            self._add(
                f"ready:{name}:{level}",
                level.capitalize(),
                f"{ROUNDS[name]}: {level}",
                by_level[level],
            )
            for level in _LEVELS
        ]

    def _heat_map(self) -> dict[str, list[Headcount]]:
        """What the drives ask for, and then what most students have."""
        asked = Counter(each.skill for field in self.fields for each in field.requirements)
        held = Counter[str]()
        for member in self.members if len(asked) < _SKILLS else ():
            held.update(member.skills.keys())
        commonest = [
            *sorted(asked, key=lambda s: -asked[s]),
            *sorted(_tools(held), key=lambda s: (-held[s], s)),
        ]
        return {skill: self._evidence(skill) for skill in list(dict.fromkeys(commonest))[:_SKILLS]}

    def _evidence(self, skill: str) -> list[Headcount]:
        by_level = _grouped(self.members, lambda member: member.skills.get(skill, _NO_EVIDENCE))
        return [
            self._add(
                f"skill:{level}:{skill}", level.capitalize(), f"{skill}: {level}", by_level[level]
            )
            for level in _EVIDENCE
        ]

    def _weeks(self) -> dict[date, tuple[int, list[Headcount]]]:
        """For each week, how many had joined, and how many were fair or strong in each round."""
        mondays = [monday_of(self._today) - timedelta(weeks=n) for n in reversed(range(WEEKS_KEPT))]
        weeks = [monday.isoformat() for monday in mondays]
        joined, ready = Counter[str](), defaultdict[tuple[str, str], list[Member]](list)
        for member in self.members:
            history = member.history
            before = [week for week in history if week < weeks[0]]
            levels = history[max(before)] if before else None
            for week in weeks:
                if (levels := history.get(week, levels)) is not None:
                    joined[week] += 1
                    for name, level in levels.items():
                        if level != "weak":
                            ready[week, name].append(member)
        return {
            monday: (
                joined[week],
                [
                    self._add(
                        f"week:{week}:{name}",
                        label,
                        f"{label}: fair or strong in the week of {week}",
                        ready[week, name],
                    )
                    for name, label in ROUNDS.items()
                ],
            )
            for monday, week in zip(mondays, weeks, strict=True)
            if joined[week]
        }


def _grouped(members: list[Member], key: Callable[[Member], str]) -> defaultdict[str, list[Member]]:
    groups = defaultdict(list)
    for member in members:
        groups[key(member)].append(member)
    return groups
