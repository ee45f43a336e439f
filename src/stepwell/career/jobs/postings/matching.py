"""The gap report for a posting, with what each next step would do to its figures."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from datetime import datetime
from typing import Literal

from pydantic import BaseModel

from stepwell.career.gaps.targets import report_for
from stepwell.career.jobs.scams import ScamSign
from stepwell.career.questions._availability import bank_for
from stepwell.features.services import Services
from stepwell.memory.memory import Memory
from stepwell.skills.evidence import Evidence, best_evidence
from stepwell.skills.fit import scores
from stepwell.skills.posting import Posting
from stepwell.skills.report import AssessedRequirement, GapReport

_STEPS_OF_A_KIND = 2


class MatchStep(BaseModel):
    """`score` and `strength` are what the posting would show once the step is done."""

    action: Literal["learn", "prove"]
    skill: str
    has_interview: bool
    score: int
    strength: int


class JobMatch(GapReport):
    next_steps: list[MatchStep]
    warnings: list[ScamSign]


def match(
    services: Services, memory: Memory, posting: Posting, warnings: list[ScamSign]
) -> JobMatch:
    report = report_for(memory, posting)

    def examined(skill: str) -> str | None:
        bank = bank_for(services, skill)
        return bank.skill if bank else None

    profile = memory.profile
    steps = next_steps(report.requirements, profile.best, memory.now, examined, profile.best_of)
    return JobMatch(**dict(report), next_steps=steps, warnings=warnings)


def next_steps(
    requirements: Sequence[AssessedRequirement],
    best: Mapping[str, Evidence],
    now: datetime,
    examined: Callable[[str], str | None],
    best_of: Callable[[Iterable[Evidence]], Mapping[str, Evidence]] | None = None,
) -> list[MatchStep]:
    """The gaps most worth closing, then the claims most worth proving.

    `examined` gives the skill whose interview covers a skill, if there is one. `best_of` stands in
    for `best_evidence`, for a student who has disputes.
    """

    def step(action: Literal["learn", "prove"], skill: str) -> MatchStep:
        has_interview = examined(skill) is not None
        proof = Evidence(skill=skill, level="verified" if has_interview else "practised", quote="")
        pieces = [*best.values(), proof]
        after = best_of(pieces) if best_of else best_evidence(pieces, now)
        score, strength = scores(requirements, after, now)
        return MatchStep(
            action=action,
            skill=skill,
            has_interview=has_interview,
            score=score or 0,
            strength=strength or 0,
        )

    missing = {
        next(filter(None, map(examined, asked.options)), asked.skill): None
        for asked in requirements
        if asked.evidence is None
    }
    claimed = {
        exam: None
        for asked in requirements
        if asked.evidence and asked.evidence.level != "verified"
        for skill in asked.options
        if skill in best and (exam := examined(skill)) and exam not in missing
    }
    kinds = [step("learn", s) for s in missing], [step("prove", s) for s in claimed]
    return [
        each
        for steps in kinds
        for each in sorted(steps, key=lambda s: (-s.score, -s.strength))[:_STEPS_OF_A_KIND]
    ]
