"""Stepwell's own Java, compiled once for each JDK and shared through the cache folder."""

import hashlib
import os
import re
import subprocess
import sys
import tempfile
import time
import zipfile
from contextlib import suppress
from functools import cache
from pathlib import Path

from filelock import FileLock

from stepwell.errors import Unavailable
from stepwell.judge.languages.java._jdk import Jdk
from stepwell.judge.sandbox._cache import make_private_folder

_SOURCES = Path(__file__).parent / "jvm"
_LIBRARIES = "libraries.txt"
_LIBRARY = re.compile(rb" (/.*)/[^/\n]*\.so[.\d]*$", re.MULTILINE)
_BUILD_SECONDS = 300
_KEEP_UNUSED_SECONDS = 7 * 24 * 3600
_JAVAC = (
    *("-J-Xmx256m", "-J-XX:+UseSerialGC", "-J-XX:TieredStopAtLevel=1", "-proc:none"),
    # Linking a concatenation through invokedynamic would slow every JVM's start.
    "-XDstringConcat=inline",
)


class Harness:
    def __init__(self, cache_dir: Path, jdk: Jdk) -> None:
        self.jdk = jdk
        key = hashlib.sha256(os.fsencode(f"{jdk.home}{jdk.release}") + _sources_digest())
        self.jar = cache_dir / "java" / f"{jdk.version}-{key.hexdigest()[:24]}.jar"

    def build(self) -> None:
        """Unless it is there and whole. Waits for whichever process is doing it."""
        folder = self.jar.parent
        try:
            make_private_folder(folder)
            if not self._is_whole():
                with FileLock(folder / "build.lock"):
                    if not self._is_whole():
                        self._remove_unused()
                        self._compile()
        except OSError as error:
            raise Unavailable(
                f"Java cannot use its cache folder {folder}: {error.strerror}. "
                "Set STEPWELL_CACHE to a folder that you can write to."
            ) from None

    def library_folders(self) -> list[str]:
        """On Linux, where this JDK's shared libraries are: conda's and Nix's are not in /usr."""
        with zipfile.ZipFile(self.jar) as jar:
            return os.fsdecode(jar.read(_LIBRARIES)).splitlines()

    def _is_whole(self) -> bool:
        # Damage to a header can raise nearly anything.
        with suppress(Exception), zipfile.ZipFile(self.jar) as jar:
            return jar.testzip() is None and _LIBRARIES in jar.namelist()
        return False

    def _compile(self) -> None:
        with tempfile.TemporaryDirectory(dir=self.jar.parent) as scratch:
            classes, partial = Path(scratch, "classes"), Path(scratch, "partial")
            sources = [str(path.relative_to(_SOURCES)) for path in _SOURCES.rglob("*.java")]
            self._run("javac", *_JAVAC, "-d", str(classes), *sources)
            mapped = b""
            if sys.platform == "linux":
                mapped = self._run(
                    "java", "-Xmx32m", "-cp", str(classes), "stepwell.wire.Libraries"
                )
            with zipfile.ZipFile(partial, "w", strict_timestamps=False) as jar:
                for root, pattern in ((classes, "*.class"), (_SOURCES, "*.txt")):
                    for path in root.rglob(pattern):
                        jar.write(path, path.relative_to(root).as_posix())
                jar.writestr(_LIBRARIES, b"\n".join(sorted(set(_LIBRARY.findall(mapped)))))
            partial.replace(self.jar)

    def _run(self, program: str, *arguments: str) -> bytes:
        kept = {name: os.environ[name] for name in ("SYSTEMROOT",) if name in os.environ}
        try:
            return subprocess.run(
                [self.jdk.program(program), *arguments],
                cwd=_SOURCES,
                env=kept | {"LC_ALL": "C.UTF-8"},
                stdin=subprocess.DEVNULL,
                capture_output=True,
                check=True,
                timeout=_BUILD_SECONDS,
            ).stdout
        except subprocess.CalledProcessError as error:
            printed = (error.stderr or error.stdout).decode(errors="replace").strip()
            reason = printed.partition("\n")[0][:200] or f"it ended with status {error.returncode}"
        except subprocess.TimeoutExpired:
            reason = "it did not finish"
        except OSError as error:
            reason = str(error.strerror)
        raise Unavailable(
            f"The JDK in {self.jdk.home} does not work ({program}: {reason}). "
            "Install it again, or set JAVA_HOME to another."
        )

    def _remove_unused(self) -> None:
        for old in self.jar.parent.glob("*.jar"):
            with suppress(OSError):
                status = old.stat()
                if time.time() - max(status.st_atime, status.st_mtime) >= _KEEP_UNUSED_SECONDS:
                    old.unlink()


@cache
def _sources_digest() -> bytes:
    files = sorted(path for path in _SOURCES.rglob("*") if path.is_file())
    return hashlib.sha256(b"".join(path.read_bytes() for path in files)).digest()
