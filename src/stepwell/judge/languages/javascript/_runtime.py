"""QuickJS, compiled for this machine once into the cache, and the workers that run it."""

import hashlib
import os
import platform
import sys
import time
from contextlib import closing, suppress
from functools import cached_property
from importlib.metadata import version
from pathlib import Path
from typing import Any

from filelock import FileLock

from stepwell import limits
from stepwell.errors import Unavailable
from stepwell.judge._language import TOOLCHAINS, Machine, Readiness
from stepwell.judge.languages.javascript._patches import patched
from stepwell.judge.sandbox._cache import make_private_folder
from stepwell.judge.sandbox._hosts import Hosts
from stepwell.judge.sandbox.address_space import address_space_is_limited
from stepwell.judge.sandbox.pool import out_of_time
from stepwell.workers._process import WorkerTimedOut

_WASM = TOOLCHAINS / "javascript" / "quickjs.wasm"
_MISSING = (
    "The JavaScript runtime is missing. Install Stepwell again, or in a checkout run: "
    "python scripts/build_toolchains.py"
)
_COMPILE_SECONDS = 900
_KEEP_UNUSED_SECONDS = 7 * 24 * 3600
# Deep recursion leaves up to 128 MB of stack resident, and only a new process gives it back.
_IDLE_BYTES = 96 * limits.MB


class Runtime:
    def __init__(self, machine: Machine) -> None:
        self._folder = machine.cache / "javascript"
        self._hosts: Hosts | None = None
        self._compiling = False
        self._closed = False

    def readiness(self) -> Readiness:
        if not _WASM.is_file():
            return Readiness(state="unavailable", message=_MISSING)
        if self._compiling:
            return Readiness(state="preparing", message="Preparing JavaScript for this computer.")
        return Readiness(state="ready" if self._path.exists() else "unprepared")

    def prepare(self) -> Hosts:
        if self._hosts and self._path.exists():
            return self._hosts
        if not _WASM.is_file():
            raise Unavailable(_MISSING)
        try:
            make_private_folder(self._folder)
            with FileLock(self._folder / "compile.lock"):
                return self._start()
        except OSError as error:
            raise Unavailable(
                f"JavaScript cannot use its cache folder {self._folder}: {error.strerror}. "
                "Set STEPWELL_CACHE to a folder that you can write to."
            ) from None

    def run(self, job: dict[str, Any]) -> Any:
        try:
            return self.prepare().run(job)
        except WorkerTimedOut:
            raise out_of_time(limits.SANDBOX_SECONDS) from None

    def close(self) -> None:
        self._closed = True
        if self._hosts:
            self._hosts.close()

    @cached_property
    def _path(self) -> Path:
        settings = "checked" if address_space_is_limited() else "guarded"
        digest = hashlib.sha256(patched(_WASM.read_bytes())).hexdigest()
        key = (version("wasmtime"), sys.platform, platform.machine(), settings, digest)
        return self._folder / f"{'-'.join(part[:24] for part in key)}.cwasm"

    def _start(self) -> Hosts:
        hosts = self._hosts or Hosts(f"{__package__}._worker", self._path, idle_bytes=_IDLE_BYTES)
        try:
            os.utime(self._path)
            hosts.give_back(hosts.borrow())
        except (FileNotFoundError, Unavailable):
            # It is missing, damaged, or was made for another processor.
            self._compile()
        self._hosts = hosts
        if self._closed:
            hosts.close()
        return hosts

    def _compile(self) -> None:
        for old in (*self._folder.glob("*.cwasm"), *self._folder.glob("*.partial")):
            with suppress(OSError):
                if time.time() - old.stat().st_mtime >= _KEEP_UNUSED_SECONDS:
                    old.unlink()
        self._compiling = True
        try:
            with closing(Hosts(f"{__package__}._compiler", _WASM, self._path)) as compiler:
                compiler.run({}, _COMPILE_SECONDS)
        except WorkerTimedOut:
            raise Unavailable("Preparing JavaScript took too long. Try again.") from None
        finally:
            self._compiling = False
