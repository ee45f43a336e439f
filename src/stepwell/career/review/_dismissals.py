"""Findings that the student has set aside."""

from typing import Annotated

from pydantic import Field

from stepwell import limits
from stepwell.documents.review._finding import Finding
from stepwell.errors import Conflict
from stepwell.memory.event import Event
from stepwell.memory.memory import Memory


class FindingDismissed(Event):
    """It holds digests and no words, so it outlasts the upload that it was about."""

    kind: str = Field(max_length=40)
    keys: list[Annotated[str, Field(max_length=32)]]
    dismissed: bool = True

    def sentence(self) -> str:
        did = "Set aside" if self.dismissed else "Brought back"
        return f"{did} a finding of the resume review: {self.kind.replace('_', ' ')}."


def dismissed_keys(memory: Memory) -> set[str]:
    keys: set[str] = set()
    for said, _ in reversed(memory.events(FindingDismissed, limits.DISMISSALS)):
        keys = keys.union(said.keys) if said.dismissed else keys.difference(said.keys)
    return keys


def set_dismissed(memory: Memory, finding: Finding, dismissed: bool) -> None:
    if dismissed_keys(memory).issuperset(finding.digests) == dismissed:
        return
    if len(memory.events(FindingDismissed, limits.DISMISSALS)) == limits.DISMISSALS:
        raise Conflict(
            f"You have set findings aside {limits.DISMISSALS:,} times, the most allowed. "
            "Forget some of those on the Memory page."
        )
    memory.record(FindingDismissed(kind=finding.kind, keys=finding.digests, dismissed=dismissed))
