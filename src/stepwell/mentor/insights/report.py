"""The insights page's figures. Every query is bounded, however long the history."""

from collections import Counter
from collections.abc import Sequence
from datetime import date, datetime, timedelta

from pydantic import BaseModel
from sqlalchemy import bindparam, func, select

from stepwell.features._transactions import reads
from stepwell.memory.memory import Memory
from stepwell.memory.queries import STUDENT, own
from stepwell.mentor.mastery._rating import GENERAL, Rating, mastery
from stepwell.mentor.patterns.pattern import APPROACHES, Observation, Pattern
from stepwell.mentor.patterns.weak_areas import WeakArea, weak_areas
from stepwell.mentor.submissions.progress import recent_attempts
from stepwell.mentor.submissions.tables import (
    PracticeDay,
    PracticeTotals,
    ProblemStanding,
    SkillRating,
)

WEEKS = 26
MISTAKES_SHOWN = 8
_SOLVED_AND_DUE = select(
    func.count(ProblemStanding.solved_at),
    func.count().filter(ProblemStanding.review_due_at <= bindparam("now")),
).where(ProblemStanding.student_id == STUDENT)
_DAYS = (
    select(PracticeDay.day, PracticeDay.attempts, PracticeDay.solves)
    .add_columns(PracticeDay.patterns, PracticeDay.mistakes)
    .where(PracticeDay.student_id == STUDENT, PracticeDay.day >= bindparam("since"))
    .order_by(PracticeDay.day)
)


class RecentAttempt(BaseModel):
    id: str
    at: datetime
    problem_id: str | None
    title: str | None
    solved: bool
    mistake: str | None
    patterns: list[Observation]


class SkillMastery(BaseModel):
    skill: str
    mastery: float
    tried: int
    solved: int


class MistakeCount(BaseModel):
    kind: str
    count: int


class ActivityDay(BaseModel):
    day: date
    attempts: int
    solves: int
    patterns: dict[str, int]


class Insights(BaseModel):
    summary: str
    weak_areas: list[WeakArea]
    # The strongest pattern of the latest attempt; null if it showed none.
    latest: Pattern | None
    total_submissions: int
    problems_solved: int
    reviews_due: int
    # The attempts behind the weak areas, newest first.
    recent: list[RecentAttempt]
    mastery: list[SkillMastery]
    mistakes: list[MistakeCount]
    days: list[ActivityDay]


def insights(memory: Memory) -> Insights:
    rows = recent_attempts(memory)
    recent = [RecentAttempt.model_validate(row, from_attributes=True) for row in rows]
    areas = weak_areas([attempt.patterns for attempt in recent])
    latest = recent[0].patterns[0].pattern if recent and recent[0].patterns else None
    totals = memory.get(PracticeTotals)
    solved, due = memory.run(_SOLVED_AND_DUE, now=memory.now).one()
    days, mistakes = _half_year(memory)
    return Insights(
        summary=_summary(areas, latest),
        weak_areas=areas,
        latest=latest,
        total_submissions=totals.submissions if totals else 0,
        problems_solved=solved,
        reviews_due=due,
        recent=recent,
        mastery=_mastery(memory),
        mistakes=mistakes,
        days=days,
    )


def _summary(areas: Sequence[WeakArea], latest: Pattern | None) -> str:
    named = ", ".join(f"{APPROACHES[a.pattern].title} ({a.confidence:.0%})" for a in areas)
    last = APPROACHES[latest].title if latest else "no pattern"
    return f"Weak areas: {named or 'none'}. Latest: {last}"


def _mastery(memory: Memory) -> list[SkillMastery]:
    rows = memory.rows(own(SkillRating))
    ratings = {row.skill: Rating(row.value, row.evidence) for row in rows}
    skills = [
        SkillMastery(
            skill=row.skill,
            mastery=round(mastery(ratings, row.skill), 2),
            tried=row.tried,
            solved=row.solved,
        )
        for row in rows
        if row.skill != GENERAL
    ]
    return sorted(skills, key=lambda each: (-each.mastery, each.skill))


def _half_year(memory: Memory) -> tuple[list[ActivityDay], list[MistakeCount]]:
    since = (memory.now - timedelta(weeks=WEEKS)).date().isoformat()
    days = []
    mistakes: Counter[str] = Counter()
    for day, attempts, solves, patterns, kinds in memory.run(_DAYS, since=since):
        days.append(ActivityDay(day=day, attempts=attempts, solves=solves, patterns=patterns))
        mistakes.update(kinds)
    commonest = mistakes.most_common(MISTAKES_SHOWN)
    return days, [MistakeCount(kind=kind, count=count) for kind, count in commonest]


insights_for = reads(insights)
