"""Gathers from memory what the choice of the next problem needs."""

from collections import Counter
from collections.abc import Mapping, Sequence

from stepwell.features.services import Services
from stepwell.judge.problem import Problem
from stepwell.memory.memory import Memory
from stepwell.memory.queries import own
from stepwell.mentor.library._problems import problems_written_for
from stepwell.mentor.patterns.weak_areas import dominant_pattern
from stepwell.mentor.selection.choice import Candidate, Learner, NextProblem, choose
from stepwell.mentor.submissions._ratings import problem_ratings, student_ratings
from stepwell.mentor.submissions.progress import observations, recent_attempts
from stepwell.mentor.submissions.tables import ObservedAttempt, ProblemStanding
from stepwell.skills.catalogue import catalogue

_LANGUAGES = {"python": "Python", "sql": "SQL"}


def suggest_problem(memory: Memory, problems: Sequence[Problem]) -> NextProblem:
    recent = recent_attempts(memory)
    latest = next((each for each in problems if recent and each.id == recent[0].problem_id), None)
    learner = Learner(
        ratings=student_ratings(memory),
        pattern=dominant_pattern([observations(row) for row in recent]),
        prerequisite=_prerequisite(recent),
        gap_weights=_gap_weights(memory),
        latest_problem=latest.id if latest else None,
        language=_LANGUAGES[latest.language if latest else "python"],
    )
    standings = {row.problem_id: row for row in memory.rows(own(ProblemStanding))}
    ratings = problem_ratings(memory, problems)
    candidates = [
        _candidate(problem, ratings[problem.id], standings.get(problem.id), learner.gap_weights)
        for problem in problems
    ]
    return choose(candidates, learner, memory.now)


def _prerequisite(recent: Sequence[ObservedAttempt]) -> str | None:
    """What most of the attempts that showed a concept gap were building on."""
    counts = Counter(
        row.prerequisite
        for row in recent
        if row.prerequisite and any(seen["pattern"] == "concept_gap" for seen in row.patterns)
    )
    return counts.most_common(1)[0][0] if counts else None


def _gap_weights(memory: Memory) -> dict[str, float]:
    weights: dict[str, float] = {}
    for place, gap in enumerate(memory.profile.gaps):
        weight = (0.7 if gap.importance == "required" else 0.0) + 0.3 / (1 + place)
        for skill in (gap.skill, *gap.alternatives):
            weights.setdefault(skill, weight)
    return weights


def _candidate(
    problem: Problem, rating: float, standing: ProblemStanding | None, gaps: Mapping[str, float]
) -> Candidate:
    shown = set(problem.skills)
    if gaps:
        shown = shown.union(*map(catalogue().implied, problem.skills))
    return Candidate(
        id=problem.id,
        title=problem.title,
        difficulty=problem.difficulty,
        topics=[skill for skill in problem.skills if skill not in _LANGUAGES.values()],
        skills=problem.skills,
        rating=rating,
        tags=problem.tags,
        gaps=sorted(shown & gaps.keys(), key=lambda skill: (-gaps[skill], skill)),
        solved_at=standing.solved_at if standing else None,
        review_due_at=standing.review_due_at if standing else None,
    )


def next_problem_for(services: Services, student_id: str) -> NextProblem:
    with services.memories.read(student_id) as memory:
        return suggest_problem(memory, [*services.problems, *problems_written_for(memory)])
