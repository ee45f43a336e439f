"""What the JVMs send. It is untrusted, so every part has a type and a cap."""

from typing import Annotated, Literal, Self

from pydantic import BaseModel, Field, model_validator

from stepwell import limits

KEPT_OUTPUT_CHARS = 4_000

_Words = Annotated[str, Field(max_length=1_000)]
_Line = Annotated[int, Field(ge=0, le=limits.CODE_BYTES + 1)]


class Complaint(BaseModel):
    """javac's first error. `code` is its key, which changes less often than its words."""

    code: _Words
    message: _Words
    line: _Line


class Refusal(BaseModel):
    reason: Literal["member", "native", "finalize", "package", "size", "unknown"]
    owner: str
    member: str
    line: _Line


class Compiled(BaseModel):
    complaint: Complaint | None = None
    refusal: Refusal | None = None
    classes: dict[str, str] = {}
    stateless: bool = False


class Mismatch(BaseModel):
    wanted: _Words
    found: _Words


class Loaded(BaseModel):
    mismatch: Mismatch | None = None


class Failure(BaseModel):
    kind: Literal["thrown", "budget", "output", "answer", "exit", "cycle", "type", "narrow", "char"]
    name: _Words
    message: _Words
    inside: _Words
    """The library's method that the student's code had called, if it was thrown in there."""
    lines: list[_Line] = Field(max_length=100)
    """Of the student's calls, the innermost first."""
    loop: _Line


class Outcome(BaseModel):
    answer: str | None = Field(None, max_length=limits.SANDBOX_ANSWER_BYTES + 1)
    failure: Failure | None = None
    overflow: tuple[_Words, _Line] | None = None
    output: str = Field(max_length=limits.SANDBOX_OUTPUT_BYTES)
    work: int = Field(ge=0)

    @model_validator(mode="after")
    def _ends_one_way(self) -> Self:
        if (self.answer is None) == (self.failure is None):
            raise ValueError("an outcome is an answer or a failure")
        return self


class Outcomes(BaseModel):
    outcomes: list[Outcome] = Field(min_length=1)
