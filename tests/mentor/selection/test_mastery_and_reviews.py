from datetime import UTC, datetime

from stepwell.mentor.mastery._rating import after_attempt, mastery, problem_rating
from stepwell.mentor.mastery._reviews import after_solve

NOW = datetime(2026, 3, 1, tzinfo=UTC)


def trees_after(*tries, difficulty="medium", hints=0):
    ratings = {}
    for place, solved in enumerate(tries):
        outcome = {"first_try": place == 0, "solved": solved, "hints": hints}
        ratings |= after_attempt(ratings, ["Trees"], problem_rating(difficulty), **outcome)
    return mastery(ratings, "Trees")


def test_every_solve_raises_mastery_and_harder_earlier_unaided_ones_raise_it_more():
    best_first = [
        trees_after(True, difficulty="hard"),
        trees_after(True),
        trees_after(False, True),
        trees_after(False, False, True, difficulty="easy", hints=4),
        trees_after(),
        trees_after(False),
    ]
    assert best_first == sorted(set(best_first), reverse=True)


def test_failing_again_on_one_problem_costs_nothing_more():
    assert after_attempt({}, ["Trees"], 0, first_try=False, solved=False) == {}


def test_many_first_tries_outweigh_the_authors_label():
    assert problem_rating("easy", 1, 0) < problem_rating("medium")
    assert problem_rating("easy", 100, 5) > problem_rating("hard")


def test_a_solve_that_needed_help_is_reviewed_sooner():
    efforts = [(3, 4), (2, 1), (1, 0), (0, 0)]
    dues = [after_solve(None, NOW, failures=f, hints=h)[1] for f, h in efforts]
    assert dues == sorted(set(dues))
    assert (dues[0] - NOW).days >= 1


def test_each_good_review_lengthens_the_wait():
    card, first = after_solve(None, NOW, failures=1, hints=0)
    _, second = after_solve(card, first, failures=0, hints=0)
    assert second - first > first - NOW
