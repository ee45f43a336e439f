#!/usr/bin/env python3
"""Sets Stepwell up inside this folder and runs it. It needs only Python 3.11 or later.

python run.py                   open the app
python run.py test [ARGS]       run the tests; ARGS go to pytest
python run.py check [ARGS]      lint, check types and imports, and run the quick tests
python run.py pin [--upgrade]   pin the packages again, after a change to pyproject.toml
python run.py add ocr voice     install optional extras
python run.py COMMAND [ARGS]    any `stepwell` command
"""

from __future__ import annotations

import os
import platform
import shutil
import signal
import subprocess
import sys
import sysconfig
from pathlib import Path
from typing import Any, NamedTuple

ROOT = Path(__file__).resolve().parent
TOOLS = ROOT / ".tools"
VENV = ROOT / ".venv"
PROGRAMS = VENV / ("Scripts" if os.name == "nt" else "bin")
PYTHON = PROGRAMS / ("python.exe" if os.name == "nt" else "python")
# Named from ROOT, because uv would split a path at its spaces.
PINS = "constraints.txt"

OLDEST_PYTHON = (3, 11)
NEWEST_PYTHON = (3, 15)
APP = "Stepwell"
PYTEST = ["-m", "pytest", "-n", "auto", "--maxprocesses", "4"]
# What Python runs for each command that needs the development tools.
DEVELOPING = {"test": PYTEST, "check": [*PYTEST, "-q", "-m", "not slow"]}


class Machine(NamedTuple):
    system: str
    chip: str
    # Of macOS, or of glibc on Linux. Empty on Windows, and on a Linux without glibc.
    release: tuple[int, ...]
    python: tuple[int, ...]


# Where every package has a wheel: the oldest release and the newest Python, for the app and for
# each extra. .ci/check_wheels.py holds this to what resolves.
_WINDOWS = {APP: ((), NEWEST_PYTHON), "ocr": ((), (3, 14)), "voice": ((), (3, 14))}
_LINUX = {APP: ((2, 28), NEWEST_PYTHON), "ocr": ((2, 28), (3, 14)), "voice": ((2, 28), (3, 14))}
_INTEL_MAC = {APP: ((13,), NEWEST_PYTHON), "ocr": ((15,), (3, 13)), "voice": ((13,), (3, 13))}
_APPLE_MAC = {APP: ((13,), NEWEST_PYTHON), "ocr": ((15,), (3, 14)), "voice": ((14,), (3, 14))}
WHEELS = {
    ("Windows", "x86_64"): _WINDOWS,
    ("macOS", "x86_64"): _INTEL_MAC,
    ("macOS", "aarch64"): _APPLE_MAC,
    ("Linux", "x86_64"): _LINUX,
    ("Linux", "aarch64"): _LINUX,
}
WITHOUT = {
    "ocr": "upload a resume whose text can be selected",
    "voice": "type your answers or set GROQ_API_KEY",
}
# The package that shows an extra to be installed, so that it goes on following the pins.
SIGN_OF = {"ocr": "rapidocr", "voice": "faster_whisper"}


def this_machine() -> Machine:
    """The chip is the one that this Python was built for, which may be an emulated one."""
    system, chip, release = platform.system(), platform.machine(), ""
    if system == "Windows":
        chip = sysconfig.get_platform().replace("win-", "")
    elif system == "Darwin":
        # platform.mac_ver() says 10.16 on a Python that was built with old tools.
        asked = ["/usr/bin/sw_vers", "-productVersion"]
        environment = {"SYSTEM_VERSION_COMPAT": "0"}
        system, release = "macOS", subprocess.check_output(asked, env=environment, text=True)
    elif platform.libc_ver()[0] == "glibc":
        release = platform.libc_ver()[1]
    chip = {"amd64": "x86_64", "arm64": "aarch64"}.get(chip, chip)
    numbers = tuple(int(part) for part in release.strip().split(".")[:2] if part.isdigit())
    return Machine(system, chip if sys.maxsize > 2**32 else "32-bit", numbers, sys.version_info[:2])


def dotted(version: tuple[int, ...]) -> str:
    return ".".join(map(str, version))


def obstacle(machine: Machine, part: str = APP) -> str | None:
    """Why the app, or one extra, cannot be installed on this machine, and what to do."""
    if machine.python < OLDEST_PYTHON:
        return (
            f"Stepwell needs Python {dotted(OLDEST_PYTHON)} or later, and this is "
            f"{dotted(machine.python)}. Install a newer one from python.org."
        )
    parts = WHEELS.get((machine.system, machine.chip))
    if parts is None:
        way_out = "Use 64-bit Windows, macOS or Linux, on x86-64 or Arm."
        if machine.system == "Windows":
            way_out = 'Run this with the "Windows installer (64-bit)" Python from python.org.'
        return (
            f"Stepwell's packages are not built for {machine.chip} Python on {machine.system}. "
            f"{way_out}"
        )
    oldest_release, newest_python = parts[part]
    name = APP if part == APP else f"The {part} extra"
    otherwise = "" if part == APP else f", or {WITHOUT[part]}"
    if machine.release < oldest_release:
        if machine.system == "macOS":
            return f"{name} needs macOS {dotted(oldest_release)} or later. Update macOS{otherwise}."
        return (
            f"{name} needs a Linux with glibc {dotted(oldest_release)} or later. "
            "Use one such as Debian 12 or Ubuntu 22.04."
        )
    if machine.python > newest_python:
        return (
            f"{name} has no packages for Python {dotted(machine.python)} on this machine. "
            f"Run this with Python {dotted(newest_python)}{otherwise}."
        )
    return None


def check_machine(machine: Machine, extras: list[str]) -> None:
    for extra in extras:
        if extra not in WITHOUT:
            sys.exit(f"There is no extra called {extra}. Choose from: {', '.join(WITHOUT)}.")
    if machine.python > NEWEST_PYTHON and not extras:
        # Its wheels may well have been published since the table was made.
        say(
            f"Stepwell is untried on Python {dotted(machine.python)}. "
            f"If it does not install, run this with Python {dotted(NEWEST_PYTHON)}."
        )
        machine = machine._replace(python=NEWEST_PYTHON)
    if reasons := [why for part in extras or [APP] if (why := obstacle(machine, part))]:
        sys.exit("\n".join(dict.fromkeys(reasons)))


def say(message: str) -> None:
    print(message, file=sys.stderr, flush=True)


def own_uv() -> str | None:
    folders = os.pathsep.join(str(TOOLS / name) for name in ("bin", "Scripts"))
    return shutil.which("uv", path=folders)


def install_uv() -> str:
    say("Installing uv, the package manager, into .tools/ ...")
    pip = ["-m", "pip", "install", "--quiet", "--disable-pip-version-check", "uv"]
    pip += ["--constraint", str(ROOT / PINS)]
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


def find_uv() -> str:
    return own_uv() or shutil.which("uv") or install_uv()


def call(command: list[str | Path], **options: Any) -> int:
    """Ctrl+C reaches the command too, and it is given the time to stop in order."""
    before = signal.signal(signal.SIGINT, lambda *_: None)
    try:
        return subprocess.run(command, **options).returncode
    finally:
        signal.signal(signal.SIGINT, before)


def spell_path_in_ascii() -> None:
    """The installer names src/ in UTF-8, but Python before 3.13 reads that in the code page."""
    for file in ROOT.glob(".venv/Lib/site-packages/*stepwell*.pth"):
        if not file.read_bytes().isascii():
            file.write_text(f"import sys; sys.path.append({str(ROOT / 'src')!a})\n")


def venv_has_this_python() -> bool:
    asked = [PYTHON, "-I", "-S", "-c", "import sys; print(sys.version)"]
    try:
        return subprocess.run(asked, capture_output=True, text=True).stdout == f"{sys.version}\n"
    except OSError:
        return False


def requirements(extras: list[str], *, dev: bool) -> list[str]:
    import tomllib  # An older Python must get as far as being told that it is too old.

    packages = Path(sysconfig.get_path("purelib", "venv", {"base": VENV}))
    present = [extra for extra, sign in SIGN_OF.items() if (packages / sign).exists()]
    chosen = ",".join(sorted({*extras, *present}))
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))
    tools = project["dependency-groups"]["dev"] if dev else []
    return [f"-e .[{chosen}]" if chosen else "-e .", *tools]


def install(extras: list[str], *, dev: bool) -> None:
    """Bring .venv to the pins. If it is there already, this is quick and needs no network."""
    uv = find_uv()
    if not VENV.exists():
        say("Setting up for the first time: packages, the web app and the code sandbox.")
        say("This takes a minute or two.")
    if not venv_has_this_python():
        make = [uv, "venv", "--quiet", "--python", sys.executable, VENV]
        if status := call(make, env=os.environ | {"UV_VENV_CLEAR": "1"}):
            sys.exit(status)
    # Not `uv sync`, which takes no constraints. And not as arguments: uv would rebuild each time.
    command = [uv, "pip", "install", "--python", PYTHON, "-r", "-", "-c", PINS, "-b", PINS]
    given = {"cwd": ROOT, "input": "\n".join(requirements(extras, dev=dev)).encode()}
    spell_path_in_ascii()
    if call([*command, "--check", "--offline"], capture_output=True, **given):
        status = call(command, **given)
        spell_path_in_ascii()
        if status:
            sys.exit(status)


def main(args: list[str]) -> int:
    action, rest = args[0] if args else "", args[1:]
    extras = rest if action == "add" else []
    check_machine(this_machine(), extras)
    if action == "pin":
        # Nothing is installed first, as the old pins may no longer fit the ranges.
        return call([sys.executable, ROOT / "scripts/pin.py", *rest], cwd=ROOT)
    install(extras, dev=action in DEVELOPING)
    if action == "add":
        return 0
    if action in DEVELOPING:
        os.chdir(ROOT)
        command = [PYTHON, *DEVELOPING[action], *rest]
    else:
        command = [PROGRAMS / "stepwell", *args]
    os.environ["VIRTUAL_ENV"] = str(VENV)
    os.environ["PATH"] = os.pathsep.join([str(PROGRAMS), *os.get_exec_path()])
    if action == "check" and (status := call([PYTHON, "scripts/lint.py"])):
        return status
    if os.name != "nt":
        os.execv(command[0], command)
    return call(command)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
