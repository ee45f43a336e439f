"""A change to the resume, as the student reviews it."""

from collections.abc import Mapping
from typing import Literal

from pydantic import BaseModel, Field

from stepwell.career.resume.draft import ResumeDecision

ChangeKind = Literal["skill", "badge", "project", "rewrite", "edit", "order", "fix"]
ChangeStatus = Literal["accepted", "proposed", "rejected", "lapsed"]


class ResumeChange(BaseModel):
    id: str
    kind: ChangeKind
    title: str
    where: str
    before: str = ""
    after: str
    source: str = Field(description="What the change rests on.")
    status: ChangeStatus = Field("accepted", description="Only accepted changes are in `resume`.")
    made_by: Literal["rules", "model", "student"] = "rules"
    editable: bool = False
    optional: bool = Field(True, description="False for what Stepwell's layout does in any case.")


class Review:
    """Collects the changes, and says of each whether the student wants it."""

    def __init__(self, decisions: Mapping[str, ResumeDecision]) -> None:
        self.decisions = decisions
        self.changes: list[ResumeChange] = []

    def admits(self, change: ResumeChange) -> bool:
        """Afterwards `change.after` is in the student's words, if they edited it."""
        decision = self.decisions.get(change.id)
        if decision and change.status != "lapsed":
            change.status = "accepted" if decision.accepted else "rejected"
            if change.editable and decision.text and decision.text != change.after:
                change.after, change.made_by = decision.text, "student"
        self.changes.append(change)
        return change.status == "accepted"
