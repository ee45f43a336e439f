"""What the first use has to make: the compiler as machine code, and each language's library."""

import json
import logging
import os
import shutil
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress
from functools import partial
from pathlib import Path

from stepwell.errors import Unavailable
from stepwell.judge.languages.clang import _commands, _sysroot
from stepwell.judge.languages.clang._commands import Dialect
from stepwell.judge.languages.clang._layout import COMPILER, Layout
from stepwell.judge.languages.clang._stages import Stage
from stepwell.judge.languages.clang._tools import Tools
from stepwell.judge.sandbox._cache import make_private_folder
from stepwell.judge.sandbox._hosts import Hosts
from stepwell.workers._process import WorkerFailed

_AT_ONCE = 2
_TRANSLATE_SECONDS = 3 * 3600
_KEEP_UNUSED_SECONDS = 7 * 24 * 3600
_KEEP_SCRATCH_SECONDS = 3600

_log = logging.getLogger(__name__)


class Preparation:
    def __init__(self, layout: Layout, tools: Tools) -> None:
        self.closed = threading.Event()
        self._layout, self._tools = layout, tools
        self._translators: set[Hosts] = set()

    def stages(self, dialect: Dialect) -> list[Stage]:
        compiler = Stage(
            self._layout.root / "compiler",
            "Fitting the compiler to this computer",
            20,
            lambda: self._layout.best_compiler.exists(),
            self._make_first_compiler,
        )
        c = self._library_stage("c", "Unpacking the standard library", 3)
        cpp = self._library_stage("cpp", "Compiling C++'s standard headers", 15)
        return [compiler, c] if dialect == "c" else [compiler, c, cpp]

    def optimising(self, *, background: bool) -> Stage:
        def make() -> None:
            self._translate(self._layout.optimised, background=background)
            with suppress(OSError):
                self._layout.quickly_made.unlink()

        done = self._layout.optimised.exists
        return Stage(self._layout.root / "optimised", "Making the compiler faster", 80, done, make)

    def open_folders(self) -> None:
        """Also clears out what earlier releases and killed processes left."""
        layout = self._layout
        make_private_folder(layout.root)
        if not layout.scratch.exists():
            layout.scratch.mkdir(exist_ok=True)
            self._tools.replace_workers()
        for folder in (layout.compilers, layout.library):
            folder.mkdir(exist_ok=True)
            os.utime(folder)
        _remove_older(list(layout.root.glob("*-*")), _KEEP_UNUSED_SECONDS)
        _remove_older(list(layout.scratch.iterdir()), _KEEP_SCRATCH_SECONDS)

    def forget_damaged_libraries(self) -> bool:
        """Whether any file was gone or cut short, as a cleaner of caches leaves them."""
        library, damaged = self._layout.library, False
        for listing in library.glob("*.json"):
            try:
                sizes = json.loads(listing.read_bytes())
                whole = all((library / name).stat().st_size == sizes[name] for name in sizes)
            except (OSError, ValueError):
                whole = False
            if not whole:
                listing.unlink(missing_ok=True)
                damaged = True
        return damaged

    def close(self) -> None:
        self.closed.set()
        for translator in self._translators.copy():
            translator.close()

    def _library_stage(self, dialect: Dialect, doing: str, seconds: float) -> Stage:
        listing = self._layout.library / f"{dialect}.json"
        make = partial(self._make_library, dialect, listing)
        return Stage(self._layout.root / dialect, doing, seconds, listing.exists, make)

    def _make_first_compiler(self) -> None:
        try:
            self._translate(self._layout.quickly_made, background=False)
        except Unavailable:
            # The baseline compiler does not support every processor.
            self.optimising(background=False).complete(self.closed)

    def _translate(self, target: Path, *, background: bool) -> None:
        unfinished = target.with_suffix(".partial")
        baseline = target == self._layout.quickly_made
        job = {"target": str(unfinished), "baseline": baseline, "background": background}
        with closing(Hosts(f"{__package__}._translator", COMPILER, target.parent)) as translator:
            self._translators.add(translator)
            try:
                if self.closed.is_set():
                    translator.close()
                translator.run(job, _TRANSLATE_SECONDS)
            except (Unavailable, WorkerFailed) as error:
                if not self.closed.is_set():
                    _log.warning("Translating the compiler failed: %s", error)
                raise Unavailable(
                    "The C and C++ compiler could not be prepared. That takes about 2.5 GB of "
                    "free memory and 600 MB of disk. Close other programs and try again."
                ) from None
            finally:
                self._translators.discard(translator)
        unfinished.replace(target)

    def _make_library(self, dialect: Dialect, listing: Path) -> None:
        library = self._layout.library
        if dialect == "c":
            _sysroot.unpack(library)
        commands = _commands.preparation(dialect)
        with ThreadPoolExecutor(1 if dialect == "c" else _AT_ONCE) as threads:
            # The longest is listed last.
            list(threads.map(self._make_file, reversed(commands), reversed(commands.values())))
        files = library.rglob("*") if dialect == "c" else (library / "built").iterdir()
        sizes = {str(p.relative_to(library)): p.stat().st_size for p in files if p.is_file()}
        listing.with_suffix(".partial").write_text(json.dumps(sizes), encoding="utf-8")
        listing.with_suffix(".partial").replace(listing)

    def _make_file(self, name: str, command: list[str]) -> None:
        with self._tools.scratch() as scratch:
            said = self._tools.run(command, scratch)
            if said.status:
                raise Unavailable(f"The compiler could not make {name}: {said.printed[:1000]}")
            (scratch / name).replace(self._layout.library / "built" / name)


def _remove_older(folders: list[Path], seconds: float) -> None:
    for folder in folders:
        with suppress(OSError):
            if time.time() - folder.stat().st_mtime > seconds:
                shutil.rmtree(folder)
