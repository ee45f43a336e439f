"""Commits to the present steps: recalls what bears on them, and fills in missing syllabi."""

import re
from pathlib import Path
from typing import Annotated

from pydantic import BaseModel, Field

from stepwell.career.reading.events import ResumeRead
from stepwell.career.roadmap.events import RoadmapPlanned, SyllabusWritten, TopicTicked
from stepwell.career.roadmap.planning import plan_roadmap, use_of
from stepwell.career.roadmap.steps import Roadmap, RoadmapStep
from stepwell.career.roadmap.syllabi import Syllabus
from stepwell.features.services import Services
from stepwell.llm.model import ModelFailed
from stepwell.llm.prompt import Prompt
from stepwell.memory.event import EVENT_KINDS
from stepwell.memory.events import DemandMeasured, GapIdentified
from stepwell.memory.recall import Recalled
from stepwell.skills.mentions import find_mentions

_PROMPT = Prompt(Path(__file__).with_name("syllabus.txt"))
_ADDRESS = re.compile(r"://|\bwww\.|\w\.(?:com|org|net|edu|io|in|dev|ai|co|be|ly)\b", re.IGNORECASE)
# The step shows these already.
_ALREADY_SHOWN = (GapIdentified, DemandMeasured, RoadmapPlanned, SyllabusWritten, TopicTicked)


class _Written(BaseModel):
    topic: str = Field(min_length=3, max_length=100)
    syllabus: list[Annotated[str, Field(min_length=3, max_length=160)]] = Field(
        min_length=3, max_length=7
    )
    project: str = Field(min_length=10, max_length=400)
    hours: int = Field(ge=1, le=200)


def generate_roadmap(services: Services, student_id: str) -> Roadmap:
    with services.memories.read(student_id) as memory:
        before = plan_roadmap(services, memory)
        known = sorted(memory.profile.best)
    recalled = {step.skill: _recall(services, student_id, step.skill) for step in before.roadmap}
    written: list[SyllabusWritten] = []
    notice = None
    try:
        for step in before.roadmap:
            # A student who has begun an outline keeps it.
            if step.is_outline and not step.ticked and services.llm.available:
                written.append(_write(services, student_id, step, known, recalled[step.skill]))
    except ModelFailed as failure:
        notice = f"Some steps have only a general outline. {failure}"
    with services.memories.write(student_id) as memory:
        for event in written:
            memory.record(event)
        for skill, items in recalled.items():
            memory.note_use([item.id for item in items], use_of(skill))
        plan = plan_roadmap(services, memory)
        if not plan.planned:
            memory.record(RoadmapPlanned(skills=[step.skill for step in plan.roadmap]))
    return plan.model_copy(update={"planned": True, "notice": notice})


def _recall(services: Services, student_id: str, skill: str) -> list[Recalled]:
    # An upload that shows a missing skill has been replaced or corrected since.
    left_out = (*_ALREADY_SHOWN, ResumeRead)
    kinds = [name for name, kind in EVENT_KINDS.items() if kind not in left_out]
    for text in (f"What was hard or went well with {skill}?", ""):
        if found := services.memories.recall(student_id, text, skill=skill, kinds=kinds, limit=2):
            return found
    return []


def _write(
    services: Services,
    student_id: str,
    step: RoadmapStep,
    known: list[str],
    recalled: list[Recalled],
) -> SyllabusWritten:
    written = services.llm.ask(
        _PROMPT,
        _Written,
        student_id=student_id,
        data={
            "skill": step.skill,
            "asked_for": step.quote,
            "already_knows": known,
            "remembered": [item.sentence for item in recalled],
        },
        deadline=10,
        check=_refuse_addresses,
    )
    syllabus = Syllabus(**written.model_dump(), source="model")
    return SyllabusWritten(skill=step.skill, syllabus=syllabus)


def _refuse_addresses(written: _Written) -> None:
    text = "\n".join([written.topic, *written.syllabus, written.project])
    # ASP.NET and Socket.IO are skills, not sites.
    skills = [(m.start, m.end) for m in find_mentions(text)]
    for address in _ADDRESS.finditer(text):
        if not any(start <= address.start() and address.end() <= end for start, end in skills):
            raise ValueError("it contains a web address")
