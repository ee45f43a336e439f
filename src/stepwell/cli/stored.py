"""For the commands that manage stored data. Nothing heavy loads until one of them runs."""

from collections.abc import Iterator
from contextlib import AbstractContextManager, closing, contextmanager
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from stepwell.accounts.tables import Student
    from stepwell.features.services import Services


def stored_data() -> AbstractContextManager["Services"]:
    from stepwell.server.features import open_services
    from stepwell.settings import load_settings

    return closing(open_services(load_settings()))


@contextmanager
def open_student(username: str) -> Iterator[tuple["Services", "Student"]]:
    from stepwell.accounts.students import named_student

    with stored_data() as services:
        with services.database.read() as session:
            student = named_student(session, username)
        yield services, student
