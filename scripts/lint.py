"""Lint, layout, types and the order of imports. Every check runs, so one pass shows every fault."""

import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
# The two slow ones come first, to run side by side.
CHECKS = [
    "mypy",
    "python scripts/check_web.py",
    "ruff check",
    "ruff format --check",
    "lint-imports",
]


def passes(check: str) -> bool:
    program, *args = check.split()
    # Windows would look for `python` beside the base interpreter before it looked on PATH.
    command = [Path(sys.executable).with_name(program), *args]
    done = subprocess.run(command, cwd=ROOT, stdout=subprocess.PIPE, stderr=subprocess.STDOUT)
    if done.returncode:
        print(f"FAILED {check}\n{done.stdout.decode(errors='replace')}", flush=True)
    else:
        print(f"passed {check}", flush=True)
    return done.returncode == 0


if __name__ == "__main__":
    with ThreadPoolExecutor(2) as pool:
        sys.exit(0 if all([*pool.map(passes, CHECKS)]) else 1)
