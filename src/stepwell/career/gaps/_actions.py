from pydantic import BaseModel, Field

from stepwell.career.gaps import _disputes, additions, targets
from stepwell.career.gaps.sample import has_sample_resume
from stepwell.career.gaps.targets import TargetSummary
from stepwell.features._transactions import reads, writes
from stepwell.memory._disputes import Dispute
from stepwell.memory.memory import Memory


class TargetList(BaseModel):
    name: str | None
    has_resume: bool
    resume_is_sample: bool
    targets: list[TargetSummary]
    disputes: list[Dispute] = Field([], description="Every `not_mine`: they outlast a target.")


@reads
def list_targets(memory: Memory) -> TargetList:
    return TargetList(
        name=memory.profile.name,
        has_resume=memory.profile.resume is not None,
        resume_is_sample=has_sample_resume(memory),
        targets=[targets.summarise(memory, target) for target in memory.profile.targets],
        disputes=targets.disowning(memory),
    )


@reads
def text_of(memory: Memory, target_id: str) -> str:
    return memory.profile.target_text(target_id)


edit_target = writes(targets.edit_target)
remove_target = writes(targets.remove_target)
dispute = writes(_disputes.dispute)
undo_dispute = writes(_disputes.undo_dispute)
accept_requirement = writes(additions.accept)
withdraw_requirement = writes(additions.withdraw)
