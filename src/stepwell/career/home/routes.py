from datetime import date

from fastapi import APIRouter
from pydantic import BaseModel, Field

from stepwell.career.gaps.cutoffs import Cutoffs
from stepwell.career.gaps.sample import own_name
from stepwell.career.home.journey import (
    MILESTONE_EVENTS,
    JourneyStage,
    Milestones,
    NextAction,
    next_action,
    stages,
)
from stepwell.career.jobs.tracker.due import DueApplication, due_soon
from stepwell.career.reading.events import ResumeRead
from stepwell.career.resume.view import evolved_only_the_sample
from stepwell.career.roadmap.planning import plan_roadmap
from stepwell.career.roadmap.steps import RoadmapStep
from stepwell.features.request import AppServices, CurrentStudent
from stepwell.memory.memory import Memory
from stepwell.memory.recall import Recalled
from stepwell.skills.fit import scores
from stepwell.skills.report import EligibilityCheck

router = APIRouter(prefix="/api", tags=["home"])

_RECENT_ITEMS = 5


class ReturningStudent(BaseModel):
    is_new: bool = Field(description="True while the memory is empty.")
    name: str | None
    gaps: list[str]
    verified_skills: list[str]
    roadmap: list[RoadmapStep]


class TargetScore(BaseModel):
    id: str
    title: str | None
    company: str | None
    score: int | None
    deadline: date | None = None
    closed: bool = False
    is_sample: bool = False
    missed_cutoffs: list[EligibilityCheck] = Field([], description="Required, and not met.")


class Home(ReturningStudent):
    username: str
    stages: list[JourneyStage]
    next_action: NextAction
    targets: list[TargetScore]
    due_soon: list[DueApplication]
    recent: list[Recalled]


def _returning(memory: Memory, name: str | None, steps: list[RoadmapStep]) -> ReturningStudent:
    return ReturningStudent(
        is_new=memory.is_empty(),
        name=name,
        gaps=[gap.skill for gap in memory.profile.gaps],
        verified_skills=memory.profile.verified_skills,
        roadmap=steps,
    )


def _milestones(memory: Memory) -> Milestones:
    uploaded, *positions = memory.last_positions(ResumeRead.__name__, *MILESTONE_EVENTS.values())
    past = Milestones(**dict(zip(MILESTONE_EVENTS, positions, strict=True)))
    if 0 < past.evolved < uploaded and evolved_only_the_sample(memory):
        past.evolved = 0
    return past


@router.get("/check-user")
def check_user(student: CurrentStudent, services: AppServices) -> ReturningStudent:
    with services.memories.read(student.id) as memory:
        return _returning(memory, memory.profile.name, plan_roadmap(services, memory).roadmap)


@router.get("/home")
def home(student: CurrentStudent, services: AppServices) -> Home:
    with services.memories.read(student.id) as memory:
        profile, plan = memory.profile, plan_roadmap(services, memory)
        past = _milestones(memory)
        cutoffs = Cutoffs(profile.resume)
        return Home(
            **dict(_returning(memory, own_name(memory), plan.roadmap)),
            username=student.username,
            stages=stages(plan, len(profile.gaps), len(profile.verified_skills), past),
            next_action=next_action(plan, profile.resume is not None, past),
            targets=[
                TargetScore(
                    id=target.id,
                    title=target.posting.title,
                    company=target.posting.company,
                    score=scores(target.posting.requirements, profile.best, memory.now)[0],
                    deadline=target.posting.deadline,
                    closed=target.closed,
                    is_sample=target.is_sample,
                    missed_cutoffs=cutoffs.missed(target.posting.eligibility),
                )
                for target in profile.targets
            ],
            due_soon=due_soon(memory),
            recent=memory.latest(_RECENT_ITEMS),
        )
