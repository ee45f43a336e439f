"""What an earlier prototype knew, where today's events have no place for it."""

from collections.abc import Sequence

from pydantic import BaseModel, Field

from stepwell import limits
from stepwell.memory.event import Event, Stamp
from stepwell.memory.memory import Memory


class ProfileImported(Event):
    correctable = ("name", "summary")
    clearable = ("summary",)

    name: str = Field(max_length=limits.SHORT_TEXT_CHARS)
    summary: str = Field(max_length=limits.NOTE_CHARS)

    def sentence(self) -> str:
        named = f" as {self.name}" if self.name else ""
        return f"Used an earlier Stepwell{named} (imported). {self.summary}".strip()

    def project(self, memory: Memory, stamp: Stamp) -> None:
        # A name and a summary are better than nothing, and worse than any real resume.
        held = memory.profile.resume or {}
        if set(held) <= {"basics"} and set(held.get("basics", {})) <= {"name", "summary"}:
            basics = {key: value for key, value in self.model_dump().items() if value}
            memory.profile.set_resume({"basics": basics}, stamp.at)


class NoteImported(Event):
    correctable = ("text",)

    text: str = Field(min_length=1, max_length=limits.NOTE_CHARS)

    def sentence(self) -> str:
        return f"{self.text} (imported)"


class ImportedResource(BaseModel):
    platform: str
    title: str
    url: str = Field(pattern=r"^https?://\S+$")


class ImportedStep(BaseModel):
    skill: str
    topic: str
    syllabus: list[str]
    resources: list[ImportedResource]
    effort: str
    reasoning: str


class RoadmapImported(Event):
    steps: list[ImportedStep] = Field(min_length=1, max_length=100)

    def sentence(self) -> str:
        return f"Had a roadmap for {', '.join(self.about_skills())} (imported)."

    def about_skills(self) -> Sequence[str]:
        return list(dict.fromkeys(step.skill for step in self.steps))
