import pytest

from stepwell.judge.judge import Judge
from stepwell.settings import Settings


@pytest.fixture(scope="session")
def sandbox():
    judge = Judge(Settings().cache, workers=1)
    yield judge
    judge.close()
