import pytest

from tests.support.evolving import upload


@pytest.fixture
def student(student):
    upload(student)
    return student
