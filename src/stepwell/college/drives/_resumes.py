"""The resumes that applicants chose, for staff to send on."""

import io
import re
import zipfile

from sqlalchemy import select

from stepwell.accounts.tables import Student
from stepwell.college._fields import EXPORTS
from stepwell.college._tables import CollegeDrive, DriveApplication
from stepwell.college.cohorts._listing import Group, file_of
from stepwell.college.cohorts._members import Member
from stepwell.college.cohorts._office import EVERYONE, viewing
from stepwell.college.drives._lists import DriveLists
from stepwell.college.records._record import FACTS
from stepwell.errors import NotFound
from stepwell.features.services import Services

# What a company needs. Stepwell's own weighing of the students is not for it.
_FOR_A_COMPANY = {*FACTS.values(), "Eligibility", "Caution"}


def file_stem(*parts: str) -> str:
    return "-".join(re.findall(r'[^\s./\\:*?"<>|\x00-\x1f]+', " ".join(parts)))[:60] or "list"


def _resume_name(member: Member) -> str:
    return f"{file_stem(member.roll or member.username, member.name)}.pdf"


def applicants_zip(
    services: Services, staff: Student, cohort_id: str, drive_id: str
) -> tuple[str, bytes]:
    """Its name and its content."""
    services.rate_limit(EXPORTS, staff.id)
    with viewing(services, staff, cohort_id) as office:
        drive = office.find(CollegeDrive, drive_id)
        applied = DriveLists(office, drive, EVERYONE).groups()["applied"]
        sent = select(DriveApplication.student_id, DriveApplication.resume).filter_by(
            drive_id=drive.id
        )
        resumes = dict(office.session.execute(sent).all())
        office.log(f"Exported the applicants to {drive.role}, with your resume", applied.members)
    # Numbered, as two names can come to the same file name.
    files = {m: f"resumes/{n}-{_resume_name(m)}" for n, m in enumerate(applied.members, 1)}
    columns = {name: cell for name, cell in applied.columns.items() if name in _FOR_A_COMPANY}
    listing = Group("", "", applied.members, columns | {"Resume": files.get}).listing()
    with zipfile.ZipFile(packed := io.BytesIO(), "w") as archive:
        archive.writestr("applicants.xlsx", services.worker(staff.id)(file_of, listing, "xlsx"))
        archive.writestr("applicants.csv", file_of(listing, "csv"))
        for member, name in files.items():
            archive.writestr(name, resumes[member.id])
    return f"{file_stem(drive.company, 'applicants')}.zip", packed.getvalue()


def applicants_resume(
    services: Services, staff: Student, cohort_id: str, drive_id: str, username: str
) -> tuple[str, bytes]:
    with viewing(services, staff, cohort_id, fresh=False) as office:
        drive, member = office.find(CollegeDrive, drive_id), office.member(username)
        application = office.session.get(DriveApplication, (member.id, drive.id))
        if application is None:
            raise NotFound("That student has not applied to this drive.")
        office.log(f"Opened your resume for {drive.role}", [member])
        return _resume_name(member), application.resume
