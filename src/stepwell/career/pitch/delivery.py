"""Length, pace and filler words. Only the words and the clock are used, never the voice."""

import re
from collections import Counter
from typing import Literal

from pydantic import BaseModel, Field

GOOD_WORDS = (80, 200)
GOOD_PACE = (110, 170)
_USUAL_PACE = 140
# Outside these, the text cannot be what was said in that time, or is too little to go by.
_FASTEST_PACE = 300
_FEWEST_SECONDS = 5

_FILLER = re.compile(
    r"(?<![\w-])(?:u+m+|u+h+m*|erm?|a+h+|hm+|basically|actually|literally|like|you know|I mean"
    r"|(?:kind|sort) of)(?![\w-])",
    re.IGNORECASE,
)
# For a filler that is also an ordinary word: what before it, or after it, shows that it is meant.
_MEANT = {
    "like": (
        r"\b(?:I|we|you|they|would|really|also|to|not|\w+n't|\w+'d|(?:look|feel|seem)s?|felt) $",
        r"(?!,|\.\.\.|…| (?:I|u+[mh]+|you know)\b)",
    ),
    "you know": (r"\b(?:do|did|as|if|let|that|what) $", r" (?:how|what|that|about|me|it|the)\b"),
    "i mean": (r"\b(?:what|that|this) $", r" (?:to|it|that|by)\b"),
    "kind of": (r"\b(?:an?|the|this|that|what|which|any|some|every|same|new|right) $", r"(?!)"),
}
_MEANT["sort of"] = _MEANT["kind of"]


class FillerCount(BaseModel):
    word: str
    times: int


class IntroductionPace(BaseModel):
    words_a_minute: int
    verdict: Literal["slow", "good", "fast"]
    good_range: list[int] = list(GOOD_PACE)


class IntroductionDelivery(BaseModel):
    words: int
    length: Literal["short", "good", "long"]
    good_range: list[int] = list(GOOD_WORDS)
    seconds: int = Field(description="Measured if there is a pace, and otherwise an estimate.")
    pace: IntroductionPace | None = Field(description="Null unless it was spoken.")
    fillers: list[FillerCount]


def count_words(text: str) -> int:
    return sum(any(map(str.isalnum, word)) for word in text.split())


def measure_delivery(text: str, seconds: float | None) -> IntroductionDelivery:
    words = count_words(text)
    pace = _pace(words, seconds) if seconds else None
    return IntroductionDelivery(
        words=words,
        length="short" if words < GOOD_WORDS[0] else "long" if words > GOOD_WORDS[1] else "good",
        seconds=round(seconds if pace and seconds else 60 * words / _USUAL_PACE),
        pace=pace,
        fillers=[FillerCount(word=word, times=n) for word, n in _fillers(text).most_common()],
    )


def _pace(words: int, seconds: float) -> IntroductionPace | None:
    if seconds < _FEWEST_SECONDS or (rate := round(60 * words / seconds)) > _FASTEST_PACE:
        return None
    return IntroductionPace(
        words_a_minute=rate,
        verdict="slow" if rate < GOOD_PACE[0] else "fast" if rate > GOOD_PACE[1] else "good",
    )


def _fillers(text: str) -> Counter[str]:
    text = " ".join(text.replace("’", "'").split())
    counts: Counter[str] = Counter()
    for found in _FILLER.finditer(text):
        word = found[0].lower()
        if word in _MEANT:
            before, after = (re.compile(pattern, re.IGNORECASE) for pattern in _MEANT[word])
            near = max(0, found.start() - 20)
            if before.search(text, near, found.start()) or after.match(text, found.end()):
                continue
        elif found[0] in ("ER", "ERM", "UM"):  # An ER diagram is no hesitation.
            continue
        elif word.startswith(("u", "ah", "hm")):
            word = re.sub(r"(.)\1+", r"\1", word)
        counts[word.replace("i mean", "I mean")] += 1
    return counts
