from fastapi import APIRouter

from stepwell.career.roadmap import _actions
from stepwell.career.roadmap._actions import StepChoice, StepProject, TopicTick
from stepwell.career.roadmap.generating import generate_roadmap
from stepwell.career.roadmap.steps import Roadmap
from stepwell.features.request import AppServices, CurrentStudent

router = APIRouter(prefix="/api", tags=["roadmap"])


@router.get("/roadmap")
def roadmap(student: CurrentStudent, services: AppServices) -> Roadmap:
    return _actions.read_roadmap(services, student.id)


@router.post("/generate-roadmap")
def generate(student: CurrentStudent, services: AppServices) -> Roadmap:
    return generate_roadmap(services, student.id)


@router.post("/roadmap/ticks")
def tick_topic(body: TopicTick, student: CurrentStudent, services: AppServices) -> Roadmap:
    return _actions.tick_topic(services, student.id, body)


@router.post("/roadmap/projects")
def finish_project(body: StepProject, student: CurrentStudent, services: AppServices) -> Roadmap:
    return _actions.finish_project(services, student.id, body)


@router.post("/roadmap/set-aside")
def set_step_aside(body: StepChoice, student: CurrentStudent, services: AppServices) -> Roadmap:
    return _actions.set_aside(services, student.id, body)
