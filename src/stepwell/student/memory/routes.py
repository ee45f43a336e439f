from typing import Annotated, Any

from fastapi import APIRouter, Path, Query, Response
from pydantic import BaseModel, Field

from stepwell import limits
from stepwell.accounts.rates import Rate
from stepwell.errors import Forbidden
from stepwell.features.apart import run_apart
from stepwell.features.request import COOKIE, AppServices, CurrentStudent
from stepwell.features.services import Services
from stepwell.student.account.signin import check_password
from stepwell.student.memory.forgetting import Losses, correct, forget, losses_in_words
from stepwell.student.memory.reflection import Reflection, reflect
from stepwell.student.memory.timeline import MemoryItem, MemoryTimeline, items_of, timeline

router = APIRouter(prefix="/api", tags=["memory"])
_REVISIONS = Rate("changes to your memory", *limits.REVISIONS)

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
    with services.memories.read(student.id) as memory:
        return timeline(memory, q, kind, offset)


@router.post("/reflection")
def reflection(student: CurrentStudent, services: AppServices) -> Reflection:
    return reflect(services, student.id)


@router.get("/memory/{item_id}")
def memory_item_data(
    item_id: ItemId, student: CurrentStudent, services: AppServices
) -> dict[str, Any]:
    """All that is stored for one item."""
    with services.memories.read(student.id) as memory:
        return memory.stored(item_id).data


@router.patch("/memory/{item_id}")
def correct_memory_item(
    item_id: ItemId, body: MemoryCorrection, student: CurrentStudent, services: AppServices
) -> MemoryItem:
    """The corrected item takes the old one's place, under a new id."""
    _admit(services, student.id, item_id)
    new_id = run_apart(correct, services, student.id, item_id, body.changes)
    with services.memories.read(student.id) as memory:
        return items_of(memory, [memory.stored(new_id)])[0]


@router.get("/memory/{item_id}/losses")
def memory_item_losses(item_id: ItemId, student: CurrentStudent, services: AppServices) -> Losses:
    """What forgetting this item would take with it."""
    with services.memories.read(student.id) as memory:
        return losses_in_words(memory, item_id)


@router.delete("/memory/{item_id}", status_code=204)
def forget_memory_item(item_id: ItemId, student: CurrentStudent, services: AppServices) -> None:
    _admit(services, student.id, item_id)
    run_apart(forget, services, student.id, item_id)


def _admit(services: Services, student_id: str, item_id: str) -> None:
    """Refuse at once what a worker would only refuse later."""
    with services.memories.read(student_id) as memory:
        memory.stored(item_id)
    services.rate_limit(_REVISIONS, student_id)


@router.delete("/account", status_code=204)
def delete_account(
    body: AccountDeletion, response: Response, student: CurrentStudent, services: AppServices
) -> None:
    if check_password(services, student.username, body.password) is None:
        raise Forbidden("That is not your password, so nothing was deleted.")
    services.memories.erase(student.id)
    response.delete_cookie(COOKIE)
