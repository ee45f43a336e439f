"""Runs the real `stepwell` command."""

import json
import os
import subprocess
import sys
from dataclasses import dataclass


@dataclass
class Finished:
    status: int
    stdout: str
    stderr: str

    @property
    def rows(self):
        return [json.loads(line) for line in self.stdout.splitlines()]


def stepwell(*args, env=None, stdin=None):
    done = subprocess.run(
        [sys.executable, "-m", "stepwell", *map(str, args)],
        capture_output=True,
        encoding="utf-8",
        input=stdin,
        env=os.environ | {"PYTHONUTF8": "1"} | {k: str(v) for k, v in (env or {}).items()},
        timeout=600,
    )
    assert "Traceback" not in done.stderr, done.stderr
    return Finished(done.returncode, done.stdout, done.stderr)
