"""An upload is sent twice: once to see what it would do, and again to have that done."""

from collections.abc import Iterator
from contextlib import contextmanager

from pydantic import BaseModel, Field

from stepwell import limits
from stepwell.college.sheets._headings import Holds
from stepwell.college.sheets._table import Column, Line
from stepwell.errors import BadInput
from stepwell.text._wording import counted


class SheetOptions(BaseModel):
    apply: bool = Field(False, description="Without it, nothing is stored.")
    columns: dict[str, Holds | None] = Field({}, description="By heading, to overrule a guess.")
    leave_out_doubtful: bool = Field(False, description="Apply the rest, though a row is doubtful.")


class Doubt(BaseModel):
    where: str
    why: str


class SheetPreview(BaseModel):
    columns: list[Column]
    notes: list[str]
    doubts: list[Doubt]
    problem: str | None = Field(None, description="Why none of it can be applied.")
    summary: list[str] = []
    headings: list[str] = []
    rows: list[list[str]] = []
    applied: bool = False

    def may_apply(self, options: SheetOptions) -> bool:
        """Refuses an order to apply what was not all understood."""
        if options.apply and self.problem:
            raise BadInput(f"{self.problem} Nothing was changed.")
        if options.apply and self.doubts and not options.leave_out_doubtful:
            first, rows = self.doubts[0], counted(len(self.doubts), "doubtful row")
            raise BadInput(f"Nothing was changed: it has {rows}. {first.where}: {first.why}")
        return options.apply


@contextmanager
def doubting(line: Line, doubts: list[Doubt]) -> Iterator[None]:
    """A refusal inside the block becomes a doubt about that line."""
    try:
        yield
    except BadInput as error:
        doubts.append(Doubt(where=line.where, why=str(error)))


def check_line(line: Line) -> None:
    if line.fault:
        raise BadInput(line.fault)
    for kind, cell in line.cells.items():
        if len(cell) > limits.SHORT_TEXT_CHARS:
            heading = line.headings.get(kind, kind)
            raise BadInput(f"{heading} is over {limits.SHORT_TEXT_CHARS} characters.")
