"""What the examiner says. In an exam that depends on the paper alone, until the result."""

from pydantic import BaseModel, Field

from stepwell.career.interview.paper import PASS_MARK
from stepwell.career.interview.review import AskedQuestion, ReviewedAnswer
from stepwell.career.interview.tables import Interview
from stepwell.career.interview.views import State, greeting, state_of, summary_of, why_no_badge
from stepwell.career.questions._question import LETTERS
from stepwell.text._wording import mark_imported


class ExaminerReply(BaseModel):
    interview_id: str
    q_num: int
    text: str = Field(description="All that a student needs, snippet and choices included.")
    is_complete: bool
    state: State
    earns_badge: bool = Field(False, description="Whether passing this sitting earns one.")
    passed: bool | None = Field(None, description="Null until an exam has been marked.")
    score: int | None = None
    review: list[ReviewedAnswer] = []


def opening(interview: Interview) -> ExaminerReply:
    return _asking(interview, interview.shown, greeting(interview))


def reply_to(interview: Interview, number: int) -> ExaminerReply:
    """The reply to an answer, which is the same however often that answer is sent."""
    taken = number <= len(interview.answers)
    feedback = ""
    if taken and not interview.is_exam:
        feedback = _feedback(ReviewedAnswer.model_validate(interview.review[number - 1]))
    if taken and number < len(interview.paper):
        return _asking(interview, number + 1, feedback or "Thank you.")
    summary = summary_of(interview)
    review = [ReviewedAnswer.model_validate(item) for item in interview.review]
    lead = feedback if taken else "The interview had ended, so that answer was not taken."
    return ExaminerReply(
        interview_id=interview.id,
        q_num=interview.shown,
        text=_paragraphs(lead, _outcome(interview, review)),
        is_complete=True,
        state=summary.state,
        earns_badge=interview.earns_badge,
        passed=summary.passed,
        score=summary.score,
        review=review,
    )


def _asking(interview: Interview, number: int, lead: str) -> ExaminerReply:
    asked = AskedQuestion.of(interview.question(number), number)
    text = _paragraphs(
        lead,
        f"Question {number} of {len(interview.paper)}. {asked.text}",
        asked.snippet,
        asked.starter,
        "\n".join(f"{LETTERS[i]}. {choice}" for i, choice in enumerate(asked.choices)),
        "Answer with the letter." if asked.choices else "",
        f"Send `language` to answer in one of: {', '.join(asked.starters)}."
        if len(asked.starters) > 1
        else "",
    )
    return ExaminerReply(
        interview_id=interview.id,
        q_num=number,
        text=text,
        is_complete=False,
        state="under_way",
        earns_badge=interview.earns_badge,
    )


def _outcome(interview: Interview, review: list[ReviewedAnswer]) -> str:
    if state_of(interview) == "not_marked_yet":
        return _paragraphs(
            "Your answers are saved, but not marked yet. Stepwell will keep trying.",
            interview.marking_problem or "",
        )
    if interview.score is None:
        return "You asked Stepwell to forget this interview."
    if not interview.is_exam:
        return f"That ends the practice: {interview.score} of {len(review)} right."
    verdict = (
        f"You passed, and {interview.skill} is now {mark_imported('verified', interview.imported)}."
        if interview.score >= PASS_MARK
        else f"The pass mark is {PASS_MARK}. The topics that you missed are on your roadmap."
    )
    if not interview.earns_badge:
        verdict = why_no_badge(interview)
    return _paragraphs(
        f"{interview.student_name}, you scored {interview.score} of {len(interview.paper)}.",
        verdict,
        *(f"{item.question.number}. {item.question.text}\n{_feedback(item)}" for item in review),
    )


def _feedback(item: ReviewedAnswer) -> str:
    mark = item.mark
    lines = {
        "": f"{'Right' if mark.passed else 'Not right'}. {mark.note}".strip(),
        "You said: ": item.answer,
        "Taken as: ": mark.taken_as if mark.taken_as != item.answer else "",
        "A full answer: ": item.reference,
        "Points made: ": "; ".join(hit.point for hit in mark.hit),
        "Points missed: ": "; ".join(mark.missed),
        "Misconceptions: ": "; ".join(mark.misconceptions),
        "Study: ": "" if mark.passed else item.topic,
        "Practise with: ": item.practice and _paragraphs(item.practice.text, item.practice.snippet),
    }
    return "\n".join(label + text for label, text in lines.items() if text)


def _paragraphs(*parts: str) -> str:
    return "\n\n".join(part.strip("\n") for part in parts if part)
