"""What goes with a problem that was written for the student."""

from collections.abc import Iterator

from stepwell.memory._losses import Item, Loss, goes_with
from stepwell.memory.event import Event
from stepwell.memory.memory import Memory
from stepwell.memory.tables import EventUse, StoredEvent
from stepwell.mentor.authoring.commission import ProblemWritten
from stepwell.mentor.library._tables import CodeDraft, OwnProblem
from stepwell.mentor.submissions._forgetting import hint_on


@goes_with(ProblemWritten)
def _with_problem(memory: Memory, written: Item[ProblemWritten]) -> Iterator[Loss]:
    problem_id, title = written.event.problem_id, written.event.title
    work = memory.session.scalars(memory.select(StoredEvent).filter_by(problem=problem_id))
    uses = memory.session.scalars(memory.select(EventUse).filter_by(used_for=hint_on(title)))
    own = memory.get(OwnProblem, problem_id), memory.get(CodeDraft, problem_id)
    yield Loss(
        f"The problem {title} is deleted, with your draft. It cannot be written again.",
        items=[Item[Event].of(row) for row in work],
        rows=[*filter(None, own), *uses],
    )
