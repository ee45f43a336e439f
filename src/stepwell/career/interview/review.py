"""Chooses the marker for each answer, and says what the student may then see of it."""

import time
from datetime import timedelta

from pydantic import BaseModel

from stepwell.career.interview.marking.by_model import mark_by_model
from stepwell.career.interview.marking.mark import AnswerMark
from stepwell.career.interview.marking.marker import mark_by_rules
from stepwell.career.interview.tables import Interview
from stepwell.career.questions._question import Kind, Level, Question
from stepwell.features.services import Services
from stepwell.llm.model import ModelFailed

_CALL_SECONDS = 15
# How long an exam waits for a failing model before the matcher marks it.
_PATIENCE = timedelta(hours=1)


class AskedQuestion(BaseModel):
    """A question without its key."""

    number: int
    level: Level
    kind: Kind
    text: str
    snippet: str
    choices: list[str]
    starter: str

    @classmethod
    def of(cls, question: Question, number: int) -> "AskedQuestion":
        shown = question.model_dump(include={"level", "kind", "text", "choices", "starter"})
        return cls(number=number, snippet=question.snippet, **shown)


class ReviewedAnswer(BaseModel):
    question: AskedQuestion
    answer: str
    mark: AnswerMark
    reference: str
    topic: str


def review_exam(services: Services, exam: Interview, seconds: float) -> list[ReviewedAnswer]:
    """Every question that was shown. The model's replies are cached, so a retry goes further."""
    ends = time.monotonic() + seconds
    waited = services.now() - (exam.ended_at or services.now())
    reviewed = []
    for number, text in enumerate([*exam.answers, ""][: exam.shown], 1):
        if time.monotonic() > ends and services.llm.available:
            raise ModelFailed("Marking is taking longer than usual.")
        reviewed.append(_review(services, exam, number, text, may_fall_back=waited >= _PATIENCE))
    return reviewed


def review_practice_answer(
    services: Services, practice: Interview, number: int, text: str
) -> ReviewedAnswer:
    return _review(services, practice, number, text, may_fall_back=True)


def _review(
    services: Services, interview: Interview, number: int, text: str, *, may_fall_back: bool
) -> ReviewedAnswer:
    question, student_id = interview.question(number), interview.student_id
    mark = None
    if question.kind == "open" and (services.llm.available or interview.generated):
        try:
            mark = mark_by_model(question, text, services.llm, student_id, _CALL_SECONDS)
        except ModelFailed:
            # A generated rubric has no phrasings for the matcher to go on.
            if interview.generated or not may_fall_back:
                raise
    return ReviewedAnswer(
        question=AskedQuestion.of(question, number),
        answer=text,
        mark=mark or mark_by_rules(question, text, services.judge, student_id),
        reference=question.reference,
        topic=question.topic,
    )
