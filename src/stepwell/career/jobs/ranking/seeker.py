"""One student as ranking sees them. Each distinct question about them is answered once."""

from collections.abc import Callable, Iterable, Mapping
from datetime import datetime
from enum import IntEnum
from typing import Any, Generic, TypeVar

from stepwell.career.gaps._cutoffs import Cutoffs
from stepwell.career.jobs.places import Whereabouts, countries_of, means_remote, wanted_places
from stepwell.career.jobs.preferences import Remote
from stepwell.career.jobs.ranking.entry import Options
from stepwell.career.jobs.ranking.keywords import wanted_stems
from stepwell.career.jobs.roles import Role, likely_roles, role_of
from stepwell.skills.evidence import Evidence, credit

Key = TypeVar("Key")
Value = TypeVar("Value")


class Nearness(IntEnum):
    HERE = 0
    SAME_COUNTRY = 1
    ELSEWHERE = 2


class _Answers(dict[Key, Value], Generic[Key, Value]):
    def __init__(self, work_out: Callable[[Key], Value]) -> None:
        self._work_out = work_out

    def __missing__(self, key: Key) -> Value:
        self[key] = value = self._work_out(key)
        return value


class Seeker:
    def __init__(
        self,
        best: Mapping[str, Evidence],
        resume: Mapping[str, Any] | None,
        now: datetime,
        *,
        roles: Iterable[str] = (),
        query: str = "",
        places: str = "",
        remote: Remote = "either",
    ) -> None:
        self._credits = {skill: credit(evidence, now) for skill, evidence in best.items()}
        self._cutoffs = Cutoffs(resume, now.date())
        likely = likely_roles(best, now)
        self.roles: list[Role] = list(filter(None, map(role_of, roles))) or likely
        self.families = {role.family for role in (*self.roles, *likely)}
        self.stems = wanted_stems(query)
        named = wanted_places(places)
        self._places = [place for place in named if not means_remote(place)]
        self._countries = countries_of(self._places)
        self._remote = "remote" if named and not self._places else remote
        self.worth = _Answers(self._worth).__getitem__
        self.is_barred = _Answers(self._is_barred).__getitem__
        self.nearness = _Answers(self._nearness).__getitem__

    def _worth(self, options: Options) -> float:
        held = self._credits.keys() & options
        return max(map(self._credits.__getitem__, held)) if held else 0.0

    def _is_barred(self, bar: str) -> bool:
        return bool(self._cutoffs.unmet(bar))

    def _nearness(self, where: Whereabouts) -> Nearness:
        if self._remote != "either" and where.remote != (self._remote == "remote"):
            return Nearness.ELSEWHERE
        if not self._places or any(map(where.is_in, self._places)):
            return Nearness.HERE
        # "Remote, United States" is no use to a student in India.
        if where.remote and (where.is_unstated or self._countries & where.open_to):
            return Nearness.HERE
        return Nearness.SAME_COUNTRY if self._countries & where.countries else Nearness.ELSEWHERE
