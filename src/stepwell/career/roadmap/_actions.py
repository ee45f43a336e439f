from typing import Annotated

from pydantic import BaseModel, Field

from stepwell import limits
from stepwell._faults import NOT_BLANK
from stepwell.career.roadmap.events import StepSetAside, TopicTicked
from stepwell.career.roadmap.planning import plan_roadmap
from stepwell.career.roadmap.steps import OwnProject, Roadmap, RoadmapStep
from stepwell.errors import NotFound
from stepwell.features.services import Services
from stepwell.memory.events import ProjectFinished

_Skill = Annotated[str, Field(max_length=limits.SHORT_TEXT_CHARS)]


class TopicTick(BaseModel):
    skill: _Skill
    topic: str = Field(max_length=limits.NOTE_CHARS)
    done: bool = True


class StepProject(OwnProject):
    title: Annotated[str, Field(max_length=limits.SHORT_TEXT_CHARS), NOT_BLANK]
    description: Annotated[str, Field(max_length=limits.NOTE_CHARS), NOT_BLANK]
    url: str | None = Field(None, max_length=limits.NOTE_CHARS, pattern=r"^https?://\S+$")
    skill: _Skill


class StepChoice(BaseModel):
    skill: _Skill
    aside: bool = True


def read_roadmap(services: Services, student_id: str) -> Roadmap:
    with services.memories.read(student_id) as memory:
        return plan_roadmap(services, memory)


def tick_topic(services: Services, student_id: str, tick: TopicTick) -> Roadmap:
    with services.memories.write(student_id) as memory:
        step = _step(plan_roadmap(services, memory), tick.skill)
        if tick.topic not in step.syllabus:
            raise NotFound("That topic is not in this step's syllabus. Reload the roadmap.")
        if tick.done != (tick.topic in step.ticked):
            memory.record(TopicTicked(**tick.model_dump()))
        return plan_roadmap(services, memory)


def finish_project(services: Services, student_id: str, given: StepProject) -> Roadmap:
    with services.memories.write(student_id) as memory:
        project = ProjectFinished(**given.model_dump())
        # Sent again after a lost reply, it would be a second project, or find its step closed.
        is_repeat = any(project == earlier for earlier, _ in memory.events(ProjectFinished))
        if not (is_repeat and given.skill in memory.profile.best):
            _step(plan_roadmap(services, memory), given.skill)
            memory.record(project)
        return plan_roadmap(services, memory)


def set_aside(services: Services, student_id: str, choice: StepChoice) -> Roadmap:
    with services.memories.write(student_id) as memory:
        plan = plan_roadmap(services, memory)
        if choice.skill not in plan.set_aside:
            _step(plan, choice.skill)
        if choice.aside != (choice.skill in plan.set_aside):
            memory.record(StepSetAside(**choice.model_dump()))
        return plan_roadmap(services, memory)


def _step(plan: Roadmap, skill: str) -> RoadmapStep:
    for step in plan.roadmap:
        if step.skill == skill:
            return step
    raise NotFound("That skill is not one of your present steps. Reload the roadmap.")
