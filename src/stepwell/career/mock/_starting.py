"""Opens a mock interview for one target."""

import random
from collections import Counter

from stepwell import limits
from stepwell.accounts.rates import Rate
from stepwell.career.bullets._events import BulletAnswered
from stepwell.career.mock._agenda import coding_agenda, hr_agenda, project_agenda
from stepwell.career.mock._moves import first_turn
from stepwell.career.mock._tables import MockInterview
from stepwell.career.mock._transcript import Kind, Topic, Transcript
from stepwell.career.mock._views import MockTurn, turn_of
from stepwell.documents.resume.model import Resume
from stepwell.errors import Unavailable
from stepwell.features.services import Services
from stepwell.judge.problem import Problem
from stepwell.memory.events import ProjectFinished
from stepwell.memory.memory import Memory
from stepwell.text._wording import role_in_words

_STARTS = Rate("new mock interviews", *limits.INTERVIEW_STARTS)
_REMEMBERED = 30


def start_mock(
    services: Services, student_id: str, kind: Kind, target_id: str | None, language: str | None
) -> MockTurn:
    """With no `target_id`, it is for the latest open target, if there is one."""
    language = language if kind == "coding" else None
    problems = _problems_in(services, language) if kind == "coding" else []
    services.rate_limit(_STARTS, student_id)

    def start(memory: Memory) -> MockTurn:
        targets = memory.profile.targets
        target = memory.profile.target(target_id) if target_id else next(iter(targets), None)
        needs = target.posting.requirements if target else []
        topics = _agenda(memory, kind, [s for need in needs for s in need.options], problems)
        role = role_in_words(target.posting.title, target.posting.company) if target else ""
        problem = services.problems.get(topics[0].subject) if problems else None
        mock = MockInterview(
            student_id=student_id,
            kind=kind,
            target_id=target.id if target else None,
            language=language,
            started_at=memory.now,
        )
        mock.keep(Transcript(role=role, topics=topics, turns=[first_turn(topics, problem)]))
        memory.session.add(mock)
        memory.session.flush()
        return turn_of(services, memory, mock)

    return services.memories.change(student_id, start)


def _problems_in(services: Services, name: str | None) -> list[Problem]:
    if name is None:
        return [problem for problem in services.problems if problem.signature]
    language = services.judge.languages.named(name)
    if (readiness := language.readiness()).state == "unavailable":
        raise Unavailable(readiness.message)
    services.judge.languages.start_preparing(language)
    suited = [problem for problem in services.problems if language.suits(problem)]
    return [problem for problem in suited if problem.signature] or suited


def _agenda(memory: Memory, kind: Kind, wanted: list[str], problems: list[Problem]) -> list[Topic]:
    recent = memory.select(MockInterview).filter_by(kind=kind)
    rows = memory.session.scalars(
        recent.order_by(MockInterview.started_at.desc()).limit(_REMEMBERED)
    )
    asked = Counter(
        topic.subject or topic.skill
        for transcript in (row.transcript for row in rows)
        for number, topic in enumerate(transcript.topics)
        if (turns := transcript.on(number))
        # A skill that the target needs is asked about again until it is backed.
        if not (topic.ask == "skill" and topic.is_wanted and turns[-1].heard.lacks)
    )
    if kind == "hr":
        return hr_agenda(wanted, asked)
    profile = memory.profile
    if kind == "coding":
        unsolved = [problem for problem in problems if not profile.has_solved(problem.id)]
        return coding_agenda(unsolved or problems, wanted, asked, random.SystemRandom())
    resume = Resume.from_json(profile.resume) if profile.resume else Resume()
    finished = [event for event, _ in memory.events(ProjectFinished, limit=10)]
    claimed = [each for each in profile.evidence if each.level in ("listed", "used")]
    told = [event for event, _ in memory.events(BulletAnswered, limit=_REMEMBERED)]
    return memory.work_out(project_agenda, resume, finished, claimed, wanted, asked, told)
