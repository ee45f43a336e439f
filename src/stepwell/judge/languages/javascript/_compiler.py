"""Inside a worker: compiles QuickJS for this machine. It never sees a student's code."""

import os
from pathlib import Path
from typing import Any

from wasmtime import Module

from stepwell.judge.languages.javascript._patches import patched
from stepwell.judge.sandbox.wasm import make_engine


class Compiler:
    def __init__(self, wasm: Path, target: Path) -> None:
        self._wasm, self._target = wasm, target
        self.readable, self.writable = (str(wasm),), (str(target.parent),)
        # It looks at the system, which a worker cannot do once it has started.
        self._engine = make_engine()

    def run(self, job: dict[str, Any]) -> None:
        compiled = Module(self._engine, patched(self._wasm.read_bytes())).serialize()
        partial = self._target.with_suffix(".partial")
        with partial.open("wb") as file:
            file.write(compiled)
            os.fsync(file.fileno())
        partial.replace(self._target)


def start(stack_bytes: int, wasm: str, target: str) -> Compiler:
    return Compiler(Path(wasm), Path(target))
