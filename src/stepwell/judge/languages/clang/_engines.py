"""Inside a worker: wasmtime's settings, and machine code on its way to and from a file."""

import ctypes
import mmap
import os
import sys
from pathlib import Path
from typing import Any

import wasmtime
from wasmtime import Config, Engine, Module, WasmtimeError

from stepwell import limits
from stepwell.judge.languages.clang._commands import STACK_BYTES
from stepwell.judge.sandbox.address_space import address_space_is_limited

# Private, as in sandbox/wasm.py. The public API has no Winch, and copies what it saves and loads.
ffi: Any = wasmtime._ffi

COMPILER_MEMORY_BYTES = 1024 * limits.MB
PROGRAM_MEMORY_BYTES = limits.SANDBOX_MEMORY_BYTES + STACK_BYTES

_WINCH = 2
# Asked now, as the answer takes an import and a worker soon gives up its files.
_ADDRESSES_ARE_LIMITED = address_space_is_limited()


def compiler_engine(stack_bytes: int, *, baseline: bool, parallel: bool = True) -> Engine:
    config = _config(stack_bytes, COMPILER_MEMORY_BYTES)
    config.parallel_compilation = parallel
    if baseline:
        ffi.wasmtime_config_strategy_set(config.ptr(), _WINCH)
    return Engine(config)


def program_engine(stack_bytes: int) -> Engine:
    config = _config(stack_bytes, PROGRAM_MEMORY_BYTES)
    config.consume_fuel = True
    config.wasm_exceptions = True
    # Clang has optimised it already, and doing so again would delay every verdict.
    config.cranelift_opt_level = "none"
    return Engine(config)


def _config(stack_bytes: int, memory_bytes: int) -> Config:
    config = Config()
    config.max_wasm_stack = stack_bytes
    ffi.wasmtime_config_async_stack_size_set(config.ptr(), stack_bytes + limits.MB)
    if sys.platform != "win32":
        # Only a native debugger wants these tables. Windows insists on them.
        ffi.wasmtime_config_native_unwind_info_set(config.ptr(), False)
    if _ADDRESSES_ARE_LIMITED:
        config.memory_reservation = memory_bytes
        config.memory_reservation_for_growth = 0
        config.memory_may_move = False
        config.memory_guard_size = 64 * limits.KB
    return config


def save(module: Module, path: Path, *, durable: bool = False) -> None:
    code = ffi.wasm_byte_vec_t()
    if error := ffi.wasmtime_module_serialize(module.ptr(), ctypes.byref(code)):
        raise WasmtimeError._from_ptr(error)
    try:
        with path.open("wb") as file:
            file.write(
                (ctypes.c_char * code.size).from_address(ctypes.addressof(code.data.contents))
            )
            if durable:
                file.flush()
                os.fsync(file.fileno())
    finally:
        ffi.wasm_byte_vec_delete(ctypes.byref(code))


def load(engine: Engine, path: Path) -> Module:
    if sys.platform != "win32":
        return Module.deserialize_file(engine, str(path))
    return load_copy(engine, path)


def load_copy(engine: Engine, path: Path) -> Module:
    """Windows will not replace or delete a file that stays mapped."""
    module = ctypes.POINTER(ffi.wasmtime_module_t)()
    with path.open("rb") as file, mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_COPY) as view:
        start = ctypes.addressof(ctypes.c_uint8.from_buffer(view))
        code = ctypes.cast(start, ctypes.POINTER(ctypes.c_uint8))
        error = ffi.wasmtime_module_deserialize(engine.ptr(), code, len(view), ctypes.byref(module))
    if error:
        raise WasmtimeError._from_ptr(error)
    return Module._from_ptr(module)
