"""A submission, as the worker is given it and as its replies are read."""

import json
from collections.abc import Sequence
from typing import Any

from pydantic import TypeAdapter, ValidationError

from stepwell import limits
from stepwell.judge._language import Input, Ran, Rejected
from stepwell.judge._signature import Function, Type
from stepwell.judge.languages.javascript._failures import UNREADABLE, Failures
from stepwell.judge.languages.javascript._reports import KEPT_OUTPUT_CHARS, Header
from stepwell.judge.languages.javascript._results import Results
from stepwell.judge.languages.javascript._runtime import Runtime
from stepwell.judge.languages.javascript._source import Source
from stepwell.judge.languages.javascript._starter import entry_names, method_names
from stepwell.judge.problem import Problem

_Outcome = tuple[str, int, str, int]
_OUTCOMES = TypeAdapter(list[_Outcome])
_NO_HEADER = Header()


class Program:
    """Making one checks that the code parses, loads, and has what the problem calls."""

    def __init__(self, runtime: Runtime, problem: Problem, code: str) -> None:
        self._runtime = runtime
        self._signature = None if problem.io == "stdin" else problem.typed
        source = Source(code)
        self._results = Results(source, self._signature)
        self._failures = Failures(source, self._results)
        self._sources = self._wrapped(source.as_script())
        (loaded,) = self._ask([], allowance=0, limits_hit=0, keep_output=True)
        if fault := self._read(loaded, "").fault:
            raise Rejected(fault.error, fault.verdict)
        if error := self._results.missing_method():
            raise Rejected(error)

    def run(
        self, inputs: Sequence[Input], *, allowance: int, limits_hit: int, keep_output: bool
    ) -> list[Ran]:
        loaded, *outcomes = self._ask(inputs, allowance, limits_hit, keep_output)
        runs = []
        for outcome, given in zip(outcomes or [loaded], inputs, strict=False):
            runs.append(ran := self._read(outcome, given.text))
            limits_hit -= bool(ran.fault and ran.fault.verdict != "error")
            if ran.fault and (limits_hit <= 0 or not keep_output):
                break
        return runs

    def _wrapped(self, script: str) -> list[str]:
        """In a function, as Node runs a file. A program may use `await` outside any other."""
        if not self._signature:
            return [f"({kind} () {{\n{script}\n}})" for kind in ("function", "async function")]
        found = ", ".join(
            f'{name}: typeof {name} === "undefined" ? undefined : {name}'
            for name in (*entry_names(self._signature), "Solution")
        )
        return [f"(function () {{\n{script}\n;return {{ {found} }}; }})"]

    def _ask(
        self, inputs: Sequence[Input], allowance: int, limits_hit: int, keep_output: bool
    ) -> list[_Outcome]:
        description: dict[str, Any] = {
            "keepOutput": keep_output,
            "keptOutput": KEPT_OUTPUT_CHARS,
            "outputLimit": limits.SANDBOX_OUTPUT_BYTES,
            "answerLimit": limits.SANDBOX_ANSWER_BYTES,
        }
        if signature := self._signature:
            description["entry"] = _described(signature.entry, entry_names(signature))
            description["methods"] = [_described(m, method_names(m)) for m in signature.methods]
        job = {
            "sources": self._sources,
            "description": json.dumps(description),
            "reads_stdin": not signature,
            "inputs": inputs,
            "allowance": allowance,
            "limits_hit": limits_hit,
            "stops_at_fault": not keep_output,
        }
        try:
            outcomes = _OUTCOMES.validate_python(self._runtime.run(job))
        except ValidationError:
            outcomes = []
        return outcomes[: len(inputs) + 1] or [("", 0, "crashed", 0)]

    def _read(self, outcome: _Outcome, given: str) -> Ran:
        reply, work, ended, depth = outcome
        first, _, answer = reply.partition("\n")
        try:
            header = _header(first) if first else _NO_HEADER
        except (ValueError, RecursionError):
            return Ran(work=work, fault=UNREADABLE)
        if ended:
            fault = self._failures.explain(ended, header.fault, depth, given)
            return Ran(work=work, output=header.output, fault=fault)
        return Ran(answer, work, header.output, remark=self._results.remark(header.oddity, answer))


def _header(text: str) -> Header:
    # JavaScript can print half of a character, which could not be stored.
    mended = json.dumps(json.loads(text), ensure_ascii=False)
    return Header.model_validate_json(mended.encode(errors="replace"))


def _described(function: Function, names: list[str]) -> dict[str, object]:
    takes = Type("tuple", tuple(each.type for each in function.parameters))
    gives = _listed(function.returns)
    return {"name": function.name, "names": names, "takes": _listed(takes), "gives": gives}


def _listed(type: Type) -> list[object]:
    return [type.kind, *map(_listed, type.of)]
