"""An attempt as the student sees it, and reading past ones back."""

from datetime import datetime

from stepwell.errors import NotFound
from stepwell.features._transactions import reads, writes
from stepwell.judge.judgement import Judgement
from stepwell.memory.memory import Memory
from stepwell.memory.tables import StoredEvent
from stepwell.mentor.findings._praise import Praise
from stepwell.mentor.patterns.pattern import Observation, Pattern
from stepwell.mentor.patterns.signals import Signals
from stepwell.mentor.submissions.events import AttemptJudged, PatternDismissed, stored_as
from stepwell.mentor.submissions.progress import attempts_at, observations
from stepwell.mentor.submissions.tables import ObservedAttempt


class Attempt(Judgement):
    id: str
    problem_id: str
    at: datetime
    code: str
    attempt_number: int
    signals: Signals
    patterns: list[Observation]
    encouragement: str | None
    offer_help: bool
    praise: Praise | None
    language: str | None = None
    """None in an attempt from when every problem had one language."""


def attempt_view(
    event: AttemptJudged, id: str, at: datetime, patterns: list[Observation]
) -> Attempt:
    told = dict(event) | dict(event.judgement) | {"patterns": patterns}
    return Attempt(
        **told, id=id, at=at, attempt_number=event.number, language=event.signals.language
    )


def judged_event(memory: Memory, attempt_id: str) -> AttemptJudged:
    return stored_as(AttemptJudged, memory.stored(attempt_id))


def past_attempts(memory: Memory, problem_id: str, limit: int) -> list[Attempt]:
    """Newest first."""
    rows = attempts_at(memory, problem_id, limit)
    if not rows:
        return []
    wanted = memory.select(StoredEvent).where(StoredEvent.id.in_([row.id for row in rows]))
    events = {each.id: stored_as(AttemptJudged, each) for each in memory.session.scalars(wanted)}
    return [
        attempt_view(events[row.id], row.id, row.at, observations(row))
        for row in rows
        if row.id in events
    ]


def dismiss_pattern(memory: Memory, attempt_id: str, pattern: Pattern, reason: str) -> None:
    """Dismissing twice changes nothing."""
    attempt = memory.get(ObservedAttempt, attempt_id)
    if attempt is None:
        raise NotFound("There is no such attempt among yours.")
    if any(seen.pattern == pattern for seen in observations(attempt)):
        memory.record(
            PatternDismissed(
                problem_id=attempt.problem_id or "",
                title=attempt.title or "an imported problem",
                attempt_id=attempt_id,
                pattern=pattern,
                reason=reason.strip(),
            )
        )


attempts_on = reads(past_attempts)
dismiss_in_attempt = writes(dismiss_pattern)
