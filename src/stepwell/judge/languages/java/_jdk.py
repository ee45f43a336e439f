"""Finds an installed JDK by looking at files alone, so that a page may ask as often as it likes."""

import os
import re
import sys
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from stepwell.errors import Unavailable

OLDEST = 17

_MAC_STUB = Path("/usr/bin/java")
_VERSION = re.compile(r'^JAVA_VERSION="(?:1\.)?(\d+)', re.MULTILINE)
_AT_HOME = (
    ".jdks/*",
    ".sdkman/candidates/java/*",
    ".asdf/installs/java/*",
    ".local/share/mise/installs/java/*",
    "Library/Java/JavaVirtualMachines/*/Contents/Home",
    "scoop/apps/*jdk*/current",
)
_ON_MAC = (
    "Library/Java/JavaVirtualMachines/*/Contents/Home",
    "opt/homebrew/opt/openjdk*/libexec/openjdk.jdk/Contents/Home",
    "usr/local/opt/openjdk*/libexec/openjdk.jdk/Contents/Home",
    "Applications/Android Studio.app/Contents/jbr/Contents/Home",
)
_ON_LINUX = ("usr/lib/jvm/*", "usr/lib64/jvm/*", "usr/java/*", "opt/java/*", "opt/*jdk*")
# Under each folder of programs, a vendor has a folder of its own.
_ON_WINDOWS = ("*/jdk*", "*/jre*", "Zulu/*", "BellSoft/*", "Android/Android Studio/jbr")
_HOW_TO_GET = {
    "win32": "In PowerShell, run: winget install EclipseAdoptium.Temurin.21.JDK",
    "darwin": "In Terminal, run: brew install --cask temurin",
    "linux": (
        "On Ubuntu or Debian, run: sudo apt install default-jdk "
        "(on Ubuntu 22.04, openjdk-21-jdk). On Fedora: sudo dnf install java-latest-openjdk-devel"
    ),
}


@dataclass(frozen=True)
class Jdk:
    home: Path
    version: int
    release: str
    """The text that tells one build from another."""

    def program(self, name: str) -> Path:
        return self.home / "bin" / (f"{name}.exe" if sys.platform == "win32" else name)

    @property
    def compiles(self) -> bool:
        return self.program("javac").is_file()


def find_jdk() -> Jdk:
    """The first that will do. Raises Unavailable, saying what is there and how to get one."""
    unfit = []
    for home in candidate_homes():
        if jdk := _examine(home):
            if jdk.compiles and jdk.version >= OLDEST:
                return jdk
            unfit.append(jdk)
    command = _HOW_TO_GET.get(sys.platform, "Install OpenJDK with this system's package manager")
    raise Unavailable(
        f"{_what_is_there(unfit)} Java needs a JDK, version {OLDEST} or later. {command}. "
        "Or get the installer from adoptium.net. Stepwell then finds it, with no restart. "
        "For a JDK in an unusual folder, set JAVA_HOME before starting Stepwell."
    )


def candidate_homes() -> Iterator[Path]:
    if named := os.environ.get("JAVA_HOME", "").strip().strip('"'):
        yield Path(named)
    for folder in filter(None, os.get_exec_path()):
        java = Path(folder, "java.exe" if sys.platform == "win32" else "java")
        with suppress(OSError):
            if java.is_file():
                yield java.resolve().parent.parent
    for root, patterns in usual_folders():
        for pattern in patterns:
            with suppress(OSError):
                yield from sorted(root.glob(pattern), reverse=True)


def usual_folders() -> Iterator[tuple[Path, tuple[str, ...]]]:
    """An installer changes PATH only for programs that start after it."""
    if sys.platform == "win32":
        yield Path(os.environ.get("PROGRAMFILES", r"C:\Program Files")), _ON_WINDOWS
        if local := os.environ.get("LOCALAPPDATA"):
            yield Path(local, "Programs"), _ON_WINDOWS
    else:
        yield Path("/"), _ON_MAC if sys.platform == "darwin" else _ON_LINUX
    with suppress(RuntimeError):
        yield Path.home(), _AT_HOME


def _examine(home: Path) -> Jdk | None:
    """None for a launcher with no Java around it, such as macOS's stub or a version manager's."""
    try:
        home = home.resolve()
        # Some builds of Java 8 and earlier have no release file.
        if any((home / folder / "rt.jar").is_file() for folder in ("lib", "jre/lib")):
            release = 'JAVA_VERSION="8"'
        else:
            release = (home / "release").read_text(encoding="utf-8", errors="replace")
        version = _VERSION.search(release)
        jdk = Jdk(home, int(version[1]), release) if version else None
        return jdk if jdk and jdk.program("java").is_file() else None
    except OSError:
        return None


def _what_is_there(unfit: list[Jdk]) -> str:
    if unfit:
        best = max(unfit, key=lambda jdk: jdk.version)
        if best.version < OLDEST:
            return f"The Java on this computer is version {best.version}, which is too old."
        return f"This computer has a Java {best.version} runtime (a JRE), which has no compiler."
    if sys.platform == "darwin" and _MAC_STUB.exists():
        return "No JDK was found. The java command that comes with macOS is only a placeholder."
    return "No JDK was found on this computer."
