import pickle
import subprocess
import sys
import threading

import pytest
from dbos import DBOS

from stepwell.db.database import database_url
from stepwell.tasks.runner import Job, TaskRunner
from tests.support.servers import wait_until
from tests.support.traces import places_holding

SECRET = "wobblegong"


@pytest.fixture
def runner(settings):
    runner = TaskRunner(database_url(settings), "test", sweep_seconds=0.1)
    yield runner
    runner.close()


class Failing:
    """Work on the key "one", which fails with a student's words for as long as it is `down`."""

    def __init__(self):
        self.owed, self.tries, self.down = {"one"}, [], True
        self.jobs = {"failing": Job(self.run, lambda: list(self.owed), concurrency=1)}

    def run(self, key):
        self.tries.append(DBOS.workflow_id)
        if self.down:
            raise ValueError(f"My {SECRET}") from KeyError(SECRET)
        self.owed.discard(key)


@pytest.fixture
def work():
    return Failing()


def first_failure(work):
    wait_until(lambda: work.tries)
    return wait_until(lambda: DBOS.list_workflows(workflow_ids=work.tries[:1], status="ERROR"))[0]


def test_dbos_retries_with_back_off_and_records_each_failure_without_its_words(
    runner, work, settings, caplog, capfd
):
    runner.start(work.jobs)
    task = first_failure(work)
    steps = DBOS.list_workflow_steps(task.workflow_id)
    assert work.tries.count(task.workflow_id) == 4
    assert [step["function_name"] for step in steps] == ["failing", "DBOS.sleep"] * 3 + ["failing"]
    assert [str(error) for error in task.error.errors] == ["ValueError"] * 4
    # DBOS keeps its values as encoded pickles, which a search of the tables would not see into.
    assert SECRET.encode() not in pickle.dumps((vars(task), steps))
    assert places_holding(settings, SECRET) == []
    assert "Task failing failed" in caplog.text
    assert SECRET not in caplog.text
    assert capfd.readouterr().err == ""


def test_work_outlasts_an_outage_that_uses_up_its_retries(runner, work):
    runner.start(work.jobs)
    first_failure(work)
    work.down = False
    wait_until(lambda: not work.owed)
    wait_until(lambda: DBOS.list_workflows() == [])


def test_a_failure_is_on_record_only_while_its_work_is_owed(runner, work, monkeypatch):
    monkeypatch.setattr("stepwell.tasks.durable._RETRY_SECONDS", 0)
    runner.start(work.jobs)
    task = first_failure(work)
    wait_until(lambda: len(set(work.tries)) > 3)
    assert work.tries.count(task.workflow_id) == 1
    assert DBOS.get_workflow_status(task.workflow_id).status == "ERROR"
    work.owed.clear()
    wait_until(lambda: DBOS.list_workflows() == [])


def test_a_stop_between_tries_leaves_the_work_to_the_next_start(runner, work, settings):
    stopped = TaskRunner(database_url(settings), "test", sweep_seconds=0.1)
    stopped.start(work.jobs)
    wait_until(lambda: work.tries)
    stopped.close()
    work.down = False
    runner.start(work.jobs)
    wait_until(lambda: not work.owed)


def test_dbos_is_not_imported_while_nothing_is_owed(settings):
    program = """
import sys, threading
from stepwell.server.features import open_services
from stepwell.settings import Settings
from stepwell.tasks.runner import Job

sweeps, services = threading.Semaphore(0), open_services(Settings())
services.tasks.start({"idle": Job(print, lambda: sweeps.release() or [], concurrency=1)})
sweeps.acquire(), sweeps.acquire()
services.close()
print("dbos" in sys.modules)
"""
    assert subprocess.check_output([sys.executable, "-c", program], text=True).strip() == "False"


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
