#!/usr/bin/env python3
"""Sets Stepwell up inside this folder and runs it. It needs only Python 3.11 or later.

python run.py                   open the app
python run.py test [ARGS]       run the tests; ARGS go to pytest
python run.py add ocr voice     install optional extras
python run.py COMMAND [ARGS]    any `stepwell` command
"""

from __future__ import annotations

import os
import shutil
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent
TOOLS = ROOT / ".tools"


def say(message: str) -> None:
    print(message, file=sys.stderr, flush=True)


def own_uv() -> str | None:
    folders = os.pathsep.join(str(TOOLS / name) for name in ("bin", "Scripts"))
    return shutil.which("uv", path=folders)


def install_uv() -> str:
    say("Installing uv, the package manager, into .tools/ ...")
    pip = ["-m", "pip", "install", "--quiet", "--disable-pip-version-check", "uv"]
    # Debian splits venv and pip out of Python, so a machine may have either one alone.
    if subprocess.run([sys.executable, "-m", "venv", TOOLS], capture_output=True).returncode == 0:
        python = TOOLS / ("Scripts" if os.name == "nt" else "bin") / "python"
        subprocess.run([python, *pip], stdout=sys.stderr)
    else:
        shutil.rmtree(TOOLS, ignore_errors=True)
        subprocess.run([sys.executable, *pip, "--target", TOOLS], stdout=sys.stderr)
    return own_uv() or sys.exit(
        "Could not install uv. Check your internet connection. "
        "On Debian or Ubuntu, run `sudo apt install python3-venv` first."
    )


def main(args: list[str]) -> int:
    if sys.version_info < (3, 11):  # noqa: UP036
        sys.exit(f"Stepwell needs Python 3.11 or later, and this is {sys.version.split()[0]}.")
    uv = own_uv() or shutil.which("uv") or install_uv()
    if not (ROOT / ".venv").exists():
        say("Setting up for the first time: packages, the web app and the code sandbox.")
        say("This takes a minute or two.")
    project = ["--project", str(ROOT), "--python", sys.executable]
    if args[:1] == ["test"]:
        os.chdir(ROOT)
        command = [uv, "run", *project, "pytest", "-n", "auto", "--maxprocesses", "4", *args[1:]]
    elif args[:1] == ["add"]:
        extras = [f"--extra={name}" for name in args[1:]]
        command = [uv, "sync", *project, "--no-dev", "--inexact", *extras]
    else:
        command = [uv, "run", *project, "--no-dev", "stepwell", *args]
    os.environ.pop("VIRTUAL_ENV", None)
    if os.name != "nt":
        os.execv(uv, command)
    try:
        return subprocess.call(command)
    except KeyboardInterrupt:
        return 130


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
