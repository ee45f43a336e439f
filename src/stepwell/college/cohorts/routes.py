from typing import Annotated, TypeVar

from fastapi import APIRouter, File, Form, UploadFile
from pydantic import BaseModel, ValidationError

from stepwell._faults import describe_faults
from stepwell.college._fields import Name, Short
from stepwell.college.cohorts import _managing, _roster
from stepwell.college.cohorts._managing import CohortChange, CohortSummary
from stepwell.college.cohorts._roster import Claim, RollNumber, RosterOptions
from stepwell.college.cohorts._shared_card import SharedCard
from stepwell.college.sheets._preview import SheetPreview
from stepwell.errors import BadInput
from stepwell.features.request import AppServices, CurrentStudent, read_upload

router = APIRouter(prefix="/api/cohorts", tags=["cohorts"])

Model = TypeVar("Model", bound=BaseModel)
Upload = Annotated[UploadFile, File()]
# A form's field can hold only text.
AsJson = Annotated[str, Form(description="JSON. docs/contributor/api.md gives its fields.")]


class NewCohort(BaseModel):
    name: Name


class NewColleague(BaseModel):
    username: Short


def parsed(model: type[Model], text: str) -> Model:
    try:
        return model.model_validate_json(text)
    except ValidationError as error:
        faults = [{**fault, "loc": ("body", *fault["loc"])} for fault in error.errors()]
        raise BadInput(describe_faults(faults)) from None


@router.get("")
def list_cohorts(staff: CurrentStudent, services: AppServices) -> list[CohortSummary]:
    return _managing.list_cohorts(services, staff)


@router.post("")
def create_cohort(body: NewCohort, staff: CurrentStudent, services: AppServices) -> CohortSummary:
    return _managing.create_cohort(services, staff, body.name)


@router.patch("/{cohort_id}")
def change_cohort(
    cohort_id: str, change: CohortChange, staff: CurrentStudent, services: AppServices
) -> CohortSummary:
    return _managing.change_cohort(services, staff, cohort_id, change)


@router.delete("/{cohort_id}", status_code=204)
def delete_cohort(cohort_id: str, staff: CurrentStudent, services: AppServices) -> None:
    _managing.delete_cohort(services, staff, cohort_id)


@router.post("/{cohort_id}/staff", status_code=204)
def add_colleague(
    cohort_id: str, body: NewColleague, staff: CurrentStudent, services: AppServices
) -> None:
    _managing.add_colleague(services, staff, cohort_id, body.username)


@router.delete("/{cohort_id}/staff", status_code=204)
def remove_colleague(
    cohort_id: str, username: Short, staff: CurrentStudent, services: AppServices
) -> None:
    _managing.remove_colleague(services, staff, cohort_id, username)


@router.post("/{cohort_id}/roster")
def upload_roster(
    cohort_id: str,
    file: Upload,
    staff: CurrentStudent,
    services: AppServices,
    options: AsJson = "{}",
) -> SheetPreview:
    """A CSV or XLSX list, with whatever of the academic record it has."""
    wishes = parsed(RosterOptions, options)
    return _roster.upload_roster(services, staff, cohort_id, read_upload(file), wishes)


@router.get("/{cohort_id}/claims")
def list_claims(cohort_id: str, staff: CurrentStudent, services: AppServices) -> list[Claim]:
    return _roster.list_claims(services, staff, cohort_id)


# A username may hold a slash, as roll numbers do, so it is never part of a path.
@router.get("/{cohort_id}/student")
def view_student(
    cohort_id: str, username: Short, staff: CurrentStudent, services: AppServices
) -> SharedCard:
    return _managing.view_student(services, staff, cohort_id, username)


@router.patch("/{cohort_id}/student", status_code=204)
def confirm_roll(
    cohort_id: str, username: Short, body: RollNumber, staff: CurrentStudent, services: AppServices
) -> None:
    _roster.confirm_roll(services, staff, cohort_id, username, body.roll)


@router.delete("/{cohort_id}/student", status_code=204)
def remove_student(
    cohort_id: str, username: Short, staff: CurrentStudent, services: AppServices
) -> None:
    _managing.remove_student(services, staff, cohort_id, username)
