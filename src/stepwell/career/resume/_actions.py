from stepwell import limits
from stepwell.accounts.rates import Rate
from stepwell.career.resume import versions
from stepwell.career.resume.draft import ResumeDecision
from stepwell.career.resume.evolving import evolve, proof_of
from stepwell.career.resume.parse_check import ParseCheck, check_export, check_original
from stepwell.career.resume.view import EvolvedResume, document_of, view_of
from stepwell.documents.export._fitting import fitted
from stepwell.documents.export._preview import ResumePreview, preview_of
from stepwell.documents.export.files import FileKind, file_name, resume_file
from stepwell.features._transactions import reads, writes
from stepwell.features.services import Services
from stepwell.memory.memory import Memory

EVOLUTIONS = Rate("new resume versions", *limits.RESUME_EVOLUTIONS)
RENDERS = Rate("resume previews and exports", *limits.RESUME_RENDERS)


set_options = writes(versions.set_options)
check_uploaded = reads(check_original)


@writes
def delete_version(memory: Memory, version_id: str) -> None:
    memory.session.delete(versions.find(memory, version_id))


def new_version(services: Services, student_id: str, target_id: str) -> EvolvedResume:
    services.rate_limit(EVOLUTIONS, student_id)
    return view_of(services, student_id, evolve(services, student_id, target_id))


def restore(services: Services, student_id: str, version_id: str) -> EvolvedResume:
    services.rate_limit(EVOLUTIONS, student_id)
    with services.memories.write(student_id) as memory:
        restored = versions.restore(memory, version_id).id
    return view_of(services, student_id, restored)


def decide(
    services: Services, student_id: str, version_id: str, change_id: str, decision: ResumeDecision
) -> None:
    proof = proof_of(services, student_id)
    services.memories.change(
        student_id, lambda memory: versions.decide(memory, version_id, change_id, decision, proof)
    )


def pictures_of(services: Services, student_id: str, version_id: str) -> ResumePreview:
    services.rate_limit(RENDERS, student_id)
    resume, options = document_of(services, student_id, version_id)
    return services.worker(student_id)(preview_of, resume, options)


def file_of(
    services: Services, student_id: str, version_id: str, kind: FileKind
) -> tuple[str, bytes]:
    """Its name and its content."""
    services.rate_limit(RENDERS, student_id)
    resume, options = document_of(services, student_id, version_id)
    return file_name(resume, kind), services.worker(student_id)(resume_file, resume, options, kind)


def check_version(services: Services, student_id: str, version_id: str) -> ParseCheck:
    services.rate_limit(RENDERS, student_id)
    resume, options = document_of(services, student_id, version_id)
    reader = services.documents.for_student(student_id)
    resume, _ = reader.run(fitted, resume, options) if options.one_page else (resume, None)
    document, read = reader.read_resume(reader.run(resume_file, resume, options, "pdf"))
    return reader.run(check_export, resume, document, read)
