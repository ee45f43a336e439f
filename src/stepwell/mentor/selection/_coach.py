"""What the attempts show of the coding round, and which problems to solve for a drive."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from datetime import datetime, timedelta
from functools import cached_property
from itertools import chain
from typing import Any

from sqlalchemy import bindparam, func, select

from stepwell.features._coaching import (
    REVIEWS,
    Brief,
    Coach,
    Done,
    Measure,
    Need,
    Offer,
    Readiness,
    all_of,
    basics_of,
    solve_of,
)
from stepwell.features.services import Services
from stepwell.judge._language import Language
from stepwell.judge._patterns import FIRST_PATTERNS, ProblemPattern, problem_patterns
from stepwell.judge.problem import Difficulty, Problem
from stepwell.memory.memory import Memory
from stepwell.memory.queries import STUDENT
from stepwell.mentor.submissions.progress import languages_used, recent_attempts
from stepwell.mentor.submissions.tables import ObservedAttempt, ProblemStanding
from stepwell.skills.evidence import CREDIT
from stepwell.skills.posting import Posting
from stepwell.text._wording import counted, listed

_STANDINGS = (
    select(
        ProblemStanding.problem_id,
        ProblemStanding.failures,
        ProblemStanding.solved_at,
        ProblemStanding.solved_with_hints,
        ProblemStanding.review_due_at,
        ProblemStanding.languages,
    )
    .where(ProblemStanding.student_id == STUDENT)
    .order_by(ProblemStanding.latest_at.desc())
)
_FIRST_SOLVES = (
    select(ObservedAttempt.problem_id, func.min(ObservedAttempt.at))
    .where(
        ObservedAttempt.student_id == STUDENT,
        ObservedAttempt.problem_id.in_(bindparam("problems")),
        ObservedAttempt.signals["solved"].as_boolean(),
    )
    .group_by(ObservedAttempt.problem_id)
)
PROBLEM_MINUTES: dict[Difficulty, int] = {"easy": 20, "medium": 30, "hard": 45}
_REVIEW_MINUTES = 15
_MOST_REVIEWS = 40
_LATER_SQL = frozenset({"SQL joins", "Window functions", "SQL subqueries"})
_LATEST = 10
_PAST_THE_START = 2
_WEIGHT = 4
# What a problem shows when it is unsolved, solved with help, and solved alone.
_SHOWS: dict[Difficulty, tuple[float, float, float]] = {
    "easy": (0, 0.3, 0.68),
    "medium": (0.3, 0.6, 0.95),
    "hard": (0.5, 0.75, 1),
}
_ALGORITHMS = ("Data structures and algorithms", "Data structures", "Algorithms")
# How many of a pattern's problems are required and preferred, for a student at each level.
_Quota = dict[Difficulty, tuple[int, int]]
_OF_FIRST_PATTERNS: dict[Readiness, _Quota] = {
    "weak": {"easy": (5, 3), "medium": (0, 1)},
    "fair": {"easy": (1, 0), "medium": (1, 1)},
    "strong": {"medium": (0, 1)},
}
_OF_LATER_PATTERNS: dict[Readiness, _Quota] = {
    "weak": {"easy": (1, 1), "medium": (0, 0)},
    "fair": {"easy": (1, 0), "medium": (1, 1)},
    "strong": {"medium": (1, 1), "hard": (0, 1)},
}
_OF_AN_ANALYST: _Quota = {"easy": (4, 2), "medium": (3, 3), "hard": (0, 1)}
_OF_SQL_ON_THE_SIDE: _Quota = {"easy": (1, 1), "medium": (1, 1)}


def coding_language(
    services: Services, memory: Memory, chosen: str | None, posting: Posting
) -> Language:
    """The one that they chose, or last used, or that their resume and the posting share."""
    recent = [] if chosen else recent_attempts(memory)
    languages = {each.name: each for each in services.judge.languages if each.name != "sql"}
    for name in (chosen, *languages_used(recent)):
        if name in languages:
            return languages[name]
    asked = {skill for need in posting.requirements for skill in need.options}

    def fit(language: Language) -> tuple[bool, bool, float, bool]:
        evidence = memory.profile.best.get(language.skill)
        shown = CREDIT[evidence.level] if evidence else 0
        # Few problems can be solved in C.
        return bool(shown), language.skill in asked, shown, language.name != "c"

    return max(languages.values(), key=fit)


class ProblemCoach(Coach):
    @cached_property
    def _tried(self) -> dict[str, Any]:
        """The latest first."""
        return {row.problem_id: row for row in self.memory.run(_STANDINGS)}

    @cached_property
    def _problems(self) -> dict[str, Problem]:
        return {problem.id: problem for problem in self.services.problems}

    def measures(self) -> Iterator[Measure]:
        latest = [
            (self._problems[id], row) for id, row in self._tried.items() if id in self._problems
        ]
        languages = self.services.judge.languages
        skills = {each.name: each.skill for each in languages}
        outcomes: Counter[tuple[int, Difficulty]] = Counter()
        for problem, row in latest[:_LATEST]:
            outcome = 0 if row.solved_at is None else 1 if row.solved_with_hints else 2
            outcomes[outcome, problem.difficulty] += 1
            used = [skills.get(name or problem.language, "") for name in row.languages or [""]]
            shown = (*used, *(() if problem.language == "sql" else _ALGORITHMS))
            yield Measure("coding", _SHOWS[problem.difficulty][outcome], _WEIGHT, skills=shown)
        told = [
            f"{listed(counts)} {how}"
            for outcome, how in ((2, "solved alone"), (1, "solved with hints"), (0, "unsolved"))
            if (
                counts := [
                    f"{n} {level}" for level in PROBLEM_MINUTES if (n := outcomes[outcome, level])
                ]
            )
        ]
        if told:
            yield Measure("coding", 0, 0, f"Latest problems: {'; '.join(told)}.")

    def offers(self, brief: Brief) -> Iterator[Offer]:
        if "coding" not in brief.rounds:
            return
        language = coding_language(self.services, self.memory, brief.language, brief.posting)
        sql = self.services.judge.languages.named("sql")
        wants_sql = any(
            need.skill == sql.skill and need.importance == "required"
            for need in brief.posting.requirements
        )
        level = brief.readiness.get("coding", "fair")
        paths = self.services.shared(_paths)
        if brief.field == "analyst":
            steps = [self._step(brief, sql, level, *step) for step in paths[sql.name]]
            # Every easy query comes before a medium one.
            yield from sorted(chain.from_iterable(steps), key=lambda offer: offer.minutes)
            yield from self._reviews(brief, [sql])
            return
        steps = [self._step(brief, language, level, *step) for step in paths[language.name]]
        if wants_sql:
            steps.insert(len(steps) // 2, self._step(brief, sql, level, *paths[sql.name][0]))
        yield from chain.from_iterable(steps)
        yield from self._reviews(brief, [language, sql])

    def done(self, since: datetime) -> Iterator[Done]:
        solved = {id: row.solved_at for id, row in self._tried.items() if row.solved_at}
        lately = [id for id, at in solved.items() if at >= since and id in self._problems]
        for id, first_at in self.memory.run(_FIRST_SOLVES, problems=lately) if lately else ():
            problem, is_review = self._problems[id], first_at < solved[id]
            yield Done(
                id=solve_of(id),
                title=f"Solve {problem.title}{' again' * is_review}",
                round="coding",
                minutes=_REVIEW_MINUTES if is_review else PROBLEM_MINUTES[problem.difficulty],
                link=f"/practice/{id}",
                track=REVIEWS if is_review else "problems",
                at=solved[id],
            )

    def _step(
        self,
        brief: Brief,
        language: Language,
        level: Readiness,
        pattern: ProblemPattern,
        problems: list[Problem],
    ) -> Iterator[Offer]:
        if language.name == "sql":
            quota = _OF_AN_ANALYST if brief.field == "analyst" else _OF_SQL_ON_THE_SIDE
        elif pattern.id == FIRST_PATTERNS[0] and (level != "weak" or self._is_past_the_start):
            return
        else:
            quota = (_OF_FIRST_PATTERNS if pattern.id in FIRST_PATTERNS else _OF_LATER_PATTERNS)[
                level
            ]
        solved = {p.id for p in problems if p.id in self._tried and self._tried[p.id].solved_at}
        easier: tuple[str, ...] = ()
        for difficulty, (required, preferred) in quota.items():
            own = [problem for problem in problems if problem.difficulty == difficulty]
            # One that was begun comes before a new one.
            own.sort(key=lambda problem: (problem.id not in solved, problem.id not in self._tried))
            to_do = [(place, each) for place, each in enumerate(own) if each.id not in solved]
            for place, problem in to_do:
                need: Need = "preferred" if place < required + preferred else "extra"
                failures = self._tried[problem.id].failures if problem.id in self._tried else 0
                yield Offer(
                    id=f"solve:{problem.id}",
                    title=f"Solve {problem.title}",
                    round="coding",
                    minutes=PROBLEM_MINUTES[difficulty],
                    reason=f"After {counted(failures, 'attempt')}, take a hint and finish it."
                    if failures
                    else f"{pattern.title}, {difficulty}. {pattern.summary}",
                    link=f"/practice/{problem.id}?language={language.name}",
                    need="required" if place < required else need,
                    track="problems",
                    group="More coding problems" if place >= required else "Coding problems",
                    after=(*easier, *self._lessons_for(language, problem)),
                    closes=brief.last_for_the_new if difficulty == "hard" else None,
                )
            if len(to_do) == len(own):
                easier = tuple(f"solve:{problem.id}" for problem in own[:1]) or easier

    def _lessons_for(self, language: Language, problem: Problem) -> tuple[str, ...]:
        """A language that is new to the student is taught first."""
        if language.skill in self.memory.profile.claimed_or_proved:
            return ()
        is_basic = problem.difficulty == "easy" and _LATER_SQL.isdisjoint(problem.skills)
        return ((basics_of if is_basic or language.name != "sql" else all_of)(language.skill),)

    @cached_property
    def _is_past_the_start(self) -> bool:
        alone = (
            id for id, row in self._tried.items() if row.solved_at and not row.solved_with_hints
        )
        patterns = [self._problems[id].pattern for id in alone if id in self._problems]
        return sum(pattern != FIRST_PATTERNS[0] for pattern in patterns) >= _PAST_THE_START

    def _reviews(self, brief: Brief, in_use: list[Language]) -> Iterator[Offer]:
        due = [
            (row.review_due_at, id, row)
            for id, row in self._tried.items()
            if row.review_due_at and id in self._problems
        ]
        for at, id, row in sorted(due, key=lambda each: each[:2])[:_MOST_REVIEWS]:
            problem = self._problems[id]
            if language := next((each for each in in_use if each.suits(problem)), None):
                is_shaky = row.solved_with_hints or problem.difficulty != "easy"
                yield Offer(
                    id=f"review:{id}:{at:%Y%m%d}",
                    title=f"Solve {problem.title} again",
                    round="coding",
                    minutes=_REVIEW_MINUTES,
                    reason="It is due for review. Write it from memory.",
                    link=f"/practice/{id}?language={language.name}",
                    # An easy one that was solved alone is not worth a new problem's time.
                    need="review" if is_shaky else "extra",
                    track=REVIEWS,
                    group="Reviews of problems",
                    # Solved even an hour early, it would not count as a review.
                    opens=brief.day_of(at) + timedelta(days=1),
                )


def _paths(services: Services) -> dict[str, list[tuple[ProblemPattern, list[Problem]]]]:
    """For each language, the patterns in order, with the problems that suit it."""
    paths = {}
    for language in services.judge.languages:
        by_pattern = defaultdict(list)
        # The usual warm-ups, then the tasks that interviews know by name.
        for problem in sorted(
            services.problems, key=lambda p: ("warm-up" not in p.tags, p.design, not p.known_as)
        ):
            if language.suits(problem):
                by_pattern[problem.pattern].append(problem)
        paths[language.name] = [
            (p, by_pattern[p.id]) for p in problem_patterns() if by_pattern[p.id]
        ]
    return paths
