"""A sitting as its student may see it."""

from datetime import datetime
from typing import Literal

from pydantic import BaseModel

from stepwell.career.interview._contests import Explanation, explain
from stepwell.career.interview.finishing import conditions_of
from stepwell.career.interview.paper import PASS_MARK
from stepwell.career.interview.review import AskedQuestion, ReviewedAnswer
from stepwell.career.interview.tables import Interview

Mode = Literal["exam", "practice"]
State = Literal["under_way", "not_marked_yet", "marked", "forgotten"]

ONLY_PRACTICE = (
    "It is practice, and earns no badge: you have been shown the answers to too many of its "
    "questions."
)


class SittingSummary(BaseModel):
    id: str
    skill: str
    title: str
    mode: Mode
    attempt: int
    state: State
    started_at: datetime
    score: int | None
    passed: bool | None
    imported: bool = False
    earns_badge: bool = False
    supervised_by: str | None = None
    voided_because: str | None = None


class Sitting(SittingSummary):
    total: int
    pass_mark: int
    generated: bool
    greeting: str
    question: AskedQuestion | None
    seconds_left: float | None
    review: list[ReviewedAnswer]
    explanations: list[Explanation] = []
    private: bool = False
    conditions: list[str]
    marking_problem: str | None


def state_of(interview: Interview) -> State:
    if interview.ended_at is None:
        return "under_way"
    if interview.due_at:
        return "not_marked_yet"
    return "forgotten" if interview.score is None else "marked"


def summary_of(interview: Interview) -> SittingSummary:
    score = interview.score
    return SittingSummary(
        id=interview.id,
        skill=interview.skill,
        title=interview.title,
        mode="exam" if interview.is_exam else "practice",
        attempt=interview.attempt,
        state=state_of(interview),
        started_at=interview.started_at,
        score=score,
        passed=score >= PASS_MARK and not interview.voided_because
        if interview.is_exam and score is not None
        else None,
        imported=interview.imported,
        earns_badge=interview.earns_badge,
        supervised_by=interview.supervised_by,
        voided_because=interview.voided_because,
    )


def sitting_of(interview: Interview, now: datetime) -> Sitting:
    under_way, deadline, number = interview.ended_at is None, interview.deadline, interview.shown
    review = [ReviewedAnswer.model_validate(item) for item in interview.review]
    return Sitting(
        **summary_of(interview).model_dump(),
        total=len(interview.paper),
        pass_mark=PASS_MARK,
        generated=interview.generated,
        greeting=greeting(interview),
        question=AskedQuestion.of(interview.question(number), number) if under_way else None,
        seconds_left=max(0, (deadline - now).total_seconds()) if deadline and under_way else None,
        review=review,
        explanations=[explain(item) for item in review if item.contested],
        private=interview.private,
        conditions=conditions_of(interview).in_words() if interview.is_exam else [],
        marking_problem=interview.marking_problem,
    )


def why_no_badge(exam: Interview) -> str:
    if exam.voided_because:
        return f"Staff voided this attempt, so it earns no badge: {exam.voided_because}"
    return ONLY_PRACTICE


def greeting(interview: Interview) -> str:
    hello, total = f"Hello, {interview.student_name}.", len(interview.paper)
    if interview.is_exam:
        return (
            f"{hello} This is your interview on {interview.title}: {total} questions in "
            f"{conditions_of(interview).minutes_allowed} minutes. The result comes at the end."
        ) + ("" if interview.earns_badge else f" {why_no_badge(interview)}")
    return f"{hello} Let's practise {interview.title}, with feedback after each answer."
