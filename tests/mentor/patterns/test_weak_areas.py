import pytest

from stepwell.mentor.patterns.pattern import Observation, encouragement
from stepwell.mentor.patterns.weak_areas import dominant_pattern, tone_pattern, weak_areas

RUSHED = [Observation(pattern="rushing", confidence=1.0, evidence="")]
LABOURED = [Observation(pattern="overthinking", confidence=0.7, evidence="")]


def test_a_weak_area_takes_three_observations():
    assert weak_areas([RUSHED] * 2) == []
    assert [(area.pattern, area.confidence) for area in weak_areas([RUSHED] * 3)] == [
        ("rushing", 1.0)
    ]


def test_a_weak_area_fades_with_clean_work():
    strengths = [weak_areas([[]] * clean + [RUSHED] * 3)[0].confidence for clean in range(5)]
    assert strengths == sorted(set(strengths), reverse=True)
    assert weak_areas([[]] * 8 + [RUSHED] * 3) == []


def test_a_newer_habit_overtakes_an_older_one():
    assert dominant_pattern([LABOURED] * 5 + [RUSHED] * 5) == "overthinking"


def test_the_attempts_own_pattern_sets_the_tone_only_while_none_dominates():
    assert tone_pattern([LABOURED, RUSHED], LABOURED) == "overthinking"
    assert tone_pattern([LABOURED, RUSHED, RUSHED, RUSHED], LABOURED) == "rushing"


@pytest.mark.parametrize(
    ("pattern", "failures"), [("overthinking", 1), ("concept_gap", 2), ("rushing", 3), (None, 3)]
)
def test_the_pattern_sets_how_soon_encouragement_comes(pattern, failures):
    assert encouragement(pattern, failures - 1) is None
    assert encouragement(pattern, failures)
