"""A target's application kit, over HTTP."""

from typing import Annotated

from fastapi import APIRouter, Path

from stepwell.career.kit import _actions
from stepwell.career.kit._actions import ApplicationKit, OwnReason
from stepwell.features.request import AppServices, CurrentStudent

router = APIRouter(prefix="/api/targets/{target_id}/kit", tags=["application kit"])

Id = Annotated[str, Path(max_length=64)]


@router.get("")
def get_kit(target_id: Id, student: CurrentStudent, services: AppServices) -> ApplicationKit:
    return _actions.kit_of(services, student.id, target_id)


@router.put("/reason", status_code=204)
def give_reason(
    target_id: Id, body: OwnReason, student: CurrentStudent, services: AppServices
) -> None:
    _actions.give_reason(services, student.id, target_id, body)
