import pytest

from tests.support.job_sources import JobSources, student_with_resume


@pytest.fixture
def sources():
    with JobSources() as server:
        yield server


@pytest.fixture
def open_site(start_app, sources, tmp_path):
    """Starts the app on the boards that `sources` has by then. Gives it and a student."""

    def start(*, serper=False, **settings):
        app = start_app(**sources.settings(tmp_path, serper=serper) | settings)
        return app, student_with_resume(app)

    return start
