"""From all that a posting's sentences ask for, to each requirement once."""

from collections import Counter
from dataclasses import dataclass
from typing import Literal

from stepwell.skills.catalogue import IDEAS, catalogue
from stepwell.skills.requirement import Requirement

# A skill that is only part of the work counts as preferred, and yields to a real request.
Demand = Literal["required", "preferred", "in the work"]
_RANK: dict[Demand, int] = {"required": 2, "preferred": 1, "in the work": 0}
_MOST_IDEAS_FROM_THE_WORK = 6
_ENOUGH_TO_GO_ON = 3
_SHORT_DUTY = 85


@dataclass(frozen=True)
class Ask:
    options: tuple[str, ...]
    demand: Demand
    quote: str


def requirements_from(asks: list[Ask]) -> list[Requirement]:
    return _merge(_without_stray_ideas(asks))


def _without_stray_ideas(asks: list[Ask]) -> list[Ask]:
    """A long account of the work touches many topics. Only those that it dwells on stay."""
    ideas = Counter(
        ask.options
        for ask in asks
        if ask.demand == "in the work" and catalogue()[ask.options[0]].kind in IDEAS
    )
    stray = {options for options, _ in ideas.most_common()[_MOST_IDEAS_FROM_THE_WORK:]}
    if len({ask.options for ask in asks} - set(ideas)) >= _ENOUGH_TO_GO_ON:
        in_passing = (ask.options for ask in asks if not _is_the_point(ask))
        stray |= {options for options in in_passing if ideas[options] == 1}
    return [ask for ask in asks if ask.demand != "in the work" or ask.options not in stray]


def _is_the_point(ask: Ask) -> bool:
    """ "Build REST APIs" needs them. Any job has its practices, such as "Join code reviews"."""
    return len(ask.quote) <= _SHORT_DUTY and catalogue()[ask.options[0]].kind == "concept"


def _merge(asks: list[Ask]) -> list[Requirement]:
    """Each thing once, at its highest demand. Required comes first, in the posting's order."""
    strongest: dict[frozenset[str], Ask] = {}
    for ask in sorted(asks, key=lambda ask: -_RANK[ask.demand]):
        strongest.setdefault(frozenset(ask.options), ask)
    by_option: dict[str, list[Ask]] = {}
    for ask in strongest.values():
        follows = frozenset.intersection(*map(catalogue().implied, ask.options))
        for name in {*ask.options, *filter(_is_umbrella, follows)}:
            # A few rivals are enough, and keep a huge posting's cost linear.
            if len(rivals := by_option.setdefault(name, [])) < 20:
                rivals.append(ask)
    return [
        _requirement(ask)
        for ask in strongest.values()
        if not any(_covers(other, ask) for name in ask.options for other in by_option[name])
    ]


def _requirement(ask: Ask) -> Requirement:
    """In "cloud platforms such as AWS", the gap to show is AWS and not "Cloud computing"."""
    implied = frozenset().union(*map(catalogue().implied, ask.options))
    ideas = [name for name in ask.options if name in implied and catalogue()[name].kind in IDEAS]
    general = ideas[-1] if ideas else None
    skill, *alternatives = (name for name in ask.options if name != general)
    return Requirement(
        skill=skill,
        alternatives=alternatives,
        general=general,
        importance="required" if ask.demand == "required" else "preferred",
        quote=ask.quote,
    )


def _is_umbrella(name: str) -> bool:
    return name == "Programming" or catalogue()[name].kind == "field"


def _covers(other: Ask, ask: Ask) -> bool:
    """Whether `ask`, which shares a skill with `other` or follows from it, adds nothing."""
    if other is ask or _RANK[other.demand] < _RANK[ask.demand]:
        return False
    if ask.demand == "in the work" and other.demand != "in the work":
        return True
    if (
        ask.quote == other.quote
        and ask.demand == "preferred"
        and set(ask.options) < set(other.options)
    ):
        # "Rust, or C++ and a wish to learn Rust".
        return True
    if set(other.options) < set(ask.options):
        # "Django or FastAPI" says more than the "Backend development" that would also do.
        return other.options != ask.options[-1:] or catalogue()[other.options[0]].kind not in IDEAS
    is_spelt_out = ask.options == other.options[-1:] and _is_umbrella(ask.options[0])
    if is_spelt_out and _requirement(other).general:
        return True
    return len(ask.options) == 1 and ask.options[0] not in other.options
