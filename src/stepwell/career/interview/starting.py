"""Starts a sitting, or finds the one that is under way."""

import math
import random
import threading
from datetime import datetime, timedelta

from stepwell import limits
from stepwell.accounts.rates import Rate
from stepwell.accounts.tables import Student
from stepwell.career.gaps.sample import own_name
from stepwell.career.interview._drawing import Paper, draw
from stepwell.career.interview._history import History, history_of
from stepwell.career.interview.clock import extra_percent, set_deadline
from stepwell.career.interview.finishing import settle
from stepwell.career.interview.generation import PRACTICE_LEVELS, generate_paper
from stepwell.career.interview.marking._by_meaning import prepare
from stepwell.career.interview.tables import Interview
from stepwell.career.questions._availability import all_banks, bank_for
from stepwell.career.questions._bank import EXAM_LEVELS, Bank
from stepwell.career.questions._question import Question
from stepwell.career.roadmap.planning import syllabus_topics
from stepwell.db.base import new_id
from stepwell.errors import BadInput, Conflict, NotFound, RateLimited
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
        history = history_of(memory, name)
    if under_way := history.under_way(is_exam):
        resumed = settle(services, under_way)
        if resumed.ended_at is None:
            return resumed
        history.sittings[history.sittings.index(under_way)] = resumed
    if is_exam:
        _check_cooldown(services, history)
    if not bank:
        _check_can_generate(services, name)
    services.rate_limit(_STARTS, student.id)

    if bank:
        paper = paper_from(services, bank, history, is_exam=is_exam)
    else:
        name = history.sittings[0].skill if history.sittings else name
        asked = [question["text"] for question in history.asked]
        paper = Paper(_generate(services, student.id, name, asked, is_exam))

    with services.memories.write(student.id) as memory:
        # Another tab may have started one while the paper was being made.
        before, history = history, history_of(memory, name)
        if under_way := history.under_way(is_exam):
            return under_way
        if is_exam and history.count(is_exam) != before.count(is_exam):
            raise Conflict("Another exam on this skill has just ended. Start again.")
        return begin(
            memory, name, bank, paper, history, is_exam=is_exam, proctored=proctored, origin=origin
        )


def paper_from(services: Services, bank: Bank, history: History, *, is_exam: bool) -> Paper:
    paper = draw(services, bank, history, is_exam=is_exam)
    threading.Thread(target=_prepare_marking, args=[services, paper], daemon=True).start()
    return paper


def begin(
    memory: Memory,
    skill: str,
    bank: Bank | None,
    paper: Paper,
    history: History,
    *,
    is_exam: bool,
    proctored: bool,
    origin: str,
) -> Interview:
    """With no `bank`, a model wrote the paper."""
    username = memory.session.get_one(Student, memory.student_id).username
    interview = Interview(
        student_id=memory.student_id,
        id=new_id(),
        skill=skill,
        title=bank.title if bank else skill,
        is_exam=is_exam,
        generated=bank is None,
        attempt=1 + history.count(is_exam),
        student_name=own_name(memory) or username,
        origin=origin,
        paper=[q.model_dump(mode="json", exclude_defaults=True) for q in paper.questions],
        repeats=list(history.seen(paper.questions)),
        private=is_exam and bank is not None and bank.private,
        told=paper.told,
        started_at=memory.now,
        proctored=proctored and is_exam,
    )
    if is_exam:
        set_deadline(interview, extra_percent(memory))
    memory.session.add(interview)
    return interview


def _prepare_marking(services: Services, paper: Paper) -> None:
    """On first use this starts the model's download, which is then over before any marking."""
    if model := services.sentence_model.get():
        prepare([question for question in paper.questions if question.kind == "open"], model)


def retake_at(services: Services, last_ended: datetime | None) -> datetime | None:
    """When the next exam may start, if that is not yet."""
    if last_ended is None or not services.settings.rate_limits:
        return None
    ready = last_ended + timedelta(minutes=limits.RETAKE_MINUTES)
    return ready if ready > services.now() else None


def _check_cooldown(services: Services, history: History) -> None:
    if ready := retake_at(services, history.last_exam_ended):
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
