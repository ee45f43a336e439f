"""A company's list of who went through a round."""

import re
from dataclasses import dataclass
from typing import Literal

from stepwell.college.sheets._cells import is_empty, pay_in, roll_key
from stepwell.college.sheets._headings import IDENTITY
from stepwell.college.sheets._preview import SheetPreview, check_line, doubting
from stepwell.college.sheets._roster import name_in
from stepwell.college.sheets._table import Chosen, Line, read_table
from stepwell.errors import BadInput
from stepwell.student.account.roster import username_in

Outcome = Literal["through", "out", "absent", "waiting"]
OUTCOMES: dict[Outcome, str] = {
    "through": "Through",
    "out": "Not selected",
    "absent": "Absent",
    "waiting": "On hold",
}
_GOOD = r"(?:select|short ?list|qualifi|clear|pass|offer|plac|hir)(?:ed)?|through"
_WORDS: dict[Outcome, str] = {
    "through": rf"(?:{_GOOD})(?: (?:for|to) .*)?|y|yes|true|1|✓",
    "out": rf"(?:not|dis|un) ?(?:{_GOOD})|reject(?:ed)?|fail(?:ed)?|eliminated|out|n|no|false|0",
    "absent": r"ab|absent|no show|(?:did )?not (?:attend|appear)(?:ed)?",
    "waiting": r"(?:on )?hold|wait ?list(?:ed)?|waiting(?: list)?|pending",
}


@dataclass(frozen=True)
class Result:
    line: Line
    keys: list[str]
    name: str
    outcome: Outcome
    pay: float | None


def read_results(data: bytes, chosen: Chosen, pay_unit: str) -> tuple[list[Result], SheetPreview]:
    """With no column for the result, it is a shortlist."""
    table = read_table(data, (*IDENTITY, "last_name", "result", "pay"), chosen)
    preview = SheetPreview(columns=list(table.columns.values()), notes=table.notes, doubts=[])
    if not table.has(*IDENTITY):
        preview.problem = "No column says who the student is. Choose one."
        return [], preview
    if not table.has("result"):
        preview.notes.append("No column holds a result, so everyone who is listed goes through.")
    results = []
    for line in table.lines:
        with doubting(line, preview.doubts):
            results.append(_result(line, pay_unit))
    return results, preview


def _result(line: Line, pay_unit: str) -> Result:
    check_line(line)
    cells = {kind: cell for kind, cell in line.cells.items() if not is_empty(cell)}
    ids = [username_in(cells[kind], line.headings[kind]) for kind in IDENTITY[:3] if kind in cells]
    pay = pay_in(cells["pay"], line.headings["pay"], pay_unit) if "pay" in cells else None
    outcome = (
        _outcome(line.cells["result"], line.headings["result"])
        if "result" in line.cells
        else "through"
    )
    return Result(line, list(map(roll_key, ids)), name_in(line), outcome, pay)


def _outcome(cell: str, heading: str) -> Outcome:
    said = " ".join(re.findall(r"[^\W_]+|✓", cell.lower()))
    for outcome, words in _WORDS.items():
        if re.fullmatch(words, said):
            return outcome
    raise BadInput(f"{heading} is “{cell}”. Write Selected, Not selected, Absent or On hold.")
