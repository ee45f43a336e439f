import pytest

from tests.support.evolving import upload
from tests.support.reviews import FRESHER


@pytest.fixture
def student(student):
    upload(student, FRESHER.encode())
    return student
