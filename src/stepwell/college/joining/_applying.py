"""A student and one of their college's drives."""

from collections.abc import Iterator
from datetime import date

from stepwell.career.gaps.sample import has_sample_resume
from stepwell.career.reading.events import ResumeRead
from stepwell.career.resume._actions import file_of
from stepwell.career.resume.view import shelf_of
from stepwell.college._tables import CollegeDrive, DriveApplication, Membership
from stepwell.college.sharing._delivery import Delivery
from stepwell.errors import Conflict, NotFound
from stepwell.features._transactions import reads, writes
from stepwell.features.services import Services
from stepwell.memory._losses import Item, Loss, goes_with
from stepwell.memory.memory import Memory


def _find(memory: Memory, drive_id: str) -> tuple[CollegeDrive, Membership]:
    drive = memory.session.get(CollegeDrive, drive_id)
    membership = memory.get(Membership, drive.cohort_id) if drive else None
    if not (drive and membership):
        raise NotFound("Your college has no such drive.")
    return drive, membership


def takes_applications(drive: CollegeDrive, today: date) -> bool:
    return today <= (drive.apply_by or drive.day) and not drive.rounds


def _open(memory: Memory, drive_id: str) -> CollegeDrive:
    drive, _ = _find(memory, drive_id)
    if not takes_applications(drive, memory.profile.today):
        raise Conflict("Applications to this drive have closed. Ask your placement office.")
    return drive


def apply(services: Services, student_id: str, drive_id: str, version_id: str) -> None:
    """Even if the rules are against them, as only staff rule anyone out."""
    with services.memories.read(student_id) as memory:
        _open(memory, drive_id)
        is_sample = has_sample_resume(memory)
    versions = shelf_of(services, student_id).versions
    if is_sample or any(each.id == version_id and each.left_from_sample for each in versions):
        raise Conflict("That resume is the made-up sample. Upload your own first.")
    _, pdf = file_of(services, student_id, version_id, "pdf")
    with services.memories.write(student_id) as memory:
        application = DriveApplication(
            student_id=student_id,
            drive_id=drive_id,
            cohort_id=_open(memory, drive_id).cohort_id,
            at=memory.now,
            resume=pdf,
            version_id=version_id,
        )
        memory.session.merge(application)


@writes
def withdraw(memory: Memory, drive_id: str) -> None:
    _find(memory, drive_id)
    if application := memory.get(DriveApplication, drive_id):
        memory.session.delete(application)


@writes
def aim_at(memory: Memory, drive_id: str) -> None:
    drive, membership = _find(memory, drive_id)
    Delivery(memory, membership).add(drive)


@reads
def posting_of(memory: Memory, drive_id: str) -> str:
    return _find(memory, drive_id)[0].description


@reads
def resume_sent(memory: Memory, drive_id: str) -> bytes:
    _find(memory, drive_id)
    if (application := memory.get(DriveApplication, drive_id)) is None:
        raise NotFound("You have not applied to this drive.")
    return application.resume


@goes_with(ResumeRead)
def _with_upload(memory: Memory, _read: Item[ResumeRead]) -> Iterator[Loss]:
    if memory.count(DriveApplication):
        yield Loss("A resume that you sent to a college drive stays there until you withdraw.")
