"""Giving a hint, answering a question, and reading both back."""

from pydantic import BaseModel

from stepwell.errors import BadInput, Conflict
from stepwell.features.services import Services
from stepwell.llm.model import NO_MODEL, MadeBy, ModelFailed
from stepwell.memory.memory import Memory, event_of
from stepwell.memory.tables import StoredEvent
from stepwell.mentor.hints.ladder import opening_nudge, write_hint
from stepwell.mentor.hints.situation import Reminder, Situation, related_solve, situation_of
from stepwell.mentor.hints.voice import answer_question, reword_hint
from stepwell.mentor.library._problems import find_problem
from stepwell.mentor.patterns.pattern import Pattern
from stepwell.mentor.submissions._forgetting import hint_on
from stepwell.mentor.submissions._help import opening_hint
from stepwell.mentor.submissions.events import RUNGS, HintGiven, MentorAsked
from stepwell.mentor.submissions.tables import ProblemStanding

EVENTS_READ_BACK = 60


class Hint(BaseModel):
    text: str
    # 1 to 4 up the ladder; 0 for the praise that passing code gets.
    level: int
    pattern: Pattern | None
    made_by: MadeBy
    # Why a connected model did not write it.
    note: str | None = None
    # The attempt that it speaks of. Empty for one taken before any.
    attempt_id: str = ""


class MentorAnswer(BaseModel):
    question: str
    text: str
    made_by: MadeBy = "model"


class Guidance(BaseModel):
    """The hints taken since the last solve, and the latest questions. Oldest first."""

    hints: list[Hint]
    answers: list[MentorAnswer]
    can_ask: bool


def give_hint(services: Services, student_id: str, problem_id: str) -> Hint:
    if opening := _give_opening_hint(services, student_id, problem_id):
        return opening
    situation = situation_of(services, student_id, problem_id)
    if praise := situation.attempt.praise:
        text = f"{praise.text}\n\nOne improvement: {praise.improvement}"
        return Hint(text=text, level=0, pattern=None, made_by="rules")
    level = min(situation.hint_level + 1, len(RUNGS))
    reminder = _reminder(services, situation, level)
    draft = write_hint(
        situation.problem,
        situation.findings,
        level,
        situation.pattern,
        reminder=reminder.text if reminder else None,
        new_attempt=not situation.already_hinted,
    )
    hint = Hint(
        text=draft,
        level=level,
        pattern=situation.pattern,
        made_by="rules",
        attempt_id=situation.attempt_id,
    )
    if services.llm.available:
        try:
            hint.text, hint.made_by = reword_hint(services, situation, level, draft), "model"
        except ModelFailed as failure:
            hint.note = str(failure)
    title = situation.problem.title
    with services.memories.write(student_id) as memory:
        _check_still_there(memory, situation)
        memory.record(
            HintGiven(
                problem_id=problem_id,
                title=title,
                **hint.model_dump(exclude={"note"}),
            )
        )
        if reminder:
            memory.note_use([reminder.event_id], hint_on(title))
    return hint


def _give_opening_hint(services: Services, student_id: str, problem_id: str) -> Hint | None:
    """None once there is an attempt. The later rungs speak of the student's own code."""
    problem = find_problem(services, student_id, problem_id)
    with services.memories.read(student_id) as memory:
        if memory.get(ProblemStanding, problem_id):
            return None
    hint = Hint(text=opening_nudge(problem), level=1, pattern=None, made_by="rules")
    with services.memories.write(student_id) as memory:
        if not opening_hint(memory, problem_id):
            told = hint.model_dump(exclude={"note"})
            memory.record(HintGiven(problem_id=problem_id, title=problem.title, **told))
    return hint


def _check_still_there(memory: Memory, situation: Situation) -> None:
    if memory.get(StoredEvent, situation.attempt_id) is None:
        raise Conflict("That attempt has just been forgotten. Submit your code, then ask again.")


def _reminder(services: Services, situation: Situation, level: int) -> Reminder | None:
    stumble = situation.stumble
    if stumble and not situation.already_hinted:
        return stumble
    if stumble and level == 2:
        return Reminder(stumble.event_id, stumble.again)
    return related_solve(services, situation) if level == 3 else None


def ask_mentor(services: Services, student_id: str, problem_id: str, question: str) -> MentorAnswer:
    if not question.strip():
        raise BadInput("The question is empty. Say what you would like to know.")
    situation = situation_of(services, student_id, problem_id)
    if not services.llm.available:
        raise Conflict(f"Free questions need a language model; hints work without one. {NO_MODEL}")
    answer = MentorAnswer(question=question, text=answer_question(services, situation, question))
    with services.memories.write(student_id) as memory:
        _check_still_there(memory, situation)
        memory.record(
            MentorAsked(
                problem_id=problem_id,
                title=situation.problem.title,
                question=question,
                answer=answer.text,
            )
        )
    return answer


def past_guidance(memory: Memory, problem_id: str, *, can_ask: bool) -> Guidance:
    standing = memory.get(ProblemStanding, problem_id)
    rows = memory.session.scalars(
        memory.select(StoredEvent)
        .where(StoredEvent.problem == problem_id)
        .where(StoredEvent.kind.in_([HintGiven.__name__, MentorAsked.__name__]))
        .order_by(StoredEvent.position.desc())
        .limit(EVENTS_READ_BACK)
    )
    hints: dict[int, Hint] = {}
    answers = []
    for event in map(event_of, rows):
        if isinstance(event, MentorAsked):
            answers.append(MentorAnswer(question=event.question, text=event.answer))
        elif isinstance(event, HintGiven) and event.level <= (
            standing.hint_level if standing else 1
        ):
            hints.setdefault(event.level, Hint.model_validate(event, from_attributes=True))
    return Guidance(
        hints=[hints[level] for level in sorted(hints)], answers=answers[::-1], can_ask=can_ask
    )


def guidance_on(services: Services, student_id: str, problem_id: str) -> Guidance:
    with services.memories.read(student_id) as memory:
        return past_guidance(memory, problem_id, can_ask=services.llm.available)
