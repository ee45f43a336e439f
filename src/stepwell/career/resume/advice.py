"""Specific advice on one bullet, by rule."""

import re
from typing import Literal

from pydantic import BaseModel

from stepwell.documents.review._bullet_faults import (
    LONGEST_WORDS,
    has_figure,
    question_for,
    weak_opening,
)

_FIRST_PERSON = re.compile(r"(?:^|[.,] | and )(?:I|[Ww]e)\s|\b[Mm]y\s")


class BulletAdvice(BaseModel):
    kind: Literal["weak_verb", "no_outcome", "too_long", "first_person"]
    text: str


def advise(bullet: str) -> list[BulletAdvice]:
    advice = []
    if weak := weak_opening(bullet):
        advice.append(BulletAdvice(kind="weak_verb", text=weak[1]))
    if not has_figure(bullet):
        text = f"It gives no figure. {question_for(bullet)}"
        advice.append(BulletAdvice(kind="no_outcome", text=text))
    if (words := len(bullet.split())) > LONGEST_WORDS:
        text = f"It has {words} words. Cut it to {LONGEST_WORDS} or fewer, with one idea."
        advice.append(BulletAdvice(kind="too_long", text=text))
    if _FIRST_PERSON.search(bullet):
        text = "Leave out “I”, “we” and “my”, and start with the verb."
        advice.append(BulletAdvice(kind="first_person", text=text))
    return advice
