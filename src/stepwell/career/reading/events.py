"""The events that give the profile its resume."""

from collections.abc import Sequence
from typing import Annotated, Any

from pydantic import AfterValidator, Field, field_validator

from stepwell.career.reading.corrections import ResumeCorrection, corrected
from stepwell.career.reading.tables import ResumeFile, ResumeReading
from stepwell.documents.resume.model import Resume
from stepwell.memory.event import Event, Stamp
from stepwell.memory.memory import Memory

_SKILLS_NAMED = 12


class ResumeRead(Event):
    """`resume` is a JSON Resume document, before any correction."""

    resume: dict[str, Any]
    filename: str = ""
    file_id: str | None = None
    skills: list[str] = Field(default_factory=list)
    reader: int = 0
    """The `READER_VERSION` that read it, or 0 from before readers had one."""

    @field_validator("resume")
    @classmethod
    def _is_json_resume(cls, resume: dict[str, Any]) -> dict[str, Any]:
        return Resume.from_json(resume).to_json()

    @property
    def name(self) -> str | None:
        return self.resume.get("basics", {}).get("name") or None

    def sentence(self) -> str:
        whose = f" in the name of {self.name}" if self.name else ""
        shown = f", showing {', '.join(self.skills[:_SKILLS_NAMED])}" if self.skills else ""
        return f"Uploaded a resume{whose}{shown}."

    def about_skills(self) -> Sequence[str]:
        return self.skills

    def project(self, memory: Memory, stamp: Stamp) -> None:
        reading = _reading(memory)
        reading.file_id, reading.as_read, reading.read_at = self.file_id, self.resume, stamp.at
        _publish(memory, reading, stamp)

    def forget(self, memory: Memory) -> None:
        if self.file_id and (file := memory.get(ResumeFile, self.file_id)):
            memory.session.delete(file)


class ResumeCorrected(Event):
    correction_id: str
    correction: Annotated[ResumeCorrection, AfterValidator(ResumeCorrection.checked)]

    def sentence(self) -> str:
        return f"Edited the resume. {self.correction.describe()}."

    def project(self, memory: Memory, stamp: Stamp) -> None:
        reading = _reading(memory)
        stored = {"id": self.correction_id, **self.correction.model_dump()}
        reading.corrections = [*reading.corrections, stored]
        _publish(memory, reading, stamp)


class ResumeCorrectionUndone(Event):
    correction_id: str

    def sentence(self) -> str:
        return "Took back a correction to the resume."

    def project(self, memory: Memory, stamp: Stamp) -> None:
        reading = _reading(memory)
        reading.corrections = [c for c in reading.corrections if c["id"] != self.correction_id]
        _publish(memory, reading, stamp)


def corrections_of(reading: ResumeReading) -> list[ResumeCorrection]:
    return [ResumeCorrection.model_validate(stored) for stored in reading.corrections]


def _reading(memory: Memory) -> ResumeReading:
    reading = memory.session.scalar(memory.select(ResumeReading))
    if reading is None:
        reading = ResumeReading(student_id=memory.student_id, corrections=[])
        memory.session.add(reading)
    return reading


def _publish(memory: Memory, reading: ResumeReading, stamp: Stamp) -> None:
    if reading.as_read is not None:
        resume, _ = corrected(reading.as_read, corrections_of(reading))
        memory.profile.set_resume(Resume.from_json(resume).to_json(), stamp.at)
