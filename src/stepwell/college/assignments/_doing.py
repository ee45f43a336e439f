"""An assignment as its student meets it: in their plan, and as a paper of their own."""

from collections.abc import Iterator, Sequence
from datetime import timedelta
from functools import cached_property

from sqlalchemy import select

from stepwell.career.interview.clock import extra_percent
from stepwell.career.interview.paper import with_extra_time
from stepwell.college._tables import Assignment, Membership
from stepwell.errors import NotFound
from stepwell.features._coaching import Brief, Coach, Offer, Round
from stepwell.features.services import Services
from stepwell.memory.memory import Memory
from stepwell.memory.queries import STUDENT
from stepwell.mentor.selection._coach import coding_language
from stepwell.plan.assessments._paper import Paper
from stepwell.plan.assessments._tables import Assessment
from stepwell.plan.drives._aim import aim_of
from stepwell.plan.drives._events import in_words

# Late work is still wanted for so long.
GRACE = timedelta(days=7)
_ASSIGNED = (
    select(Assignment)
    .join(Membership, Membership.cohort_id == Assignment.cohort_id)
    .where(Membership.student_id == STUDENT)
    .order_by(Assignment.due, Assignment.set_at)
)


def assigned_to(memory: Memory) -> Sequence[Assignment]:
    return memory.run(_ASSIGNED).scalars().all()


class AssignmentCoach(Coach):
    """What is done is reported by the features that mark it."""

    @cached_property
    def _assigned(self) -> Sequence[Assignment]:
        return assigned_to(self.memory)

    def offers(self, brief: Brief) -> Iterator[Offer]:
        for assignment in self._assigned:
            if brief.today > assignment.due + GRACE:
                continue
            is_late = brief.today > assignment.due
            usual: Round = "coding" if assignment.problems else "aptitude"
            for id_, title, minutes, link in self._left_of(assignment):
                yield Offer(
                    id=id_,
                    title=title,
                    # It is owed whatever rounds this drive has.
                    round=usual if usual in brief.rounds else brief.rounds[0],
                    minutes=minutes,
                    reason=f"Your college set it. It {'was' if is_late else 'is'} due on "
                    f"{in_words(assignment.due)}.",
                    link=link,
                    need="first",
                    track="assigned",
                    group=f"Set by your college: {assignment.title}",
                )

    def _left_of(self, assignment: Assignment) -> Iterator[tuple[str, str, int, str]]:
        for each in assignment.problems:
            if not self.memory.profile.has_solved(each["id"]):
                link = f"/practice/{each['id']}"
                yield f"solve:{each['id']}", f"Solve {each['title']}", each["minutes"], link
        if not assignment.problems:
            row = self.memory.get(Assessment, assignment.id)
            if not (row and row.ended_at):
                link = f"/college#{assignment.id}"
                yield f"test:{assignment.id}", f"Sit {assignment.title}", assignment.minutes, link


def start_paper(services: Services, student_id: str, assignment_id: str) -> str:
    """Gives the id of their copy, which is made only once."""
    with services.memories.write(student_id) as memory:
        assignment = next((a for a in assigned_to(memory) if a.id == assignment_id), None)
        if assignment is None or assignment.paper is None:
            raise NotFound("Your college has set no such test.")
        if memory.get(Assessment, assignment.id) is None:
            paper = _their_own(services, memory, Paper.model_validate(assignment.paper))
            row = Assessment(
                student_id=student_id,
                id=assignment.id,
                kind=paper.kind,
                subject=assignment.subject,
                title=assignment.title,
                minutes=assignment.minutes,
                is_review=False,
                started_at=memory.now,
            )
            row.keep(paper)
            memory.session.add(row)
            membership = memory.session.get_one(Membership, (student_id, assignment.cohort_id))
            membership.starts = membership.starts | {row.id: membership.starts.get(row.id, 0) + 1}
        return assignment.id


def _their_own(services: Services, memory: Memory, paper: Paper) -> Paper:
    """The same questions, with their clock and in their language."""
    aim, extra = aim_of(memory), extra_percent(memory)
    language = coding_language(services, memory, aim.language, aim.posting)
    paper.language, paper.since, paper.sections[0].opened_at = language.name, memory.now, memory.now
    for section in paper.sections:
        section.seconds = with_extra_time(int(section.seconds), extra)
    for item in paper.items:
        if item.problem_id and item.language != "sql":
            suits = language.suits(services.problems.get(item.problem_id))
            item.language = language.name if suits else item.language
    return paper
