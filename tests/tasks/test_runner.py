import threading

import pytest
from dbos import DBOS

from stepwell.db.database import database_url
from stepwell.tasks.runner import Job, TaskRunner
from tests.support.servers import wait_until


@pytest.fixture
def runner(settings):
    runner = TaskRunner(database_url(settings), "test", sweep_seconds=0.1)
    yield runner
    runner.close()


def test_owed_work_is_retried_until_done_and_leaves_no_record(runner):
    owed, tries = {"one"}, []

    def run(key):
        tries.append(key)
        if len(tries) < 3:
            raise ConnectionError
        owed.discard(key)

    runner.start({"flaky": Job(run, lambda: list(owed), concurrency=1)})
    wait_until(lambda: not owed)
    assert tries[:3] == ["one"] * 3
    wait_until(lambda: DBOS.list_workflows() == [])


def test_the_same_key_is_not_run_twice_at_once(runner):
    release, started = threading.Event(), []

    def run(key):
        started.append(key)
        release.wait(60)

    runner.start({"slow": Job(run, list, concurrency=4)})
    for key in ("one", "one", "one", "two"):
        runner.enqueue("slow", key)
    wait_until(lambda: len(set(started)) == 2)
    assert sorted(started) == ["one", "two"]
    release.set()
