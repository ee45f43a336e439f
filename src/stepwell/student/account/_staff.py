"""Which accounts are staff's. Only whoever runs Stepwell can say."""

from sqlalchemy import select

from stepwell.accounts.students import named_student
from stepwell.accounts.tables import Student
from stepwell.features.services import Services

_ANY_STAFF = select(Student.id).where(Student.is_staff).limit(1)


def set_staff(services: Services, username: str, is_staff: bool, name: str | None = None) -> str:
    """Gives the username as the account spells it."""
    with services.database.write() as session:
        account = named_student(session, username)
        account.is_staff, account.name = is_staff, name or account.name
        return account.username


def has_staff(services: Services) -> bool:
    return services.database.look_up(lambda session: session.scalar(_ANY_STAFF)) is not None
