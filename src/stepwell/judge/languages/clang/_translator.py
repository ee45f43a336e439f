"""A worker that turns the compiler into this machine's code, once, and is then ended."""

import os
import sys
from pathlib import Path
from typing import Any

from wasmtime import Module

from stepwell.judge.languages.clang._engines import compiler_engine, save

_LOWEST_PRIORITY = 19


class Translator:
    def __init__(self, stack_bytes: int, source: str, folder: str) -> None:
        self._stack_bytes, self._source = stack_bytes, source
        self.readable: tuple[str, ...] = (source,)
        self.writable: tuple[str, ...] = (folder,)

    def run(self, job: dict[str, Any]) -> None:
        if job["background"] and sys.platform != "win32":
            os.nice(_LOWEST_PRIORITY)
        engine = compiler_engine(
            self._stack_bytes, baseline=job["baseline"], parallel=not job["background"]
        )
        save(Module.from_file(engine, self._source), Path(job["target"]), durable=True)


start = Translator
