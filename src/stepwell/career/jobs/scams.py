"""Signs that a posting is a scam, each with the words that show it."""

import re
from typing import Literal

from pydantic import BaseModel

from stepwell.text._negation import is_negated
from stepwell.text._sentences import quote_around, split_sentences

Sign = Literal["fee", "deposit", "messaging_app"]

_MONEY = r"(?:(?:₹|\$|€|£|\brs\.?|\binr|\busd) ?\d[\d,]*|\d[\d,]* ?(?:/-|rs\b|inr\b|rupees))"
_APP = r"(?:whats ?app|telegram|wechat)"
_SIGNS: dict[Sign, re.Pattern[str]] = {
    "deposit": re.compile(
        r"\b(?:security|refundable|caution|laptop|equipment|training) (?:deposit|amount|money)\b"
        rf"|\b(?:pay|submit) an? (?:\w+ )?deposit\b|\bdeposit (?:of )?{_MONEY}",
        re.I,
    ),
    "fee": re.compile(
        r"\b(?:registration|application|processing|training|joining|enrol?lment|onboarding|kit"
        r"|internship|certificat(?:e|ion)|verification|interview|placement|nominal|one[- ]time)"
        r" (?:fees?|charges?)\b"
        rf"|\b(?:you|candidates?|applicants?|interns?|students?) "
        rf"(?:\w+ ){{0,3}}pay (?:\w+ ){{0,4}}{_MONEY}"
        rf"|^\W*(?:please )?pay {_MONEY} (?:to|for|as|before|via)\b|\bfees?(?: of|:| is)? {_MONEY}",
        re.I,
    ),
    "messaging_app": re.compile(
        rf"\b(?:apply|contact|message|dm|text|ping|reach|send|share|interviews?)\b[^.]{{0,50}}"
        rf"\b(?:on|via|through|over|to|at) (?:our )?{_APP}\b"
        rf"|\b{_APP} (?:only|us|me|your (?:cv|resume))\b|\bonly (?:\w+ )?{_APP}\b"
        rf"|\b{_APP}\W{{1,3}}(?:(?:at|on|number|no)\W+)?\+?\d[\d -]{{7}}|\bwa\.me/"
        r"|\b(?:apply|contact|message|dm|send)\b.{0,50}\bt\.me/",
        re.I,
    ),
}
_WORTH_READING = re.compile(r"fee|charge|deposit|amount|money|pay|whats ?app|telegram|wechat|\.me/")
# Honest employers warn of scams, pay such costs themselves, or handle them as their business.
_HONEST = re.compile(
    r"\b(?:scam\w*|fraud\w*|beware|reimburs\w+|waived?|cover(?:s|ed)?|paid (?:for )?by"
    r"|customers?|clients?|merchants?|tenants?|residents?|prospects?|leads|users)\b",
    re.I,
)
_OTHER_CONTACT = re.compile(r"\w@\w+\.\w|\bapply (?:at|on|through|via) (?:https?:|our (?:web|car))")


class ScamSign(BaseModel):
    sign: Sign
    quote: str


def scam_signs(text: str) -> list[ScamSign]:
    """The first instance of each sign."""
    found: dict[Sign, ScamSign] = {}
    for line in text.splitlines():
        if not _WORTH_READING.search(line.lower()):
            continue
        for sentence in (each for part in line.split("; ") for each in split_sentences(part)):
            for sign, pattern in _SIGNS.items():
                match = None if sign in found else pattern.search(sentence)
                if match and _is_meant(sentence, match) and _stands(sign, sentence, text):
                    found[sign] = ScamSign(sign=sign, quote=quote_around(sentence, *match.span()))
    return list(found.values())


def _is_meant(sentence: str, match: re.Match[str]) -> bool:
    return not (is_negated(sentence, *match.span()) or _HONEST.search(sentence))


def _stands(sign: Sign, sentence: str, text: str) -> bool:
    """A messaging app is a sign only when it is the one way to apply."""
    return sign != "messaging_app" or "only" in sentence.lower() or not _OTHER_CONTACT.search(text)
