from typing import Annotated

from fastapi import APIRouter
from pydantic import BaseModel, Field

from stepwell import limits
from stepwell.career.roadmap.events import StepSetAside, TopicTicked
from stepwell.career.roadmap.generating import generate_roadmap
from stepwell.career.roadmap.planning import plan_roadmap
from stepwell.career.roadmap.steps import OwnProject, Roadmap, RoadmapStep
from stepwell.errors import NotFound
from stepwell.faults import NOT_BLANK
from stepwell.features.request import AppServices, CurrentStudent
from stepwell.memory.events import ProjectFinished

router = APIRouter(prefix="/api", tags=["roadmap"])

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


def _step(plan: Roadmap, skill: str) -> RoadmapStep:
    for step in plan.roadmap:
        if step.skill == skill:
            return step
    raise NotFound("That skill is not one of your present steps. Reload the roadmap.")


@router.get("/roadmap")
def roadmap(student: CurrentStudent, services: AppServices) -> Roadmap:
    with services.memories.read(student.id) as memory:
        return plan_roadmap(services, memory)


@router.post("/generate-roadmap")
def generate(student: CurrentStudent, services: AppServices) -> Roadmap:
    return generate_roadmap(services, student.id)


@router.post("/roadmap/ticks")
def tick_topic(body: TopicTick, student: CurrentStudent, services: AppServices) -> Roadmap:
    with services.memories.write(student.id) as memory:
        step = _step(plan_roadmap(services, memory), body.skill)
        if body.topic not in step.syllabus:
            raise NotFound("That topic is not in this step's syllabus. Reload the roadmap.")
        if body.done != (body.topic in step.ticked):
            memory.record(TopicTicked(**body.model_dump()))
        return plan_roadmap(services, memory)


@router.post("/roadmap/projects")
def finish_project(body: StepProject, student: CurrentStudent, services: AppServices) -> Roadmap:
    with services.memories.write(student.id) as memory:
        project = ProjectFinished(**body.model_dump())
        # Sent again after a lost reply, it would be a second project, or find its step closed.
        is_repeat = any(project == earlier for earlier, _ in memory.events(ProjectFinished))
        if not (is_repeat and body.skill in memory.profile.best):
            _step(plan_roadmap(services, memory), body.skill)
            memory.record(project)
        return plan_roadmap(services, memory)


@router.post("/roadmap/set-aside")
def set_step_aside(body: StepChoice, student: CurrentStudent, services: AppServices) -> Roadmap:
    with services.memories.write(student.id) as memory:
        plan = plan_roadmap(services, memory)
        if body.skill not in plan.set_aside:
            _step(plan, body.skill)
        if body.aside != (body.skill in plan.set_aside):
            memory.record(StepSetAside(**body.model_dump()))
        return plan_roadmap(services, memory)
