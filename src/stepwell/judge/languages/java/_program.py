"""A submission, loaded into its own JVM."""

import re
from collections.abc import Sequence
from typing import TypeVar

from pydantic import BaseModel, ValidationError

from stepwell import limits
from stepwell.errors import Unavailable
from stepwell.judge._language import Input, Ran, Rejected
from stepwell.judge._signature import Signature, Type
from stepwell.judge.languages.java._faults import UNREADABLE, explain_failure, explain_overflow
from stepwell.judge.languages.java._jvm import Jvm
from stepwell.judge.languages.java._refusals import explain_mismatch
from stepwell.judge.languages.java._replies import (
    KEPT_OUTPUT_CHARS,
    Compiled,
    Loaded,
    Outcome,
    Outcomes,
)
from stepwell.workers._process import WorkerFailed, WorkerTimedOut

RUN_SECONDS: float = limits.SANDBOX_SECONDS

# Inputs that wait their turn take up the student's heap.
_REQUEST_CHARS = 2 * limits.MB
# Escaping can make this, and the answer that passes it, six times as long. A frame holds that.
_REPLY_CHARS = limits.SANDBOX_REPLY_BYTES // 5
_LARGEST_FUEL = 2**62
_HARNESS_FRAME = re.compile(
    r"^\tat (stepwell\.|java\.base/(\w+\.\w+\.reflect|java\.lang\.Thread)\.).*\n?", re.MULTILINE
)

Reply = TypeVar("Reply", bound=BaseModel)


class Program:
    def __init__(
        self, jvm: Jvm, compiled: Compiled, signature: Signature | None, code: str
    ) -> None:
        """Raises Rejected if the code lacks what is to be called."""
        self._jvm, self._signature, self._code = jvm, signature, code
        setup = {
            "classes": compiled.classes,
            "stateless": compiled.stateless,
            "signature": signature and _as_sent(signature),
            "answer_bytes": limits.SANDBOX_ANSWER_BYTES,
            "output_bytes": limits.SANDBOX_OUTPUT_BYTES,
            "kept_bytes": 4 * KEPT_OUTPUT_CHARS,
            "reply_chars": _REPLY_CHARS,
        }
        loaded = self._ask(setup, Loaded)
        if loaded is None:
            raise Rejected(UNREADABLE.error)
        if loaded.mismatch:
            raise Rejected(explain_mismatch(loaded.mismatch, signature, code))

    def run(
        self, inputs: Sequence[Input], *, allowance: int, limits_hit: int, keep_output: bool
    ) -> list[Ran]:
        sent: list[tuple[str, int]] = []
        room = _REQUEST_CHARS
        for text, budget in inputs:
            room -= len(text)
            if sent and room < 0:
                break
            sent.append((text, min(budget, _LARGEST_FUEL)))
        if not sent:
            return []
        job = {
            "inputs": sent,
            "allowance": min(allowance, _LARGEST_FUEL),
            "limits_hit": limits_hit,
            "keep_output": keep_output,
        }
        reply = self._ask(job, Outcomes)
        if reply is None or len(reply.outcomes) > len(sent):
            return [Ran(fault=UNREADABLE)]
        return [self._ran(outcome) for outcome in reply.outcomes]

    def _ran(self, outcome: Outcome) -> Ran:
        failure, is_program = outcome.failure, self._signature is None
        return Ran(
            answer=outcome.answer,
            work=outcome.work,
            output=_HARNESS_FRAME.sub("", outcome.output)[:KEPT_OUTPUT_CHARS],
            fault=explain_failure(failure, self._code, is_program) if failure else None,
            remark=explain_overflow(*outcome.overflow) if outcome.overflow else None,
        )

    def _ask(self, job: object, kind: type[Reply]) -> Reply | None:
        try:
            return kind.model_validate(self._jvm.ask(job, RUN_SECONDS))
        except ValidationError:
            return None
        except WorkerTimedOut:
            # The clock depends on the machine's load, so it never decides a verdict.
            raise Unavailable(
                f"The run was stopped after {RUN_SECONDS:g} seconds, with no verdict. Look for a "
                "loop that never ends, or a very costly call to the library, then try again."
            ) from None
        except WorkerFailed:
            raise Unavailable("Java stopped while running this code. Try again.") from None


def _as_sent(signature: Signature) -> list[list[object]]:
    return [
        [each.name, _shape(each.returns), *(_shape(p.type) for p in each.parameters)]
        for each in (signature.entry, *signature.methods)
    ]


def _shape(type: Type) -> list[object]:
    return [type.kind, *map(_shape, type.of)]
