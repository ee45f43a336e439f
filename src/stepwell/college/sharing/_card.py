"""The one window into a student's memory. What is not copied here, staff cannot be shown."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from datetime import date
from typing import Any

from sqlalchemy import func, select

from stepwell.aptitude.progress._events import PaperFinished
from stepwell.career.gaps.sample import has_sample_resume, own_name
from stepwell.career.pitch.events import IntroductionPractised
from stepwell.career.roadmap._study import TimeStudied
from stepwell.career.roadmap.events import TopicTicked
from stepwell.college.records._record import Record, record_of
from stepwell.features.services import Services
from stepwell.memory._targets import local_date
from stepwell.memory.events import InterviewFinished, MockInterviewFinished, ProjectFinished
from stepwell.memory.memory import Memory
from stepwell.memory.profile import problem_source
from stepwell.memory.queries import STUDENT
from stepwell.memory.tables import ProfileEvidence, StoredEvent
from stepwell.mentor.submissions.events import AttemptJudged
from stepwell.plan.schedule._gathering import Gathering
from stepwell.skills.evidence import Evidence
from stepwell.text._wording import counted

_PRACTICE = (
    AttemptJudged, PaperFinished, InterviewFinished, MockInterviewFinished, ProjectFinished,
    IntroductionPractised, TopicTicked, TimeStudied,
)  # fmt: skip
_LAST_PRACTICE = select(func.max(StoredEvent.at)).where(
    StoredEvent.student_id == STUDENT, StoredEvent.kind.in_([k.__name__ for k in _PRACTICE])
)
_SOLVES = select(ProfileEvidence.skill, ProfileEvidence.quote).where(
    ProfileEvidence.student_id == STUDENT, ProfileEvidence.source.startswith(problem_source(""))
)


@dataclass
class Card:
    """Its fields are columns of a membership."""

    name: str | None = None
    record: Record = field(default_factory=dict)
    skills: dict[str, str] = field(default_factory=dict)
    evidence: list[dict[str, Any]] = field(default_factory=list)
    # Levels alone, as the evidence for them tells of hints.
    readiness: dict[str, str] = field(default_factory=dict)
    practised_on: date | None = None


def card_of(services: Services, memory: Memory) -> Card:
    is_sample = has_sample_resume(memory)
    best = memory.profile.best_of(_shareable(memory, is_sample))
    practised_at = memory.run(_LAST_PRACTICE).scalar()
    return Card(
        name=own_name(memory),
        record={} if is_sample else record_of(memory.profile.resume or {}),
        skills={skill: _level(piece) for skill, piece in best.items()},
        evidence=[
            piece.model_dump(exclude={"at"}, exclude_defaults=True) for piece in best.values()
        ],
        readiness={str(name): level for name, level in Gathering(services, memory).levels.items()},
        practised_on=practised_at and local_date(practised_at),
    )


def _shareable(memory: Memory, is_sample: bool) -> Iterator[Evidence]:
    """A solve's own words count the hints that it took, so solves are only counted."""
    solves = [(skill, quote) for skill, quote in memory.run(_SOLVES)]
    counts, of_solves = Counter(skill for skill, _ in solves), set(solves)
    for piece in memory.profile.evidence:
        if (piece.skill, piece.quote) in of_solves:
            solved = f"Solved {counted(counts[piece.skill], 'problem')}"
            yield piece.model_copy(update={"quote": solved})
        elif piece.imported:
            # Its words came in a file that anyone can edit, and might claim a supervised exam.
            yield piece.model_copy(update={"quote": "From an imported file, and not checked"})
        elif not (is_sample and piece.level in ("listed", "used")):
            yield piece


def _level(piece: Evidence) -> str:
    """A pass that only a file vouches for is no more than a claim."""
    return "listed" if piece.imported else piece.level
