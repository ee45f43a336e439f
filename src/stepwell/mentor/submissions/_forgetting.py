"""What goes with a forgotten attempt."""

from collections.abc import Iterator
from functools import partial
from typing import Any

from sqlalchemy import func, select

from stepwell.memory._losses import Item, Loss, goes_with, items_of_kind
from stepwell.memory.memory import Memory
from stepwell.memory.tables import EventUse, StoredEvent
from stepwell.mentor.library._drafts import draft_key
from stepwell.mentor.library._tables import CodeDraft
from stepwell.mentor.submissions.attempts import judged_event
from stepwell.mentor.submissions.events import (
    AttemptJudged,
    GaveUp,
    HintGiven,
    MentorAsked,
    PatternDismissed,
)


def hint_on(title: str) -> str:
    """How the memory page names a hint that recalled an item."""
    return f"a hint on {title}"


@goes_with(AttemptJudged)
def _with_attempt(memory: Memory, attempt: Item[AttemptJudged]) -> Iterator[Loss]:
    yield Loss("The code that you submitted is erased.")
    about_it: list[Item[Any]] = [
        *items_of_kind(memory, HintGiven, attempt_id=attempt.id),
        *items_of_kind(memory, PatternDismissed, attempt_id=attempt.id),
    ]
    yield Loss(items=[*about_it, *_questions(memory, attempt), *_reminders(memory, attempt)])
    draft = memory.get(CodeDraft, draft_key(attempt.event.problem_id, attempt.event.other_language))
    if draft and draft.code.strip() == attempt.event.code.strip():
        yield Loss("Your draft in the editor is the same code, so it goes too.", rows=[draft])
    elif draft:
        yield Loss("Your draft in the editor has changed since, and stays.")


def _questions(memory: Memory, attempt: Item[AttemptJudged]) -> list[Item[MentorAsked]]:
    """An answer is about whichever attempt was the latest, and may quote its code."""
    problem_id = attempt.event.problem_id
    next_attempt = memory.session.scalar(
        select(func.min(StoredEvent.position))
        .filter_by(student_id=memory.student_id, problem=problem_id, kind=AttemptJudged.__name__)
        .where(StoredEvent.position > attempt.position)
    )
    return [
        asked
        for asked in items_of_kind(memory, MentorAsked, problem_id=problem_id)
        if attempt.position < asked.position < (next_attempt or asked.position + 1)
    ]


def _reminders(memory: Memory, attempt: Item[AttemptJudged]) -> list[Item[HintGiven]]:
    """Hints on other problems that said "this caught you on Two sum too"."""
    uses = memory.session.scalars(memory.select(EventUse).filter_by(event_id=attempt.id))
    used_for = {use.used_for: use.at for use in uses}
    return [
        hint
        for hint in (items_of_kind(memory, HintGiven) if used_for else [])
        if hint.position > attempt.position and (last := used_for.get(hint_on(hint.event.title)))
        if hint.at == last or (hint.at < last and attempt.event.title in hint.event.text)
    ]


@goes_with(GaveUp)
def _with_giving_up(_memory: Memory, _gave_up: Item[GaveUp]) -> Iterator[Loss]:
    yield Loss("Unless you have solved the problem, its editorial closes again.")


@goes_with(PatternDismissed)
def _with_dismissal(memory: Memory, dismissal: Item[PatternDismissed]) -> Iterator[Loss]:
    attempt_id = dismissal.event.attempt_id
    row = memory.get(StoredEvent, attempt_id)
    if row and row.kind == AttemptJudged.__name__:
        sentence = judged_event(memory, attempt_id).sentence()
        yield Loss(
            "The pattern that you dismissed counts again.",
            mend=partial(memory.reword, attempt_id, sentence),
        )
