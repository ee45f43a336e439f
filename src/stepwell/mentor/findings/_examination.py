"""What one judged attempt shows: the facts that signals and hints are both built from."""

import re
from dataclasses import dataclass

from stepwell.judge.judgement import CaseResult, CodeError, Judgement
from stepwell.judge.problem import Problem
from stepwell.mentor.findings.misconceptions._queries import find_query_misconceptions
from stepwell.mentor.findings.misconceptions._search import (
    Misconception,
    find_misconceptions,
    lines_in_reach,
)
from stepwell.mentor.patterns.signals import WRONG_ANSWER

_UNPARSED = ("SyntaxError", "IndentationError", "TabError")
_VERDICT_MISTAKES = {
    "too_slow": "Too slow",
    "too_much_memory": "Too much memory",
    "too_much_output": "Too much output",
}
_JUDGES_OWN = {
    "MissingReturn": "A path with no return",
    "PrintInsteadOfReturn": "Printing in place of returning",
    "WrongType": "Wrong type of result",
    "SqlError": "SQL error",
}
_EDGE_KINDS = {
    "an empty input": r"\bempty\b",
    "a zero": r"\bzero",
    "a negative number": r"\bnegative",
    "duplicates": r"\b(duplicate|repeated)",
    "a single item": r"\bsingle\b",
    "a NULL": r"\bnull",
    "a tie": r"\b(ties?|tied)\b",
}
_EMPTY_ARGUMENT = re.compile(r"""^\w+\((?:[^][()]*, )?(\[\]|\(\)|''|"")(?:, [^][()]*)?\)$""")


@dataclass(frozen=True)
class Findings:
    judgement: Judgement
    lines: list[str]
    # The simplest failing case that may be shown.
    case: CaseResult | None
    error: CodeError | None
    misconception: Misconception | None
    suspicious_line: int | None
    failed_edges: list[str]
    only_edges_fail: bool

    @property
    def parses(self) -> bool:
        return self.error is None or self.error.type not in _UNPARSED

    @property
    def mistake(self) -> str | None:
        """The kind of mistake, in words that can be counted and recognised again."""
        if self.judgement.verdict == "accepted":
            return None
        if not self.parses:
            return "Syntax error"
        if self.misconception:
            return self.misconception.name
        if self.only_edges_fail:
            return "Missed edge case"
        if self.judgement.verdict in _VERDICT_MISTAKES:
            return _VERDICT_MISTAKES[self.judgement.verdict]
        if self.error:
            return _JUDGES_OWN.get(self.error.type, self.error.type)
        return WRONG_ANSWER

    @property
    def stumbles(self) -> dict[str, str]:
        """What is worth recognising on another problem: its kind, and its wording here."""
        found = {}
        if self.misconception:
            found[self.misconception.name] = "the same slip"
        # When nothing works, the edges fail along with the rest and prove nothing.
        for edge in self.failed_edges if self.only_edges_fail else ():
            kinds = [kind for kind, sign in _EDGE_KINDS.items() if re.search(sign, edge.lower())]
            found.setdefault(kinds[0] if kinds else edge, edge)
        if self.parses and self.error and self.error.type.endswith("Error"):
            found[self.error.type] = f"the same {self.error.type}"
        return found


def examine(problem: Problem, code: str, judgement: Judgement) -> Findings:
    failed = [case for case in judgement.cases if not case.passed and case.verdict is not None]
    case = _simplest(failed, judgement)
    error = (case.error if case else None) or judgement.error
    edges = list(dict.fromkeys(each.boundary for each in failed if each.boundary))
    if not failed and case and _EMPTY_ARGUMENT.match(case.call or ""):
        edges = ["an empty input"]
    ordinary = [each.passed for each in judgement.cases if not each.boundary]
    found: list[Misconception] = []
    if judgement.verdict != "accepted":
        found = _misconceptions(problem, code, case, error)
    suspects = lines_in_reach(code, judgement.suspicious_lines, _entry(case))
    return Findings(
        judgement=judgement,
        lines=re.split(r"\r\n?|\n", code),
        case=case,
        error=error,
        misconception=found[0] if found else None,
        suspicious_line=suspects[0] if suspects else None,
        failed_edges=edges,
        only_edges_fail=bool(edges and ordinary and all(ordinary)),
    )


def _simplest(failed: list[CaseResult], judgement: Judgement) -> CaseResult | None:
    if shown := [case for case in failed if not case.hidden]:
        # An ordinary case first: while those fail, the edges are beside the point.
        return min(shown, key=lambda case: (case.boundary is not None, len(case.call or "")))
    if example := judgement.counterexample:
        return CaseResult(passed=False, **example.model_dump())
    return None


def _entry(case: CaseResult | None) -> str | None:
    """The function that the case calls."""
    return case.call.partition("(")[0] if case and case.call else None


def _misconceptions(
    problem: Problem, code: str, case: CaseResult | None, error: CodeError | None
) -> list[Misconception]:
    if problem.language == "sql":
        return find_query_misconceptions(code)
    symptoms = {error.type} if error else set()
    if (case and case.got == "None") or (error and "NoneType" in (error.detail or "")):
        symptoms.add("None")
    stopped_at = error.line if error and error.type.endswith("Error") else None
    found = find_misconceptions(code, symptoms, entry=_entry(case), error_line=stopped_at)
    if stopped_at and "None" not in symptoms:
        # What lies below the line where the program stopped is not today's cause.
        return [each for each in found if each.line <= stopped_at]
    return found
