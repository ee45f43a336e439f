"""Tells what a prototype knew of a student as today's events."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from datetime import datetime

from stepwell.memory._moving import PastEvent
from stepwell.memory._targets import IMPORTED_TARGET_ID
from stepwell.memory.event import Event
from stepwell.memory.events import GapIdentified, PatternImported, SkillVerified
from stepwell.memory.imported import (
    ImportedResource,
    ImportedStep,
    NoteImported,
    ProfileImported,
    RoadmapImported,
)
from stepwell.memory.profile import IMPORTED_SOURCE
from stepwell.skills.catalogue import canonical, catalogue
from stepwell.skills.posting import Posting
from stepwell.skills.requirement import Requirement
from stepwell.student.transfer.history import History, HistoryFile, digest
from stepwell.student.transfer.prototypes import (
    EarlierFile,
    EarlierStep,
    EarlierStudent,
    identifier,
)

_GAPS_TITLE = "Imported goal"


def histories_of(file: EarlierFile, now: datetime) -> HistoryFile:
    histories = [
        History(digest(file.source, key), key, _events(student, now))
        for key, student in file.students.items()
    ]
    return HistoryFile(histories, file.skipped)


def _events(student: EarlierStudent, now: datetime) -> list[PastEvent]:
    """An id follows from the content, so the same fact in a later file is known again."""
    seen = min(student.last_seen or student.last_active or student.created_at or now, now)
    events = [PastEvent(digest(fact.model_dump_json()), seen, fact) for fact in _facts(student)]
    repeats: Counter[str] = Counter()
    for found in student.patterns:
        pattern = PatternImported(
            pattern=identifier(found.pattern),
            confidence=found.confidence / 100 if found.confidence > 1 else found.confidence,
            mistake_type=found.mistake_type or None,
        )
        repeats[content := found.model_dump_json()] += 1
        at = min(found.detected_at or seen, now)
        events.append(PastEvent(digest(content, repeats[content]), at, pattern))
    return sorted(events, key=lambda past: past.at)


def _facts(student: EarlierStudent) -> Iterator[Event]:
    if student.name or student.resume_summary:
        yield ProfileImported(name=student.name, summary=student.resume_summary)
    if gaps := _canonical(student.gaps):
        yield _target(gaps)
    if steps := [_step(step) for step in student.roadmap if step.skill or step.topic]:
        yield RoadmapImported(steps=steps)
    for skill in _canonical(student.verified_skills):
        detail = "Mastered in an earlier Stepwell"
        yield SkillVerified(
            skill=skill, source=IMPORTED_SOURCE + skill, detail=detail, imported=True
        )
    if student.total_sessions:
        yield NoteImported(text=f"Coding sessions with an earlier mentor: {student.total_sessions}")
    if student.notes:
        yield NoteImported(text=student.notes)


def _canonical(names: Iterable[str]) -> list[str]:
    return list({name.casefold(): name for name in map(canonical, filter(None, names))}.values())


def _target(gaps: list[str]) -> GapIdentified:
    """A gap is what a target asks for, and the prototypes did not keep the posting."""
    requirements = [
        Requirement(
            skill=skill,
            importance="required",
            quote=f"Gap identified: {skill}",
            accepted=catalogue().find(skill) is None,
        )
        for skill in gaps
    ]
    return GapIdentified(
        target_id=IMPORTED_TARGET_ID,
        text="\n".join(requirement.quote for requirement in requirements),
        posting=Posting(title=_GAPS_TITLE, requirements=requirements),
        missing=gaps,
    )


def _step(step: EarlierStep) -> ImportedStep:
    (skill,) = _canonical([step.skill or step.topic])
    return ImportedStep(
        skill=skill,
        topic=step.topic or skill,
        syllabus=step.syllabus.splitlines(),
        resources=[
            ImportedResource(platform=link.platform, title=link.title or link.url, url=link.url)
            for link in step.resources
            if re.fullmatch(r"https?://\S+", link.url)
        ],
        effort=step.effort,
        reasoning=step.reasoning,
    )
