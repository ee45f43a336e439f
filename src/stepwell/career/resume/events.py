"""What the memory keeps of a resume's evolution."""

from collections.abc import Sequence

from pydantic import Field

from stepwell.memory.event import Event
from stepwell.text._wording import mark_imported


class ResumeEvolved(Event):
    milestone = "evolved"

    version_id: str
    target_title: str | None = None
    verified_skills: list[str] = Field(default_factory=list)
    imported_skills: list[str] = Field(default_factory=list)

    def sentence(self) -> str:
        aim = f" for {self.target_title}" if self.target_title else ""
        skills = [mark_imported(s, s in self.imported_skills) for s in self.verified_skills]
        proof = f", with {', '.join(skills)} verified" if skills else ""
        return f"Made a new version of the resume{aim}{proof}."

    def about_skills(self) -> Sequence[str]:
        return self.verified_skills
