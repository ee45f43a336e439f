"""A worker that runs clang's tools. Each sees the library, read-only, and one scratch folder."""

from pathlib import Path
from typing import Any

from wasmtime import ExitTrap, Module, Store, Trap, WasiConfig, WasmtimeError

from stepwell import limits
from stepwell.judge.languages.clang import _engines
from stepwell.judge.languages.clang._large_files import Instantiator

_PRINTED_BYTES = 512 * limits.KB
_CRASHED = -1


class Compiler:
    def __init__(self, stack_bytes: int, root: str, scratch: str) -> None:
        self.readable: tuple[str, ...] = (root,)
        self.writable: tuple[str, ...] = (scratch,)
        self._stack_bytes = stack_bytes
        self._program_engine = _engines.program_engine(stack_bytes)
        self._loaded: dict[str, Instantiator] = {}

    def run(self, job: dict[str, Any]) -> dict[str, Any]:
        if "translate" in job:
            return self._translate(*map(Path, job["translate"]))
        try:
            compiler = self._load(job["compiler"], job["baseline"])
        except (WasmtimeError, OSError, ValueError) as error:
            return {"unloadable": str(error)}
        return _run_tool(compiler, job)

    def _load(self, path: str, baseline: bool) -> Instantiator:
        if path not in self._loaded:
            self._loaded.clear()
            engine = _engines.compiler_engine(self._stack_bytes, baseline=baseline)
            self._loaded[path] = Instantiator(engine, _engines.load(engine, Path(path)))
        return self._loaded[path]

    def _translate(self, source: Path, target: Path) -> dict[str, Any]:
        try:
            with Module.from_file(self._program_engine, source) as module:
                _engines.save(module, target)
        except WasmtimeError as error:
            return {"status": 1, "printed": str(error)[:_PRINTED_BYTES]}
        return {"status": 0, "printed": ""}


def _run_tool(compiler: Instantiator, job: dict[str, Any]) -> dict[str, Any]:
    printed = bytearray()

    def keep(text: bytes) -> None:
        printed.extend(text[: _PRINTED_BYTES - len(printed)])

    wasi = WasiConfig()
    wasi.argv = ["llvm", *job["command"]]
    wasi.stdout_custom = keep
    wasi.stderr_custom = keep
    wasi.preopen_dir(job["library"], "/usr", fs_mutable=False)
    wasi.preopen_dir(job["scratch"], "/")
    status = 0
    with Store(compiler.engine) as store:
        store.set_wasi(wasi)
        store.set_limits(memory_size=_engines.COMPILER_MEMORY_BYTES)
        try:
            compiler.exports(store)["_start"](store)
        except ExitTrap as ended:
            status = ended.code
        except (Trap, WasmtimeError):
            status = _CRASHED
    return {"status": status, "printed": printed.decode(errors="replace")}


start = Compiler
