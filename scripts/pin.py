"""Writes constraints.txt from pyproject.toml, and each list in .ci/pins from its .in file.

A pin stays while its range allows it. Arguments go to uv: --upgrade, or --upgrade-package NAME.
"""

import subprocess
import sys
import tomllib
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
sys.path.insert(0, str(ROOT))

from run import OLDEST_PYTHON, PINS, dotted, find_uv  # noqa: E402

HEADER = "# Written by `python run.py pin`.\n"


def ranges() -> dict[Path, list[str]]:
    """Each file of pins, and the requirements that it answers."""
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))
    lists = [
        project["project"]["dependencies"],
        *project["project"]["optional-dependencies"].values(),
        *project["dependency-groups"].values(),
        project["build-system"]["requires"],
    ]
    of_ci = {file.with_suffix(".txt"): lines(file) for file in sorted(ROOT.glob(".ci/pins/*.in"))}
    return {ROOT / PINS: [each for part in lists for each in part]} | of_ci


def lines(file: Path) -> list[str]:
    text = file.read_text(encoding="utf-8")
    return [line for line in text.splitlines() if line and not line.startswith("#")]


def pin(file: Path, wanted: list[str], options: list[str]) -> None:
    command = [find_uv(), "pip", "compile", "-", "--quiet", "--no-header", "--no-annotate"]
    command += ["--universal", "--python-version", dotted(OLDEST_PYTHON), "--output-file", file]
    if status := subprocess.run([*command, *options], input="\n".join(wanted).encode()).returncode:
        sys.exit(status)
    file.write_bytes(HEADER.encode() + file.read_bytes())


if __name__ == "__main__":
    for file, wanted in ranges().items():
        pin(file, wanted, sys.argv[1:])
