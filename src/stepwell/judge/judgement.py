"""What the judge says about a program. All of it may be shown to the student."""

import re
from typing import Literal

from pydantic import BaseModel, ConfigDict, computed_field

Verdict = Literal[
    "accepted", "wrong_answer", "error", "too_slow", "too_much_memory", "too_much_output"
]
Cell = int | float | str | None

# Any other type reads well enough as separate words.
_TITLES = {
    "BadStructure": "Broken list or tree",
    "CompileError": "Does not compile",
    "EOFError": "Read past the end of the input",
    "ExitStatus": "Stopped with an error",
    "IndexError": "Index out of range",
    "InputError": "Input read wrongly",
    "InputNotAvailable": "No keyboard here",
    "MemoryError": "Too much memory",
    "NotAvailable": "Not available here",
    "OutputFormat": "Output in the wrong form",
    "OutputLimit": "Too much output",
    "Overflow": "Number too large for its type",
    "PrintInsteadOfReturn": "Printed, not returned",
    "RecursionError": "Endless recursion",
    "SandboxError": "Unreadable result",
    "SqlError": "SQL error",
    "WrongName": "Cannot be called",
    "WrongType": "Wrong type of result",
    "ZeroDivisionError": "Division by zero",
}


class _Finding(BaseModel):
    model_config = ConfigDict(json_schema_serialization_defaults_required=True)


class CodeError(_Finding):
    """`type` is an exception's name, or one of the judge's own, such as MissingReturn."""

    type: str
    line: int | None = None
    explanation: str
    detail: str | None = None
    """The language's own words."""

    @computed_field  # type: ignore[prop-decorator]
    @property
    def title(self) -> str:
        """What a student is shown in place of `type`."""
        words = re.sub(r"(?<=[a-z])[A-Z]", lambda capital: f" {capital[0].lower()}", self.type)
        return _TITLES.get(self.type, words)


class Table(_Finding):
    name: str = ""
    columns: list[str]
    rows: list[list[Cell]]
    more_rows: int = 0


class CaseResult(_Finding):
    """A hidden case has no call, expected value, result, output or tables."""

    passed: bool
    verdict: Verdict | None = None
    """None when the case was not run."""
    call: str | None = None
    expected: str | None = None
    got: str | None = None
    boundary: str | None = None
    """The edge that the case tests, such as "the empty list". None for an ordinary case."""
    hidden: bool = False
    output: str | None = None
    error: CodeError | None = None
    note: str | None = None
    tables: list[Table] = []
    expected_table: Table | None = None
    got_table: Table | None = None

    @property
    def failed(self) -> bool:
        """A case that was not run has neither passed nor failed."""
        return self.verdict is not None and not self.passed


class Counterexample(_Finding):
    call: str
    expected: str
    got: str


class GrowthPoint(_Finding):
    size: int
    yours: int | None
    """Operations counted; None beyond the size at which the measuring stopped."""
    reference: int


class GrowthChart(_Finding):
    points: list[GrowthPoint]
    reference_growth: str | None
    slower_than_reference: bool
    summary: str


class Judgement(_Finding):
    verdict: Verdict
    passed: int
    total: int
    counterexample: Counterexample | None = None
    growth: str | None = None
    error: CodeError | None = None
    """Also set for a wrong answer with a plain cause, such as a tuple in place of a list."""
    message: str = ""
    cases: list[CaseResult] = []
    output: str | None = None
    """What the code printed outside any function."""
    suspicious_lines: list[int] = []
    growth_chart: GrowthChart | None = None
    caution: CodeError | None = None
    """A risk that the compiler saw, such as a variable that is never set. It decides no verdict."""
