from typing import Annotated, Any

from fastapi import APIRouter, Path, Query, Response
from pydantic import BaseModel, Field

from stepwell import limits
from stepwell.features.request import COOKIE, AppServices, CurrentStudent
from stepwell.student.memory import _actions
from stepwell.student.memory._forgetting import Losses
from stepwell.student.memory.reflection import Reflection, reflect
from stepwell.student.memory.timeline import MemoryItem, MemoryTimeline

router = APIRouter(prefix="/api", tags=["memory"])

ItemId = Annotated[str, Path(max_length=limits.SHORT_TEXT_CHARS)]
Words = Annotated[str, Query(max_length=limits.SHORT_TEXT_CHARS)]


class MemoryCorrection(BaseModel):
    changes: dict[
        Annotated[str, Field(max_length=limits.SHORT_TEXT_CHARS)],
        Annotated[str, Field(max_length=limits.NOTE_CHARS)],
    ] = Field(min_length=1, max_length=20)


class AccountDeletion(BaseModel):
    password: str = Field(max_length=limits.PASSWORD_CHARS)


@router.get("/memory")
def memory_timeline(
    student: CurrentStudent,
    services: AppServices,
    q: Words = "",
    kind: Words = "",
    offset: Annotated[int, Query(ge=0, le=10**9)] = 0,
) -> MemoryTimeline:
    return _actions.read_timeline(services, student.id, q, kind, offset)


@router.post("/reflection")
def reflection(student: CurrentStudent, services: AppServices) -> Reflection:
    return reflect(services, student.id)


@router.get("/memory/{item_id}")
def memory_item_data(
    item_id: ItemId, student: CurrentStudent, services: AppServices
) -> dict[str, Any]:
    """All that is stored for one item."""
    return _actions.stored_data(services, student.id, item_id)


@router.patch("/memory/{item_id}")
def correct_memory_item(
    item_id: ItemId, body: MemoryCorrection, student: CurrentStudent, services: AppServices
) -> MemoryItem:
    """The corrected item takes the old one's place, under a new id."""
    return _actions.correct_item(services, student.id, item_id, body.changes)


@router.get("/memory/{item_id}/losses")
def memory_item_losses(item_id: ItemId, student: CurrentStudent, services: AppServices) -> Losses:
    """What forgetting this item would take with it."""
    return _actions.losses_of(services, student.id, item_id)


@router.delete("/memory/{item_id}", status_code=204)
def forget_memory_item(item_id: ItemId, student: CurrentStudent, services: AppServices) -> None:
    _actions.forget_item(services, student.id, item_id)


@router.delete("/account", status_code=204)
def delete_account(
    body: AccountDeletion, response: Response, student: CurrentStudent, services: AppServices
) -> None:
    _actions.delete_account(services, student, body.password)
    response.delete_cookie(COOKIE)
