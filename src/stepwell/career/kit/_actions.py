from collections.abc import Iterator
from typing import Annotated

from pydantic import Field

from stepwell import limits
from stepwell._saves import Versioned, refuse_if_stale, version_of
from stepwell.career.gaps._cutoffs import Cutoffs
from stepwell.career.kit._letters import Letters, write_letters
from stepwell.career.resume._standing import standing_draft
from stepwell.career.resume.evolving import proof_of
from stepwell.documents.export.outline import plain
from stepwell.errors import NotFound
from stepwell.features._transactions import writes
from stepwell.features.services import Services
from stepwell.memory._losses import Item, Loss, goes_with, items_of_kind
from stepwell.memory.event import Event
from stepwell.memory.events import GapIdentified
from stepwell.memory.memory import Memory

_Reason = Annotated[str, Field(max_length=limits.REASON_CHARS)]


class ReasonGiven(Event):
    """Why the student wants a role. The latest for a target stands."""

    correctable = ("reason",)

    target_id: str
    reason: _Reason

    def sentence(self) -> str:
        return (
            f"Said why they want a role: {self.reason}"
            if self.reason
            else "Took back a reason for wanting a role."
        )


class OwnReason(Versioned):
    reason: _Reason


class ApplicationKit(Letters):
    reason: str
    reason_version: str


def _reason_for(memory: Memory, target_id: str) -> str:
    given = items_of_kind(memory, ReasonGiven, target_id=target_id)
    return given[-1].event.reason if given else ""


def kit_of(services: Services, student_id: str, target_id: str) -> ApplicationKit:
    """Made afresh each time, so that a forgotten or corrected fact is gone from it too."""
    proof = proof_of(services, student_id)
    with services.memories.read(student_id) as memory:
        posting = memory.profile.target(target_id).posting
        if memory.profile.resume is None:
            raise NotFound("The notes are made from your resume. Upload one, or write one here.")
        draft, reason = standing_draft(memory, target_id), _reason_for(memory, target_id)
        missed = Cutoffs(memory.profile.resume, memory.now.date()).missed(posting.eligibility)
    letters = services.worker(student_id)(
        write_letters, draft, proof, posting, reason, services.now()
    )
    letters.notes[:0] = [f"You may not be eligible. {check.explanation}" for check in missed]
    return ApplicationKit(**dict(letters), reason=reason, reason_version=version_of(reason))


@writes
def give_reason(memory: Memory, target_id: str, given: OwnReason) -> None:
    target_id = memory.profile.target(target_id).id
    held, reason = _reason_for(memory, target_id), plain(given.reason)
    refuse_if_stale(given.version, held, reason, "Your reason")
    if reason != held:
        memory.record(ReasonGiven(target_id=target_id, reason=reason))


@goes_with(GapIdentified)
def _with_target(memory: Memory, aimed: Item[GapIdentified]) -> Iterator[Loss]:
    yield Loss(items=items_of_kind(memory, ReasonGiven, target_id=aimed.event.target_id))
