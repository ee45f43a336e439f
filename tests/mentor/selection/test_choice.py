from dataclasses import replace
from datetime import UTC, datetime, timedelta

import pytest

from stepwell.mentor.mastery._rating import GENERAL, Rating, problem_rating
from stepwell.mentor.selection.choice import Candidate, Learner, choose

NOW = datetime(2026, 3, 1, tzinfo=UTC)


def candidate(id, difficulty, topic, *tags):
    return Candidate(
        id, id, difficulty, [topic], ["Python", topic], problem_rating(difficulty), tags
    )


BANK = [
    candidate("plain", "easy", "Stacks"),
    candidate("basics", "easy", "Arrays"),
    candidate("win", "easy", "Queues", "warm-up"),
    candidate("middling", "medium", "Heaps"),
    candidate("tricky", "medium", "Trees", "careful-reading"),
    candidate("edgy", "medium", "Trees", "edge-rich"),
    candidate("steep", "hard", "Trees"),
]


def changed(id, **fields):
    return [replace(each, **fields) if each.id == id else each for each in BANK]


def solved(days_until_due):
    return {"solved_at": NOW - timedelta(9), "review_due_at": NOW + timedelta(days_until_due)}


@pytest.mark.parametrize(
    ("pattern", "id", "words"),
    [
        ("rushing", "tricky", "careless reading"),
        ("guessing", "plain", "trace by hand"),
        ("overthinking", "win", "quick win"),
        ("concept_gap", "basics", "on Arrays"),
        ("boundary_weakness", "edgy", "edge cases"),
    ],
)
def test_the_pattern_sets_the_kind_of_problem_and_says_why(pattern, id, words):
    learner = Learner({GENERAL: Rating(0, 3)}, pattern, prerequisite="Arrays")
    chosen = choose(BANK, learner, NOW)
    assert chosen.problem_id == id
    assert words in chosen.reason


@pytest.mark.parametrize(("rating", "difficulty"), [(0, "easy"), (0.6, "medium"), (1.6, "hard")])
def test_with_no_pattern_the_difficulty_follows_mastery(rating, difficulty):
    assert choose(BANK, Learner({GENERAL: Rating(rating, 5)}), NOW).difficulty == difficulty


def test_a_weak_skill_is_practised_first():
    chosen = choose(BANK, Learner({"Arrays": Rating(-0.4, 2)}), NOW)
    assert chosen.problem_id == "basics"
    assert "Arrays, where your mastery is 31%" in chosen.reason


def test_an_open_career_gap_comes_before_a_weak_skill():
    learner = Learner({"Arrays": Rating(-0.4, 2)}, gap_weights={"Stacks": 1})
    chosen = choose(changed("plain", gaps=["Stacks"]), learner, NOW)
    assert chosen.problem_id == "plain"
    assert "Stacks, an open gap" in chosen.reason


def test_a_solved_problem_returns_only_as_a_review_that_is_due():
    assert choose(changed("win", **solved(1)), Learner(), NOW).problem_id != "win"
    review = choose(changed("steep", **solved(-1)), Learner(), NOW)
    assert (review.problem_id, review.is_review) == ("steep", True)
    assert "9 days ago" in review.reason


def test_the_problem_that_the_student_is_stuck_on_is_not_the_next_one():
    learner = Learner(pattern="overthinking", latest_problem="win")
    assert choose(BANK, learner, NOW).problem_id != "win"


def test_running_out_of_problems_is_said_plainly():
    no_easy = [replace(each, **solved(5)) if each.difficulty == "easy" else each for each in BANK]
    assert "solved every easy problem" in choose(no_easy, Learner(), NOW).reason
    nothing = choose([replace(each, **solved(5)) for each in BANK], Learner(), NOW)
    assert nothing.problem_id is None
