"""From the observations in recent attempts to weak areas, and the pattern that sets the tone."""

from collections.abc import Sequence

from pydantic import BaseModel

from stepwell.mentor.patterns.pattern import APPROACHES, Observation, Pattern

WINDOW = 20
OBSERVATIONS_NEEDED = 3
FADE = 0.85
FADED_BELOW = 0.15


class WeakArea(BaseModel):
    pattern: Pattern
    # The pattern's mean confidence over recent attempts: newer count more, clean ones count 0.
    confidence: float
    observations: int


def weak_areas(recent: Sequence[Sequence[Observation]]) -> list[WeakArea]:
    """Strongest first. `recent` has each attempt's observations, newest first."""
    window = recent[:WINDOW]
    total = sum(FADE**age for age in range(len(window)))
    areas = []
    for pattern in APPROACHES:
        weights = [
            seen.confidence * FADE**age
            for age, observations in enumerate(window)
            for seen in observations
            if seen.pattern == pattern
        ]
        if len(weights) >= OBSERVATIONS_NEEDED and sum(weights) / total >= FADED_BELOW:
            confidence = round(sum(weights) / total, 2)
            areas.append(
                WeakArea(pattern=pattern, confidence=confidence, observations=len(weights))
            )
    return sorted(areas, key=lambda area: -area.confidence)


def dominant_pattern(recent: Sequence[Sequence[Observation]]) -> Pattern | None:
    areas = weak_areas(recent)
    return areas[0].pattern if areas else None


def tone_pattern(
    recent: Sequence[Sequence[Observation]], own: Sequence[Observation]
) -> Pattern | None:
    """The dominant pattern or, while there is none, the attempt's own."""
    return dominant_pattern(recent) or (own[0].pattern if own else None)
