"""Inside a worker: one instance of QuickJS, with its memory, its fuel and its exports."""

import ctypes
import struct
import sys
from pathlib import Path
from typing import Any, NamedTuple

import wasmtime
from wasmtime import FuncType, Linker, Module, Store, ValType, WasmtimeError
from wasmtime._extern import wrap_extern

from stepwell import limits
from stepwell.judge.sandbox.wasm import make_engine

# Private, which is why the version is pinned. A call through the public API costs more than
# running a small input does.
_ffi: Any = wasmtime._ffi

_PAGE = 64 * limits.KB
# The module is linked as 1 MB of stack, its data, and then the heap. That stack is too small, so
# the end of the memory is used, and the start is left over for passing values.
SCRATCH = 1024
_DATA = limits.MB
_END = limits.SANDBOX_MEMORY_BYTES
STACK_BYTES = 48 * limits.MB
_CHUNK_HEADER = 8

_TRAPS = {"all fuel consumed": "fuel", "call stack exhausted": "stack", "host_call": "halted"}
_EPOCH_NANOSECONDS = 1_735_689_600 * 10**9

# `shift` moves every item down, at a unit for each byte. V8 does not, so that is not counted.
_FUEL_PER_SHIFTED_ITEM = 8
_MOST_FORGIVEN = 10**11
# A call into Python takes time but no fuel, so a loop of them would meet the clock first.
_FUEL_PER_HOST_CALL = 100_000

# Runs the promises' jobs and the next timer until neither is left, with no Python between them.
_EVENT_LOOP = """(module
  (import "" "" (func $job (result i32)))
  (import "" "" (func $call (param i32 i64 i64 i32 i32) (result i64)))
  (func (export "settle") (param $context i32) (param $tick i64) (result i64)
    (local $status i32) (local $more i64)
    (loop $again
      (br_if $again (i32.gt_s (local.tee $status (call $job)) (i32.const 0)))
      (if (local.get $status) (then (return (i64.const 0x600000000))))
      (local.set $more (call $call
        (local.get $context) (local.get $tick) (i64.const 0x300000000) (i32.const 0) (i32.const 0)))
      (br_if $again (i64.eq (local.get $more) (i64.const 0x100000001))))
    (local.get $more)))"""


class Trapped(Exception):
    """Its argument is "fuel", "stack", "halted" or "crashed"."""


class Snapshot(NamedTuple):
    memory: bytes
    """From the module's data to the last byte of the heap that is in use."""
    top_at: int
    """Where the allocator keeps the address of that byte."""


class QuickJS:
    """The compiled module. It has no import that reaches the system, and one instance at a time."""

    def __init__(self, compiled: str, stack_bytes: int) -> None:
        self.engine = make_engine(stack_bytes)
        if sys.platform == "win32":
            # Windows will not replace or delete a mapped file.
            self.module = Module.deserialize(self.engine, Path(compiled).read_bytes())
        else:
            self.module = Module.deserialize_file(self.engine, compiled)
        self.event_loop = Module(self.engine, _EVENT_LOOP)
        self.linker = Linker(self.engine)
        self.current: Instance
        i32, i64, wasi = ValType.i32, ValType.i64, "wasi_snapshot_preview1"
        for module, name, takes, gives, action in (
            ("env", "host_interrupt", [], [i32], lambda: self.current.should_stop()),
            ("env", "host_promise_rejection", [i32] * 3, [], lambda *a: self.current.rejected(*a)),
            ("env", "host_get_timezone_offset", [i32] * 2, [i32], lambda *_: self.current.charge()),
            (wasi, "clock_time_get", [i32, i64, i32], [i32], lambda *a: self.current.clock(a[2])),
            (wasi, "random_get", [i32] * 2, [i32], lambda *_: 0),
        ):
            kind = FuncType([each() for each in takes], [each() for each in gives])
            self.linker.define_func(module, name, kind, action)
        self.linker.define_unknown_imports_as_traps(self.module)


class Instance:
    def __init__(self, quickjs: QuickJS) -> None:
        quickjs.current = self
        self._store = Store(quickjs.engine)
        self._store.set_limits(memory_size=_END)
        self._context = self._store._context()
        self._fuel = ctypes.c_uint64()
        self._slots: Any = (ctypes.c_int64 * 16)()
        self._raw = ctypes.cast(self._slots, ctypes.POINTER(_ffi.wasmtime_val_raw_t))
        self._trap = ctypes.POINTER(_ffi.wasm_trap_t)()
        self.shifted_at = 0
        self.unhandled: dict[int, int] = {}
        """Rejected promises that nothing has caught, and their reasons."""
        self.allow(10**9)
        self._instance = quickjs.linker.instantiate(self._store, quickjs.module)
        self._memory = self._export("memory")
        self._stack_pointer = self._export("__stack_pointer")
        needed = [self._export("qjs_execute_pending_job"), self._export("JS_Call")]
        loop: Any = wasmtime.Instance(self._store, quickjs.event_loop, needed).exports(self._store)
        self._functions = {"settle": ctypes.pointer(loop["settle"]._func)}
        self._stack_moved = True
        self._top_at = 0
        self._base = self._size = 0

    def close(self) -> None:
        self._store.close()

    def lay_out(self) -> None:
        """Gives the allocator all of its heap at once, so that a snapshot fits any instance."""
        self.call("_initialize")
        block = self.address("malloc", _END - STACK_BYTES - self._memory.data_len(self._store))
        self._grow()
        self.call("free", block)
        # The allocator's `top` is the only word of the data that now points at the freed block.
        data = self.read(_DATA, block - _DATA)
        words = [word for (word,) in struct.iter_unpack("<I", data)]
        self._top_at = _DATA + 4 * words.index(block - _CHUNK_HEADER)
        self._reset_stack()

    def snapshot(self) -> Snapshot:
        top = self.number_at(self._top_at, "<I")
        return Snapshot(self.read(_DATA, top + _CHUNK_HEADER - _DATA), self._top_at)

    def restore(self, snapshot: Snapshot) -> None:
        if not self._size:
            self._grow()
        self._top_at = snapshot.top_at
        self.write(_DATA, snapshot.memory)
        self.unhandled.clear()
        self._reset_stack()

    def call(self, name: str, *arguments: int) -> int:
        """Whole numbers only. A result of 32 bits has to be masked, or taken from `address`."""
        function = self._functions.get(name)
        if function is None:
            function = self._functions[name] = ctypes.pointer(self._export(name)._func)
        slots = self._slots
        slots[0 : 2 * len(arguments) : 2] = arguments
        error = _ffi.wasmtime_func_call_unchecked(self._context, function, self._raw, 8, self._trap)
        if error or self._trap:
            trap, self._trap = self._trap, type(self._trap)()
            words = str(WasmtimeError._from_ptr(error) if error else wasmtime.Trap._from_ptr(trap))
            self._stack_moved = True
            raise Trapped(next((kind for sign, kind in _TRAPS.items() if sign in words), "crashed"))
        result: int = slots[0]
        return result

    def address(self, name: str, *arguments: int) -> int:
        return self.call(name, *arguments) & 0xFFFFFFFF

    def read(self, at: int, size: int) -> bytes:
        self._check(at, size)
        return ctypes.string_at(self._base + at, size)

    def write(self, at: int, data: bytes) -> None:
        self._check(at, len(data))
        ctypes.memmove(self._base + at, data, len(data))

    def number_at(self, at: int, layout: str) -> Any:
        return struct.unpack(layout, self.read(at, struct.calcsize(layout)))[0]

    def stack_in_use(self) -> int:
        """While it runs, or after a trap."""
        pointer: int = self._stack_pointer.value(self._store)
        return _END - pointer

    def allow(self, budget: int) -> None:
        """Starts the count of work again."""
        self._budget = budget
        self._granted = 2 * budget
        self.depth = 0
        """The bytes of stack that were in use when the budget ran out."""
        if self.shifted_at:
            self.write(self.shifted_at, bytes(8))
        _ffi.wasmtime_context_set_fuel(self._context, self._granted)

    def work(self) -> int:
        return max(self._used() - self._forgiven(), 0)

    def should_stop(self) -> int:
        """QuickJS asks now and then. Unlike running out of fuel, a yes leaves the exact line."""
        used, forgiven = self._used(), self._forgiven()
        if used - forgiven > self._budget:
            self.depth = self.depth or self.stack_in_use()
            return 1
        self._granted = 2 * self._budget + forgiven
        _ffi.wasmtime_context_set_fuel(self._context, self._granted - used)
        return 0

    def rejected(self, promise_at: int, reason_at: int, is_handled: int) -> None:
        self.charge()
        promise = self.number_at(promise_at, "<q")
        if is_handled:
            self.unhandled.pop(promise, None)
        else:
            self.unhandled[promise] = self.number_at(reason_at, "<q")

    def clock(self, at: int) -> int:
        """A unit of fuel is a nanosecond, so time passes, and alike on every run."""
        self.write(at, struct.pack("<Q", _EPOCH_NANOSECONDS + self._used()))
        return self.charge()

    def charge(self) -> int:
        """Gives 0, which is both success and the offset of the time zone."""
        left = self._granted - self._used() - _FUEL_PER_HOST_CALL
        _ffi.wasmtime_context_set_fuel(self._context, max(left, 0))
        return 0

    def _used(self) -> int:
        _ffi.wasmtime_context_get_fuel(self._context, self._fuel)
        return self._granted - self._fuel.value

    def _forgiven(self) -> int:
        items = self.number_at(self.shifted_at, "<d") if self.shifted_at else 0
        return int(min(items * _FUEL_PER_SHIFTED_ITEM, _MOST_FORGIVEN)) if items > 0 else 0

    def _check(self, at: int, size: int) -> None:
        if at < 0 or size < 0 or at + size > self._size:
            raise Trapped("crashed")

    def _grow(self) -> None:
        """To its limit, after which it cannot move. Pages cost nothing until they are touched."""
        self._memory.grow(self._store, _END // _PAGE - self._memory.size(self._store))
        self._base = ctypes.addressof(self._memory.data_ptr(self._store).contents)
        self._size = _END

    def _reset_stack(self) -> None:
        if self._stack_moved:
            self._stack_pointer.set_value(self._store, _END)
            self._stack_moved = False

    def _export(self, name: str) -> Any:
        """The public API would wrap every one of several hundred exports."""
        found, key = _ffi.wasmtime_extern_t(), name.encode()
        instance = ctypes.byref(self._instance._instance)
        if not _ffi.wasmtime_instance_export_get(self._context, instance, key, len(key), found):
            raise KeyError(name)
        return wrap_extern(found)
