from stepwell import limits
from stepwell.accounts.rates import Rate
from stepwell.career.reading.corrections import ResumeCorrection
from stepwell.career.reading.review import correct, undo
from stepwell.career.reading.suggestions import ResumeSuggestion, suggest
from stepwell.career.reading.tables import ResumeFile
from stepwell.career.reading.upload import (
    UPLOADS,
    change_reading,
    original_of,
    read_own_resume,
    store_resume,
)
from stepwell.errors import NotFound
from stepwell.features._transactions import reads
from stepwell.features.services import Services
from stepwell.memory.memory import Memory

PICTURES = Rate("resume page views", *limits.RESUME_PAGE_VIEWS)


def upload(services: Services, student_id: str, filename: str | None, data: bytes) -> None:
    services.rate_limit(UPLOADS, student_id)
    document, fields = read_own_resume(services.documents.for_student(student_id), data)
    change_reading(
        services, student_id, lambda memory: store_resume(memory, filename, data, document, fields)
    )


def make_correction(services: Services, student_id: str, correction: ResumeCorrection) -> None:
    change_reading(services, student_id, lambda memory: correct(memory, correction))


def undo_correction(services: Services, student_id: str, correction_id: str) -> None:
    change_reading(services, student_id, lambda memory: undo(memory, correction_id))


def missed_fields(services: Services, student_id: str) -> list[ResumeSuggestion]:
    with services.memories.read(student_id) as memory:
        text, resume = _original(memory).text, memory.profile.resume or {}
    return suggest(services.llm, student_id, text, resume)


@reads
def original_file(memory: Memory) -> tuple[str, bytes]:
    file = _original(memory)
    return file.filename, file.data


def page_picture(services: Services, student_id: str, number: int) -> bytes:
    with services.memories.read(student_id) as memory:
        file = _original(memory)
        if file.kind not in ("pdf", "image") or number > file.pages:
            raise NotFound("Your resume has no such page.")
        data = file.data
    services.rate_limit(PICTURES, student_id)
    return services.documents.for_student(student_id).picture(data, number)


def _original(memory: Memory) -> ResumeFile:
    file = original_of(memory)
    if file is None:
        raise NotFound("No resume file is stored. Upload one.")
    return file
