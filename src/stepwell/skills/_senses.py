"""When a skill's name means something else: an address, a proper name, money, another trade."""

import re
from dataclasses import dataclass

from stepwell.skills._spotting import Spot
from stepwell.skills._support import TRADE_WORD
from stepwell.skills.catalogue import IDEAS
from stepwell.text._lexicon import word_file
from stepwell.text._words import any_of, phrases_in

_SENSES = word_file("skills/senses")
_NAMES = _SENSES["proper_names"]
_CURRENCIES = phrases_in(_SENSES["currencies"])
_ALWAYS_A_NAME = phrases_in(_NAMES["always"])
_ENDS_A_NAME = _ALWAYS_A_NAME | phrases_in(_NAMES["after_plain_words"])
_CUES_IN_A_POSTING = 2
OF_PROGRAMS = ("language", "framework", "database")

_ADDRESS_BEFORE = re.compile(r"(?:://|www\.|\w@|\.(?:com|org|io|in|dev)/)[^\s,|]*$", re.I)
_ADDRESS_AFTER = re.compile(
    r"[\w.-]*@\w|\.(?:com|org|dev|io/|me|co)\b|://| ?[:–-]? ?https?://", re.I
)
_CAPITALISED_RUN = re.compile(r"(?: [A-Z][\w.]*){1,5}")
_A_CLUB = re.compile(r" (?:club|society|fest)\b", re.I)
_DESCRIBED = re.compile(
    r"(?: ?['’]?\d[\dk.]*)?['’\"”]?(?:,? ?\(|, | [-–—] )(?:the|an?|our|my|college|annual)\b"
    rf"(?: (?!for\b|of\b|at\b)[\w'’-]+){{0,4}} {any_of(_NAMES['described_as'])}(?! \w+(?<!at|of"
    r"|in)\b)",
    re.I,
)
_CALLED = re.compile(rf"(?:{any_of(_NAMES['described_as'])}|called|named) ['‘\"“]?$", re.I)
_OF_A_PLACE = re.compile(rf"{any_of(_NAMES['of_places'])} $", re.I)
_EXAM_AFTER = re.compile(rf"['’]?[ (-]{{1,2}}{any_of(_NAMES['exams'])}", re.I)
_EXAM_BEFORE = re.compile(rf"{any_of(_NAMES['exams'])}[ '‘-]{{1,2}}$", re.I)
_AMOUNT_BEFORE = re.compile(r"(?:[$₱]\s?\d[\d,.]*k?|\d[, ]\d{3}|\d{2}k|(?<!\d)[3-9]\d{2,5}) ?\(?$")
_AMOUNT_AFTER = re.compile(
    r" ?(?:(?:/|per |an? )(?:h(?:ou)?r|month|week|year)|\$ ?\d|\d{1,3}[, ]\d{3}\b|\d+k\b"
    r"|[1-9]\d0\b|[1-9]\d[05]0\b"
    r"|[\d.]+ ?(?:/|per |an? (?:ho|mo)))"
)
_MONEY = re.compile(
    r"[$₱]|\b(?:usd|inr|eur|gbp|aud|dollars?|pesos?|currency|(?:re)?paid in"
    r"|amounts? (?:are )?in)\b",
    re.I,
)
_KNOWING = re.compile(r"experien|know|skill|famili|profici|using|§", re.I)
# After a field's name, these make it the name of a job or of a team.
_PEOPLE_WORD = re.compile(
    r"(?: ?/ ?\w+)?(?: (?:software|web|test|product))?[ -](?:developer|engineer|designer|manager"
    r"|analyst|architect|lead(?:er)?|specialist|consultant|scientist|researcher|intern|colleague"
    r"|master|squad|expert|professional|team|department|group|division|unit(?! test)"
    r"|company(?! size| type)"
    r"|companie|start-?up|firm)s?\b",
    re.I,
)
_OURS = re.compile(r"\b(?:with|alongside|by) (?:our|the) $", re.I)
_COLLEAGUES = re.compile(r" (?:developers|engineers|team|experts)\b", re.I)
_HEAD_OF = re.compile(r"\b(?:head|director|vp|leader|pioneer)s? (?:of|in) $", re.I)
_OF_A_COUNTRY = re.compile(
    r" (?:culture|market|compan|citizen|law|government|office|classes|lessons|nadu|medium"
    r"|(?:language )?courses)",
    re.I,
)


@dataclass(frozen=True)
class _Trade:
    words: frozenset[str]
    cue: re.Pattern[str]


_TRADES = [
    _Trade(phrases_in(each["words"]), re.compile(any_of(each["cues"]), re.I))
    for each in _SENSES["trades"]
]


def is_in_address(spot: Spot) -> bool:
    return bool(_ADDRESS_AFTER.match(spot.after) or _ADDRESS_BEFORE.search(spot.before))


def names_people(spot: Spot) -> bool:
    if _OURS.search(spot.before) and _COLLEAGUES.match(spot.after):
        return True
    return spot.skill.kind in IDEAS and bool(
        _PEOPLE_WORD.match(spot.after) or _HEAD_OF.search(spot.before)
    )


def is_proper_name(spot: Spot) -> bool:
    """Part of the name of an exam, a fest, a club, a firm or a place."""
    before, after = spot.before, spot.after
    if spot.skill.kind == "spoken":
        return bool(_OF_A_COUNTRY.match(after))
    if spot.written.islower():
        return False
    is_short = spot.is_ambiguous and len(spot.written) <= 3
    if is_short and (_EXAM_AFTER.match(after) or _EXAM_BEFORE.search(before)):
        return True
    if _DESCRIBED.match(after) or (spot.is_ambiguous and _CALLED.search(before)):
        return True
    if spot.skill.kind == "language" and _OF_A_PLACE.search(before):
        return True
    if _A_CLUB.match(after) and not TRADE_WORD.search(after[:24]):
        return True
    run = _CAPITALISED_RUN.match(after)
    # "Flutter Hostel App" is a project, and in capitals throughout, nothing stands out as a name.
    if run is None or TRADE_WORD.search(run[0]) or (before[-12:] + after).isupper():
        return False
    ends = _ENDS_A_NAME if spot.is_ambiguous else _ALWAYS_A_NAME
    return any(word.rstrip(".").lower() in ends for word in run[0].split()[:3])


def is_money(spot: Spot) -> bool:
    if spot.written.lower() not in _CURRENCIES:
        return False
    before, after = spot.before.rpartition("\n")[2], spot.after.partition("\n")[0]
    if _AMOUNT_BEFORE.search(before) or _AMOUNT_AFTER.match(after):
        return True
    is_skill = _KNOWING.search(before + after) or TRADE_WORD.match(after)
    return bool(_MONEY.search(before + after)) and not is_skill


def is_of_another_trade(spot: Spot, plain_words: frozenset[str]) -> bool:
    """`plain_words` are those that the whole posting has settled."""
    word = spot.written.lower()
    if not (trades := [trade for trade in _TRADES if word in trade.words]):
        return False
    near = spot.before.rpartition("\n")[2] + spot.after.partition("\n")[0]
    is_plain = word in plain_words or any(trade.cue.search(near) for trade in trades)
    return is_plain and not TRADE_WORD.match(spot.after)


def plain_words_of(text: str, software_skills: int) -> frozenset[str]:
    """The names that are plain words in a posting which is more about a trade than about code."""
    return frozenset().union(
        *(
            trade.words
            for trade in _TRADES
            if len({cue.lower() for cue in trade.cue.findall(text)})
            >= max(_CUES_IN_A_POSTING, software_skills + 1)
        )
    )
