"""Sittings travel without an exam's keys, and an imported one can never earn a badge."""

from typing import Any

from pydantic import BaseModel, Field

import stepwell.career.badges._moving  # noqa: F401  A pass is believed only with its badge.
from stepwell.career.badges.tables import Badge
from stepwell.career.interview._history import digest
from stepwell.career.interview.paper import PASS_MARK
from stepwell.career.interview.review import ReviewedAnswer
from stepwell.career.interview.tables import Interview
from stepwell.career.questions._bank import EXAM_LEVELS
from stepwell.career.questions._question import Question
from stepwell.memory._moving import PACKED, Arrival, checks_imports, packs, unpack
from stepwell.memory.events import InterviewFinished

_MOST_QUESTIONS = 100


class _Shown(BaseModel):
    id: str
    text: str
    # Only the one that the review showed, so that it stays known to have been shown.
    answers: list[str] = []


class _Paper(BaseModel):
    length: int = Field(ge=1, le=_MOST_QUESTIONS)
    shown: list[_Shown]
    repeats: list[str] = []
    # Only for practice that is under way, as it goes on from where it was left.
    questions: list[Question] = []


def _is_unfinished_exam(sitting: Interview) -> bool:
    return sitting.is_exam and (sitting.ended_at is None or sitting.due_at is not None)


@packs(Interview)
def _pack(sitting: Interview) -> object:
    if _is_unfinished_exam(sitting):
        return None
    shown = [_Shown.model_validate(question) for question in sitting.paper[: sitting.shown]]
    # A sitting from before this was counted is packed as it always was.
    is_told = sitting.is_exam and not sitting.private and sitting.told is not None
    repeats = {question.id for question in shown if question.id in sitting.repeats}
    for question in shown:
        del question.answers[int(is_told) :]
        # An id such as "git-stash" may be the answer. An imported one is a digest already.
        if sitting.private and "reference" in sitting.paper[0]:
            repeats |= {digest(question.id)} if question.id in repeats else set()
            question.id = digest(question.id)
    return _Paper(
        length=len(sitting.paper),
        shown=shown,
        repeats=[question.id for question in shown if question.id in repeats],
        questions=[] if sitting.ended_at else list(map(Question.model_validate, sitting.paper)),
    ).model_dump(mode="json", exclude_defaults=True)


@checks_imports
def admit_interviews(arrival: Arrival) -> None:
    proved = {
        (badge["interview_id"], badge["facts"]["skill"], badge["facts"]["score"])
        for badge in arrival.rows[Badge]
    }
    supervisors = {
        badge["interview_id"]: badge["facts"]["conditions"].get("supervised_by")
        for badge in arrival.rows[Badge]
    }
    for finished in arrival.of_kind(InterviewFinished).values():
        is_proved = (finished.interview_id, finished.skill, finished.score) in proved
        finished.imported = finished.passed and finished.earns_badge and not is_proved
    offered, arrival.rows[Interview] = arrival.rows[Interview], []
    for values in offered:
        packed, sitting = values.pop(PACKED, None), Interview(**values)
        if _is_unfinished_exam(sitting):
            why = "It had not been marked, and an exam's keys are never exported."
            arrival.skip(f"{sitting.title} exam", why)
        elif (paper := _paper_of(sitting, packed)) is None:
            why = "It was under way, and this file does not have its questions."
            arrival.skip(f"{sitting.title} practice", why)
        else:
            passed = sitting.earns_badge and (sitting.score or 0) >= PASS_MARK
            is_proved = (sitting.id, sitting.skill, sitting.score) in proved
            values["supervised_by"] = supervisors.get(sitting.id)
            arrival.rows[Interview].append(
                values | _columns(sitting, paper) | {"imported": passed and not is_proved}
            )


def _paper_of(sitting: Interview, packed: str | None) -> _Paper | None:
    review = [ReviewedAnswer.model_validate(item) for item in sitting.review or []]
    if packed:
        paper = _Paper.model_validate(unpack(packed))
    else:
        # Exports once had no packed part. A review still says what was asked.
        paper = _Paper(
            length=len(EXAM_LEVELS) if sitting.is_exam else max(len(review), 1),
            shown=[_Shown(id="", text=item.question.text) for item in review],
        )
    can_go_on = len(review) == len(sitting.answers or []) < len(paper.questions)
    return paper if sitting.ended_at or can_go_on else None


def _columns(sitting: Interview, paper: _Paper) -> dict[str, Any]:
    if sitting.ended_at:
        questions = [question.model_dump() for question in paper.shown]
        questions += [{"id": "", "text": ""}] * (paper.length - len(questions))
    else:
        questions = [q.model_dump(mode="json", exclude_defaults=True) for q in paper.questions]
    deadline = sitting.deadline if sitting.is_exam else None
    return {"paper": questions, "repeats": paper.repeats, "deadline": deadline, "due_at": None}
