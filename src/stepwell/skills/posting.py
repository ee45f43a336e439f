"""Turns a posting's text into requirements. docs/skills.md gives the rules."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import date
from typing import Literal

from pydantic import BaseModel

from stepwell.skills import emphasis
from stepwell.skills.catalogue import IDEAS, catalogue
from stepwell.skills.choices import group_choices
from stepwell.skills.conditions import is_eligibility_field, read_conditions, subjects_span
from stepwell.skills.identity import guess_identity
from stepwell.skills.lists import distinct, unknown_terms
from stepwell.skills.mentions import Mention, find_mentions
from stepwell.skills.outline import Statement, clean_lines, outline
from stepwell.skills.requirement import Condition, Importance, Requirement
from stepwell.text.negation import is_denied
from stepwell.text.sentences import masked, quote_around
from stepwell.text.words import key_of

__all__ = ["READER_VERSION", "Importance", "Posting", "Requirement", "read_posting"]

# Raise it when a change would read stored postings better: their pages then offer a new reading.
READER_VERSION = 1

# A skill that is only part of the work counts as preferred, and yields to a real request.
_Demand = Literal["required", "preferred", "in the work"]
_RANK: dict[_Demand, int] = {"required": 2, "preferred": 1, "in the work": 0}
_ITEM_CHARS = 60
_MOST_UNRECOGNISED = 20
_MOST_IDEAS_FROM_THE_WORK = 6
_ENOUGH_TO_GO_ON = 3

_ABOUT_THE_READER = re.compile(r"\byou(?:r|['’]ll)?\b|\binterns?\b|\brole\b|\bstack\b", re.I)
_THE_WORK = re.compile(r"\b(?:you(?:['’]ll| will)|(?:role|internship) involves)\b", re.I)
_ABOUT_THE_EMPLOYER = re.compile(
    r"\W*(?:we|our|at \w+,? we|founded|\S+(?: \S+)? is (?:an?|the))\b", re.I
)
_IS_A = re.compile(r"(\w[^(),]{1,40}?)(?: \([^()]*\))? is (?:an?|the) (?!plus|must|bonus)", re.I)
_SOCIAL_MEDIA = re.compile(r"\b(?:social media|instagram|tiktok|youtube)\b", re.I)
_WORKING_HOURS = re.compile(r"\b(?:hours|days) (?:per|a) week\b", re.I)
_OTHER_PARTIES = re.compile(
    r"\b(?:backed|funded|trusted|used|founded|led) by\b|\b(?:investors?|alumni|veterans)\b"
    r"|\b(?:customers|clients|companies|brands|partners|startups)\W+(?:like|such as|includ)"
    r"|\b(?:come|comes|came|hail|people|leaders|engineers|founders|team) from\b",
    re.I,
)
_AN_OFFER = re.compile(r"\bwe (?:also )?offer\b|\b(?:stipend|perks|vouchers?)\b", re.I)
_COLLEAGUES = re.compile(
    r"\b(?:(?:collaborat|partner|liais|coordinat)\w*(?: [\w-]+){0,2}|work\w* (?:closely|directly"
    r"|cross-functionally)) (?:with|across)\b(?:(?!\b(?:to|on|using)\b).)*$",
    re.I,
)
_TEAMS_AHEAD = re.compile(r"(?:[§,/& ]|\band\b|\bor\b|\w+,){0,80}(?:teams?|departments?)\b", re.I)
_AS_EMPLOYER = re.compile(r"\b(?:at|join|about|joining|for|why) $", re.I)


class Posting(BaseModel):
    title: str | None = None
    company: str | None = None
    requirements: list[Requirement] = []
    eligibility: list[Condition] = []
    # Shown, but never scored: no resume can prove them.
    soft_skills: list[str] = []
    unrecognised: list[str] = []
    url: str | None = None
    deadline: date | None = None
    says_closed: bool = False
    # The `READER_VERSION` that read it.
    reader: int = 0


@dataclass(frozen=True)
class _Ask:
    options: tuple[str, ...]
    demand: _Demand
    quote: str


def read_posting(text: str, *, title: str | None = None, company: str | None = None) -> Posting:
    """`title` and `company` are guessed from the text unless they are given."""
    lines = clean_lines(text)
    guessed_title, guessed_company = (None, None) if title and company else guess_identity(lines)
    title, company = title or guessed_title, company or guessed_company
    statements = list(outline(lines))
    reader = _Reader(company, any(map(_lists_requirements, statements)))
    for statement in statements:
        if statement.text != title:
            reader.read(statement)
    if title:
        reader.read_title(title)
    return Posting(
        title=title,
        company=company,
        requirements=_merge(_without_stray_ideas(reader.asks)),
        eligibility=read_conditions(statements, title),
        soft_skills=distinct(reader.soft_skills),
        unrecognised=distinct(reader.unrecognised)[:_MOST_UNRECOGNISED],
        reader=READER_VERSION,
    )


def _lists_requirements(statement: Statement) -> bool:
    return statement.part == "required" and not is_eligibility_field(statement)


class _Reader:
    def __init__(self, company: str | None, lists_requirements: bool) -> None:
        self.company = f" {key_of(company or '')} "
        self.lists_requirements = lists_requirements
        self.asks: list[_Ask] = []
        self.soft_skills: list[str] = []
        self.unrecognised: list[str] = []

    def read_title(self, title: str) -> None:
        for_work = [
            mention
            for mention in find_mentions(title)
            if _kind(mention) not in IDEAS | {"spoken"} and not self._is_employer(title, mention)
        ]
        mask = masked(title, [(m.start, m.end) for m in for_work])
        asked = {
            option for ask in self.asks if ask.demand != "in the work" for option in ask.options
        }
        for group in group_choices(mask, for_work):
            if asked.isdisjoint(_names(group)):
                self.asks.append(_Ask(_names(group), "required", quote_around(title)))

    def read(self, statement: Statement) -> None:
        text = statement.text
        if statement.part == "aside" or not (mentions := find_mentions(text)):
            return
        mask = masked(text, [(m.start, m.end) for m in mentions])
        demand = self._demand_of(statement, mask)
        if demand is None or self._describes_employer(text):
            return
        tools_only = self._may_be_blurb(statement, mask) or bool(_WORKING_HOURS.search(mask))
        subjects = subjects_span(text)
        studied = {m.skill for m in mentions if m.start in subjects and _kind(m) == "field"}
        # A feed's algorithms are not the ones that a programmer studies.
        other_sense = {"Algorithms"} if _SOCIAL_MEDIA.search(text) else set()
        kept = [
            mention
            for mention in mentions
            if not (_kind(mention) in IDEAS and (tools_only or mention.start in subjects))
            and mention.skill not in studied | other_sense
            and self._is_asked_for(statement, mask, mention, demand)
        ]
        self.soft_skills += [
            m.skill for m in kept if _kind(m) == "soft" and demand != "in the work"
        ]
        scored = [m for m in kept if _kind(m) not in ("soft", "spoken")]
        if demand == "in the work" and not self.lists_requirements:
            # With nothing else to go on, the tools of the work are what the posting asks for.
            tools = [m for m in scored if _kind(m) not in IDEAS]
            self.asks += _asks_in(text, mask, tools, "required")
        self.asks += _asks_in(text, mask, scored, demand)
        if demand != "in the work" and sum(_kind(m) not in IDEAS for m in scored) >= 2:
            self.unrecognised += unknown_terms(text, mask, longest=2, between_skills=True)

    def _describes_employer(self, text: str) -> bool:
        subject = _IS_A.match(text)
        if not subject or _ABOUT_THE_READER.search(text) or emphasis.asks_of_the_reader(text):
            return False
        return f" {key_of(subject[1])} " in self.company

    def _may_be_blurb(self, statement: Statement, mask: str) -> bool:
        """In prose that asks nothing of the reader, a tool is a fair hint but an idea is not."""
        if statement.part != "unmarked" or statement.bulleted or _THE_WORK.search(mask):
            return False
        if mask.endswith("?") and not emphasis.asks_for_knowledge(mask):
            return True
        if self.lists_requirements:
            return not (emphasis.asks_for_knowledge(mask) and _ABOUT_THE_READER.search(mask))
        if emphasis.asks_of_the_reader(mask) or _ABOUT_THE_READER.search(mask):
            return False
        return bool(_ABOUT_THE_EMPLOYER.match(mask))

    def _demand_of(self, statement: Statement, mask: str) -> _Demand | None:
        if statement.part in ("required", "preferred"):
            return statement.part
        if statement.part == "blurb":
            asks = _ABOUT_THE_READER.search(mask) and emphasis.asks_of_the_reader(mask)
            return "required" if asks and not self.lists_requirements else None
        offer = _AN_OFFER.search(mask)
        only_offers = offer and not emphasis.asks_of_the_reader(mask[: offer.start()])
        if only_offers or _OTHER_PARTIES.search(mask):
            return None
        if statement.part == "unmarked" and not self.lists_requirements:
            return "required"
        if statement.part == "unmarked" and emphasis.asks_for_knowledge(mask):
            return "required" if statement.bulleted else "preferred"
        return "in the work"

    def _is_asked_for(
        self, statement: Statement, mask: str, mention: Mention, demand: _Demand
    ) -> bool:
        if is_denied(mask, mention.start, mention.end):
            return False
        before = mask[max(0, mention.start - 120) : mention.start]
        if statement.part == "unmarked" and _AN_OFFER.search(before):
            return False
        if self._is_employer(statement.text, mention):
            spoken_of = _AS_EMPLOYER.search(before) or mask.startswith(("'s", "’s"), mention.end)
            is_item = statement.bulleted or len(mask) < _ITEM_CHARS
            in_list = statement.part in ("required", "preferred") and is_item
            return not spoken_of and (in_list or emphasis.asks_for_knowledge(before))
        kind = _kind(mention)
        if kind not in IDEAS:
            return True
        if _TEAMS_AHEAD.match(mask, mention.end) or _COLLEAGUES.search(before):
            return False
        if kind in ("field", "industry") or mention.skill == "Programming":
            interest = emphasis.is_only_an_interest(mask, mention.start, mention.end)
            stated = statement.part in ("required", "preferred") or emphasis.asks_for_knowledge(
                mask
            )
            return stated and demand != "in the work" and not interest
        return True

    def _is_employer(self, text: str, mention: Mention) -> bool:
        return f" {key_of(text[mention.start : mention.end])} " in self.company


def _kind(mention: Mention) -> str:
    return catalogue()[mention.skill].kind


def _names(group: list[Mention]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(mention.skill for mention in group))


def _asks_in(text: str, mask: str, mentions: list[Mention], demand: _Demand) -> Iterator[_Ask]:
    for group in group_choices(mask, mentions):
        place = (mask, group[0].start, max(mention.end for mention in group))
        here = demand
        if emphasis.is_only_an_interest(*place):
            here = "preferred" if demand == "required" else demand
        elif emphasis.is_only_wished(*place):
            here = "preferred"
        elif demand != "preferred" and emphasis.is_insisted_on(*place):
            here = "required"
        yield _Ask(_names(group), here, quote_around(text, group[0].start, group[0].end))


def _without_stray_ideas(asks: list[_Ask]) -> list[_Ask]:
    """A long account of the work touches many topics. Only those that it dwells on stay."""
    ideas = Counter(
        ask.options
        for ask in asks
        if ask.demand == "in the work" and catalogue()[ask.options[0]].kind in IDEAS
    )
    stray = {options for options, _ in ideas.most_common()[_MOST_IDEAS_FROM_THE_WORK:]}
    if len({ask.options for ask in asks} - set(ideas)) >= _ENOUGH_TO_GO_ON:
        stray |= {options for options, count in ideas.items() if count == 1}
    return [ask for ask in asks if ask.demand != "in the work" or ask.options not in stray]


def _merge(asks: list[_Ask]) -> list[Requirement]:
    """Each thing once, at its highest demand. Required comes first, in the posting's order."""
    strongest: dict[frozenset[str], _Ask] = {}
    for ask in sorted(asks, key=lambda ask: -_RANK[ask.demand]):
        strongest.setdefault(frozenset(ask.options), ask)
    by_option: dict[str, list[_Ask]] = {}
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


def _requirement(ask: _Ask) -> Requirement:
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


def _covers(other: _Ask, ask: _Ask) -> bool:
    """Whether `ask`, which shares a skill with `other` or follows from it, adds nothing."""
    if other is ask or _RANK[other.demand] < _RANK[ask.demand]:
        return False
    if ask.demand == "in the work" and other.demand != "in the work":
        return True
    if set(other.options) < set(ask.options):
        # "Django or FastAPI" says more than the "Backend development" that would also do.
        return other.options != ask.options[-1:] or catalogue()[other.options[0]].kind not in IDEAS
    is_spelt_out = ask.options == other.options[-1:] and _is_umbrella(ask.options[0])
    if is_spelt_out and _requirement(other).general:
        return True
    return len(ask.options) == 1 and ask.options[0] not in other.options
