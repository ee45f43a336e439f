"""What one judged attempt shows: the facts that signals and hints are both built from."""

import builtins
import re
from collections.abc import Callable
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

_Search = Callable[[str, CaseResult | None, CodeError | None], list[Misconception]]

_UNPARSED = ("SyntaxError", "IndentationError", "TabError", "CompileError")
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
_ALSO_RECURRING = ("NullPointer", "Overflow", "OutputFormat")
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
    language: str = "python"
    # It reads its input and prints its answer.
    is_program: bool = False

    @property
    def parses(self) -> bool:
        return self.error is None or self.error.type not in _UNPARSED

    @property
    def error_type(self) -> str | None:
        return self.error.type if self.error else None

    @property
    def _exception(self) -> str | None:
        """Python's own name for what went wrong, which its students meet everywhere."""
        is_pythons = self.language == "python" and hasattr(builtins, self.error_type or "")
        return self.error_type if is_pythons else None

    @property
    def mistake(self) -> str | None:
        """The kind of mistake, in words that can be counted and recognised again."""
        if self.judgement.verdict == "accepted":
            return None
        if not self.parses:
            return "Compile error" if self.error_type == "CompileError" else "Syntax error"
        if self.misconception:
            return self.misconception.name
        if self.only_edges_fail:
            return "Missed edge case"
        if self.judgement.verdict in _VERDICT_MISTAKES:
            return _VERDICT_MISTAKES[self.judgement.verdict]
        if self.error:
            return _JUDGES_OWN.get(self.error.type) or self._exception or self.error.title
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
        kind = self.error_type or ""
        if self.parses and self.error and (kind.endswith("Error") or kind in _ALSO_RECURRING):
            found[kind] = f"the same {self._exception or f'slip ({self.error.title.lower()})'}"
        return found


def examine(
    problem: Problem, code: str, judgement: Judgement, language: str | None = None
) -> Findings:
    language = language or problem.language
    failed = [case for case in judgement.cases if not case.passed and case.verdict is not None]
    case = _simplest(failed, judgement)
    error = (case.error if case else None) or judgement.error
    edges = list(dict.fromkeys(each.boundary for each in failed if each.boundary))
    if not failed and case and _EMPTY_ARGUMENT.match(case.call or ""):
        edges = ["an empty input"]
    ordinary = [each.passed for each in judgement.cases if not each.boundary]
    search = _MISCONCEPTIONS.get((language, problem.io))
    found = search(code, case, error) if search and judgement.verdict != "accepted" else []
    # Only a language that can be watched has any.
    if (suspects := judgement.suspicious_lines) and problem.io == "function":
        suspects = lines_in_reach(code, suspects, _entry(case))
    return Findings(
        judgement=judgement,
        lines=re.split(r"\r\n?|\n", code),
        case=case,
        error=error,
        misconception=found[0] if found else None,
        suspicious_line=suspects[0] if suspects else None,
        failed_edges=edges,
        only_edges_fail=bool(edges and ordinary and all(ordinary)),
        language=language,
        is_program=problem.io == "stdin",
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


def _in_python(code: str, case: CaseResult | None, error: CodeError | None) -> list[Misconception]:
    symptoms = {error.type} if error else set()
    if (case and case.got == "None") or (error and "NoneType" in (error.detail or "")):
        symptoms.add("None")
    stopped_at = error.line if error and error.type.endswith("Error") else None
    found = find_misconceptions(code, symptoms, entry=_entry(case), error_line=stopped_at)
    if stopped_at and "None" not in symptoms:
        # What lies below the line where the program stopped is not today's cause.
        return [each for each in found if each.line <= stopped_at]
    return found


_MISCONCEPTIONS: dict[tuple[str, str], _Search] = {
    ("python", "function"): _in_python,
    ("sql", "function"): lambda code, _case, _error: find_query_misconceptions(code),
}
