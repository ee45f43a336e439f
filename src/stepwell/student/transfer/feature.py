from fastapi import APIRouter, Response, UploadFile

from stepwell import limits
from stepwell.features.feature import Feature
from stepwell.features.request import AppServices, CurrentStudent, read_upload
from stepwell.student.transfer import _actions
from stepwell.student.transfer.export import StepwellExport
from stepwell.student.transfer.importing import ImportReport

router = APIRouter(prefix="/api", tags=["memory"])


@router.get("/export")
def export(response: Response, student: CurrentStudent, services: AppServices) -> StepwellExport:
    """Everything stored about the student, except their password's hash and their logins."""
    file = f"stepwell-{services.now().date()}.json"
    response.headers["Content-Disposition"] = f'attachment; filename="{file}"'
    return _actions.export_all(services, student)


@router.post("/import")
def import_export(file: UploadFile, student: CurrentStudent, services: AppServices) -> ImportReport:
    """Load an export into this account, which must have no history yet."""
    data = read_upload(file, limits.UPLOADED_EXPORT_BYTES)
    return _actions.import_all(services, student.id, data)


feature = Feature(router=router)
