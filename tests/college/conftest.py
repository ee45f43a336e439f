import pytest

from tests.support.college import Office, resume_of


@pytest.fixture
def office(app):
    return Office(app)


@pytest.fixture
def trio(office):
    """For the usual notice, Asha is eligible, Ravi is not, and Meena's Class XII is missing."""
    students = (
        office.member("007", resume_of("Asha Rao")),
        office.member("008", resume_of("Ravi Kumar", "Java", "7.4/10", "Mechanical Engineering")),
        office.member("009", resume_of("Meena Iyer", "Python", "7.5/10", "Information Technology")),
    )
    office.roster()
    return students
