"""The five patterns, and how the mentor answers each."""

from dataclasses import dataclass
from typing import Literal

from pydantic import BaseModel, Field

Pattern = Literal["rushing", "guessing", "overthinking", "concept_gap", "boundary_weakness"]


class Observation(BaseModel):
    """A pattern seen in one attempt. The confidence is a rule's weight, not a probability."""

    pattern: Pattern
    confidence: float = Field(ge=0, le=1)
    evidence: str


@dataclass(frozen=True)
class Approach:
    title: str
    meaning: str
    tone: str
    next_difficulty: str
    next_tag: str | None
    next_reason: str
    encourage_after: int
    encouragement: str


APPROACHES: dict[Pattern, Approach] = {
    "rushing": Approach(
        title="Rushing",
        meaning="A careless error, very soon, after few edits.",
        tone="Slow down and re-read.",
        next_difficulty="medium",
        next_tag="careful-reading",
        next_reason="You have been submitting in a hurry",
        encourage_after=3,
        encouragement="There is no clock here. A minute of reading usually saves three tries.",
    ),
    "guessing": Approach(
        title="Guessing",
        meaning="Quick, small resubmissions that get no closer.",
        tone="Say the plan in words, then trace one example by hand.",
        next_difficulty="easy",
        next_tag=None,
        next_reason="Quick retries have not been getting you closer",
        encourage_after=3,
        encouragement="You keep at it, which counts. One example on paper will tell you more "
        "than the next try would.",
    ),
    "overthinking": Approach(
        title="Overthinking",
        meaning="Far longer, with far more rewriting, than the difficulty calls for.",
        tone="Trust yourself and start simple.",
        next_difficulty="easy",
        next_tag="warm-up",
        next_reason="You have been polishing for a long time before you submit",
        encourage_after=1,
        encouragement="A failed run costs nothing, and it shows you exactly where to look. "
        "Submit early.",
    ),
    "concept_gap": Approach(
        title="Concept gap",
        meaning="The same kind of error keeps coming, or nothing passes.",
        tone="Teach the idea behind the problem.",
        next_difficulty="easy",
        next_tag=None,
        next_reason="One idea keeps getting in your way",
        encourage_after=2,
        encouragement="A new idea takes a few tries for everyone. Once it settles, a whole "
        "family of problems opens up.",
    ),
    "boundary_weakness": Approach(
        title="Boundary weakness",
        meaning="Ordinary cases pass, and empty, zero, negative or duplicate ones fail.",
        tone="List the edge cases first.",
        next_difficulty="medium",
        next_tag="edge-rich",
        next_reason="Your ideas work but edge cases keep catching you",
        encourage_after=3,
        encouragement="Finding the main idea is the hard part. Edges are a checklist, and you "
        "can learn it.",
    ),
}

HELP_AFTER_FAILURES = 2


def encouragement(pattern: Pattern | None, failures: int) -> str | None:
    """Words for a student who has failed `failures` times in a row, once they are due."""
    if pattern is None:
        return "Several tries is normal. Each one rules something out." if failures >= 3 else None
    approach = APPROACHES[pattern]
    return approach.encouragement if failures >= approach.encourage_after else None
