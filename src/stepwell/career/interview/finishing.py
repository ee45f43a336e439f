"""Ends an exam, marks it, and records what follows. Every step bears being repeated."""

from collections.abc import Iterator
from datetime import datetime, timedelta
from functools import partial

from sqlalchemy import select, update

from stepwell.accounts.tables import Student
from stepwell.career.badges.facts import BadgeFacts, ExamConditions
from stepwell.career.badges.issuing import issue_badge
from stepwell.career.badges.keys import signing_key
from stepwell.career.interview._events import ExamVoided
from stepwell.career.interview.clock import has_run_out
from stepwell.career.interview.paper import PASS_MARK
from stepwell.career.interview.review import ReviewedAnswer, review_exam
from stepwell.career.interview.tables import Interview
from stepwell.career.reading.events import ResumeRead
from stepwell.errors import NotFound, StepwellError
from stepwell.features.services import Services
from stepwell.memory._losses import Item, Loss, goes_with, items_of_kind
from stepwell.memory.events import InterviewFinished
from stepwell.memory.memories import Watcher
from stepwell.memory.memory import Memory

# The request that ends an exam marks it. The task steps in only if that request dies or fails.
_REQUEST_SECONDS = 20
_TASK_SECONDS = 240
_HEAD_START = timedelta(minutes=1)
_FIRST_RETRY = timedelta(seconds=5)
_MOST_DOUBLINGS = 7


def find_interview(memory: Memory, interview_id: str) -> Interview:
    interview = memory.get(Interview, interview_id)
    if interview is None:
        raise NotFound("There is no such interview.")
    return interview


def end(interview: Interview, now: datetime) -> None:
    interview.ended_at = min(now, interview.deadline or now)
    if interview.is_exam:
        interview.due_at = now + _HEAD_START
    else:
        interview.score = sum(item["mark"]["passed"] for item in interview.review)


def settle(
    services: Services, interview: Interview, seconds: float = _REQUEST_SECONDS
) -> Interview:
    """Bring a sitting up to date: end it if its time has run out, and mark it if it has ended."""
    if has_run_out(interview, services.now()):
        with services.memories.write(interview.student_id) as memory:
            interview = find_interview(memory, interview.id)
            if has_run_out(interview, memory.now):
                end(interview, memory.now)
    if interview.ended_at is None or interview.due_at is None:
        return interview
    if interview.marking_failures and interview.due_at > services.now():
        return interview
    try:
        review = review_exam(services, interview, seconds)
    except StepwellError as error:
        return _put_off(services, interview, str(error))
    return _record(services, interview, review)


def exams_owed(services: Services) -> list[str]:
    due = select(Interview.student_id, Interview.id).where(Interview.due_at <= services.now())
    with services.database.read() as session:
        return [f"{student_id}:{id_}" for student_id, id_ in session.execute(due)]


def settle_owed(services: Services, key: str) -> None:
    student_id, interview_id = key.split(":")
    with services.memories.read(student_id) as memory:
        interview = memory.get(Interview, interview_id)
    if interview:
        settle(services, interview, _TASK_SECONDS)


def conditions_of(exam: Interview) -> ExamConditions:
    allowed = (exam.deadline or exam.started_at) - exam.started_at
    shown = [question["id"] for question in exam.paper[: exam.shown]]
    return ExamConditions(
        proctored=exam.proctored,
        minutes_allowed=round(allowed.total_seconds() / 60),
        left_tab=exam.left_tab,
        left_full_screen=exam.left_full_screen,
        pastes=exam.pastes,
        seen_before=sum(id_ in exam.repeats for id_ in shown),
        answers_shown=exam.told,
        supervised_by=exam.supervised_by,
    )


@goes_with(InterviewFinished)
def _with_exam(_memory: Memory, exam: Item[InterviewFinished]) -> Iterator[Loss]:
    yield Loss("Its answers and marks are erased. It still counts as an attempt.")
    if exam.event.passed and exam.event.earns_badge:
        yield Loss("The verification that it earned is an item of its own, and stays.")


@goes_with(ExamVoided)
def _with_voided_exam(_memory: Memory, _exam: Item[ExamVoided]) -> Iterator[Loss]:
    yield Loss("Its answers and marks are erased. It still counts as an attempt.")


@goes_with(ResumeRead)
def _with_upload(memory: Memory, read: Item[ResumeRead]) -> Iterator[Loss]:
    """A sitting greets the student by the name on their resume."""
    name, file_id = read.event.name, read.event.file_id
    others = [one.event for one in items_of_kind(memory, ResumeRead) if one.id != read.id]
    staying = [one for one in others if read.event.again or not file_id or one.file_id != file_id]
    if name and all(one.name != name for one in staying):
        greeted = update(Interview).filter_by(student_id=memory.student_id, student_name=name)
        username = memory.session.get_one(Student, memory.student_id).username
        yield Loss(mend=partial(memory.session.execute, greeted.values(student_name=username)))


class ForgetAnswers(Watcher):
    """Forgetting an exam erases its answers. The attempt still counts, as badges state them."""

    def forgetting(self, memory: Memory) -> None:
        forgotten = memory.select(Interview).where(Interview.event_id.in_(memory.erased))
        for exam in memory.session.scalars(forgotten):
            exam.answers = [""] * len(exam.answers)
            exam.review, exam.score, exam.event_id = [], None, None


def _put_off(services: Services, exam: Interview, reason: str) -> Interview:
    with services.memories.write(exam.student_id) as memory:
        exam = find_interview(memory, exam.id)
        if exam.due_at:
            exam.due_at = memory.now + _FIRST_RETRY * 2 ** min(
                exam.marking_failures, _MOST_DOUBLINGS
            )
            exam.marking_failures += 1
            exam.marking_problem = reason
    return exam


def _record(services: Services, exam: Interview, review: list[ReviewedAnswer]) -> Interview:
    score = sum(item.mark.passed for item in review)
    key = signing_key(services.database) if score >= PASS_MARK and exam.earns_badge else None
    model_marked = any(item.mark.made_by == "model" for item in review)
    with services.memories.write(exam.student_id) as memory:
        exam = find_interview(memory, exam.id)
        if exam.due_at is None:
            return exam
        exam.review = [item.model_dump(mode="json") for item in review]
        exam.score, exam.due_at, exam.marking_problem = score, None, None
        finished = InterviewFinished(
            interview_id=exam.id,
            skill=exam.skill,
            score=score,
            out_of=len(exam.paper),
            passed=score >= PASS_MARK,
            earns_badge=exam.earns_badge,
            missed_topics=list(dict.fromkeys(i.topic for i in review if not i.mark.passed)),
        )
        exam.event_id = memory.record(ExamVoided.of(exam) if exam.voided_because else finished).id
        # It may have been voided while it was being marked.
        if key and exam.earns_badge:
            facts = BadgeFacts(
                holder=exam.student_name,
                skill=exam.skill,
                score=score,
                out_of=len(exam.paper),
                pass_mark=PASS_MARK,
                attempt=exam.attempt,
                earned_at=exam.ended_at or memory.now,
                model_marked=model_marked,
                model=services.llm.name if model_marked or exam.generated else None,
                generated=exam.generated,
                sentence_model=any(item.mark.marker == "sentence_model" for item in review),
                conditions=conditions_of(exam),
            )
            institution = services.settings.institution or exam.supervised_by
            issue_badge(memory, exam.id, facts, key, exam.origin, institution)
    return exam
