"""On Windows: a student's first `python run.py` in a clone, their Ctrl+C, and their second.

Usage: check_run_py.py PYTHON CLONE
"""

import os
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path

import httpx

sys.path.insert(0, str(Path(__file__).resolve().parents[2]))

from tests.support.gaps import SAMPLE_RESUME, analyse
from tests.support.ports import free_port
from tests.support.practice import CORRECT, submit
from tests.support.servers import PASSWORD, ok, wait_until
from tests.support.terminal import Terminal


def main(python: str, clone: str) -> None:
    os.chdir(clone)
    data = Path(clone).with_name("my data")
    os.environ |= {"STEPWELL_HOME": str(data), "STEPWELL_JOB_SOURCES": "none"}

    with closing(Terminal(python, "run.py", "serve", "--port", str(free_port()))) as terminal:
        url = terminal.wait_for(r"(?<=Stepwell is at )\S+")
        student = httpx.Client(base_url=url, timeout=600)
        assert "/assets/" in student.get("/").text
        ok(student.post("/api/signup", json={"username": "zoe", "password": PASSWORD}))
        assert ok(analyse(student, resume=SAMPLE_RESUME.read_bytes()))["name"] == "Meera Iyer"
        assert submit(student, CORRECT)["verdict"] == "accepted"
        with ThreadPoolExecutor(1) as pool:
            judged = pool.submit(submit, student, "def two_sum(nums, target):\n    while 1: pass")
            wait_until(lambda: judged.done() or "in_flight 2" in student.get("/metrics").text)
            terminal.press_ctrl_c()
            assert judged.result()["verdict"] == "too_slow"
        assert terminal.wait() == 130, terminal.printed
        assert "Traceback" not in terminal.printed, terminal.printed
        assert not (data / "stepwell.db-wal").exists()

    with closing(Terminal(python, "run.py", "backup", "--json")) as terminal:
        terminal.wait_for('"students": 1')
        assert terminal.wait() == 0, terminal.printed
    print("run.py installs, serves, judges, stops in order and starts again")


if __name__ == "__main__":
    main(*sys.argv[1:])
