"""Which listings come first. docs/contributor/ranking.md gives the formula."""

import heapq
from collections.abc import Iterable
from dataclasses import dataclass, field

from stepwell.career.jobs.ranking.demand import Demand
from stepwell.career.jobs.ranking.entry import Entry
from stepwell.career.jobs.ranking.seeker import Nearness, Seeker
from stepwell.skills.fit import WEIGHT

# Merit follows the score. Strength and a student's own role only settle near ties.
_STRENGTH_SHARE = 0.1
_OWN_ROLE, _OWN_FAMILY, _UNKNOWN_ROLE, _OTHER_FAMILY = 1.0, 0.98, 0.9, 0.5
# A score says little when it rests on so few skills, or on a snippet.
_THIN = {1: 0.05, 2: 0.5}
_SNIPPET = 0.8
_ONLY_IN_THE_SKILLS = 0.3
# Merit is at most 1, so each of these outweighs all that come before it.
_ABROAD, _BARRED, _SUSPECT = 2, 4, 8


@dataclass
class Shortlist:
    _entries: list[Entry] = field(default_factory=list)
    _merits: list[float] = field(default_factory=list)

    def add(self, entry: Entry, merit: float) -> None:
        self._entries.append(entry)
        self._merits.append(merit)

    def __len__(self) -> int:
        return len(self._entries)

    def top(self, count: int) -> list[Entry]:
        """Equals keep the order in which they came."""
        best = heapq.nlargest(count, range(len(self)), key=self._merits.__getitem__)
        return [self._entries[index] for index in best]


@dataclass
class Ranking:
    here: Shortlist = field(default_factory=Shortlist)
    elsewhere: Shortlist = field(default_factory=Shortlist)
    closed: Shortlist = field(default_factory=Shortlist)
    demand: Demand = field(default_factory=Demand)


def rank(entries: Iterable[Entry], seeker: Seeker) -> Ranking:
    ranking = Ranking()
    worth, stems = seeker.worth, seeker.stems
    heavy, light = WEIGHT["required"], WEIGHT["preferred"]
    own_roles = {role.name for role in seeker.roles}
    for entry in entries:
        required, preferred = list(map(worth, entry.required)), list(map(worth, entry.preferred))
        covered = entry.weight - heavy * required.count(0.0) - light * preferred.count(0.0)
        earned = heavy * sum(required) + light * sum(preferred)
        merit = (covered + _STRENGTH_SHARE * (earned - covered)) / (entry.weight or 1)
        merit *= _THIN.get(entry.size, 1)
        if entry.board_id is None and entry.listing.is_snippet:
            merit *= _SNIPPET
        if (role := entry.role) is None or not own_roles:
            merit *= _UNKNOWN_ROLE
        elif role.name in own_roles:
            merit *= _OWN_ROLE
        else:
            merit *= _OWN_FAMILY if role.family in seeker.families else _OTHER_FAMILY
        if stems and not stems <= entry.title_stems:
            merit *= _ONLY_IN_THE_SKILLS
        barred = bool(entry.bars) and any(map(seeker.is_barred, entry.bars))
        merit -= _BARRED * barred + _SUSPECT * entry.suspect
        if not (barred or entry.suspect or entry.closed_at):
            ranking.demand.count(entry, covered, seeker)
        # A web search has already chosen its hits by the student's words.
        if stems and not (stems <= entry.stems or entry.listing.is_snippet):
            continue
        nearness = seeker.nearness(entry.where)
        if nearness and entry.board_id is None and _was_asked_for(entry):
            nearness = Nearness.HERE
        if entry.closed_at:
            if not nearness:
                ranking.closed.add(entry, merit)
        elif not nearness:
            ranking.here.add(entry, merit)
        else:
            ranking.elsewhere.add(entry, merit - _ABROAD * (nearness is Nearness.ELSEWHERE))
    return ranking


def _was_asked_for(entry: Entry) -> bool:
    """The student added it, or a search for their place found it and it names no other."""
    return not entry.listing.is_snippet or entry.where.is_unstated
