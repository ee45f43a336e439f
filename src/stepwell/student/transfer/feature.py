from fastapi import APIRouter, Response

from stepwell import limits
from stepwell.accounts.rates import Rate
from stepwell.features.feature import Feature
from stepwell.features.request import AppServices, CurrentStudent
from stepwell.student.transfer import importing  # noqa: F401  It declares a table and events.
from stepwell.student.transfer.export import StepwellExport, export_of

router = APIRouter(prefix="/api", tags=["memory"])
_RATE = Rate("exports", *limits.EXPORTS)


@router.get("/export")
def export(response: Response, student: CurrentStudent, services: AppServices) -> StepwellExport:
    """Everything stored about the student, except their password's hash and their logins."""
    services.rate_limit(_RATE, student.id)
    file = f"stepwell-{services.now().date()}.json"
    response.headers["Content-Disposition"] = f'attachment; filename="{file}"'
    with services.memories.read(student.id) as memory:
        return export_of(memory, student)


feature = Feature(router=router)
