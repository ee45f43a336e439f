"""The events that give the profile its resume."""

from collections.abc import Collection, Sequence
from copy import deepcopy
from typing import Annotated, Any

from pydantic import AfterValidator, Field, field_validator

from stepwell.career.reading._merge import Save, ids_in, ids_in_force, merge, without
from stepwell.career.reading._sample import is_sample
from stepwell.career.reading.corrections import ResumeCorrection
from stepwell.career.reading.tables import ResumeReading
from stepwell.documents.resume.model import Resume
from stepwell.memory.event import Event, Stamp
from stepwell.memory.memory import Memory

_SKILLS_NAMED = 12


class ResumeRead(Event):
    """`resume` is a JSON Resume document, before any correction."""

    milestone = "uploaded"

    resume: dict[str, Any]
    filename: str = ""
    file_id: str | None = None
    skills: list[str] = Field(default_factory=list)
    reader: int = 0
    """The `READER_VERSION` that read it, or 0 from before readers had one."""
    again: bool = False
    """The stored file was read again, so this is no new upload."""
    written: bool = False
    """The student wrote it in Stepwell."""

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
        made = "Wrote a" if self.written else "Uploaded a"
        did = "Had Stepwell read again the" if self.again else made
        return f"{did} resume{whose}{shown}."

    def about_skills(self) -> Sequence[str]:
        return self.skills

    def project(self, memory: Memory, stamp: Stamp) -> None:
        reading = _reading(memory)
        saves, insist = saves_of(reading), set[str]()
        if self.file_id and self.file_id == reading.file_id:
            # The same file read better is not a newer resume, so what the student said still wins.
            insist = ids_in_force(reading.as_read or {}, saves)
        else:
            if is_sample(reading.file_id):
                # What the made-up student lacked says nothing of this one.
                for lacked in [x for x in memory.profile.disputes if x.claim == "not_mine"]:
                    memory.profile.remove_dispute(lacked.id)
            saves = [save for save in saves if is_sample(self.file_id) or not save.on_sample]
            for save in saves:
                save.restores = False
        if not (self.again and reading.read_at):
            reading.read_at = stamp.at
        reading.file_id, reading.as_read = self.file_id, self.resume
        _publish(memory, reading, saves, stamp, insist)


class ResumeCorrected(Event):
    correction_id: str
    correction: Annotated[ResumeCorrection, AfterValidator(ResumeCorrection.checked)]
    on_sample: bool = False

    def sentence(self) -> str:
        return f"Edited the {'sample ' * self.on_sample}resume. {self.correction.describe()}."

    def project(self, memory: Memory, stamp: Stamp) -> None:
        reading = _reading(memory)
        save = self.correction.as_save(self.correction_id)
        save.on_sample = self.on_sample or is_sample(reading.file_id)
        _publish(memory, reading, [*saves_of(reading), save], stamp, ids_in(save))


class ResumeCorrectionUndone(Event):
    """The id is that of one change, or of a whole save."""

    correction_id: str

    def sentence(self) -> str:
        return "Took back a correction to the resume."

    def project(self, memory: Memory, stamp: Stamp) -> None:
        reading = _reading(memory)
        saves = without(reading.as_read or {}, saves_of(reading), self.correction_id)
        _publish(memory, reading, saves, stamp)


def corrections_of(reading: ResumeReading) -> list[ResumeCorrection]:
    return [ResumeCorrection.model_validate(stored) for stored in reading.corrections]


def saves_of(reading: ResumeReading) -> list[Save]:
    return [
        Save.model_validate(deepcopy(stored))
        if "changes" in stored
        else ResumeCorrection.model_validate(stored).as_save(stored["id"])
        for stored in reading.corrections
    ]


def has_untied_corrections(memory: Memory) -> bool:
    """Whether the profile was made when a correction overwrote any value. A rebuild mends it."""
    reading = memory.get(ResumeReading)
    return reading is not None and any("changes" not in stored for stored in reading.corrections)


def tie_corrections(memory: Memory) -> None:
    if has_untied_corrections(memory):
        memory.rebuild()


def _reading(memory: Memory) -> ResumeReading:
    reading = memory.session.scalar(memory.select(ResumeReading))
    if reading is None:
        reading = ResumeReading(student_id=memory.student_id, corrections=[])
        memory.session.add(reading)
    return reading


def _publish(
    memory: Memory,
    reading: ResumeReading,
    saves: list[Save],
    stamp: Stamp,
    insist: Collection[str] = (),
) -> None:
    if reading.as_read is not None:
        resume, _ = merge(reading.as_read, saves, insist)
        memory.profile.set_resume(Resume.from_json(resume).to_json(), stamp.at)
    reading.corrections = [save.model_dump() for save in saves]
