"""Working copies of everyone's data. They have no name, so a killed process leaves none behind."""

import errno
import os
import shutil
import sqlite3
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from pathlib import Path
from typing import IO

from stepwell import limits

_PREFIX = ".stepwell-"
_CHUNK = 4 * limits.MB
# Well inside the 2 GB that SQLite can hand over in one piece.
_MOST_IN_MEMORY = 1024 * limits.MB
_ABANDONED_SECONDS = 3600
# Two bytes of SQLite's header say whether a file needs a log beside it.
_LOG_BYTES_AT, _NO_LOG = 18, b"\1\1"
# An open file cannot lose its name on Windows, but can be marked to go when it is closed.
_CAN_UNLINK_OPEN_FILES = sys.platform != "win32"


class Scratch:
    """An empty SQLite database. Only one made in a `folder` can be saved, and to that folder."""

    def __init__(self, folder: Path | None = None) -> None:
        self._closing = ExitStack()
        self._pages: IO[bytes] | None = None
        if folder and _CAN_UNLINK_OPEN_FILES:
            handle, name = tempfile.mkstemp(prefix=_PREFIX, suffix=".partial", dir=folder)
            self._pages = self._closing.enter_context(os.fdopen(handle, "rb+", buffering=0))
            try:
                self._filler, self.connection = self._connect(name), self._connect(name)
            finally:
                Path(name).unlink()
        else:
            # SQLite's own temporary database, which the system removes on every platform.
            self._filler = self.connection = self._connect("")

    def _connect(self, name: str) -> sqlite3.Connection:
        connection = sqlite3.connect(name, isolation_level=None)
        self._closing.callback(connection.close)
        connection.execute("PRAGMA journal_mode=MEMORY")
        connection.execute("PRAGMA foreign_keys=1")
        return connection

    def fill_from(self, original: sqlite3.Connection) -> None:
        original.backup(self._filler)
        if self._pages:
            # The original's header came along, and a file with no name can have no log.
            self._pages.seek(_LOG_BYTES_AT)
            self._pages.write(_NO_LOG)

    def save_as(self, file: Path) -> None:
        """One self-contained file, which appears whole or not at all. It uses up the scratch."""
        if self._pages:
            with _new_file(file) as saved:
                _move(self._pages, saved)
        elif self._number("page_count") * self._number("page_size") <= _MOST_IN_MEMORY:
            with _new_file(file) as saved:
                saved.write(self.connection.serialize())
                saved.seek(_LOG_BYTES_AT)
                saved.write(_NO_LOG)
        else:
            with _renamed_to(file) as partial, closing(sqlite3.connect(partial.name)) as copy:
                self.connection.backup(copy)
                copy.execute("PRAGMA journal_mode=DELETE")

    def close(self) -> None:
        self._closing.close()

    def _number(self, pragma: str) -> int:
        return int(self.connection.execute(f"PRAGMA {pragma}").fetchone()[0])


def sweep(folder: Path) -> None:
    """Removes what a killed run left: on a system with no unnamed files, or an earlier release."""
    long_ago = time.time() - _ABANDONED_SECONDS
    for pattern in (f"{_PREFIX}*.partial*", f"{_PREFIX}*/copy.db*"):
        for left in list(folder.glob(pattern)):
            with suppress(OSError):
                if left.stat().st_mtime < long_ago:
                    left.unlink()
                    if left.parent != folder:
                        left.parent.rmdir()


def _move(source: IO[bytes], target: IO[bytes]) -> None:
    """From the end backwards, so that the disk never has to hold both."""
    for start in reversed(range(0, source.seek(0, os.SEEK_END), _CHUNK)):
        source.seek(start)
        target.seek(start)
        shutil.copyfileobj(source, target)
        source.truncate(start)


@contextmanager
def _new_file(file: Path) -> Iterator[IO[bytes]]:
    with ExitStack() as stack:
        try:
            unnamed, path = _unnamed_file(file.parent, stack)
        except OSError:
            yield stack.enter_context(_renamed_to(file))
            return
        yield unnamed
        _sync(unnamed)
        try:
            _link(path, file)
        except FileExistsError:
            raise
        except OSError:
            # A memory stick's file system has no links.
            unnamed.seek(0)
            shutil.copyfileobj(unnamed, stack.enter_context(_renamed_to(file)))


def _unnamed_file(folder: Path, stack: ExitStack) -> tuple[IO[bytes], str]:
    """A file that goes with this process, and the path by which it can be given a name."""
    if sys.platform == "win32":
        doomed = stack.enter_context(tempfile.NamedTemporaryFile(prefix=_PREFIX, dir=folder))  # noqa: SIM115
        return doomed, doomed.name
    if sys.platform == "linux":
        handle = os.open(folder, os.O_TMPFILE | os.O_RDWR, 0o600)
        return stack.enter_context(os.fdopen(handle, "rb+")), f"/proc/self/fd/{handle}"
    raise OSError(errno.ENOTSUP, "This system has no unnamed files")


def _link(path: str, file: Path) -> None:
    if sys.platform == "win32":
        os.link(path, file)
        return
    # Only when it is given a folder does Python follow the link in /proc.
    folder = os.open(file.parent, os.O_RDONLY)
    try:
        os.link(path, file.name, dst_dir_fd=folder)
    finally:
        os.close(folder)


@contextmanager
def _renamed_to(file: Path) -> Iterator[IO[bytes]]:
    """The last resort: a kill leaves this file, which only its owner can read, for `sweep`."""
    handle, name = tempfile.mkstemp(prefix=_PREFIX, suffix=".partial", dir=file.parent)
    os.close(handle)
    try:
        with Path(name).open("rb+") as partial:
            yield partial
            _sync(partial)
        Path(name).replace(file)
    finally:
        Path(name).unlink(missing_ok=True)


def _sync(file: IO[bytes]) -> None:
    file.flush()
    os.fsync(file.fileno())
