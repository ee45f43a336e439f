from stepwell import limits
from stepwell.accounts.rates import Rate
from stepwell.accounts.tables import Student
from stepwell.documents.sizes import check_upload
from stepwell.features._apart import run_apart
from stepwell.features.services import Services
from stepwell.student.transfer.export import StepwellExport, export_of
from stepwell.student.transfer.importing import ImportReport, check_empty, import_own

_EXPORTS = Rate("exports", *limits.EXPORTS)
_IMPORTS = Rate("imports", *limits.IMPORTS)


def export_all(services: Services, student: Student) -> StepwellExport:
    services.rate_limit(_EXPORTS, student.id)
    with services.memories.read(student.id) as memory:
        return export_of(memory, student)


def import_all(services: Services, student_id: str, data: bytes) -> ImportReport:
    check_upload(data, limits.UPLOADED_EXPORT_BYTES)
    with services.memories.read(student_id) as memory:
        check_empty(memory)
    services.rate_limit(_IMPORTS, student_id)
    return run_apart(import_own, services, student_id, data)
