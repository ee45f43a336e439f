"""The worker process. It imports little, because its idle memory is paid once per worker."""

import os
import queue
import sys
import threading
from collections.abc import Callable
from importlib import import_module
from pathlib import Path
from typing import Any, NoReturn

from wasmtime.component import Component

from stepwell.judge.sandbox.landlock import give_up_access
from stepwell.judge.sandbox.sql import run_query
from stepwell.judge.sandbox.wasm import WasmRunner, make_engine
from stepwell.limits import MB
from stepwell.workers._frames import read_frame, write_frame

# Deep recursion and freeing a long linked list need far more stack than a thread's default.
_THREAD_STACKS = (144 * MB, 72 * MB, 36 * MB, 16 * MB, 4 * MB)

_jobs: queue.SimpleQueue[dict[str, Any]] = queue.SimpleQueue()


def main(mode: str, *paths: str) -> NoReturn:
    try:
        if mode == "compile":
            _listen_while(lambda: _compile(*map(Path, paths)))
        elif mode == "host":
            hosted = import_module(paths[0]).start(_claim_stack() * 8 // 9, *paths[1:])
            landlock = give_up_access(hosted.readable, hosted.writable)
            write_frame(sys.stdout.buffer, {"landlock": landlock})
            _listen_while(lambda: _host(hosted.run))
        else:
            runner = WasmRunner(paths[0], _claim_stack() * 8 // 9)
            write_frame(sys.stdout.buffer, {"landlock": give_up_access()})
            _listen_while(lambda: _serve(runner))
    except Exception as error:
        _fail(error)
    os._exit(0)


def _listen_while(work: Callable[[], None]) -> None:
    """Return when the parent closes the pipe or dies, even in the middle of the work."""

    def guarded() -> None:
        try:
            work()
        except BaseException as error:
            _fail(error)

    threading.Thread(target=guarded, daemon=True).start()
    try:
        while True:
            _jobs.put(read_frame(sys.stdin.buffer))
    except EOFError:
        return


def _fail(error: BaseException) -> NoReturn:
    try:
        write_frame(sys.stdout.buffer, {"failed": f"{type(error).__name__}: {error}"[:500]})
    finally:
        os._exit(1)


def _claim_stack() -> int:
    """Give new threads the largest stack that this system allows, and return its size."""
    for size in _THREAD_STACKS:
        try:
            threading.stack_size(size)
            trial = threading.Thread()
            trial.start()
            trial.join()
        except (ValueError, RuntimeError):
            continue
        return size
    raise RuntimeError("this system allows no thread a stack of 4 MB")


def _serve(runner: WasmRunner) -> None:
    while True:
        job = _jobs.get()
        outcomes = run_query(job) if "query" in job else runner.run(job)
        write_frame(sys.stdout.buffer, {"outcomes": outcomes})
        del job, outcomes
        runner.get_ready()


def _host(run: Callable[[dict[str, Any]], object]) -> None:
    while True:
        write_frame(sys.stdout.buffer, {"outcomes": run(_jobs.get())})


def _compile(image: Path, target: Path) -> None:
    compiled = Component.from_file(make_engine(), str(image)).serialize()
    partial = target.with_suffix(".partial")
    with partial.open("wb") as file:
        file.write(compiled)
        os.fsync(file.fileno())
    partial.replace(target)
    write_frame(sys.stdout.buffer, {})
