"""Inside a worker: runs a job's steps in a fresh WebAssembly instance, and counts their fuel."""

import ctypes
import sys
from pathlib import Path
from typing import Any, NamedTuple

import wasmtime
from wasmtime import Config, Engine, Store, WasmtimeError
from wasmtime.component import Component, Linker

from stepwell import limits
from stepwell.judge.sandbox.address_space import address_space_is_limited

# Private, which is why the version is pinned. The public API cannot raise the async stack, and
# copies a reply several times before its size can be checked.
_ffi: Any = wasmtime._ffi

_HEAVY_FUEL = 200_000_000
_TRAPS = {
    "all fuel consumed": "fuel",
    "call stack exhausted": "stack",
    "out of bounds memory access": "stack",
    "fuel allocated for hostcalls": "reply",
    "memory allocation": "memory",
    "realloc": "memory",
    "rust_oom": "memory",
}


def make_engine(stack_bytes: int = limits.MB) -> Engine:
    config = Config()
    config.consume_fuel = True
    config.max_wasm_stack = stack_bytes
    # With a WebAssembly stack larger than the async stack, wasmtime aborts the process.
    _ffi.wasmtime_config_async_stack_size_set(config.ptr(), stack_bytes + limits.MB)
    if address_space_is_limited():
        config.memory_reservation = limits.SANDBOX_MEMORY_BYTES
        config.memory_reservation_for_growth = 0
        config.memory_may_move = False
        config.memory_guard_size = 64 * limits.KB
    return Engine(config)


def _load_compiled(engine: Engine, path: str) -> Component:
    if sys.platform == "win32":
        # Windows will not replace or delete a mapped file, and Wine cannot map this one.
        return Component.deserialize(engine, Path(path).read_bytes())
    return Component.deserialize_file(engine, path)


class _Outcome(NamedTuple):
    reply: str | None
    fuel: int
    trap: str | None


class _Trap(Exception):
    pass


class _Instance:
    def __init__(self, engine: Engine, linker: Linker, component: Component) -> None:
        self.store = Store(engine)
        self.store.set_limits(memory_size=limits.SANDBOX_MEMORY_BYTES)
        self.store.set_fuel(10**9)
        step = linker.instantiate(self.store, component).get_func(self.store, "step")
        assert step is not None
        self._step = ctypes.byref(step._func)
        self._arguments = (_ffi.wasmtime_component_val_t * 2)()

    def call(self, action: str, payload: str, room: int) -> str:
        # The arguments only borrow these bytes, so wasmtime is never asked to free them.
        texts = action.encode(), payload.encode()
        for argument, text in zip(self._arguments, texts, strict=True):
            argument.kind = _ffi.WASMTIME_COMPONENT_STRING
            string = argument.of.string
            string.size, string.data = (
                len(text),
                ctypes.cast(ctypes.c_char_p(text), type(string.data)),
            )
        result = _ffi.wasmtime_component_val_t()
        error = _ffi.wasmtime_component_func_call(
            self._step, self.store._context(), self._arguments, 2, ctypes.byref(result), 1
        )
        if error:
            words = str(WasmtimeError._from_ptr(error))
            raise _Trap(next((kind for sign, kind in _TRAPS.items() if sign in words), "outside"))
        try:
            reply = result.of.string
            if reply.size > room:
                raise _Trap("reply")
            return ctypes.string_at(reply.data, reply.size).decode()
        finally:
            _ffi.wasmtime_component_val_delete(ctypes.byref(result))


class WasmRunner:
    def __init__(self, compiled: str, stack_bytes: int) -> None:
        self._engine = make_engine(stack_bytes)
        self._component = _load_compiled(self._engine, compiled)
        self._linker = Linker(self._engine)
        self._room = 0
        self._used: _Instance | None = None
        self._fresh: _Instance | None = None
        self.get_ready()

    def get_ready(self) -> None:
        """Throw the used instance away and make the next, while nobody is waiting."""
        if self._used:
            self._used.store.close()
            self._used = None
        self._fresh = self._fresh or _Instance(self._engine, self._linker, self._component)

    def run(self, job: dict[str, Any]) -> list[_Outcome]:
        """The reply, fuel and trap of the load and of each step that was reached."""
        self._room = limits.SANDBOX_REPLY_BYTES
        outcomes = [self._load(job)]
        allowance, traps = job["allowance"], 0 if outcomes[0].trap else job["traps"]
        for action, payload, fuel, *flags in job["steps"]:
            ends_the_last, is_free = flags or (False, False)
            spent = allowance <= 0 and not ends_the_last
            if spent or traps <= 0 or (outcomes[-1].trap and self._load(job).trap):
                break
            outcomes.append(self._step(action, payload, fuel))
            allowance -= 0 if is_free else outcomes[-1].fuel
            traps -= bool(outcomes[-1].trap)
        if sum(outcome.fuel for outcome in outcomes) > _HEAVY_FUEL:
            # The app looks at this process's memory as soon as it has the reply.
            self.get_ready()
        return outcomes

    def _load(self, job: dict[str, Any]) -> _Outcome:
        self.get_ready()
        self._used, self._fresh = self._fresh, None
        return self._step(*job["load"][:3])

    def _step(self, action: str, payload: str, fuel: int) -> _Outcome:
        assert self._used is not None
        self._used.store.set_fuel(fuel)
        try:
            reply, trap = self._used.call(action, payload, self._room), None
            self._room -= len(reply)
        except _Trap as error:
            reply, trap = None, str(error)
        return _Outcome(reply, fuel - self._used.store.get_fuel(), trap)
