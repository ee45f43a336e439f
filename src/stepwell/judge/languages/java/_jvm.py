"""The app's end of a JVM. Like any sandbox worker, it is told no secret and is not trusted."""

import sys
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from stepwell.errors import Unavailable
from stepwell.judge.languages.java._harness import Harness
from stepwell.judge.sandbox.landlock import landlock_version
from stepwell.judge.sandbox.process import WorkerProcess
from stepwell.workers._process import WorkerFailed

# Versions 1 to 3 cover files alone.
_LANDLOCK_WITH_TCP = 4
_LAUNCHER = Path(__file__).with_name("_launcher.py")
_START_SECONDS = 120
_SYSTEM_FILES = ("/etc/ld.so.cache", "/usr/lib/locale", "/dev/urandom", "/dev/random")
_OPTIONS = (
    # A later JDK may drop one of these. Objects are numbered in turn, so their hashes repeat.
    *("-XX:+IgnoreUnrecognizedVMOptions", "-XX:+UnlockExperimentalVMOptions", "-XX:hashCode=3"),
    # A run is too short for the optimising compiler or a concurrent collector to pay.
    *("-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC", "-XX:SoftRefLRUPolicyMSPerMB=0"),
    *("-XX:MaxMetaspaceSize=128m", "-XX:CompressedClassSpaceSize=64m"),
    # It writes no file, listens for no tool, and keeps standard output for its replies.
    *("-XX:-UsePerfData", "-XX:+DisableAttachMechanism", "-XX:+DisplayVMOutputToStderr"),
    *("-XX:+SuppressFatalErrorMessage", "-XX:-CreateCoredumpOnCrash", "-Xlog:disable"),
    *("-Dfile.encoding=UTF-8", "-Duser.language=en", "-Duser.country=US", "-Duser.timezone=UTC"),
    "-Djava.awt.headless=true",
)


def refuse_if_unconfined() -> None:
    """For a server that others reach, where an allow-list alone is not enough."""
    version = landlock_version()
    if version >= _LANDLOCK_WITH_TCP:
        return
    if sys.platform != "linux":
        lack = "Stepwell can do that only on Linux"
    elif version:
        lack = "This Linux kernel's Landlock covers files, but not the network"
    else:
        lack = (
            "Landlock is missing or switched off in this Linux kernel, or its container blocks it"
        )
    raise Unavailable(
        "Java is off on this shared server. Its sandbox is weaker than the other languages', so "
        f"the operating system must also keep it from files and the network. {lack}. It needs "
        "Linux 6.7 or later, with Landlock. Java still works in Stepwell on your own computer."
    )


class Jvm(WorkerProcess):
    """Starting one returns at once. It greets the app when it is up."""

    def __init__(self, harness: Harness, main: str, options: Sequence[str]) -> None:
        self._greeted = False
        java = str(harness.jdk.program("java"))
        arguments = [*_OPTIONS, *options, "-cp", str(harness.jar), main]
        # The first lets it read a path in any script. The second saves address space.
        variables = {"LC_ALL": "C.UTF-8", "MALLOC_ARENA_MAX": "2"}
        try:
            if version := landlock_version():
                least = str(min(version, _LANDLOCK_WITH_TCP))
                launcher = ["-I", "-S", str(_LAUNCHER), least, *_readable(harness), "--"]
                self._launch([*launcher, java, *arguments], None, **variables)
            else:
                self._launch(arguments, java, **variables)
        except (WorkerFailed, OSError) as error:
            raise _not_started(error) from None

    def ask(self, job: object, seconds: float, cpu_seconds: float = float("inf")) -> Any:
        """Raises WorkerFailed if it dies, passes a cap, or does not answer in JSON."""
        if not self._greeted:
            try:
                self.exchange(None, _START_SECONDS)
            except WorkerFailed as error:
                raise _not_started(error) from None
            self._greeted = True
        try:
            return self.exchange(job, seconds, cpu_seconds)
        except (TypeError, RecursionError):
            raise WorkerFailed("its reply could not be read") from None


def _readable(harness: Harness) -> list[str]:
    home = harness.jdk.home
    # A distribution's JDK links to settings in /etc, and to shared data such as time zones.
    links = (path for folder in ("conf", "lib") for path in (home / folder).rglob("*"))
    linked = {path.resolve() for path in links if path.is_symlink()}
    outside = [str(path) for path in linked if not path.is_relative_to(home)]
    return [str(home), str(harness.jar), *outside, *harness.library_folders(), *_SYSTEM_FILES]


def _not_started(error: Exception) -> Unavailable:
    return Unavailable(f"Java could not start, so no code was run: {error}.")
