"""Writes from many tabs at once, and crashes in the middle of them."""

import itertools
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress

import httpx
import psutil

from tests.support.gaps import analyse
from tests.support.postgres import Postgres
from tests.support.practice import CORRECT, NOTHING_PASSES, submit
from tests.support.servers import ok, wait_until


def attempts(student):
    return ok(student.get("/api/submissions", params={"problem_id": "two_sum", "limit": 200}))


def test_twenty_students_in_several_tabs_lose_no_update(start_app):
    app = start_app(rate_limits=False)
    students = [app.student(f"student {number}") for number in range(20)]
    for student in students:
        ok(analyse(student))
    topics = ok(students[0].get("/api/roadmap"))["roadmap"][0]["syllabus"][:3]

    def tab(student, topic):
        ok(student.post("/api/roadmap/ticks", json={"skill": "SQL", "topic": topic}))
        return submit(student, NOTHING_PASSES)

    with ThreadPoolExecutor(60) as tabs:
        list(tabs.map(lambda pair: tab(*pair), itertools.product(students, topics)))
    for student in students:
        assert ok(student.get("/api/roadmap"))["roadmap"][0]["ticked"] == topics
        assert [attempt["attempt_number"] for attempt in attempts(student)] == [3, 2, 1]
        assert ok(student.get("/api/insights"))["total_submissions"] == 3


class Load:
    """Students who keep submitting, and note which submissions were acknowledged."""

    def __init__(self, site):
        self.acknowledged = {site.student(f"student {number}"): [] for number in range(3)}
        self.statuses = set()
        self._over = threading.Event()

    def _keep_submitting(self, student):
        while not self._over.wait(0.05):
            with suppress(httpx.TransportError):
                body = {"problem_id": "two_sum", "code": CORRECT}
                reply = student.post("/api/submissions", json=body)
                self.statuses.add(reply.status_code)
                if reply.is_success:
                    self.acknowledged[student].append(reply.json())

    def wait_for_everyone(self):
        before = {student: len(made) for student, made in self.acknowledged.items()}
        wait_until(lambda: all(len(self.acknowledged[s]) > n + 1 for s, n in before.items()), 120)

    @contextmanager
    def running(self):
        with ThreadPoolExecutor(len(self.acknowledged)) as pool:
            runs = [pool.submit(self._keep_submitting, student) for student in self.acknowledged]
            try:
                self.wait_for_everyone()
                yield
                self.wait_for_everyone()
            finally:
                self._over.set()
        for run in runs:
            run.result()
        assert self.statuses <= {200, 503}
        for student, made in self.acknowledged.items():
            assert {attempt["id"] for attempt in made} <= {kept["id"] for kept in attempts(student)}
            assert {attempt["verdict"] for attempt in made} == {"accepted"}


def test_killing_the_server_under_load_loses_no_acknowledged_write(start_server):
    server = start_server(STEPWELL_RATE_LIMITS="off")
    with Load(server).running():
        workers = psutil.Process(server.process.pid).children()
        server.kill()
        server.start()
    wait_until(lambda: not any(map(is_alive, workers)))


def is_alive(process):
    with suppress(psutil.NoSuchProcess):
        return process.status() != psutil.STATUS_ZOMBIE
    return False


def test_killing_the_sandbox_workers_under_load_costs_no_student_a_verdict(start_server):
    server = start_server(STEPWELL_RATE_LIMITS="off")
    with Load(server).running():
        workers = psutil.Process(server.process.pid).children()
        assert workers
        for worker in workers:
            worker.kill()


def test_service_returns_by_itself_after_postgres_crashes_under_load(start_server):
    with Postgres() as postgres:
        url = postgres.new_database()
        server = start_server(STEPWELL_RATE_LIMITS="off", STEPWELL_DATABASE_URL=url)
        with Load(server).running():
            postgres.crash()
            outage = server.visitor().get("/healthz")
            postgres.start()
        assert (outage.status_code, "retry-after" in outage.headers) == (503, True)
        server.stop()
