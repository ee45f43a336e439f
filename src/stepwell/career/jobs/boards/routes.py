from typing import Annotated

from fastapi import APIRouter, Path
from pydantic import BaseModel, Field

from stepwell import limits
from stepwell.career.jobs.boards import _actions
from stepwell.career.jobs.boards._actions import JobBoard
from stepwell.features.request import AppServices, CurrentStudent

router = APIRouter(prefix="/job-boards")


class NewJobBoard(BaseModel):
    address: str = Field(max_length=limits.LINK_CHARS)


class JobBoardChoice(BaseModel):
    followed: bool


@router.get("")
def list_job_boards(student: CurrentStudent, services: AppServices) -> list[JobBoard]:
    return _actions.list_boards(services, student.id)


@router.post("", status_code=204)
def add_job_board(body: NewJobBoard, student: CurrentStudent, services: AppServices) -> None:
    """It is read at once, so a mistyped address is refused and is stored nowhere."""
    _actions.add_board(services, student.id, body.address)


@router.put("/{board_id}", status_code=204)
def choose_job_board(
    board_id: Annotated[str, Path(max_length=limits.SHORT_TEXT_CHARS)],
    body: JobBoardChoice,
    student: CurrentStudent,
    services: AppServices,
) -> None:
    _actions.follow_board(services, student.id, board_id, body.followed)
