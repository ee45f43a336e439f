"""Starts a sitting, or finds the one that is under way."""

import math
import random
from collections import Counter
from collections.abc import Sequence
from datetime import datetime, timedelta

from stepwell import limits
from stepwell.accounts.rates import Rate
from stepwell.accounts.tables import Student
from stepwell.career.gaps.sample import own_name
from stepwell.career.interview.clock import extra_percent, set_deadline
from stepwell.career.interview.finishing import settle
from stepwell.career.interview.generation import PRACTICE_LEVELS, generate_paper
from stepwell.career.interview.marking.marker import with_answer
from stepwell.career.interview.paper import draw_exam, draw_practice
from stepwell.career.interview.tables import Interview
from stepwell.career.questions._availability import all_banks, bank_for
from stepwell.career.questions._bank import EXAM_LEVELS, Bank
from stepwell.career.questions._question import Question
from stepwell.career.roadmap.planning import syllabus_topics
from stepwell.errors import BadInput, NotFound, RateLimited, Unavailable
from stepwell.features.services import Services
from stepwell.memory.memory import Memory
from stepwell.skills.catalogue import canonical

_STARTS = Rate("new interviews", *limits.INTERVIEW_STARTS)


def start_or_resume(
    services: Services, student: Student, skill: str, *, is_exam: bool, proctored: bool, origin: str
) -> Interview:
    bank = bank_for(services, skill)
    name = bank.skill if bank else canonical(skill)
    with services.memories.read(student.id) as memory:
        history = _sittings(memory, name)
    if under_way := _under_way(history, is_exam):
        resumed = settle(services, under_way)
        if resumed.ended_at is None:
            return resumed
        history[history.index(under_way)] = resumed
    if is_exam:
        _check_cooldown(services, history)
    if not bank:
        _check_can_generate(services, name)
    services.rate_limit(_STARTS, student.id)

    shown = [question for sitting in history for question in sitting.paper[: sitting.shown]]
    seen = Counter(question["id"] for question in shown)
    if bank:
        paper = _draw(services, bank, seen, is_exam)
    else:
        name = history[0].skill if history else name
        paper = _generate(services, student.id, name, [q["text"] for q in shown], is_exam)

    with services.memories.write(student.id) as memory:
        # Another tab may have started one while the paper was being made.
        history = _sittings(memory, name)
        if under_way := _under_way(history, is_exam):
            return under_way
        interview = Interview(
            student_id=student.id,
            skill=name,
            title=bank.title if bank else name,
            is_exam=is_exam,
            generated=bank is None,
            attempt=1 + sum(sitting.is_exam == is_exam for sitting in history),
            student_name=own_name(memory) or student.username,
            origin=origin,
            paper=[question.model_dump(mode="json", exclude_defaults=True) for question in paper],
            repeats=[question.id for question in paper if question.id in seen],
            started_at=memory.now,
            proctored=proctored and is_exam,
        )
        if is_exam:
            set_deadline(interview, extra_percent(memory))
        memory.session.add(interview)
    return interview


def retake_at(services: Services, last_ended: datetime | None) -> datetime | None:
    """When the next exam may start, if that is not yet."""
    if last_ended is None or not services.settings.rate_limits:
        return None
    ready = last_ended + timedelta(minutes=limits.RETAKE_MINUTES)
    return ready if ready > services.now() else None


def _sittings(memory: Memory, skill: str) -> list[Interview]:
    """Newest first. Matched here, because the two databases fold case differently."""
    spellings = memory.select(Interview).with_only_columns(Interview.skill).distinct()
    same = [s for s in memory.session.scalars(spellings) if s.casefold() == skill.casefold()]
    rows = memory.select(Interview).where(Interview.skill.in_(same))
    return list(memory.session.scalars(rows.order_by(Interview.started_at.desc())))


def _under_way(history: Sequence[Interview], is_exam: bool) -> Interview | None:
    return next((s for s in history if s.is_exam == is_exam and s.ended_at is None), None)


def _check_cooldown(services: Services, history: Sequence[Interview]) -> None:
    last_ended = next((sitting.ended_at for sitting in history if sitting.is_exam), None)
    if ready := retake_at(services, last_ended):
        wait = (ready - services.now()).total_seconds()
        raise RateLimited(
            f"You can retake this exam in {math.ceil(wait / 60)} min. Practice is open meanwhile.",
            wait,
        )


def _check_can_generate(services: Services, skill: str) -> None:
    if not any(char.isalnum() for char in skill) or not skill.isprintable():
        raise BadInput("Name the skill to be interviewed on, such as Python.")
    if not services.llm.available:
        titles = ", ".join(bank.title for bank in all_banks(services))
        raise NotFound(
            f"An interview on {skill} needs a language model, and none is connected. "
            f"These are available without one: {titles}."
        )


def _draw(services: Services, bank: Bank, seen: Counter[str], is_exam: bool) -> list[Question]:
    rng = random.SystemRandom()
    if is_exam:
        paper = draw_exam(bank, seen, rng, model_marks=services.llm.available)
    else:
        paper = draw_practice(bank, seen, rng)
    if not paper:
        raise NotFound(f"The bank for {bank.title} has no practice questions.")
    try:
        return [with_answer(question, services.judge) for question in paper]
    except BadInput:
        raise Unavailable(
            f"A question on {bank.title} does not run, so no attempt was used. "
            "Its author can find it with `stepwell interview check`."
        ) from None


def _generate(
    services: Services, student_id: str, skill: str, asked: list[str], is_exam: bool
) -> list[Question]:
    recalled = services.memories.recall(
        student_id,
        f"{skill} mistakes, missed topics and weak spots",
        skill=skill,
        used_for=f"an interview on {skill}",
    )
    with services.memories.read(student_id) as memory:
        syllabus = syllabus_topics(memory, skill)
    return generate_paper(
        services.llm,
        student_id,
        skill,
        EXAM_LEVELS if is_exam else PRACTICE_LEVELS,
        syllabus=syllabus,
        weak_spots=[item.sentence for item in recalled],
        asked=asked,
        rng=random.SystemRandom(),
    )
