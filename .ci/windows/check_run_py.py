"""On Windows: a student's first `python run.py` in a clone, their Ctrl+C, and their second.

Usage: check_run_py.py PYTHON CLONE
"""

import os
import sys
from contextlib import closing
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[2]))

from tests.support.gaps import SAMPLE_RESUME, analyse
from tests.support.laptop import assert_ctrl_c_lets_a_run_finish, served_by
from tests.support.practice import CORRECT, submit
from tests.support.servers import ok
from tests.support.terminal import Terminal


def main(python: str, clone: str) -> None:
    os.chdir(clone)
    data = Path(clone).with_name("my data")
    os.environ |= {"STEPWELL_HOME": str(data), "STEPWELL_JOB_SOURCES": "none"}

    with served_by(python, "run.py") as (terminal, student):
        assert "/assets/" in student.get("/").text
        assert ok(analyse(student, resume=SAMPLE_RESUME.read_bytes()))["name"] == "Meera Iyer"
        assert submit(student, CORRECT)["verdict"] == "accepted"
        assert_ctrl_c_lets_a_run_finish(terminal, student)

    with closing(Terminal(python, "run.py", "backup", "--json")) as terminal:
        terminal.wait_for('"students": 1')
        assert terminal.wait() == 0, terminal.printed
    print("run.py installs, serves, judges, stops in order and starts again")


if __name__ == "__main__":
    main(*sys.argv[1:])
