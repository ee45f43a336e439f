import math

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from stepwell.mentor.patterns.detector import detect
from stepwell.mentor.patterns.signals import Signals, believable_effort, lines_changed

SYNTAX = {"parses": False, "passed": 0, "error_type": "SyntaxError", "mistake": "Syntax error"}
EDGES = {"passed": 8, "only_edges_fail": True, "failed_edges": ["the empty list"]}
INDEX_ERROR = {"error_type": "IndexError", "mistake": "IndexError"}
SOLVED = {"solved": True, "passed": 10, "mistake": None}


def attempt(seconds, edits, pastes=None, **outcome):
    defaults = {"problem_id": "p", "difficulty": "easy", "passed": 3, "mistake": "Wrong answer"}
    effort = believable_effort(seconds, edits, pastes)
    return Signals(effort=effort, total=10, **defaults | outcome)


def patterns(*attempts, elsewhere=()):
    return [seen.pattern for seen in detect(attempts[-1], attempts[:-1], elsewhere)]


def test_the_same_code_sent_again_is_no_guess_and_starts_no_streak():
    first, resent = attempt(20, 4, lines_changed=5), attempt(3, 0, lines_changed=0)
    assert patterns(first, resent) == patterns(first, resent, resent) == []
    assert "guessing" in patterns(first, attempt(3, 1, lines_changed=1))
    assert "guessing" not in patterns(attempt(200, 9), resent, attempt(8, 1, lines_changed=1))
    at_the_edges = attempt(3, 0, lines_changed=0, **EDGES)
    assert patterns(attempt(200, 9, **EDGES), at_the_edges) == ["boundary_weakness"]


@pytest.mark.parametrize(
    ("signals", "confidence"),
    [(attempt(5, 1, **SYNTAX), 1.0), (attempt(5, 9, **SYNTAX), 0.8), (attempt(5, 2), 0.5)],
)
def test_rushing_adds_up_its_weights(signals, confidence):
    [seen] = detect(signals)
    assert (seen.pattern, seen.confidence) == ("rushing", confidence)
    assert "5 seconds" in seen.evidence


@pytest.mark.parametrize(
    "attempts",
    [
        pytest.param([attempt(600, 1, **SYNTAX)], id="one typo after ten minutes"),
        pytest.param([attempt(90, 8), attempt(4, 1, **SOLVED)], id="a quick correct fix"),
        pytest.param([attempt(200, 14, **SOLVED)], id="a normal solve"),
        pytest.param([attempt(10, 6)], id="haste alone"),
        pytest.param([attempt(90, 8), attempt(8, 1, passed=8)], id="a quick fix that helps"),
        pytest.param([attempt(4, 1, 1, lines_changed=12)], id="code written elsewhere"),
        pytest.param([attempt(900, 3)], id="long thought with little rewriting"),
        pytest.param([attempt(900, 30, difficulty="hard")], id="a hard problem's due"),
    ],
)
def test_ordinary_work_shows_no_pattern(attempts):
    assert patterns(*attempts) == []


def test_guessing_outranks_rushing_from_the_second_quick_failure_that_parses():
    assert patterns(attempt(6, 1, **SYNTAX), attempt(6, 1)) == ["rushing"]
    assert patterns(attempt(6, 1), attempt(6, 1)) == ["guessing", "rushing"]


def test_a_syntax_error_counts_against_guessing():
    quick, broken = attempt(6, 1), attempt(6, 1, **SYNTAX)
    assert patterns(quick, quick, broken) == ["rushing"]
    assert detect(quick, [quick, broken])[0].confidence < detect(quick, [quick])[0].confidence


def test_long_polishing_explains_a_missed_edge():
    assert patterns(attempt(900, 25, **EDGES)) == ["overthinking", "boundary_weakness"]


def test_boundary_failures_alone_are_never_a_concept_gap():
    assert patterns(*[attempt(120, 9, **EDGES, **INDEX_ERROR)] * 6) == ["boundary_weakness"]


def test_the_same_error_becomes_a_concept_gap_on_its_third_coming():
    failure = attempt(120, 9, **INDEX_ERROR)
    assert patterns(failure, failure) == []
    assert patterns(failure, failure, failure) == ["concept_gap"]
    assert patterns(failure, elsewhere=[failure, failure]) == ["concept_gap"]


def test_passing_nothing_after_real_work_is_a_concept_gap():
    assert patterns(attempt(120, 9, passed=0)) == ["concept_gap"]


@pytest.mark.parametrize(
    ("seconds", "edits"),
    [(None, None), (None, 1), (0, 0), (-5, 1), (5, -1), (1e9, 500), (5, 10**9), (math.nan, 1)],
)
def test_missing_or_absurd_signals_never_become_a_pattern(seconds, edits):
    assert patterns(attempt(seconds, edits, **SYNTAX)) == []
    assert patterns(attempt(seconds, edits), attempt(seconds, edits)) == []


ANY_ATTEMPT = st.builds(
    lambda seconds, edits, outcome: attempt(seconds, edits, **outcome),
    st.none() | st.floats() | st.floats(1, 40),
    st.none() | st.integers(-5, 200),
    st.sampled_from([{}, {"passed": 0}, SYNTAX, EDGES, INDEX_ERROR]),
)


@settings(derandomize=True, max_examples=150, deadline=None)
@given(st.lists(ANY_ATTEMPT, min_size=1, max_size=6))
def test_observations_come_strongest_first_with_evidence(attempts):
    found = detect(attempts[-1], attempts[:-1])
    confidences = [seen.confidence for seen in found]
    assert confidences == sorted(set(confidences), reverse=True)
    assert all(0 < seen.confidence <= 1 and seen.evidence.endswith(".") for seen in found)


def test_only_real_changes_to_the_code_are_counted():
    assert lines_changed("a\nb\nc\n", "a  \r\n\r\nb\r\nc") == 0
    assert lines_changed("a\nb\nc\n", "a\nx\nc\nd\n") == 2
