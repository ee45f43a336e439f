"""Inside a worker: runs a program on each input, from a copy of the memory that loading it left."""

import json
import struct
from collections.abc import Callable
from contextlib import closing
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

from stepwell import limits
from stepwell.judge.languages.javascript._instance import (
    SCRATCH,
    STACK_BYTES,
    Instance,
    QuickJS,
    Trapped,
)

_HARNESS = ("inspect", "values", "builtins", "events", "node", "main")
_CALLED = ("load", "prepare", "call", "tick")
_REPORTS = ("report", "reportOutput", "reportThrown", "reportStopped")

# A value is 64 bits, of which the upper half is its tag.
_UNDEFINED, _EXCEPTION = 3 << 32, 6 << 32

_PARSE_BUDGET = 10**9
_LOAD_BUDGET = 5 * 10**9
_HARNESS_BUDGET = 10**10
# After a trap the heap may be in any state, so the report gets little.
_REPORT_BUDGET = 10**8
# Most values are freed by their reference count. Looking for cycles early only makes work uneven.
_FIRST_COLLECTION_BYTES = 48 * limits.MB
_STACK_MARGIN = limits.MB
_OUT_OF_MEMORY = '{"fault":{"kind":"memory"'


class Outcome(NamedTuple):
    reply: str = ""
    work: int = 0
    ended: str = ""
    """Empty, or "syntax", "unparsed", "thrown", "memory", "reply" or the name of a trap."""
    depth: int = 0
    """The bytes of stack that were in use when it was stopped."""


class _Thrown(Exception):
    """Its argument is the value that was thrown."""


class Runner:
    readable: tuple[str, ...] = ()
    writable: tuple[str, ...] = ()

    def __init__(self, stack_bytes: int, compiled: str) -> None:
        self._quickjs = QuickJS(compiled, stack_bytes)
        with closing(Instance(self._quickjs)) as self._js:
            self._start_harness()
            self._blank = self._js.snapshot()

    def run(self, job: dict[str, Any]) -> list[Outcome]:
        """The outcome of loading the program, and then of each input that was reached."""
        with closing(Instance(self._quickjs)) as self._js:
            self._js.restore(self._blank)
            self._js.shifted_at = self._shifted_at
            outcomes = [self._load(job["sources"], job["description"])]
            if not outcomes[0].ended:
                outcomes += self._run_inputs(job)
        return outcomes

    def _start_harness(self) -> None:
        js = self._js
        js.lay_out()
        js.call("qjs_init")
        self._context = js.address("qjs_get_context_ptr")
        runtime = js.address("qjs_get_runtime_ptr")
        js.call("JS_UpdateStackTop", runtime)
        js.call("JS_SetMaxStackSize", runtime, STACK_BYTES - _STACK_MARGIN)
        js.call("JS_SetGCThreshold", runtime, _FIRST_COLLECTION_BYTES)
        folder = Path(__file__).parent / "harness"
        parts = "".join((folder / f"{name}.js").read_text(encoding="utf-8") for name in _HARNESS)
        make = self._evaluate(f'(function (halt) {{ "use strict";\n{parts}}})', "harness")
        halt = js.number_at(js.address("qjs_new_host_function", *self._put("halt"), 0), "<q")
        harness = self._checked(
            js.call("JS_Call", self._context, make, _UNDEFINED, *self._pass(halt))
        )
        self._harness = {
            name: js.call("JS_GetPropertyStr", self._context, harness, self._put(name)[0])
            for name in (*_CALLED, *_REPORTS, "shifted")
        }
        shifted = self._harness["shifted"]
        self._shifted_at = js.address("JS_GetArrayBuffer", self._context, SCRATCH, shifted)
        js.call("qjs_set_interrupt_handler", 1)
        js.call("qjs_set_promise_rejection_handler", 1)

    def _load(self, sources: list[str], description: str) -> Outcome:
        """Of the forms of the program, the first that parses is used."""
        program = 0

        def parse(source: str) -> None:
            nonlocal program
            program = self._evaluate(source, "solution.js")

        for source in sources:
            parsed = self._attempt(partial(parse, source), _PARSE_BUDGET)
            if not parsed.ended:
                load = partial(self._load_parsed, program, description)
                return self._attempt(load, _LOAD_BUDGET)
            if parsed.ended != "thrown":
                return parsed._replace(ended="unparsed")
        return parsed._replace(ended="syntax")

    def _load_parsed(self, program: int, description: str) -> None:
        self._ask("load", program, self._string(*self._put(description)))

    def _run_inputs(self, job: dict[str, Any]) -> list[Outcome]:
        loaded = self._js.snapshot()
        outcomes: list[Outcome] = []
        allowance, limits_hit, room = (
            job["allowance"],
            job["limits_hit"],
            limits.SANDBOX_REPLY_BYTES,
        )
        for text, budget in job["inputs"]:
            self._js.restore(loaded)
            outcome = self._run_one(text, budget, job["reads_stdin"])
            size = len(json.dumps(outcome.reply))
            if size > 3 * limits.SANDBOX_REPLY_BYTES // 2:
                outcome = outcome._replace(reply="", ended="reply")
            outcomes.append(outcome)
            allowance -= outcome.work
            room -= size
            limits_hit -= outcome.ended in ("fuel", "memory", "reply")
            if min(allowance, room, limits_hit) <= 0 or (outcome.ended and job["stops_at_fault"]):
                break
        return outcomes

    def _run_one(self, text: str, budget: int, reads_stdin: bool) -> Outcome:
        js = self._js

        def prepare() -> None:
            placed = self._put(text)
            given = [self._string(*placed)]
            if reads_stdin:
                given.append(js.call("JS_NewArrayBufferCopy", self._context, *placed))
            self._ask("prepare", *map(self._checked, given))

        def call() -> None:
            self._ask("call")
            if reads_stdin:
                self._checked(js.call("settle", self._context, self._harness["tick"]))
                if js.unhandled:
                    raise _Thrown(next(iter(js.unhandled.values())))

        if (prepared := self._attempt(prepare, _HARNESS_BUDGET)).ended:
            return prepared._replace(work=0)
        called = self._attempt(call, budget)
        if called.ended == "halted" and not called.reply.startswith('{"fault"'):
            # The program called process.exit(0).
            return called._replace(ended="")
        if called.ended:
            return called
        reported = self._attempt(lambda: self._report("report"), _HARNESS_BUDGET)
        return reported._replace(work=called.work)

    def _attempt(self, action: Callable[[], str | None], budget: int) -> Outcome:
        js = self._js
        js.allow(budget)
        try:
            reply = action() or ""
            work = js.work()
            if work <= budget:
                return Outcome(reply, work)
            ended, report = "fuel", partial(self._report, "reportOutput")
        except _Thrown as thrown:
            work = js.work()
            ended, report = "thrown", partial(self._report, "reportThrown", *thrown.args)
        except Trapped as trap:
            work = js.work()
            ended, report = str(trap), partial(self._report, "reportStopped")
        if work > budget:
            ended = "fuel"
        depth = js.depth or js.stack_in_use()
        js.allow(_REPORT_BUDGET)
        try:
            reply = report()
        except (_Thrown, Trapped):
            reply = ""
        # With no room even for an error, QuickJS throws null. Nor may there be room for a report.
        if ended == "thrown" and (not reply or reply.startswith(_OUT_OF_MEMORY)):
            ended = "memory"
        return Outcome(reply, min(work, budget), ended, depth)

    def _report(self, name: str, *values: int) -> str:
        js = self._js
        at = js.address("JS_ToCStringLen2", self._context, SCRATCH, self._ask(name, *values), 0)
        size = js.number_at(SCRATCH, "<I")
        if not at:
            raise Trapped("memory")
        if size > limits.SANDBOX_REPLY_BYTES:
            raise Trapped("reply")
        return js.read(at, size).decode(errors="replace")

    def _ask(self, name: str, *values: int) -> int:
        given = self._pass(*values) if values else (0, 0)
        function = self._harness[name]
        return self._checked(self._js.call("JS_Call", self._context, function, _UNDEFINED, *given))

    def _pass(self, *values: int) -> tuple[int, int]:
        self._js.write(SCRATCH, struct.pack(f"<{len(values)}q", *values))
        return len(values), SCRATCH

    def _evaluate(self, source: str, file: str) -> int:
        name = self._put(file)[0]
        return self._checked(self._js.call("JS_Eval", self._context, *self._put(source), name, 0))

    def _string(self, at: int, size: int) -> int:
        return self._js.call("JS_NewStringLen", self._context, at, size)

    def _put(self, text: str) -> tuple[int, int]:
        data = text.encode(errors="replace")
        at = self._js.address("malloc", len(data) + 1)
        if not at:
            raise Trapped("memory")
        self._js.write(at, data + b"\0")
        return at, len(data)

    def _checked(self, value: int) -> int:
        if value == _EXCEPTION:
            raise _Thrown(self._js.call("JS_GetException", self._context))
        return value


def start(stack_bytes: int, compiled: str) -> Runner:
    return Runner(stack_bytes, compiled)
