"""The DBOS side of background work."""

import logging
import time
from collections.abc import Container, Mapping
from contextlib import suppress
from pathlib import Path

from dbos import DBOS, SetEnqueueOptions, StepOptions, error
from sqlalchemy import URL, Engine, create_engine, event

from stepwell.tasks.runner import Job

log = logging.getLogger(__name__)
# With no handler, DBOS would add one that prints plain text in the midst of the JSON log.
logging.getLogger("dbos").addHandler(logging.NullHandler())

# Pinned, or DBOS would leave the tasks from before an upgrade pending for ever.
APPLICATION_VERSION = "1"
# A task this old was left by a process that never came back. Deleting it frees its key.
ABANDONED_SECONDS = 10 * 60
_FINISHED = ["SUCCESS", "ERROR", "CANCELLED", "MAX_RECOVERY_ATTEMPTS_EXCEEDED"]
# A wait holds one of the queue's workers and delays a shutdown, so long ones are left to `owed`.
_RETRIES = StepOptions(
    retries_allowed=True, durable_retries=True, max_attempts=4, interval_seconds=1, backoff_rate=2
)
# No try starts later than this, or a slow task that is still alive would pass for abandoned.
_RETRY_SECONDS = 60


def _system_engine(url: URL) -> Engine:
    if url.get_backend_name() != "sqlite":
        return create_engine(url, pool_size=4, pool_pre_ping=True)
    # A file of its own, so that polling never contends with students' writes.
    file = Path(str(url.database)).with_name("tasks.db")
    engine = create_engine(
        url.set(database=str(file)), connect_args={"timeout": 30, "isolation_level": "IMMEDIATE"}
    )
    event.listen(
        engine,
        "connect",
        lambda db, _: db.executescript("PRAGMA foreign_keys=1; PRAGMA secure_delete=1"),
    )
    return engine


class DurableQueue:
    """DBOS is one per process, and so is this."""

    def __init__(self, database_url: URL, executor_id: str, jobs: Mapping[str, Job]) -> None:
        self._jobs = jobs
        self._engine = _system_engine(database_url)
        DBOS(
            config={
                "name": "stepwell",
                "system_database_url": self._engine.url.render_as_string(hide_password=False),
                "system_database_engine": self._engine,
                "application_version": APPLICATION_VERSION,
                "executor_id": executor_id,
                "use_listen_notify": False,
                "log_level": "ERROR",
            }
        )

        @DBOS.workflow(name="stepwell_task")
        def run_task(name: str, key: str) -> None:
            ends = time.monotonic() + _RETRY_SECONDS
            options = StepOptions(name=name, should_retry=lambda _: time.monotonic() < ends)
            DBOS.run_step(_RETRIES | options, self._try, name, key)

        self._run_task = run_task
        try:
            DBOS.launch()
            self._queues = {
                name: DBOS.register_queue(name, worker_concurrency=job.concurrency)
                for name, job in jobs.items()
            }
        except BaseException:
            self.close()
            raise

    def enqueue(self, name: str, key: str) -> None:
        """Does nothing while the same task is already waiting or running."""
        with suppress(error.DBOSQueueDeduplicatedError), SetEnqueueOptions(deduplication_id=key):
            self._queues[name].enqueue(self._run_task, name, key)
            DBOS.wake_queue(name)

    def clear_out(self, owed: Container[tuple[str, str]] = ()) -> None:
        """A recent failure stays while its work is owed, so no erased student's id lingers."""
        cutoff = (time.time() - ABANDONED_SECONDS) * 1000
        spent = []
        for task in DBOS.list_workflows(status=[*_FINISHED, "PENDING"], load_output=False):
            failing = task.status == "ERROR" and task.input and tuple(task.input["args"]) in owed
            if not (failing or task.status == "PENDING") or (task.updated_at or 0) < cutoff:
                spent.append(task.workflow_id)
        if spent:
            DBOS.delete_workflows(spent)

    def close(self) -> None:
        self._jobs = {}
        DBOS.destroy(destroy_registry=True, workflow_completion_timeout_sec=5)
        self._engine.dispose()

    def _try(self, name: str, key: str) -> None:
        try:
            # There is no job for a retry that wakes during a shutdown. Its work stays owed.
            if job := self._jobs.get(name):
                job.run(key)
        except Exception as fault:
            log.warning("Task %s failed and will be retried: %s", name, type(fault).__name__)
            # DBOS stores what is raised, and the fault's own message may quote a student.
            raise RuntimeError(type(fault).__name__) from None
