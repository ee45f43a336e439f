"""What a version stores: the resume that it began from, proposals, and the student's decisions."""

from typing import Annotated, Literal

from pydantic import BaseModel, Field, StringConstraints

from stepwell import limits
from stepwell._saves import Versioned
from stepwell.documents.export.look import ResumeLook
from stepwell.documents.resume.model import Resume
from stepwell.documents.review._finding import Edit, digest
from stepwell.memory.events import ProjectFinished
from stepwell.skills.requirement import Requirement

Wording = Annotated[str, StringConstraints(max_length=limits.RESUME_LINE_CHARS)]
Heading = Annotated[str, StringConstraints(max_length=limits.RESUME_HEADING_CHARS)]


class ResumeDecision(Versioned):
    accepted: bool
    text: Wording | None = Field(None, description="The student's own words, in place of ours.")


class ResumeOptions(Versioned, ResumeLook):
    badge_heading: Heading = Field("", description="Empty for the usual heading.")
    show_badges: bool = True


class DiscardedRewrite(BaseModel):
    """The invented words are not kept, so that nothing can bring them into a resume."""

    line: str
    reason: str


class Rewrites(BaseModel):
    """A model's rewrites that passed the check, by line id."""

    by_line: dict[str, str] = {}
    discarded: list[DiscardedRewrite] = []
    made_by: Literal["rules", "model"] = "rules"
    failure: str | None = None


class AcceptedFix(BaseModel):
    """A fix from the review, kept whole so that a version does not change when the rules do."""

    id: str
    label: str
    finding: str
    """The title of what it mends."""
    where: str = ""
    before: str = ""
    after: str = ""
    edits: list[Edit] = []
    for_target: bool = False
    made_by: Literal["rules", "model", "student"] = "rules"


class Draft(BaseModel):
    base: Resume
    upload_id: str | None = None
    """The event that `base` was read in."""
    requirements: list[Requirement] = []
    skills: list[str] = []
    disowned: list[str] = []
    """Skills that the student says they do not have, and has not proved since."""
    badge_ids: list[str] = []
    projects: list[ProjectFinished] = []
    rewrites: Rewrites = Rewrites()
    decisions: dict[str, ResumeDecision] = {}
    options: ResumeOptions = ResumeOptions()
    fixes: list[AcceptedFix] = []
    """In the order in which they were accepted, as one may mend the words of another."""

    @property
    def fixes_in_force(self) -> list[AcceptedFix]:
        rejected = {key for key, made in self.decisions.items() if not made.accepted}
        return [fix for fix in self.fixes if fix.id not in rejected]

    def own_words(self, change_id: str) -> str | None:
        decision = self.decisions.get(change_id)
        return decision.text if decision else None


def stable_id(kind: str, *parts: str) -> str:
    """The same change has the same id in every version, so a decision is made once."""
    return f"{kind}-{digest(*parts)}"
