"""An Elo-style estimate of mastery.

The log-odds of a first-try solve are the student's general rating, plus their mean rating in the
problem's skills, minus the problem's rating. Steps shrink as evidence gathers.
"""

import math
from collections.abc import Mapping, Sequence
from typing import NamedTuple

GENERAL = ""
LABEL_RATINGS = {"easy": -0.6, "medium": 0.4, "hard": 1.4}
# How many students' first tries weigh as much as the author's label.
LABEL_WEIGHT = 4
GENERAL_STEP = 0.2
SKILL_STEP = 0.4
SETBACK = 0.2
SETTLING = 0.05
LATE_SOLVE_WEIGHT = 0.3


class Rating(NamedTuple):
    value: float = 0.0
    evidence: float = 0.0


Ratings = Mapping[str, Rating]


def problem_rating(difficulty: str, first_tries: int = 0, first_try_solves: int = 0) -> float:
    """The author's label, corrected by how first tries at the problem have really gone."""
    expected = _logistic(-LABEL_RATINGS[difficulty])
    rate = (first_try_solves + LABEL_WEIGHT * expected) / (first_tries + LABEL_WEIGHT)
    return math.log((1 - rate) / rate)


def chance(ratings: Ratings, skills: Sequence[str], problem: float) -> float:
    """The probability of solving at the first try."""
    own = sum(ratings.get(skill, Rating()).value for skill in skills) / max(1, len(skills))
    return _logistic(ratings.get(GENERAL, Rating()).value + own - problem)


def mastery(ratings: Ratings, skill: str) -> float:
    """From 0 to 1, by the skill's own rating alone: a slip at the first try is not ignorance."""
    return _logistic(ratings.get(skill, Rating()).value - LABEL_RATINGS["medium"])


def after_attempt(
    ratings: Ratings,
    skills: Sequence[str],
    problem: float,
    *,
    first_try: bool,
    solved: bool,
    hints: int = 0,
) -> dict[str, Rating]:
    """The ratings that change.

    The general rating follows first tries. A skill is only set back while a problem stays
    unsolved: a later solve repays that, and earns part credit on top, less for each hint.
    """
    if not first_try and not solved:
        return {}
    weight = 1.0 if first_try else LATE_SOLVE_WEIGHT / (1 + hints)
    surprise = weight * (solved - chance(ratings, skills, problem))
    changed = {}
    for name in (GENERAL, *skills):
        value, evidence = ratings.get(name, Rating())
        settled = surprise / (1 + SETTLING * evidence)
        if name == GENERAL:
            move = GENERAL_STEP * settled
        elif solved:
            move = SKILL_STEP * settled + (0 if first_try else SETBACK)
        else:
            move = -SETBACK
        changed[name] = Rating(value + move, evidence + weight)
    return changed


def _logistic(log_odds: float) -> float:
    return 1 / (1 + math.exp(-log_odds))
