import pytest

from stepwell.settings import Settings


@pytest.fixture(scope="session")
def sandbox():
    from stepwell.judge.judge import Judge

    judge = Judge(Settings().cache, workers=1)
    yield judge
    judge.close()
