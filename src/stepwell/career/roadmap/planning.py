"""Works the roadmap out from the profile. Only progress is stored, so it is never stale."""

from itertools import islice

from stepwell.career.interview.availability import can_interview, has_bank
from stepwell.career.roadmap.events import RoadmapPlanned, blank_progress
from stepwell.career.roadmap.ordering import explain_place, order_gaps
from stepwell.career.roadmap.resources import on_every_platform
from stepwell.career.roadmap.steps import ClosedStep, OwnProject, Roadmap, RoadmapStep, StepProblem
from stepwell.career.roadmap.syllabi import (
    Syllabus,
    bundled_syllabi,
    general_outline,
    prerequisites,
)
from stepwell.career.roadmap.tables import StepProgress
from stepwell.features.services import Services
from stepwell.judge.problem import Problem
from stepwell.memory.events import DemandMeasured
from stepwell.memory.memory import Memory
from stepwell.memory.queries import own
from stepwell.skills.catalogue import catalogue
from stepwell.skills.evidence import best_evidence
from stepwell.skills.fit import Gap, open_gaps

STEPS_AT_A_TIME = 3
_PROBLEMS_A_STEP = 4


def use_of(skill: str) -> str:
    return f"the roadmap step on {skill}"


def plan_roadmap(services: Services, memory: Memory) -> Roadmap:
    return _Planner(services, memory).plan()


def syllabus_topics(memory: Memory, skill: str) -> list[str]:
    """What this student was told to study for a skill. A general outline does not count."""
    progress = memory.get(StepProgress, skill) or blank_progress(memory.student_id, skill)
    syllabus = _own_syllabus(progress)
    return syllabus.syllabus if syllabus else []


def _own_syllabus(progress: StepProgress) -> Syllabus | None:
    if progress.written_syllabus:
        return Syllabus.model_validate(progress.written_syllabus)
    return bundled_syllabi().get(progress.skill)


class _Planner:
    def __init__(self, services: Services, memory: Memory) -> None:
        self.services = services
        self.memory = memory
        self.profile = memory.profile
        self.postings = [target.posting for target in self.profile.targets]
        rows = memory.rows(own(StepProgress))
        self.progress = {row.skill: row for row in sorted(rows, key=lambda row: row.skill)}
        self.gaps = {gap.skill: gap for gap in self._unsettled()}
        demand = memory.events(DemandMeasured, limit=1)
        self.unlocks = demand[0][0].unlocks if demand else {}

    def plan(self) -> Roadmap:
        verified = self.profile.verified_skills
        failed = [s for s, row in self.progress.items() if row.missed_topics and s not in verified]
        by_need = order_gaps(list(self.gaps.values()), prerequisites, self.unlocks, self._promising)
        queue = list(dict.fromkeys([*failed, *by_need]))
        aside = [skill for skill in queue if self._progress(skill).set_aside]
        active = [skill for skill in queue if skill not in aside]
        now = active[:STEPS_AT_A_TIME]
        built = [s for s, row in self.progress.items() if row.project and s not in queue + verified]
        last_plan = self.memory.events(RoadmapPlanned, limit=1)
        return Roadmap(
            roadmap=[self._step(skill) for skill in now],
            later=active[STEPS_AT_A_TIME:],
            set_aside=aside,
            closed=[ClosedStep(skill=skill, level="verified") for skill in verified]
            + [ClosedStep(skill=skill, level="practised") for skill in built],
            to_prove=self._to_prove(besides=queue + verified),
            targets=len(self.postings),
            requirements=sum(len(posting.requirements) for posting in self.postings),
            planned=not now or (bool(last_plan) and last_plan[0][0].skills == now),
        )

    def _unsettled(self) -> list[Gap]:
        """Practice closes a gap, but a step that has an exam stays until the exam is passed."""
        best = self.profile.best
        doubtful = {s for s, e in best.items() if e.level == "practised" and self._promising(s)}
        if doubtful:
            claimed_or_proved = [e for e in self.profile.evidence if e.level != "practised"]
            doubtful -= best_evidence(claimed_or_proved, self.memory.now).keys()
        return open_gaps(self.postings, {s: e for s, e in best.items() if s not in doubtful})

    def _promising(self, skill: str) -> bool:
        return has_bank(self.services, skill)

    def _to_prove(self, besides: list[str]) -> list[str]:
        asked = (s for p in self.postings for need in p.requirements for s in need.options)
        return [
            skill
            for skill in dict.fromkeys(asked)
            if skill in self.profile.best and skill not in besides and self._promising(skill)
        ]

    def _progress(self, skill: str) -> StepProgress:
        return self.progress.get(skill) or blank_progress(self.memory.student_id, skill)

    def _step(self, skill: str) -> RoadmapStep:
        progress = self._progress(skill)
        syllabus = _own_syllabus(progress) or general_outline(skill)
        topics = list(dict.fromkeys([*progress.missed_topics, *syllabus.syllabus]))
        return RoadmapStep(
            skill=skill,
            topic=syllabus.topic,
            syllabus=topics,
            resources=on_every_platform(skill, syllabus.resources),
            effort=syllabus.effort or f"About {syllabus.hours} hours",
            reasoning=self._reasoning(skill),
            quote=self.gaps[skill].quote if skill in self.gaps else None,
            missed_topics=progress.missed_topics,
            ticked=[topic for topic in topics if topic in progress.ticked],
            project=syllabus.project,
            finished_project=OwnProject.model_construct(**progress.project)
            if progress.project
            else None,
            problems=self._problems(skill),
            interview=can_interview(self.services, skill),
            closes_with="interview" if has_bank(self.services, skill) else "project",
            remembered=self.memory.used_for(use_of(skill), limit=2),
            is_outline=syllabus.source == "outline",
            made_by="model" if syllabus.source in ("model", "imported") else "rules",
        )

    def _reasoning(self, skill: str) -> str:
        reasons = []
        if self._progress(skill).missed_topics:
            reasons.append("Your last interview showed what to revise before you try again.")
        if gap := self.gaps.get(skill):
            asked_by = [
                posting.company or posting.title or "Your target"
                for posting in self.postings
                if any(skill in need.options for need in posting.requirements)
            ]
            leads_to = [other for other in self.gaps if skill in prerequisites(other)]
            reasons.append(explain_place(gap, asked_by, leads_to, self.unlocks.get(skill, 0)))
            reasons.append(
                "You have practised it, so the interview is what is left."
                if skill in self.profile.best
                else "Nothing of yours shows it yet."
            )
        return " ".join(reasons)

    def _problems(self, skill: str) -> list[StepProblem]:
        known = catalogue().find(skill)
        wanted = {skill, *(known.implies if known and known.composite else ())}
        fitting = (
            StepProblem(id=problem.id, title=problem.title, difficulty=problem.difficulty)
            for problem, skills in self.services.shared(_skills_practised)
            if not wanted.isdisjoint(skills) and not self.profile.has_solved(problem.id)
        )
        return list(islice(fitting, _PROBLEMS_A_STEP))


def _skills_practised(services: Services) -> list[tuple[Problem, set[str]]]:
    return [
        (problem, set(problem.skills).union(*map(catalogue().implied, problem.skills)))
        for problem in services.problems
    ]
