"""Inside a worker: lets the compiler read and write the object file of a very large array.

Wasmtime refuses one call that moves over 128 MB. A call may always move less than it was asked
to, so these two small modules stand between the compiler and WASI, and shorten the request.
"""

from typing import Any

from wasmtime import Engine, Instance, Linker, Module, Store

from stepwell import limits

_WASI = "wasi_snapshot_preview1"
_MOST_BYTES = 32 * limits.MB
# Each takes a file, and then a list of buffers.
_CALLS = {
    "fd_write": ("i32", "i32", "i32", "i32"),
    "fd_read": ("i32", "i32", "i32", "i32"),
    "fd_pread": ("i32", "i32", "i32", "i64", "i32"),
}


def _for_each_call(text: str) -> str:
    return "".join(
        text.format(
            name=name,
            slot=slot,
            type=f"(param {' '.join(types)}) (result i32)",
            arguments="".join(f"(local.get {at})" for at in range(len(types))),
        )
        for slot, (name, types) in enumerate(_CALLS.items())
    )


# The compiler needs its imports before its memory exists, so they go through a table.
_FORWARD = '(func (export "{name}") {type} (call_indirect {type} {arguments} (i32.const {slot})))'
_FORWARDER = f'(module (table (export "calls") {len(_CALLS)} funcref) {_for_each_call(_FORWARD)})'
_IMPORT = '(import "" "{name}" (func ${name} {type}))'
_SHORTEN = """(func $short_{name} {type} (call $shorten (local.get 1)) (call ${name} {arguments}))
    (elem (i32.const {slot}) $short_{name})"""
_SHORTENER = f"""(module
    (import "" "memory" (memory 0)) (import "" "calls" (table 0 funcref)) {_for_each_call(_IMPORT)}
    (export "memory" (memory 0))
    (func $shorten (param $buffer i32)
        (if (i32.gt_u (i32.load offset=4 (local.get $buffer)) (i32.const {_MOST_BYTES}))
            (then (i32.store offset=4 (local.get $buffer) (i32.const {_MOST_BYTES})))))
    {_for_each_call(_SHORTEN)})"""


class Instantiator:
    def __init__(self, engine: Engine, compiler: Module) -> None:
        self.engine, self._compiler = engine, compiler
        self._wasi = Linker(engine)
        self._wasi.define_wasi()
        self._forwarder, self._shortener = Module(engine, _FORWARDER), Module(engine, _SHORTENER)
        self._wanted = [each.name or "" for each in compiler.imports]

    def exports(self, store: Store) -> Any:
        wasi = {name: self._wasi.get(store, _WASI, name) for name in self._wanted}
        forwarded = Instance(store, self._forwarder, []).exports(store)
        imports = [forwarded[name] if name in _CALLS else wasi[name] for name in self._wanted]
        exports = Instance(store, self._compiler, imports).exports(store)
        behind = [exports["memory"], forwarded["calls"], *(wasi[name] for name in _CALLS)]
        Instance(store, self._shortener, behind)
        return exports
