"""Stepwell served from a terminal, as a student starts and stops it."""

import os
import re
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager
from pathlib import Path

import httpx

from tests.support.ports import free_port
from tests.support.practice import submit
from tests.support.servers import PASSWORD, ok, wait_until
from tests.support.terminal import Terminal


@contextmanager
def served_by(*command):
    """`COMMAND serve` in a terminal, and a student who is signed in to it."""
    with closing(Terminal(*command, "serve", "--port", str(free_port()))) as terminal:
        url = terminal.wait_for(r"(?<=Stepwell is at )\S+")
        with httpx.Client(base_url=url, timeout=600) as student:
            ok(student.post("/api/signup", json={"username": "zoe", "password": PASSWORD}))
            yield terminal, student


def assert_ctrl_c_lets_a_run_finish(terminal, student):
    with ThreadPoolExecutor(1) as pool:
        judged = pool.submit(submit, student, "def two_sum(nums, target):\n    while True: pass")
        wait_until(lambda: judged.done() or "in_flight 2" in student.get("/metrics").text)
        terminal.press_ctrl_c()
        assert judged.result()["verdict"] == "too_slow"
    assert terminal.wait() == 130, terminal.printed
    assert not re.search("Traceback|worker was lost", terminal.printed), terminal.printed
    # SQLite removes its log only when the database is closed in order.
    assert not Path(os.environ["STEPWELL_HOME"], "stepwell.db-wal").exists()
