"""What the memory keeps of a resume's evolution."""

from collections.abc import Sequence

from pydantic import Field

from stepwell.career.resume.tables import ResumeVersion
from stepwell.memory.event import Event
from stepwell.memory.memory import Memory


class ResumeEvolved(Event):
    version_id: str
    target_title: str | None = None
    verified_skills: list[str] = Field(default_factory=list)

    def sentence(self) -> str:
        aim = f" for {self.target_title}" if self.target_title else ""
        proof = f", with {', '.join(self.verified_skills)} verified" if self.verified_skills else ""
        return f"Made a new version of the resume{aim}{proof}."

    def about_skills(self) -> Sequence[str]:
        return self.verified_skills

    def forget(self, memory: Memory) -> None:
        if version := memory.get(ResumeVersion, self.version_id):
            memory.session.delete(version)
