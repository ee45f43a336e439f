"""Folds the mentor's events into its tables, the same way live and on a rebuild."""

import math
from typing import Any, TypeVar

from stepwell.db.base import Projection
from stepwell.memory.event import Stamp, follows
from stepwell.memory.events import PatternImported
from stepwell.memory.memory import Memory
from stepwell.memory.profile import problem_source
from stepwell.mentor.mastery._rating import GENERAL, Rating, after_attempt
from stepwell.mentor.mastery._reviews import after_solve
from stepwell.mentor.patterns.pattern import APPROACHES
from stepwell.mentor.submissions.attempts import judged_event
from stepwell.mentor.submissions.events import (
    AttemptJudged,
    HintGiven,
    MentorAsked,
    PatternDismissed,
)
from stepwell.mentor.submissions.progress import observations
from stepwell.mentor.submissions.tables import (
    ObservedAttempt,
    PracticeDay,
    PracticeTotals,
    ProblemStanding,
    SkillRating,
    Stumble,
)
from stepwell.skills.evidence import Evidence

Row = TypeVar("Row", bound=Projection)


def _row(memory: Memory, table: type[Row], key: dict[str, str], **first: Any) -> Row:
    """The row with that key, made from `first` if there is none."""
    session = memory.session
    # Held for the transaction, so that a replay reads and writes a row once, not once an event.
    held = session.info.setdefault("mentor_rows", {})
    identity = (table, memory.student_id, *key.values())
    row: Row | None = held.get(identity)
    if row is None or row not in session:
        with session.no_autoflush:
            row = memory.get(table, *key.values())
        row = held[identity] = row or table(student_id=memory.student_id, **key, **first)
        session.add(row)
    return row


def _tallied(tally: dict[str, int], name: str, change: int = 1) -> dict[str, int]:
    counts = {**tally, name: tally.get(name, 0) + change}
    return {each: count for each, count in counts.items() if count > 0}


def _observe(memory: Memory, attempt: ObservedAttempt) -> tuple[PracticeTotals, PracticeDay]:
    totals = _row(memory, PracticeTotals, {}, submissions=0, observed=0)
    totals.observed += 1
    attempt.student_id, attempt.position = memory.student_id, totals.observed
    memory.session.add(attempt)
    day = _row(
        memory, PracticeDay, {"day": attempt.day}, attempts=0, solves=0, patterns={}, mistakes={}
    )
    for seen in attempt.patterns:
        day.patterns = _tallied(day.patterns, seen["pattern"])
    return totals, day


@follows(AttemptJudged)
def _count_attempt(memory: Memory, event: AttemptJudged, stamp: Stamp) -> None:
    attempt = ObservedAttempt(
        id=stamp.id,
        at=stamp.at,
        day=event.day.isoformat(),
        problem_id=event.problem_id,
        title=event.title,
        prerequisite=event.prerequisite,
        signals=event.signals.model_dump(),
        patterns=[seen.model_dump() for seen in event.patterns],
    )
    totals, day = _observe(memory, attempt)
    totals.submissions += 1
    day.attempts += 1
    day.solves += event.signals.solved
    if event.signals.mistake:
        day.mistakes = _tallied(day.mistakes, event.signals.mistake)
    for kind, wording in event.stumbles.items():
        latest = {"title": event.title, "wording": wording, "attempt_id": stamp.id, "at": stamp.at}
        stumble = _row(memory, Stumble, {"kind": kind, "problem_id": event.problem_id}, **latest)
        stumble.wording, stumble.attempt_id, stumble.at = wording, stamp.id, stamp.at


@follows(AttemptJudged)
def _advance_problem(memory: Memory, event: AttemptJudged, stamp: Stamp) -> None:
    solved = event.signals.solved
    standing = _row(
        memory,
        ProblemStanding,
        {"problem_id": event.problem_id},
        **dict.fromkeys(["attempts", "failures", "questions", "solved_with_hints"], 0),
        hint_level=int(event.hinted_first),
        first_try_solved=solved,
        latest_attempt_id=stamp.id,
        latest_at=stamp.at,
    )
    is_new_in_language = _count_language(memory, event, standing)
    # Solving a problem again before its review is due proves nothing new.
    if standing.review_due_at is None or standing.review_due_at <= stamp.at:
        _rate(memory, event, standing)
        if solved:
            _credit_solve(memory, event, standing, stamp)
    elif solved and is_new_in_language:
        _add_evidence(memory, event, event.skills[:1], stamp)
    standing.attempts += 1
    standing.latest_attempt_id, standing.latest_at = stamp.id, stamp.at
    if solved:
        standing.failures = standing.hint_level = standing.questions = 0
    else:
        standing.failures += 1


def _count_language(memory: Memory, event: AttemptJudged, standing: ProblemStanding) -> bool:
    """Whether this is the problem's first solve in the attempt's language."""
    only_its_own = {"": standing.solved_at is not None} if standing.attempts else {}
    known, key = standing.languages or only_its_own, event.other_language or ""
    is_first_solve = event.signals.solved and not known.get(key)
    if key or standing.languages:
        standing.languages = known | {key: bool(known.get(key) or is_first_solve)}
    for skill in _language_skill(event):
        row = _skill_row(memory, skill)
        row.tried += key not in known
        row.solved += is_first_solve
    return is_first_solve and bool(_language_skill(event))


def _language_skill(event: AttemptJudged) -> list[str]:
    return event.skills[:1] if event.signals.language else []


def _skill_row(memory: Memory, skill: str) -> SkillRating:
    return _row(memory, SkillRating, {"skill": skill}, value=0, evidence=0, tried=0, solved=0)


def _rate(memory: Memory, event: AttemptJudged, standing: ProblemStanding) -> None:
    rows = {skill: _skill_row(memory, skill) for skill in (GENERAL, *event.skills)}
    changed = after_attempt(
        {skill: Rating(row.value, row.evidence) for skill, row in rows.items()},
        event.skills,
        event.problem_rating,
        first_try=standing.failures == 0,
        solved=event.signals.solved,
        hints=event.help_taken,
    )
    for skill, rating in changed.items():
        row = rows[skill]
        row.value, row.evidence = rating
        if skill not in _language_skill(event):
            row.tried += standing.attempts == 0
            row.solved += event.signals.solved and standing.solved_at is None


def _credit_solve(
    memory: Memory, event: AttemptJudged, standing: ProblemStanding, stamp: Stamp
) -> None:
    standing.solved_at, standing.solved_with_hints = stamp.at, event.signals.hints_used
    standing.review_card, standing.review_due_at = after_solve(
        standing.review_card, stamp.at, failures=standing.failures, hints=event.help_taken
    )
    _add_evidence(memory, event, event.skills, stamp)


def _add_evidence(memory: Memory, event: AttemptJudged, skills: list[str], stamp: Stamp) -> None:
    memory.profile.add_evidence(
        problem_source(event.problem_id),
        [
            Evidence(skill=skill, level="practised", quote=event.solve_in_words, at=stamp.at)
            for skill in skills
        ],
    )


def _unsolved(memory: Memory, problem_id: str) -> ProblemStanding | None:
    """Help counts only towards a solve that is still to come."""
    standing = memory.get(ProblemStanding, problem_id)
    return standing if standing and standing.failures else None


@follows(HintGiven)
def _climb_ladder(memory: Memory, event: HintGiven, _stamp: Stamp) -> None:
    if standing := _unsolved(memory, event.problem_id):
        standing.hint_level = max(standing.hint_level, event.level)
        standing.hinted_attempt_id = event.attempt_id


@follows(MentorAsked)
def _count_question(memory: Memory, event: MentorAsked, _stamp: Stamp) -> None:
    if standing := _unsolved(memory, event.problem_id):
        standing.questions += 1


@follows(PatternDismissed)
def _dismiss(memory: Memory, event: PatternDismissed, _stamp: Stamp) -> None:
    attempt = memory.get(ObservedAttempt, event.attempt_id)
    if attempt is None:
        return
    kept = [seen for seen in attempt.patterns if seen["pattern"] != event.pattern]
    if day := memory.get(PracticeDay, attempt.day):
        day.patterns = _tallied(day.patterns, event.pattern, len(kept) - len(attempt.patterns))
    attempt.patterns = kept
    if attempt.signals:
        judged = judged_event(memory, attempt.id)
        memory.reword(attempt.id, judged.told_with(observations(attempt)))


@follows(PatternImported)
def _adopt_pattern(memory: Memory, event: PatternImported, stamp: Stamp) -> None:
    if event.pattern not in APPROACHES or not math.isfinite(event.confidence):
        return
    seen = {
        "pattern": event.pattern,
        "confidence": min(1.0, max(0.0, event.confidence)),
        "evidence": "Imported from your earlier history.",
    }
    day = stamp.at.date().isoformat()
    _observe(memory, ObservedAttempt(id=stamp.id, at=stamp.at, day=day, patterns=[seen]))
