"""A compiled solution, which the running workers are given inputs for."""

import base64
import uuid
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from pydantic import TypeAdapter, ValidationError

from stepwell import limits
from stepwell.judge._language import Input, Ran
from stepwell.judge.judgement import CodeError
from stepwell.judge.languages.clang._faults import NO_FILES, explain_fault
from stepwell.judge.languages.clang._lines import Lines
from stepwell.judge.languages.clang._report import Report
from stepwell.judge.languages.clang._source import Source
from stepwell.judge.languages.clang._toolchain import Toolchain
from stepwell.judge.sandbox.pool import out_of_time
from stepwell.workers._process import WorkerTimedOut

MACHINE_CODE = "program.cwasm"

_REPORTS = TypeAdapter(list[Report])


class Program:
    def __init__(
        self,
        toolchain: Toolchain,
        scratch: Path,
        source: Source,
        caution: CodeError | None,
        *,
        reads_input: bool,
    ) -> None:
        self.caution = caution
        self._toolchain, self._scratch, self._source = toolchain, scratch, source
        self._about = {
            "program": uuid.uuid4().hex,
            "reads_input": reads_input,
            "catches": "catch" in source.words,
        }
        self._lines = Lines(toolchain.tools, scratch)

    def run(
        self, inputs: Sequence[Input], *, allowance: int, limits_hit: int, keep_output: bool
    ) -> list[Ran]:
        job = self._about | {
            "inputs": inputs,
            "allowance": allowance,
            "limits_hit": limits_hit,
            "keep_output": keep_output,
        }
        try:
            reports = _REPORTS.validate_python(self._ask(job))
        except ValidationError:
            reports = [Report("garbled")]
        self._lines.look_up(at for report in reports if not report.line for at in report.frames)
        return [self._ran(report) for report in reports]

    def _ask(self, job: dict[str, Any]) -> Any:
        runners = self._toolchain.runners
        try:
            if (reply := runners.run(job)) is not None:
                return reply
            code = base64.b64encode((self._scratch / MACHINE_CODE).read_bytes()).decode()
            return runners.run(job | {"code": code})
        except WorkerTimedOut:
            raise out_of_time(limits.SANDBOX_SECONDS) from None

    def _ran(self, report: Report) -> Ran:
        if report.ending is None:
            remark = CodeError(type="NotAvailable", explanation=NO_FILES)
            wanted = report.wanted_file and not report.answer.strip()
            return Ran(report.answer, report.work, report.printed, None, remark if wanted else None)
        calls = (line for at in report.frames for line in self._lines.of(at))
        lines = [line for line in (report.line, *calls) if 0 < line <= len(self._source.lines)]
        return Ran(None, report.work, report.printed, explain_fault(report, self._source, lines))
