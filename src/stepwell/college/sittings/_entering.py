"""A student gives the room's code, and their exam starts."""

import math
import threading

from sqlalchemy import select

from stepwell.career.interview._history import history_of
from stepwell.career.interview.finishing import settle
from stepwell.career.interview.starting import begin, paper_from
from stepwell.career.interview.tables import Interview
from stepwell.career.questions._bank import Bank
from stepwell.college._fields import CODE_TRIES, typed_code
from stepwell.college._tables import IN_ITS_SEAT, Membership, Seat, SupervisedSitting
from stepwell.college.cohorts._members import members_of
from stepwell.college.sittings._opening import installed_bank
from stepwell.errors import Conflict, NotFound
from stepwell.features.services import Services
from stepwell.memory.memory import Memory
from stepwell.text._wording import counted

# A paper's keys are worked out in the sandbox, whose queue is shorter than a full room.
_DRAWING = threading.BoundedSemaphore(4)


def enter_sitting(
    services: Services, student_id: str, code: str, *, proctored: bool, origin: str
) -> Interview:
    """The code again resumes the same exam."""
    services.rate_limit(CODE_TRIES, student_id)
    with services.memories.read(student_id) as memory:
        sitting = _find(memory, code)
        if exam := _resumed(memory, sitting):
            return exam
        history, own = history_of(memory, sitting.skill), sitting.bank
    if under_way := history.under_way(is_exam=True):
        settle(services, under_way)
    bank = Bank.model_validate(own) if own else installed_bank(services, sitting.skill)
    with _DRAWING:
        paper = paper_from(services, bank, history, is_exam=True)
    with services.memories.write(student_id) as memory:
        sitting = _find(memory, code)
        if exam := _resumed(memory, sitting):
            return exam
        history = history_of(memory, sitting.skill)
        if history.under_way(is_exam=True):
            raise Conflict(
                f"Another {sitting.title} exam of yours is running. End it under Interviews, "
                "then give this code again."
            )
        exam = begin(
            memory,
            bank.skill,
            bank,
            paper,
            history,
            is_exam=True,
            proctored=proctored,
            origin=origin,
        )
        # The name that staff check against the room, and not whatever a resume says.
        [seated] = members_of(
            memory.session, sitting.cohort_id, Membership.student_id == student_id
        )
        exam.supervised_by = sitting.institution
        exam.student_name = seated.name if seated.roll else exam.student_name
        memory.session.add(Seat(student_id=student_id, interview_id=exam.id, sitting_id=sitting.id))
        return exam


def _find(memory: Memory, code: str) -> SupervisedSitting:
    sitting = memory.session.scalar(select(SupervisedSitting).filter_by(code=typed_code(code)))
    if not (sitting and memory.get(Membership, sitting.cohort_id)):
        raise NotFound(
            "No sitting of your cohorts has that code. Check it, and that you have joined."
        )
    return sitting


def _resumed(memory: Memory, sitting: SupervisedSitting) -> Interview | None:
    """None if they may start one now."""
    seated = memory.select(Interview).join(Seat, IN_ITS_SEAT)
    if exam := memory.session.scalar(
        seated.where(Seat.sitting_id == sitting.id, ~Seat.is_released)
    ):
        return exam
    if memory.now < sitting.opens_at:
        wait = counted(math.ceil((sitting.opens_at - memory.now).total_seconds() / 60), "minute")
        raise Conflict(f"This sitting has not opened yet. It opens in {wait}.")
    if memory.now >= sitting.closes_at:
        raise Conflict("This sitting has closed. Ask the staff in the room.")
    return None
