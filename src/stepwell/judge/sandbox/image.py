"""The sandbox image, compiled for this machine once and then shared through a cache folder."""

import logging
import os
import platform
import sys
import time
from contextlib import closing, suppress
from importlib.metadata import version
from pathlib import Path

from filelock import FileLock

from stepwell.errors import Unavailable
from stepwell.judge.sandbox._cache import make_private_folder
from stepwell.judge.sandbox.address_space import address_space_is_limited
from stepwell.judge.sandbox.process import WorkerProcess
from stepwell.workers._process import WorkerFailed

IMAGE = Path(__file__).parents[1] / "image"

_COMPILE_SECONDS = 900
_START_SECONDS = 120
_KEEP_UNUSED_SECONDS = 7 * 24 * 3600

_log = logging.getLogger(__name__)


class CompiledImage:
    def __init__(self, cache_dir: Path, image: Path = IMAGE) -> None:
        self._folder = cache_dir.absolute() / "sandbox"
        self._image = image
        self._compiler: WorkerProcess | None = None
        self._closed = False

    @property
    def ready(self) -> bool:
        return self.path.exists()

    def start_worker(self) -> WorkerProcess:
        """Waits for the first compile, whichever process is doing it."""
        path = self.path
        try:
            make_private_folder(self._folder)
            with suppress(WorkerFailed, FileNotFoundError):
                os.utime(path)
                return self._start(path)
            with FileLock(self._folder / "compile.lock"):
                with suppress(WorkerFailed, FileNotFoundError):
                    os.utime(path)
                    return self._start(path)
                # It is missing, damaged, or was made for another processor.
                self._compile(path)
            return self._start(path)
        except WorkerFailed as error:
            if error.printed:
                _log.error("A sandbox worker died as it started. It printed:\n%s", error.printed)
            raise Unavailable(
                f"The sandbox could not start, so no code was run: {error}."
            ) from None
        except OSError as error:
            raise Unavailable(
                f"The sandbox cannot use its cache folder {self._folder}: {error.strerror}. "
                "Set STEPWELL_CACHE to a folder that you can write to."
            ) from None

    def close(self) -> None:
        self._closed = True
        if compiler := self._compiler:
            compiler.kill()

    @property
    def path(self) -> Path:
        digest = self._image / "guest.sha256"
        if not (digest.is_file() and (self._image / "guest.wasm").is_file()):
            raise Unavailable(
                "The sandbox image is missing, so no code can be run. Install Stepwell again, "
                "or in a checkout run: python scripts/build_sandbox.py"
            )
        settings = "checked" if address_space_is_limited() else "guarded"
        key = (version("wasmtime"), sys.platform, platform.machine(), settings, digest.read_text())
        return self._folder / f"{'-'.join(part[:24] for part in key)}.cwasm"

    def _start(self, path: Path) -> WorkerProcess:
        worker = WorkerProcess("serve", path)
        worker.exchange(None, _START_SECONDS)
        return worker

    def _compile(self, path: Path) -> None:
        self._remove_unused()
        with closing(WorkerProcess("compile", self._image / "guest.wasm", path)) as compiler:
            self._compiler = compiler
            if self._closed:
                raise WorkerFailed("Stepwell is shutting down")
            compiler.exchange(None, _COMPILE_SECONDS)

    def _remove_unused(self) -> None:
        for old in (*self._folder.glob("*.cwasm"), *self._folder.glob("*.partial")):
            with suppress(OSError):
                if time.time() - old.stat().st_mtime >= _KEEP_UNUSED_SECONDS:
                    old.unlink()
