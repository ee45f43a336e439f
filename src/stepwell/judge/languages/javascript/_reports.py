"""What the harness says of a run. A student's code can forge it, so it is checked and capped."""

import re

from pydantic import BaseModel, Field

KEPT_OUTPUT_CHARS = 4_000
# The code is wrapped in a function, whose first line comes before the student's.
_FRAME = re.compile(r"solution\.js:(\d{1,6})")


class Report(BaseModel):
    kind: str = Field("", max_length=40)
    name: str = Field("", max_length=200)
    message: str = Field("", max_length=400)
    stack: str = Field("", max_length=8_000)
    inside: bool = False
    """The value of the wrong type is a part of the result."""
    read_input: bool = False

    def lines(self, last: int) -> list[int]:
        """The student's own, innermost first."""
        return [min(max(int(number) - 1, 1), last) for number in _FRAME.findall(self.stack)]


class Header(BaseModel):
    fault: Report = Report()
    oddity: Report | None = None
    output: str = Field("", max_length=KEPT_OUTPUT_CHARS)
