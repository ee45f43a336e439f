"""What each sentence of a posting asks of the reader, and how firmly."""

import re
from collections.abc import Iterator

from stepwell.skills import emphasis
from stepwell.skills._merging import Ask, Demand
from stepwell.skills._studies import subjects_span
from stepwell.skills._topics import (
    ABOUT_THE_READER,
    OTHER_PARTIES,
    describes_employer,
    is_a_notice,
    names_colleagues,
)
from stepwell.skills._unrecognised import names_to_know, terms_asked_for
from stepwell.skills.catalogue import IDEAS
from stepwell.skills.choices import group_choices
from stepwell.skills.conditions import states_a_condition
from stepwell.skills.mentions import Mention, find_mentions
from stepwell.skills.outline import Statement
from stepwell.text._negation import is_denied
from stepwell.text._sentences import masked, quote_around
from stepwell.text._words import has_phrase, key_of

_ITEM_WORDS = 3

_THE_WORK = re.compile(r"\b(?:you(?:['’]ll| will)|(?:role|internship) involves)\b", re.I)
_ABOUT_THE_EMPLOYER = re.compile(
    r"\W*(?:we|our|at \w+,? we|founded|\S+(?: \S+)? is (?:an?|the))\b", re.I
)
_SOCIAL_MEDIA = re.compile(r"\b(?:social media|instagram|tiktok|youtube)\b", re.I)
_WORKING_HOURS = re.compile(r"\b(?:hours|days) (?:per|a) week\b", re.I)
_IN_A_SKILL = re.compile(r" (?:with|in|using) §+\W*$", re.I)
_SHOULD = re.compile(r"\b(?:should|must|expect(?:ed to)?|needs? to)\b", re.I)
_AN_OFFER = re.compile(r"\bwe (?:also )?offer\b|\b(?:stipend|perks|vouchers?)\b", re.I)
# "For a backend internship: ..." binds only those who choose it.
_FOR_ONE_TRACK = re.compile(
    r"(?:for|if (?:you are |you['’]re )?applying (?:for|to)) (?:an? |the |our )?§[§ /]*"
    r"(?:internship|role|track|position|team)s? ?[:,]",
    re.I,
)
_AS_EMPLOYER = re.compile(r"\b(?:at|join|about|joining|for|why|follow|to) $", re.I)


class AskReader:
    def __init__(
        self, company: str | None, lists_requirements: bool, plain_words: frozenset[str]
    ) -> None:
        self.plain_words = plain_words
        self.company = key_of(company or "")
        self.lists_requirements = lists_requirements
        self.asks: list[Ask] = []
        # The tools that the firm speaks of as its own. They are a wish if nothing is asked for.
        self.hints: list[Ask] = []
        self.has_ended = False
        self.soft_skills: list[str] = []
        self.unrecognised: list[str] = []

    def read_title(self, title: str) -> None:
        for_work = [
            mention
            for mention in find_mentions(title, plain_words=self.plain_words)
            if mention.kind not in IDEAS | {"spoken"} and not self._is_employer(title, mention)
        ]
        mask = masked(title, [(m.start, m.end) for m in for_work])
        asked = {
            option for ask in self.asks if ask.demand != "in the work" for option in ask.options
        }
        for group in group_choices(mask, for_work):
            if asked.isdisjoint(_names(group)):
                self.asks.append(Ask(_names(group), "required", quote_around(title)))

    def read(self, statement: Statement) -> None:
        text = statement.text
        self.has_ended |= bool(self.asks) and statement.says_how_to_apply
        if statement.part == "aside":
            return
        mentions = find_mentions(text, expected=statement.is_asking, plain_words=self.plain_words)
        mask = masked(text, [(m.start, m.end) for m in mentions])
        demand = self._demand_of(statement, mask)
        # What trails the link to apply is most often an advert.
        is_trailing = self.has_ended and statement.part == "unmarked" and not statement.bulleted
        is_to_the_reader = emphasis.asks_of_the_reader(mask) or ABOUT_THE_READER.search(mask)
        if demand is None or (is_trailing and not is_to_the_reader):
            return
        if describes_employer(statement, mask, self.company):
            tools = [m for m in mentions if m.kind not in IDEAS | {"spoken"}]
            own = [m for m in tools if self._is_asked_for(statement, mask, m, "required")]
            self.hints += _asks_in(text, mask, own, "preferred") if demand == "required" else ()
            return
        if statement.part != "duties":
            self._note_unknown_terms(statement, mask)
        if not mentions:
            return
        tools_only = self._may_be_blurb(statement, mask) or bool(_WORKING_HOURS.search(mask))
        subjects = subjects_span(text)
        studied = {m.skill for m in mentions if m.start in subjects and m.kind == "field"}
        # A feed's algorithms are not the ones that a programmer studies.
        other_sense = {"Algorithms"} if _SOCIAL_MEDIA.search(text) else set()
        kept = [
            mention
            for mention in mentions
            if not (mention.kind in IDEAS and (tools_only or mention.start in subjects))
            and mention.skill not in studied | other_sense
            and self._is_asked_for(statement, mask, mention, demand)
        ]
        self.soft_skills += [m.skill for m in kept if m.kind == "soft" and demand != "in the work"]
        scored = [m for m in kept if m.kind not in ("soft", "spoken")]
        # "Programming with SQL" asks for SQL, and for no other programming.
        scored = [
            m for m in scored if m.skill != "Programming" or not _IN_A_SKILL.match(mask, m.end)
        ]
        if demand == "in the work" and not self.lists_requirements:
            # With nothing else to go on, the tools of the work are what the posting asks for.
            tools = [m for m in scored if m.kind not in IDEAS]
            self.asks += _asks_in(text, mask, tools, "required")
        self.asks += _asks_in(text, mask, scored, demand)

    def _note_unknown_terms(self, statement: Statement, mask: str) -> None:
        text = statement.text
        terms = list(terms_asked_for(text, mask, is_listed=statement.is_asking))
        if terms and states_a_condition(statement):
            # Among towns, months and degrees, only "knowledge of X" is sure to be a skill.
            subjects = subjects_span(text)
            terms = [x for x in names_to_know(text, mask) if text.find(x) not in subjects]
        self.unrecognised += (term for term in terms if not has_phrase(self.company, term))

    def _may_be_blurb(self, statement: Statement, mask: str) -> bool:
        """In prose that asks nothing of the reader, a tool is a fair hint but an idea is not."""
        if statement.part != "unmarked" or statement.bulleted or _THE_WORK.search(mask):
            return False
        if mask.endswith("?") and not emphasis.asks_for_knowledge(mask):
            return True
        if self.lists_requirements:
            asks = emphasis.asks_for_knowledge(mask) or _SHOULD.search(mask)
            is_firm = emphasis.is_insisted_on(mask, 0, 0) or "expect" in mask.lower()
            return not (asks and (is_firm or ABOUT_THE_READER.search(mask)))
        if emphasis.asks_of_the_reader(mask) or ABOUT_THE_READER.search(mask):
            return False
        return bool(_ABOUT_THE_EMPLOYER.match(mask))

    def _demand_of(self, statement: Statement, mask: str) -> Demand | None:
        if statement.part in ("required", "preferred"):
            return "preferred" if _FOR_ONE_TRACK.match(mask) else statement.part
        if statement.part == "blurb":
            asks = ABOUT_THE_READER.search(mask) and emphasis.asks_of_the_reader(mask)
            return "required" if asks and not self.lists_requirements else None
        offer = _AN_OFFER.search(mask)
        only_offers = offer and not emphasis.asks_of_the_reader(mask[: offer.start()])
        if only_offers or OTHER_PARTIES.search(mask) or is_a_notice(mask):
            return None
        if statement.part == "unmarked" and not self.lists_requirements:
            return "required"
        if statement.part == "unmarked" and emphasis.asks_for_knowledge(mask):
            return "required" if statement.bulleted or _SHOULD.search(mask) else "preferred"
        return "in the work"

    def _is_asked_for(
        self, statement: Statement, mask: str, mention: Mention, demand: Demand
    ) -> bool:
        if is_denied(mask, mention.start, mention.end) and not (
            emphasis.is_still_welcome(mask, mention.end)
            or emphasis.is_indispensable(mask, mention.start)
        ):
            return False
        before = mask[max(0, mention.start - 120) : mention.start]
        if statement.part == "unmarked" and _AN_OFFER.search(before):
            return False
        if self._is_employer(statement.text, mention):
            spoken_of = _AS_EMPLOYER.search(before) or mask.startswith(("'s", "’s"), mention.end)
            is_item = statement.bulleted or len(re.findall(r"\w+", mask)) <= _ITEM_WORDS
            in_list = statement.is_asking and is_item
            return not spoken_of and (in_list or emphasis.asks_for_knowledge(before))
        if mention.kind not in IDEAS:
            return True
        if names_colleagues(mask, before, mention.end):
            return False
        if mention.kind in ("field", "industry") or mention.skill == "Programming":
            interest = emphasis.is_only_an_interest(mask, mention.start, mention.end)
            stated = statement.is_asking or emphasis.asks_for_knowledge(mask)
            return stated and demand != "in the work" and not interest
        return True

    def _is_employer(self, text: str, mention: Mention) -> bool:
        return has_phrase(self.company, text[mention.start : mention.end])


def _names(group: list[Mention]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(mention.skill for mention in group))


def _asks_in(text: str, mask: str, mentions: list[Mention], demand: Demand) -> Iterator[Ask]:
    for group in group_choices(mask, mentions):
        place = (mask, group[0].start, max(mention.end for mention in group))
        here = demand
        if emphasis.is_only_an_interest(*place):
            here = "preferred" if demand == "required" else demand
        elif emphasis.is_only_wished(*place) or (
            is_denied(*place) and emphasis.is_still_welcome(mask, place[2])
        ):
            here = "preferred"
        elif emphasis.is_insisted_on(*place) and (
            demand != "preferred" or emphasis.is_indispensable(*place[:2])
        ):
            here = "required"
        yield Ask(_names(group), here, quote_around(text, group[0].start, group[0].end))
