from fastapi import APIRouter, Response, UploadFile

from stepwell import limits
from stepwell.accounts.rates import Rate
from stepwell.features.apart import run_apart
from stepwell.features.feature import Feature
from stepwell.features.request import AppServices, CurrentStudent, read_upload
from stepwell.student.transfer.export import StepwellExport, export_of
from stepwell.student.transfer.importing import ImportReport, check_empty, import_own

router = APIRouter(prefix="/api", tags=["memory"])
_RATE = Rate("exports", *limits.EXPORTS)
_IMPORTS = Rate("imports", *limits.IMPORTS)


@router.get("/export")
def export(response: Response, student: CurrentStudent, services: AppServices) -> StepwellExport:
    """Everything stored about the student, except their password's hash and their logins."""
    services.rate_limit(_RATE, student.id)
    file = f"stepwell-{services.now().date()}.json"
    response.headers["Content-Disposition"] = f'attachment; filename="{file}"'
    with services.memories.read(student.id) as memory:
        return export_of(memory, student)


@router.post("/import")
def import_export(file: UploadFile, student: CurrentStudent, services: AppServices) -> ImportReport:
    """Load an export into this account, which must have no history yet."""
    data = read_upload(file, limits.UPLOADED_EXPORT_BYTES)
    with services.memories.read(student.id) as memory:
        check_empty(memory)
    services.rate_limit(_IMPORTS, student.id)
    return run_apart(import_own, services, student.id, data)


feature = Feature(router=router)
