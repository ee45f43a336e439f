"""Which missing skill would turn the most near misses into matches."""

from dataclasses import dataclass, field

from stepwell.career.jobs.ranking.entry import Entry
from stepwell.career.jobs.ranking.seeker import Seeker
from stepwell.skills.catalogue import catalogue
from stepwell.skills.fit import WEIGHT

MATCH_SCORE = 60
# With fewer requirements than this, a score says too little to call a match.
ENOUGH_SKILLS = 3
_NOT_STUDIED = ("industry", "soft", "spoken")


@dataclass
class Demand:
    """A tally over the open listings that a student is eligible for."""

    eligible: int = 0
    matches: int = 0
    near_misses: dict[str, list[Entry]] = field(default_factory=dict)

    def count(self, entry: Entry, covered: int, seeker: Seeker) -> None:
        self.eligible += 1
        if not covered or entry.size < ENOUGH_SKILLS or entry.listing.is_snippet:
            return
        if _is_match(covered, entry.weight):
            self.matches += 1
        elif _is_match(covered + entry.most_from_one_skill, entry.weight):
            # Or a programmer would be told to learn investment banking.
            if entry.role and seeker.families and entry.role.family not in seeker.families:
                return
            for skill, gain in _gains(entry, seeker).items():
                if _is_match(covered + gain, entry.weight):
                    self.near_misses.setdefault(skill, []).append(entry)

    def unlocks(self, most: int) -> dict[str, list[Entry]]:
        """The skills worth most, each with the listings that it would make matches."""
        skills = [
            name
            for name in self.near_misses
            if (skill := catalogue().find(name)) and skill.kind not in _NOT_STUDIED
        ]
        skills.sort(key=lambda name: (-len(self.near_misses[name]), name))
        return {name: self.near_misses[name] for name in skills[:most]}


def _is_match(covered: int, weight: int) -> bool:
    return round(100 * covered / weight) >= MATCH_SCORE


def _gains(entry: Entry, seeker: Seeker) -> dict[str, int]:
    gains: dict[str, int] = {}
    for group, weight in (
        (entry.required, WEIGHT["required"]),
        (entry.preferred, WEIGHT["preferred"]),
    ):
        for options in group:
            if not seeker.worth(options):
                for skill in options:
                    gains[skill] = gains.get(skill, 0) + weight
    return gains
