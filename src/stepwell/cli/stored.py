"""For the commands that manage one student's stored data. Import it inside the command."""

from collections.abc import Iterator
from contextlib import closing, contextmanager

from stepwell.accounts.students import find_student
from stepwell.accounts.tables import Student
from stepwell.errors import NotFound
from stepwell.features.services import Services
from stepwell.server.features import open_services
from stepwell.settings import load_settings


@contextmanager
def open_student(username: str) -> Iterator[tuple[Services, Student]]:
    with closing(open_services(load_settings())) as services:
        with services.database.read() as session:
            student = find_student(session, username)
        if student is None:
            raise NotFound(f"No student has the username {username}. Check the spelling.")
        yield services, student
