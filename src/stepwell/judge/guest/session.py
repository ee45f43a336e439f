"""What the host can ask of one sandbox instance. Each action takes text and gives a dict."""

import builtins
import gc
import json
import random
import sys
from collections.abc import Callable
from functools import partial
from typing import Any

from ._replay import Replay
from .environment import Output, print_only_to_files
from .program import Program, defined_names
from .tracing import STUDENT_FILE, Trace
from .values import describe, pack, unpack

Reply = dict[str, Any]

_SHOWN_OUTPUT_CHARS = 4_000


class Session:
    def __init__(self) -> None:
        self._output = Output()
        self._setup: dict[str, Any] = {}
        self._program: Program
        self._pending: Callable[[], Any]
        self._kept: Any = None

    def load(self, payload: str) -> Reply:
        """Compile the program and run it once from the top."""
        self._setup = json.loads(payload)
        if self._setup["output_limit"] is None and not self._setup.get("printed_limit"):
            # Debugging prints must not count as the algorithm's work.
            vars(builtins)["print"] = print_only_to_files

        def start() -> Reply:
            self._program = Program(self._setup)
            return {"names": defined_names(self._program.start())}

        return self._attempt(start)

    def compile(self, call: str) -> Reply:
        """A case's call as a parcel, so that it is not parsed again for every submission."""
        return self._attempt(lambda: {"parcel": pack(compile(call.strip(), "<call>", "eval"))})

    def evaluate(self, parcel: str) -> Reply:
        return self._attempt(lambda: self._describe(self._program.evaluate(unpack(parcel))))

    def apply(self, parcels: str) -> Reply:
        """Call the function on each parcel of arguments, up to the first that raises."""
        program, replies = self._program, []

        def call() -> Reply:
            return self._describe(program.flatten(program.bind(program.start(), arguments)()))

        for parcel in parcels.split():
            arguments = unpack(parcel)
            replies.append(self._attempt(call))
            if "error" in replies[-1]:
                break
        return {"each": replies}

    def prepare(self, parcel: str) -> Reply:
        """Set up the call that `measure` makes."""

        def bind() -> Reply:
            self._kept = None
            self._pending = self._program.bind(self._program.start(), unpack(parcel))
            return {}

        gc.disable()
        return self._attempt(bind)

    def measure(self, _: str) -> Reply:
        try:
            # The result is kept, so that freeing it is not counted.
            self._kept = self._pending()
        except BaseException as error:
            return {"error": _report(error)}
        return {}

    def answer(self, _: str) -> Reply:
        """What the call that `measure` made gave."""
        return self._attempt(lambda: self._describe(self._program.flatten(self._kept)))

    def replay(self, payload: str) -> Reply:
        most, parcel = payload.split()
        program, call = self._program, unpack(parcel)
        replay = Replay(int(most), whole_program=bool(program.printed_limit))

        def record() -> Reply:
            with replay:
                if program.printed_limit:
                    program.bind(program.start(), call)()
                else:
                    program.evaluate(call)
            return {}

        return self._attempt(record) | {"moments": replay.moments}

    def as_json(self, parcels: str) -> Reply:
        """The arguments in each parcel or compiled call, for a language that is not Python."""

        def convert(parcel: str) -> Reply:
            return {"parcel": json.dumps(self._arguments_in(parcel), separators=(",", ":"))}

        return {"each": [self._attempt(partial(convert, each)) for each in parcels.split()]}

    def generate(self, payload: str) -> Reply:
        """With inputs.py loaded: one tuple of arguments."""
        request = json.loads(payload)

        def make() -> Reply:
            namespace = self._kept = self._kept or self._program.start()
            worst = request["worst"] and "worst_case" in namespace
            generator = namespace["worst_case" if worst else "generate"]
            arguments = generator(random.Random(request["seed"]), request["size"])
            text = arguments if request.get("text") else None
            if request.get("text") and not isinstance(text, str):
                raise TypeError("a generator must return the input as one string")
            arguments = arguments if text is None else (text,)
            if not isinstance(arguments, tuple | list):
                raise TypeError("a generator must return a tuple of arguments")
            parcel = pack(tuple(arguments))
            if len(parcel) > request["limit"]:
                return {}
            shown = (
                ", ".join(map(repr, arguments))[: request.get("shown")] if text is None else text
            )
            return {"parcel": parcel, "shown": shown}

        return self._attempt(make)

    def check(self, payload: str) -> Reply:
        """`rule`, on the texts of a call and two answers. The host has vetted the literals."""
        call, *answers = json.loads(payload)
        names = {"inf": float("inf"), "nan": float("nan")}
        values = tuple(eval(answer.strip(), names) for answer in answers)
        return self.rule(f"{self.compile(call)['parcel']} {pack(values)}")

    def rule(self, parcels: str) -> Reply:
        """With checker.py loaded: whether an answer is right, given the input and both answers."""
        given, answers = parcels.split()

        def ask() -> Reply:
            arguments = self._arguments_in(given)
            # A program has no function, and its one argument is its input.
            subject = arguments if self._program.function else arguments[0]
            return {"value": repr(bool(self._program.start()["check"](subject, *unpack(answers))))}

        return self._attempt(ask)

    def _arguments_in(self, parcel: str) -> Any:
        """A parcel holds them as they are, or in a compiled call."""
        held = unpack(parcel)
        if isinstance(held, tuple):
            return held
        names = self._program.start() | {"inf": float("inf"), "nan": float("nan")}
        return eval(held, names | {self._program.function: lambda *given: given})

    def _describe(self, value: Any) -> Reply:
        return describe(value, self._setup["value_limit"])

    def _attempt(self, work: Callable[[], Reply]) -> Reply:
        output = sys.stdout = sys.stderr = self._output
        output.start(self._setup["output_limit"])
        trace = Trace(self._setup["trace_steps"]) if self._setup["trace_steps"] else None
        try:
            if trace:
                with trace:
                    reply = work()
            else:
                reply = work()
        except BaseException as error:
            reply = {"error": _report(error)}
        if output.parts:
            printed = "".join(output.parts)
            cut = len(printed) > _SHOWN_OUTPUT_CHARS
            reply["output"] = printed[:_SHOWN_OUTPUT_CHARS] + ("\n…" if cut else "")
            reply["flooded"] = output.flooded
        if trace:
            reply["trace"] = trace.report()
        return reply


def _report(error: BaseException) -> Reply:
    report: Reply = {"type": type(error).__name__}
    if isinstance(error, SyntaxError) and error.filename in (STUDENT_FILE, None):
        return report | {"message": error.msg, "line": error.lineno, "column": error.offset}
    entry, frame = error.__traceback__, None
    while entry is not None:
        if entry.tb_frame.f_code.co_filename == STUDENT_FILE:
            frame, innermost = entry.tb_frame, entry
        entry = entry.tb_next
    if frame is not None:
        report["line"] = innermost.tb_lineno
    if isinstance(error, NameError) and frame is not None:
        report["names"] = [*frame.f_code.co_varnames, *frame.f_globals][:200]
    try:
        report["message"] = str(error)[:300]
    except BaseException:
        report["message"] = ""
    return report
