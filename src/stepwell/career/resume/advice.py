"""Specific advice on one bullet, by rule."""

import re
from typing import Literal

from pydantic import BaseModel

LONGEST_WORDS = 30

_WEAK_OPENINGS = {
    r"(?:was )?(?:responsible for|in charge of|tasked with)|duties included": (
        "names a duty, not a deed. Start with what you did, such as Built, Tested or Ran."
    ),
    r"work(?:ed|ing) (?:on|with|in|as)|did|handled|dealt with|performed|did work on": (
        "does not say what you did. Did you build, fix, test or design it?"
    ),
    r"help(?:ed|ing)|assist(?:ed|ing)|(?:was )?(?:involved in|part of)|participated in|took part"
    r"(?: in)?": "hides your part. Name the piece that was yours.",
    r"us(?:ed|ing)|utili[sz]ed|leveraged": (
        "leads with the tool. Lead with what you made with it."
    ),
    r"learn(?:ed|t)|gained|got|familiar with|exposed to|explored|studied|attended": (
        "says what you received. Say what you made or changed with it."
    ),
}
_FIGURE = re.compile(
    r"(?<![\w.-])(?!(?:19|20)\d\d\b(?! (?:users|students|people)))\d(?![dD]\b|FA\b)"
    r"|\b(?:two|three|four|five|six|seven|eight|nine|ten|twelve|dozens?|hundreds?|thousands?"
    r"|millions?|half|halv\w+|doubl\w+|tripl\w+|twice|first (?:place|prize))\b",
    re.IGNORECASE,
)
_VERSION = re.compile(
    r"\b(?:[A-Z][\w+#.]*|v) ?\d{1,2}(?:\.\d+)*(?=$|[.,;)] ?(?!\d)| (?:and|to|with)\b)"
)
_FIRST_PERSON = re.compile(r"(?:^|[.,] | and )(?:I|[Ww]e)\s|\b[Mm]y\s")
# The first that matches chooses the question.
_QUESTIONS = {
    r"optimi[sz]|speed|sped|faster|latency|performance|cach|index": (
        "How long did it take before, and how long after?"
    ),
    r"automat|script|pipeline": "How much time does it save, or how often does it run?",
    r"\btest|\bbugs?\b|\bfix|debug": "How many tests or bugs, or what coverage did you reach?",
    r"\bmodel|classif|predict|train(?:ed|ing) an?": "How accurate was it, and on how much data?",
    r"taught|teach|tutor|mentor|\bled\b|organi[sz]|coordinat|manag": "How many people took part?",
    r"reduc|\bcut\b|increas|improv|\bsav|grew|rais|boost": "By how much?",
    r"analy[sz]|\bdata|report|chart|dashboard": "How much data was it, and who used the result?",
    r"": "How many people used it, or how much did it handle?",
}


class BulletAdvice(BaseModel):
    kind: Literal["weak_verb", "no_outcome", "too_long", "first_person"]
    text: str


def advise(bullet: str) -> list[BulletAdvice]:
    advice = []
    opening = re.sub(r"^(?:I|We) ", "", bullet)
    for pattern, fault in _WEAK_OPENINGS.items():
        if weak := re.match(rf"(?:{pattern})\b", opening, re.IGNORECASE):
            advice.append(BulletAdvice(kind="weak_verb", text=f"“{weak[0]}” {fault}"))
            break
    # The first word is left alone, as "Taught 30" is no version number.
    first, _, rest = bullet.partition(" ")
    if not _FIGURE.search(f"{first} {_VERSION.sub('', rest)}"):
        question = next(q for cue, q in _QUESTIONS.items() if re.search(cue, bullet, re.IGNORECASE))
        advice.append(BulletAdvice(kind="no_outcome", text=f"It gives no figure. {question}"))
    if (words := len(bullet.split())) > LONGEST_WORDS:
        text = f"It has {words} words. Cut it to {LONGEST_WORDS} or fewer, with one idea."
        advice.append(BulletAdvice(kind="too_long", text=text))
    if _FIRST_PERSON.search(bullet):
        text = "Leave out “I”, “we” and “my”, and start with the verb."
        advice.append(BulletAdvice(kind="first_person", text=text))
    return advice
