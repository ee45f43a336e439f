import pytest

from stepwell.judge.judge import Judge
from stepwell.settings import Settings
from tests.support.scripted_model import ScriptedModel


@pytest.fixture(scope="module")
def judge():
    judge = Judge(Settings().cache, workers=1)
    yield judge
    judge.close()


@pytest.fixture
def model():
    with ScriptedModel() as model:
        yield model
