"""A student's latest attempt at a problem, with what memory has to say about it."""

from dataclasses import dataclass

from stepwell.errors import Conflict
from stepwell.features.services import Services
from stepwell.judge.problem import Problem
from stepwell.memory.memory import Memory
from stepwell.mentor.findings._examination import Findings, examine
from stepwell.mentor.library._problems import find_problem
from stepwell.mentor.patterns.pattern import Pattern
from stepwell.mentor.patterns.weak_areas import tone_pattern
from stepwell.mentor.submissions.attempts import judged_event
from stepwell.mentor.submissions.events import AttemptJudged
from stepwell.mentor.submissions.progress import observations, recent_attempts
from stepwell.mentor.submissions.tables import ObservedAttempt, ProblemStanding, Stumble


@dataclass(frozen=True)
class Reminder:
    event_id: str
    text: str
    # For the next hint on the same attempt, which should not repeat itself.
    again: str = ""


@dataclass(frozen=True)
class Situation:
    student_id: str
    problem: Problem
    attempt_id: str
    attempt: AttemptJudged
    findings: Findings
    pattern: Pattern | None
    hint_level: int
    already_hinted: bool
    stumble: Reminder | None


def situation_of(services: Services, student_id: str, problem_id: str) -> Situation:
    problem = find_problem(services, student_id, problem_id)
    with services.memories.read(student_id) as memory:
        standing = memory.get(ProblemStanding, problem_id)
        if standing is None:
            raise Conflict(
                "The mentor works from your own code. Submit what you have, even a start, then ask."
            )
        attempt_id = standing.latest_attempt_id
        attempt = judged_event(memory, attempt_id)
        history = [observations(row) for row in recent_attempts(memory)]
        own = memory.get(ObservedAttempt, attempt_id)
        return Situation(
            student_id=student_id,
            problem=problem,
            attempt_id=attempt_id,
            attempt=attempt,
            findings=examine(problem, attempt.code, attempt.judgement, attempt.signals.language),
            pattern=tone_pattern(history, observations(own) if own else []),
            hint_level=standing.hint_level,
            already_hinted=standing.hinted_attempt_id == attempt_id,
            stumble=_same_stumble(memory, attempt),
        )


def _same_stumble(memory: Memory, attempt: AttemptJudged) -> Reminder | None:
    for kind in attempt.stumbles:
        earlier = memory.session.scalar(
            memory.select(Stumble)
            .where(Stumble.kind == kind, Stumble.problem_id != attempt.problem_id)
            .order_by(Stumble.at.desc())
            .limit(1)
        )
        if earlier:
            text = f"Remember: {earlier.wording} caught you on {earlier.title} too."
            return Reminder(earlier.attempt_id, text, f"It is the trap from {earlier.title} again.")
    return None


def related_solve(services: Services, situation: Situation) -> Reminder | None:
    """A solve of another problem on the same idea, by semantic recall where that is on."""
    problem = situation.problem
    topics = set(services.judge.languages.topics_of(problem))
    recalled = []
    if services.memories.recaller:
        query = f"Solved a problem on {' '.join(problem.skills)} like {problem.title}"
        recalled = services.memories.recall(
            situation.student_id, query, kinds=[AttemptJudged.__name__]
        )
    with services.memories.read(situation.student_id) as memory:
        latest_solves = memory.session.scalars(
            memory.select(ProblemStanding)
            .where(ProblemStanding.failures == 0)
            .order_by(ProblemStanding.latest_at.desc())
        )
        alike = {each.id for each in services.problems if topics.intersection(each.skills)}
        ids = [item.id for item in recalled]
        ids += [row.latest_attempt_id for row in latest_solves if row.problem_id in alike][:2]
        for row in filter(None, (memory.get(ObservedAttempt, id) for id in ids)):
            if row.problem_id in alike - {problem.id} and row.solved:
                return Reminder(row.id, f"You solved {row.title} with a related idea. Reuse it.")
    return None
