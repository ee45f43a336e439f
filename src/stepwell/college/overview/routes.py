from typing import Annotated

from fastapi import APIRouter, Query, Response

from stepwell.college.cohorts._listing import MEDIA_TYPES, Listing
from stepwell.college.cohorts._office import Filter
from stepwell.college.overview._lists import WantedList, export_list, view_list
from stepwell.college.overview._page import CohortPage, view_cohort
from stepwell.features.request import AppServices, CurrentStudent, attachment

router = APIRouter(prefix="/api/cohorts/{cohort_id}", tags=["cohorts"])

Wanted = Annotated[WantedList, Query()]


@router.get("")
def get_cohort(
    cohort_id: str, of: Annotated[Filter, Query()], staff: CurrentStudent, services: AppServices
) -> CohortPage:
    return view_cohort(services, staff, cohort_id, of)


@router.get("/students")
def get_list(
    cohort_id: str, wanted: Wanted, staff: CurrentStudent, services: AppServices
) -> Listing:
    return view_list(services, staff, cohort_id, wanted)


@router.get("/students.csv", response_class=Response)
def get_csv(
    cohort_id: str, wanted: Wanted, staff: CurrentStudent, services: AppServices
) -> Response:
    return attachment(*export_list(services, staff, cohort_id, wanted, "csv"), MEDIA_TYPES["csv"])


@router.get("/students.xlsx", response_class=Response)
def get_xlsx(
    cohort_id: str, wanted: Wanted, staff: CurrentStudent, services: AppServices
) -> Response:
    return attachment(*export_list(services, staff, cohort_id, wanted, "xlsx"), MEDIA_TYPES["xlsx"])
