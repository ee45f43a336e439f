"""Judge the code, see what the attempt shows, and remember it."""

from datetime import timedelta

from pydantic import BaseModel, Field

from stepwell import limits
from stepwell.accounts.rates import Rate
from stepwell.features.services import Services
from stepwell.judge._language import Language
from stepwell.judge.problem import Problem
from stepwell.memory.memory import Memory
from stepwell.mentor.findings._examination import Findings, examine
from stepwell.mentor.findings._praise import praise
from stepwell.mentor.library._problems import LanguageName, find_problem
from stepwell.mentor.patterns.detector import detect
from stepwell.mentor.patterns.pattern import HELP_AFTER_FAILURES, Observation, encouragement
from stepwell.mentor.patterns.signals import Signals, believable_effort, lines_changed
from stepwell.mentor.patterns.weak_areas import tone_pattern
from stepwell.mentor.submissions._help import gave_up, opening_hint
from stepwell.mentor.submissions._ratings import problem_ratings
from stepwell.mentor.submissions.attempts import Attempt, attempt_view, judged_event
from stepwell.mentor.submissions.events import AttemptJudged
from stepwell.mentor.submissions.progress import attempts_at, observations, recent_attempts
from stepwell.mentor.submissions.tables import ProblemStanding

TRIES_CONSIDERED = 8
OTHERS_CONSIDERED = 6
_SUBMISSIONS = Rate("submissions", *limits.SUBMISSIONS)


class Submission(BaseModel):
    problem_id: str = Field(max_length=limits.SHORT_TEXT_CHARS)
    code: str
    language: LanguageName = None
    time_taken_sec: float | None = Field(
        None, ge=0, allow_inf_nan=False, description="Active time since the last attempt."
    )
    code_edit_count: int | None = Field(None, ge=0, description="Bursts of typing.")
    paste_count: int | None = Field(None, ge=0)
    utc_offset_minutes: int | None = Field(
        None, ge=-14 * 60, le=14 * 60, description="Places the attempt on the student's calendar."
    )


def submit(services: Services, student_id: str, submission: Submission) -> Attempt:
    problem = find_problem(services, student_id, submission.problem_id)
    language = services.judge.languages.choose(problem, submission.language)
    services.rate_limit(_SUBMISSIONS, student_id)
    judgement = services.judge.judge(
        problem, submission.code, owner=student_id, language=language.name
    )
    findings = examine(problem, submission.code, judgement, language.name)
    skills = services.judge.languages.skills_shown(problem, language)
    with services.memories.write(student_id) as memory:
        event = _observe(memory, problem, language, skills, submission, findings)
        stamp = memory.record(event)
    return attempt_view(event, stamp.id, stamp.at, event.patterns)


def _observe(
    memory: Memory,
    problem: Problem,
    language: Language,
    skills: list[str],
    submission: Submission,
    findings: Findings,
) -> AttemptJudged:
    judgement = findings.judgement
    standing = memory.get(ProblemStanding, problem.id)
    failures = standing.failures if standing else 0
    latest = judged_event(memory, standing.latest_attempt_id) if standing else None
    other_language = language.name_unless_own(problem)
    goes_on = latest and latest.other_language == other_language
    before = latest.code if latest and goes_on else language.starter(problem)
    hinted_first = standing is None and opening_hint(memory, problem.id) is not None
    signals = Signals(
        problem_id=problem.id,
        difficulty=problem.difficulty,
        language=language.name,
        effort=believable_effort(
            submission.time_taken_sec, submission.code_edit_count, submission.paste_count
        ),
        lines_changed=lines_changed(before, submission.code),
        solved=judgement.verdict == "accepted",
        parses=findings.parses,
        passed=judgement.passed,
        total=judgement.total,
        failed_edges=findings.failed_edges,
        only_edges_fail=findings.only_edges_fail,
        error_type=findings.error.type if findings.error else None,
        mistake=findings.mistake,
        hints_used=standing.help_used if standing else int(hinted_first),
    )
    patterns, history = _patterns(memory, signals, failures)
    event = AttemptJudged(
        problem_id=problem.id,
        title=problem.title,
        skills=skills,
        prerequisite=problem.prerequisite,
        problem_rating=problem_ratings(memory, [problem])[problem.id],
        # Counting the attempts would repeat a number once an earlier one is forgotten.
        number=max(latest.number, standing.attempts) + 1 if latest and standing else 1,
        day=(memory.now + timedelta(minutes=submission.utc_offset_minutes or 0)).date(),
        code=submission.code,
        judgement=judgement,
        signals=signals,
        patterns=patterns,
        stumbles=findings.stumbles,
        written_in=language.label if other_language else None,
        hinted_first=hinted_first,
    )
    if signals.solved:
        event.after_editorial = not (standing and standing.solved_at) and gave_up(
            memory, problem.id
        )
        review_due_at = standing.review_due_at if standing else None
        event.praise = praise(
            problem,
            submission.code,
            judgement,
            failures=failures,
            hints=signals.hints_used,
            solved_lately=review_due_at is not None and review_due_at > memory.now,
            language=language.name,
            after_editorial=event.after_editorial,
        )
    else:
        tone = tone_pattern([patterns, *history], patterns)
        event.encouragement = encouragement(tone, failures + 1)
        event.offer_help = failures + 1 >= HELP_AFTER_FAILURES
    return event


def _patterns(
    memory: Memory, signals: Signals, failures: int
) -> tuple[list[Observation], list[list[Observation]]]:
    """This attempt's observations, and those of the attempts before it."""
    recent = recent_attempts(memory)
    tries = attempts_at(memory, signals.problem_id, min(failures, TRIES_CONSIDERED))
    others = [row for row in recent if row.signals and row.problem_id != signals.problem_id]
    patterns = detect(
        signals,
        [
            Signals.model_validate(row.signals)
            for row in reversed(tries)
            if row.language in (None, signals.language)
        ],
        [Signals.model_validate(row.signals) for row in others[:OTHERS_CONSIDERED]],
    )
    return patterns, [observations(row) for row in recent]
