"""Gathers from memory what the choice of the next problem needs."""

from collections import Counter
from collections.abc import Mapping, Sequence
from pathlib import Path

from stepwell.features.services import Services
from stepwell.judge._language import Language, Machine
from stepwell.judge._languages import Languages
from stepwell.judge.problem import Problem
from stepwell.memory.memory import Memory
from stepwell.memory.queries import own
from stepwell.mentor.library._problems import problems_written_for
from stepwell.mentor.patterns.weak_areas import dominant_pattern
from stepwell.mentor.selection.choice import Candidate, Learner, NextProblem, choose
from stepwell.mentor.submissions._ratings import problem_ratings, student_ratings
from stepwell.mentor.submissions.progress import languages_used, observations, recent_attempts
from stepwell.mentor.submissions.tables import ObservedAttempt, ProblemStanding
from stepwell.skills.catalogue import catalogue


def suggest_problem(
    memory: Memory, problems: Sequence[Problem], languages: Languages | None = None
) -> NextProblem:
    languages = languages or Languages(Machine(Path()))
    recent = recent_attempts(memory)
    latest = next((each for each in problems if recent and each.id == recent[0].problem_id), None)
    used = languages_used(recent) or [latest.language if latest else "python"]
    in_use = [language for name in used for language in languages if language.name == name]
    learner = Learner(
        ratings=student_ratings(memory),
        pattern=dominant_pattern([observations(row) for row in recent]),
        prerequisite=_prerequisite(recent),
        gap_weights=_gap_weights(memory),
        latest_problem=latest.id if latest else None,
        language=in_use[0].skill if in_use else "Python",
    )
    standings = {row.problem_id: row for row in memory.rows(own(ProblemStanding))}
    ratings = problem_ratings(memory, problems)
    candidates = [
        _candidate(
            problem,
            _skills(problem, languages, in_use),
            ratings[problem.id],
            standings.get(problem.id),
            learner.gap_weights,
        )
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


def _skills(problem: Problem, languages: Languages, in_use: list[Language]) -> list[str]:
    """What a solve would show, in the language that the student would likely use."""
    likely = next((each for each in in_use if each.suits(problem)), None)
    return languages.skills_shown(problem, likely or languages.named(problem.language))


def _candidate(
    problem: Problem,
    skills: list[str],
    rating: float,
    standing: ProblemStanding | None,
    gaps: Mapping[str, float],
) -> Candidate:
    shown = set(skills)
    if gaps:
        shown = shown.union(*map(catalogue().implied, skills))
    return Candidate(
        id=problem.id,
        title=problem.title,
        difficulty=problem.difficulty,
        topics=skills[1:],
        skills=skills,
        rating=rating,
        tags=problem.tags,
        gaps=sorted(shown & gaps.keys(), key=lambda skill: (-gaps[skill], skill)),
        solved_at=standing.solved_at if standing else None,
        review_due_at=standing.review_due_at if standing else None,
    )


def next_problem_for(services: Services, student_id: str) -> NextProblem:
    with services.memories.read(student_id) as memory:
        problems = [*services.problems, *problems_written_for(memory)]
        return suggest_problem(memory, problems, services.judge.languages)
