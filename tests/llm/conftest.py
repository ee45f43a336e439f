import pytest

from stepwell.llm.model import LanguageModel
from stepwell.settings import Settings
from tests.support.scripted_model import ScriptedModel


@pytest.fixture
def server():
    with ScriptedModel() as server:
        yield server


@pytest.fixture
def connect():
    models = []

    def connect(settings, database=None):
        models.append(LanguageModel(Settings(_env_file=None, **settings), database))
        return models[-1]

    yield connect
    for model in models:
        model.close()
