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
SKILL_STEP = 0.3
SETTLING = 0.05
LATE_SOLVE_WEIGHT = 0.5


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
    """The chance of a first-try solve on a medium problem in this skill."""
    return chance(ratings, [skill], LABEL_RATINGS["medium"])


def after_attempt(
    ratings: Ratings,
    skills: Sequence[str],
    problem: float,
    *,
    first_try: bool,
    solved: bool,
    hints: int = 0,
) -> dict[str, Rating]:
    """The ratings that change. A later solve earns part credit, less for each hint."""
    if not first_try and not solved:
        return {}
    weight = 1.0 if first_try else LATE_SOLVE_WEIGHT / (1 + hints)
    surprise = solved - chance(ratings, skills, problem)
    changed = {}
    for name, step in {GENERAL: GENERAL_STEP, **dict.fromkeys(skills, SKILL_STEP)}.items():
        value, evidence = ratings.get(name, Rating())
        move = weight * surprise * step / (1 + SETTLING * evidence)
        changed[name] = Rating(value + move, evidence + weight)
    return changed


def _logistic(log_odds: float) -> float:
    return 1 / (1 + math.exp(-log_odds))
