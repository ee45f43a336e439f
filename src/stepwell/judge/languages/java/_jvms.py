"""One warm JVM that compiles, and a fresh one for each submission, started ahead of need."""

import threading
import time
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from typing import Any

from stepwell import limits
from stepwell._turns import Turns
from stepwell.errors import Unavailable
from stepwell.judge._language import Machine, Rejected
from stepwell.judge.languages.java._harness import Harness
from stepwell.judge.languages.java._jdk import find_jdk
from stepwell.judge.languages.java._jvm import Jvm, refuse_if_unconfined
from stepwell.judge.languages.java._refusals import TOO_INTRICATE
from stepwell.workers._pool import WorkerPool
from stepwell.workers._process import WorkerFailed, WorkerTimedOut

COMPILE_CPU_SECONDS = 15.0

_COMPILE_SECONDS = 300
_IDLE_SECONDS = 600
_COMPILER = ("-Xms32m", "-Xmx384m")
# One array must fit in the old generation, so that alone is as large as the limit.
_YOUNG_BYTES = 24 * limits.MB
_HEAP_BYTES = limits.SANDBOX_MEMORY_BYTES + _YOUNG_BYTES
_RUNNER = (f"-Xms{_HEAP_BYTES}", f"-Xmx{_HEAP_BYTES}", f"-Xmn{_YOUNG_BYTES}")
_SHUTTING_DOWN = "Stepwell is shutting down. Try again in a moment."


class _Pool(WorkerPool[Jvm]):
    def __init__(self, harness: Harness, main: str, options: tuple[str, ...]) -> None:
        super().__init__(
            lambda: Jvm(harness, main, options),
            Turns(0, 0, None),
            kept=0,
            idle_seconds=_IDLE_SECONDS,
        )

    def borrow(self) -> Jvm:
        with self._lock:
            if self.closed:
                raise Unavailable(_SHUTTING_DOWN)
            return super().borrow()

    def start_spare(self) -> None:
        """Unless one is waiting. If it cannot start, whoever next needs one will be told."""
        with suppress(Unavailable):
            self.give_back(self.borrow())

    def close(self) -> None:
        """Code that is still running is not waited for."""
        with self._lock:
            super().close()
            for worker in self._workers:
                worker.kill()


class Session:
    """The JVMs of one JDK."""

    def __init__(self, harness: Harness) -> None:
        self.harness = harness
        self.compilers = _Pool(harness, "stepwell.compiler.Compiler", _COMPILER)
        self.runners = _Pool(harness, "stepwell.runner.Runner", _RUNNER)
        self._compiling = threading.Lock()

    def compile(self, sources: Mapping[str, str]) -> Any:
        self.runners.start_spare()
        with self._compiling:
            for _ in range(2):
                compiler = self.compilers.borrow()
                deadline = time.monotonic() + _COMPILE_SECONDS
                try:
                    return compiler.ask({"sources": sources}, _COMPILE_SECONDS, COMPILE_CPU_SECONDS)
                except WorkerTimedOut:
                    # Only processor time decides a verdict. The clock depends on the load.
                    if time.monotonic() > deadline:
                        raise Unavailable("Java's compiler took too long. Try again.") from None
                    raise Rejected(TOO_INTRICATE) from None
                except WorkerFailed as error:
                    cause = error
                finally:
                    self.compilers.give_back(compiler)
        raise Unavailable(f"Java's compiler stopped twice on this code: {cause}. Try again.")

    @contextmanager
    def runner(self) -> Iterator[Jvm]:
        """It serves one submission, and is then ended."""
        jvm = self.runners.borrow()
        try:
            yield jvm
        finally:
            self.runners.retire(jvm)
            self.runners.start_spare()

    def close(self) -> None:
        self.compilers.close()
        self.runners.close()


class Jvms:
    """Follows the JDK as it is installed, upgraded or removed."""

    def __init__(self, machine: Machine) -> None:
        self._machine = machine
        self._lock = threading.Lock()
        self._session: Session | None = None
        self._closed = False

    def harness(self) -> Harness:
        """Raises Unavailable, with the reason."""
        if self._machine.shared:
            refuse_if_unconfined()
        return Harness(self._machine.cache, find_jdk())

    def session(self) -> Session:
        harness = self.harness()
        with self._lock:
            if self._closed:
                raise Unavailable(_SHUTTING_DOWN)
            if self._session is None or self._session.harness.jar != harness.jar:
                # The last one's JVMs finish their work, and then end as any idle one does.
                self._session = Session(harness)
            return self._session

    def close(self) -> None:
        with self._lock:
            self._closed = True
            if self._session:
                self._session.close()
