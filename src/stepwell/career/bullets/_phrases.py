"""The answers on tools, people and size, as phrases that read on from the deed."""

import re
from dataclasses import dataclass
from itertools import pairwise

from stepwell.career.bullets._deeds import Deed
from stepwell.career.bullets._nouns import (
    head_of,
    is_plural,
    is_surely_counted,
    name_in,
    sign,
    with_article,
    with_inner_articles,
)
from stepwell.documents.review._bullet_faults import has_figure
from stepwell.documents.review._capitals import as_usually_spelt
from stepwell.documents.review._spelling import dictionary
from stepwell.skills.catalogue import catalogue
from stepwell.skills.mentions import find_mentions
from stepwell.text._wording import listed
from stepwell.text._words import has_phrase, key_of

_BEFORE_TOOLS = re.compile(
    r"(?i)^(?:(?:I|we|it) )?(?:(?:have|was|is|mostly|mainly|only|just) )*"
    r"(?:(?:made|built|did|done|wrote|coded)(?: it)? )?(?:used|uses?|using|in|on|by|with|through) "
)
_BEFORE_PEOPLE = re.compile(
    r"(?i)^(?:(?:it|this|I|we) \w+ (?:it |this )?)?(?:(?:mainly|mostly|just|only) )?(?:for|to) "
)
_BEFORE_SIZE = re.compile(
    r"^(?:(?:it|there) (?:has|had|is|was|are|were)|only|just|(?:I|we)(?! were)) "
)
_COUNT = r"(?:(?:about|around|over|nearly|roughly|more than|approx\.?) )?[\d,.]+[kK]?\+?"
_COUNTED = re.compile(rf"({_COUNT})(?: (\w+(?: \w+)?))?")
_TEAM = re.compile(
    r"(?:(?:we were |in )?an? |we were )?(?:(?:team|group) of (?P<of>\w+)(?: \w+)?"
    r"|(?P<count>\w+)[ -](?:members?|people|person) (?:team|group|in (?:the|our|a) (?:team|group)))"
)
_SPAN = re.compile(rf"(?:for |took |it took )?({_COUNT} (?:day|week|month)s?)")
_PEOPLE = re.compile(r"\b(?:users?|students|people|members|kids|children|clients|teachers|staff)\b")
_UNCOUNTABLE = re.compile(r"(?:my|our|an?|all|some|in|on|with|out) |(?:the )?\S+['’]s|\d")


def tools_of(answer: str, deed: Deed) -> str:
    """With its preposition, and without what the deed has named already."""
    text = _BEFORE_TOOLS.sub("", answer)
    for one, other in reversed(list(pairwise(find_mentions(text, expected=True)))):
        if text[one.end : other.start] == " ":
            text = f"{text[: one.end]},{text[one.end :]}"
    items = [x.strip() for x in re.split(r",? and |[,;] ?(?![^(]*\))| \+ ", text) if x.strip()]
    # Beside sticks, "glue" is not Amazon's.
    is_software = bool(find_mentions(text)) or all(map(catalogue().find, items))
    new = [_as_a_tool(x, is_software) for x in items if not has_phrase(key_of(deed.thing), x)]
    is_with = re.search(r"^with |volunteers|friends|team", answer) or " using " in deed.thing
    return f"{'with' if is_with else 'using'} {listed(new)}" if new else ""


def _as_a_tool(item: str, is_software: bool) -> str:
    skill = catalogue().find(item)
    is_a_program = is_software or item not in dictionary() or (skill and skill.field == "business")
    item = as_usually_spelt(item) if is_a_program else item
    is_common = item.islower() and is_surely_counted(head_of(item)) and not skill
    return with_article(item, "a") if is_common and len(item.split()) < 4 else item


def _whom_of(answer: str, deed: Deed) -> str:
    text = "" if sign("for_nobody").search(answer) else _BEFORE_PEOPLE.sub("", answer)
    # "My uncle's shop" cannot lose its "my".
    own = re.match(r"(?:my|our) (?:own )?(.+)", text)
    if own and sign("groups").search(own[1].split(" ")[0].removesuffix("'s")):
        text = f"the {own[1]}"
    said = set(key_of(deed.thing.partition(" for ")[2]).split()) - {"the", "a", "of", "our", "my"}
    is_said = said & set(key_of(text).split()) or has_phrase(
        key_of(deed.thing), text.removeprefix("the ")
    )
    return "" if is_said else with_inner_articles(with_article(text, "the"))


@dataclass(frozen=True)
class Scope:
    """Each may be empty."""

    thing: str
    """The deed's, with its size."""
    whom: str
    team: str


def scope_of(deed: Deed, whom: str, size: str) -> Scope:
    """A size goes into the phrase that it counts, or else into brackets."""
    thing, whom = deed.thing, _whom_of(whom, deed)
    team = ", as part of a team" if deed.is_shared else ""
    size = _BEFORE_SIZE.sub("", size) if has_number(size) else ""
    counted = _COUNTED.fullmatch(size)

    def is_counted(phrase: str) -> bool:
        fits = counted and f" {name_in(phrase).lower()}".endswith(
            f" {(counted[2] or head_of(phrase)).lower()}"
        )
        return bool(fits) and is_plural(head_of(phrase)) and not _UNCOUNTABLE.match(phrase)

    if found := _TEAM.fullmatch(size):
        team = f", in a team of {found['of'] or found['count']}"
    elif found := _SPAN.fullmatch(size):
        team += f" over {found[1]}"
    elif counted and is_counted(whom):
        whom = f"{counted[1]} {whom.removeprefix('the ')}"
    elif counted and is_counted(thing):
        thing = f"{counted[1]} {thing.removeprefix('the ')}"
    elif size and not (counted and counted[2] is None) and not has_phrase(key_of(thing), size):
        is_of_them = whom and _PEOPLE.search(size)
        thing, whom = (thing, f"{whom} ({size})") if is_of_them else (f"{thing} ({size})", whom)
    word = (
        "to"
        if deed.verb in ("taught", "explained", "presented", "sold") and " to " not in thing
        else "for"
    )
    return Scope(
        thing, whom if re.match(r"$|(?:under|at|in|with) ", whom) else f"{word} {whom}", team
    )


def has_number(text: str) -> bool:
    """In an answer on size, 2000 is no year."""
    return has_figure(text) or any(map(str.isdigit, text))
