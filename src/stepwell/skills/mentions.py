"""Finds where a text names skills, in time linear in its length."""

import re
from dataclasses import dataclass

from pydantic import BaseModel

from stepwell.skills import _senses
from stepwell.skills._spotting import Spot, spots_in
from stepwell.skills._support import Support, listed_together, supports
from stepwell.skills.catalogue import IDEAS, Kind, Skill, catalogue

_BRACKET_CLOSES = re.compile(r" ?\)")


class Mention(BaseModel):
    skill: str
    start: int
    end: int

    @property
    def kind(self) -> Kind:
        return catalogue()[self.skill].kind


@dataclass(slots=True)
class Sighting:
    """A skill's name, with what its surroundings make of it."""

    spot: Spot
    support: Support
    is_proper_name: bool = False


def find_mentions(
    text: str,
    *,
    job_titles: bool = False,
    expected: bool = False,
    plain_words: frozenset[str] = frozenset(),
) -> list[Mention]:
    """The longest name wins at each place, and mentions never overlap.

    "The QA team" names people rather than a skill. Set `job_titles` where the title is the
    writer's own, as on a resume, and `expected` under a heading that announces skills.
    `plain_words` comes from `senses.plain_words_of`.
    """
    seen = sightings(text, job_titles=job_titles, expected=expected, plain_words=plain_words)
    meant = _each_once([each.spot for each in seen if each.support and not each.is_proper_name])
    return [Mention(skill=spot.skill.name, start=spot.start, end=spot.end) for spot in meant]


def sightings(
    text: str,
    *,
    job_titles: bool = False,
    expected: bool = False,
    plain_words: frozenset[str] = frozenset(),
) -> list[Sighting]:
    """Every name that could mean its skill, the doubtful ones and the proper names included."""
    spots = [
        spot
        for spot in spots_in(text)
        if not (_senses.is_in_address(spot) or _senses.is_money(spot))
        and (job_titles or not _senses.names_people(spot))
    ]
    names, rest = [], []
    for at, spot in enumerate(spots):
        if _senses.is_proper_name(spot):
            names.append(Sighting(spot, Support.NONE, is_proper_name=True))
        elif not _senses.is_of_another_trade(spot, plain_words) or _is_among_programs(spots, at):
            rest.append(spot)
    judged = [Sighting(*pair) for pair in zip(rest, supports(rest, expected=expected), strict=True)]
    return sorted(judged + names, key=lambda each: each.spot.start)


def _is_among_programs(spots: list[Spot], at: int) -> bool:
    """ "C, Assembly and PCB layout" still lists a language."""
    pairs = [(spots[i], spots[i + 1]) for i in (at - 1, at) if 0 <= i < len(spots) - 1]
    others = (a if b is spots[at] else b for a, b in pairs if listed_together(a, b))
    return any(
        other.skill.kind in _senses.OF_PROGRAMS
        and not _senses.is_of_another_trade(other, frozenset())
        for other in others
    )


def _each_once(found: list[Spot]) -> list[Spot]:
    """ "Amazon Web Services (AWS)" and "the Linux operating system" each name one skill."""
    kept = found[:1]
    for each in found[1:]:
        last = kept[-1]
        gap = each.text[last.end : each.start] if each.start - last.end < 4 else "far"
        closed = _BRACKET_CLOSES.match(each.text, each.end)
        if each.skill is last.skill and gap.strip() == "(" and closed:
            last.end = closed.end()
        elif gap == " " and _says_what_it_is(each.skill, last.skill):
            last.end = each.end
        else:
            kept.append(each)
    return kept


def _says_what_it_is(noun: Skill, named: Skill) -> bool:
    is_use = noun.name == "Scripting" and named.kind == "language"
    is_sort = noun.kind in IDEAS and noun.name in catalogue().implied(named.name)
    is_system = noun.name == "Operating systems" and named.kind not in IDEAS
    return is_use or is_sort or is_system
