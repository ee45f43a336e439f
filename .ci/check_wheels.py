"""Holds run.py's table of machines to what resolves there from wheels alone.

The versions are the pins, which uv picked for every machine at once, without asking whether a
wheel exists. Each row is tried at its edges, and one step past each.
"""

import os
import subprocess
import sys
import tomllib
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
sys.path.insert(0, str(ROOT))

from run import APP, NEWEST_PYTHON, OLDEST_PYTHON, PINS, WHEELS, WITHOUT, Machine, dotted, obstacle  # noqa: E402

PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))
PINNED = {line.split()[0] for line in (ROOT / PINS).read_text(encoding="utf-8").splitlines()}
# Whatever the table says, the app must install on these.
PROMISED = [
    ("Windows", "x86_64", ()),
    ("macOS", "x86_64", (13,)),
    ("macOS", "aarch64", (13,)),
    ("Linux", "x86_64", (2, 28)),
    ("Linux", "aarch64", (2, 28)),
]
OUTSIDE = [("Windows", "aarch64", ()), ("Windows", "32-bit", ()), ("Linux", "x86_64", ())]


def requirements(part: str) -> str:
    """A clone is built where it runs, so the build's own tools count too."""
    app = PROJECT["project"]
    extra = [] if part == APP else app["optional-dependencies"][part]
    return "\n".join([*app["dependencies"], *extra, *PROJECT["build-system"]["requires"]])


def target(machine: Machine) -> str:
    chip = "i686" if machine.chip == "32-bit" else machine.chip
    if machine.system != "Linux":
        return f"{chip}-{'apple-darwin' if machine.system == 'macOS' else 'pc-windows-msvc'}"
    if not machine.release:
        return f"{chip}-unknown-linux-musl"
    # Below 2.28, this is the only glibc that uv can be asked about.
    return f"{chip}-manylinux_2_{machine.release[1] if machine.release >= (2, 28) else 17}"


def refusal(machine: Machine, wanted: str) -> str | None:
    """uv's reason, if these cannot all be had as wheels."""
    command = ["uv", "pip", "compile", "-", "--quiet", "--only-binary", ":all:"]
    command += ["--python", sys.executable, "--python-version", dotted(machine.python)]
    command += ["--python-platform", target(machine), "-c", PINS, "--no-header", "--no-annotate"]
    macos = {"MACOSX_DEPLOYMENT_TARGET": f"{machine.release[0]}.0"} if machine.release else {}
    done = subprocess.run(
        command, cwd=ROOT, input=wanted, env=os.environ | macos, capture_output=True, text=True
    )
    if done.returncode and "No solution found" not in done.stderr:
        sys.exit(f"uv could not answer for {machine}:\n{done.stderr}")
    if loose := set(done.stdout.split()) - PINNED:
        sys.exit(f"{PINS} lacks {sorted(loose)}, which {machine} needs.")
    return done.stderr if done.returncode else None


def trials() -> list[tuple[Machine, str]]:
    found = [(Machine(*machine, OLDEST_PYTHON), APP) for machine in OUTSIDE]
    for (system, chip), parts in WHEELS.items():
        for part, (release, python) in parts.items():
            edges = [(release, OLDEST_PYTHON), (release, python), (release, NEWEST_PYTHON)]
            if python < NEWEST_PYTHON:
                edges.append((release, (3, python[1] + 1)))
            if release:
                edges.append(((*release[:-1], release[-1] - 1), OLDEST_PYTHON))
            found += [(Machine(system, chip, *edge), part) for edge in dict.fromkeys(edges)]
    return found


def main() -> None:
    assert set(WITHOUT) == set(PROJECT["project"]["optional-dependencies"])
    assert PROJECT["project"]["requires-python"] == f">={dotted(OLDEST_PYTHON)}"
    for machine in PROMISED:
        for python in (OLDEST_PYTHON, NEWEST_PYTHON):
            assert not obstacle(Machine(*machine, python)), machine

    wanted = {part: requirements(part) for part in (APP, *WITHOUT)}
    with ThreadPoolExecutor(2) as threads:
        refusals = list(threads.map(lambda trial: refusal(trial[0], wanted[trial[1]]), trials()))
    wrong = [
        f"{part} on {machine}\n  run.py: {obstacle(machine, part) or 'installs'}\n"
        f"  uv: {refused or 'installs'}"
        for (machine, part), refused in zip(trials(), refusals, strict=True)
        if bool(refused) != bool(obstacle(machine, part))
    ]
    if wrong:
        sys.exit("\n".join(["The table in run.py disagrees with what resolves.", *wrong]))
    print(f"{refusals.count(None)} of {len(refusals)} trials resolve, each as run.py says")


if __name__ == "__main__":
    main()
