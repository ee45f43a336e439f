"""A worker that runs a student's module, in a fresh instance for each input. It has no files."""

import base64
import ctypes
import struct
from typing import Any

from wasmtime import Linker, Module, Store, Trap, TrapCode, WasmtimeError

from stepwell import limits
from stepwell.judge.languages.clang import _engines
from stepwell.judge.languages.clang._commands import PRINTS_KEPT_BYTES, STACK_BYTES
from stepwell.judge.languages.clang._report import LIMITS, Report, Stop, Trapped

# struct control, in runtime/control.h: the host's part and then the program's.
_SETTINGS = struct.Struct("<4I")
_STATE = struct.Struct("<9I4x2q400s")
_READ, _CALL, _WRITE = range(3)
# For reading arguments and for writing a result, neither of which is the student's work.
_FUEL_PER_BYTE = 2_000
_KEPT_MODULES = 3
_SHOWN_CHARS = 4_000
# Wasmtime reports no more calls than this.
_MOST_FRAMES = 20


class Runner:
    readable: tuple[str, ...] = ()
    writable: tuple[str, ...] = ()

    def __init__(self, stack_bytes: int) -> None:
        self._engine = _engines.program_engine(stack_bytes)
        self._programs: dict[str, tuple[Linker, Module]] = {}

    def run(self, job: dict[str, Any]) -> list[dict[str, Any]] | None:
        """None asks for the job again, with the program's code."""
        if "code" in job:
            self._load(job["program"], job["code"])
        if job["program"] not in self._programs:
            return None
        reports = []
        allowance, limits_left = job["allowance"], job["limits_hit"]
        # Each character may take twelve bytes in the frame.
        room = limits.SANDBOX_REPLY_BYTES // 8
        for text, budget in job["inputs"]:
            report = self._run_one(job, text.encode(errors="replace"), budget)
            reports.append(vars(report))
            allowance -= report.work
            limits_left -= report.ending in LIMITS
            room -= len(report.answer) + len(report.printed) + 200
            failed = report.ending is not None and not job["keep_output"]
            if (
                failed
                or min(allowance, room) <= 0
                or (limits_left <= 0 and report.ending in LIMITS)
            ):
                break
        return reports

    def _load(self, name: str, code: str) -> None:
        module = Module.deserialize(self._engine, base64.b64decode(code))
        linker = Linker(self._engine)
        linker.define_unknown_imports_as_traps(module)
        self._programs[name] = linker, module
        while len(self._programs) > _KEPT_MODULES:
            del self._programs[next(iter(self._programs))]

    def _run_one(self, job: dict[str, Any], data: bytes, budget: int) -> Report:
        def attempt(stop_at_throw: int) -> tuple[Report, int]:
            with Store(self._engine) as store:
                run = _Run(store, job["reads_input"], job["keep_output"])
                report = run.all_steps(*self._programs[job["program"]], data, budget, stop_at_throw)
                return report, run.throw_in_flight

        report, uncaught = attempt(0 if job["catches"] else 1)
        # Runs repeat exactly, so the throw that nothing caught can be found where it was made.
        return attempt(uncaught)[0] if uncaught and report.ending == "other" else report


class _Garbled(Exception):
    pass


class _Run:
    def __init__(self, store: Store, reads_input: bool, keep_output: bool) -> None:
        self._store, self._reads_input, self._keep_output = store, reads_input, keep_output
        self._exports: Any = None
        self._report = Report()
        self.throw_in_flight = 0

    def all_steps(
        self, linker: Linker, module: Module, data: bytes, budget: int, stop_at_throw: int
    ) -> Report:
        store = self._store
        store.set_limits(memory_size=_engines.PROGRAM_MEMORY_BYTES)
        store.set_fuel(10**9)
        try:
            self._exports = linker.instantiate(store, module).exports(store)
            control = self._exports["control"](store, len(data))
        except (Trap, WasmtimeError) as error:
            too_large = "memory minimum size" in str(error) or self._exports is not None
            return Report("globals" if too_large else "import")
        printed_limit = limits.SANDBOX_OUTPUT_BYTES if self._keep_output else 0
        settings = len(data), limits.SANDBOX_ANSWER_BYTES, printed_limit, stop_at_throw
        try:
            self._write(control, _SETTINGS.pack(*settings))
            self._write(self._state(control)[0], data)
            self._finish(control, self._steps(budget, len(data)))
        except _Garbled:
            return Report("garbled", work=self._report.work)
        return self._report

    def _steps(self, budget: int, input_bytes: int) -> Trap | WasmtimeError | None:
        fuels = {_READ: budget + _FUEL_PER_BYTE * input_bytes, _CALL: budget}
        if not self._reads_input:
            fuels[_WRITE] = _FUEL_PER_BYTE * limits.SANDBOX_ANSWER_BYTES
        for step, fuel in fuels.items():
            self._store.set_fuel(fuel)
            try:
                self._exports["step"](self._store, step)
            except (Trap, WasmtimeError) as error:
                if step != _WRITE:
                    self._report.work = min(budget, fuel - self._store.get_fuel())
                # Its traceback would hold this store's memory until the next collection.
                return error.with_traceback(None)
            if step == _CALL:
                self._report.work = fuel - self._store.get_fuel()
        return None

    def _finish(self, control: int, error: Trap | WasmtimeError | None) -> None:
        report = self._report
        _, answer, printed, answer_size, printed_size, wanted_file, *rest = self._state(control)
        self.throw_in_flight, stop, report.line, report.left, report.right, text = rest
        report.wanted_file = bool(wanted_file)
        if answer_size > limits.SANDBOX_ANSWER_BYTES or stop >= len(Stop):
            raise _Garbled
        if self._keep_output:
            kept = self._read(printed, min(printed_size, PRINTS_KEPT_BYTES))
            report.printed = kept.decode(errors="replace")[:_SHOWN_CHARS]
        if error is None or (self._reads_input and stop == Stop.EXIT and report.left == 0):
            report.answer = self._read(answer, answer_size).decode(errors="replace")
            return
        report.text = text.partition(b"\0")[0].decode(errors="replace")
        if isinstance(error, Trap):
            report.frames = [frame.module_offset for frame in error.frames[:_MOST_FRAMES]]
        report.ending = Stop(stop) if stop else self._kind_of(error)

    def _kind_of(self, error: Trap | WasmtimeError) -> Trapped:
        code = error.trap_code if isinstance(error, Trap) else None
        if code == TrapCode.OUT_OF_FUEL:
            return "fuel"
        if code == TrapCode.STACK_OVERFLOW:
            return "recursion"
        if code == TrapCode.MEMORY_OUT_OF_BOUNDS:
            if limits.MB < self._exports["__stack_pointer"].value(self._store) <= STACK_BYTES:
                return "address"
            return "recursion" if len(self._report.frames) >= _MOST_FRAMES else "stack"
        return "import" if "unknown import" in str(error) else "other"

    def _state(self, control: int) -> tuple[Any, ...]:
        return _STATE.unpack(self._read(control + _SETTINGS.size, _STATE.size))

    def _read(self, address: int, size: int) -> bytes:
        return ctypes.string_at(self._locate(address, size), size)

    def _write(self, address: int, data: bytes) -> None:
        ctypes.memmove(self._locate(address, len(data)), data, len(data))

    def _locate(self, address: int, size: int) -> int:
        memory = self._exports["memory"]
        if address < 0 or address + size > memory.data_len(self._store):
            raise _Garbled
        return ctypes.addressof(memory.data_ptr(self._store).contents) + address


start = Runner
