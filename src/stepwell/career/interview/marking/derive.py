"""Makes a rubric for a question that has only a reference answer."""

import itertools
import math

from stepwell.career.interview.marking import lexicon
from stepwell.career.interview.marking.words import Word, meanings, read, sentences
from stepwell.career.questions._question import Misconception, Point, Question
from stepwell.errors import BadInput

# A right answer in a student's own words shares about this much of the reference's vocabulary.
_SHARE_NEEDED = 0.25


def derive_question(text: str, reference: str) -> Question:
    """Each idea that the reference adds to the question is a key point; denying them is wrong."""
    words = [word for sentence in sentences(reference) for word in read(sentence)]
    asked = meanings(text)
    new = [w for w in words if w.meaning not in asked and w.text not in lexicon.VAGUE] or words
    ideas = list({word.meaning: word for word in reversed(new)}.values())[::-1]
    if not ideas:
        raise BadInput("The reference has no words to mark against. Write it as a full answer.")
    return Question(
        id="derived",
        level="applied",
        kind="open",
        topic="derived",
        text=text or "?",
        reference=reference,
        points=tuple(Point(point=word.text, phrasings=_phrasings(word)) for word in ideas),
        needed=math.ceil(len(ideas) * _SHARE_NEEDED),
        misconceptions=_denials(words, new),
    )


def _denials(words: list[Word], new: list[Word]) -> tuple[Misconception, ...]:
    """A reference that itself denies something can be put either way round, so it gives none."""
    if any(word.denied for word in words):
        return ()
    pairs = [(a, b) for a, b in itertools.pairwise(words) if a in new and a.clause == b.clause]
    denials = [f"not {a.text} {b.text}" for a, b in pairs[:1]]
    return tuple(
        Misconception(claim=denial, phrasings=(denial,))
        for denial in denials
        if read(denial)[0].denied
    )


def _phrasings(word: Word) -> tuple[str, ...]:
    return (word.text, f"not {word.text}") if word.denied else (word.text,)
