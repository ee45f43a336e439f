"""The four rungs: a nudge, the failing input or line, the concept, an outline. Never the code."""

from stepwell.judge.judgement import CaseResult
from stepwell.judge.problem import Problem
from stepwell.mentor.findings._examination import Findings
from stepwell.mentor.hints.errors import ADVICE, Advice
from stepwell.mentor.hints.tone import OPENINGS
from stepwell.mentor.patterns.pattern import Pattern
from stepwell.mentor.wording import clipped
from stepwell.text._wording import listed

_TRACE = "Work through a case that fails by hand, then follow your code on it. Where do they part?"
_BEGIN = "Solve the first example by hand, and write down each step. Which steps repeat?"
_SUSPECT = "Failing cases run it more than passing ones do, so check it and what leads to it."
_ANY_CONCEPT = (
    "Say what each variable should hold after every step, then check that on a small input. "
    "The first step at which it does not hold is the fault."
)
_ANY_OUTLINE = (
    "Solve a small example on paper and write down the steps that you took. Settle the smallest "
    "inputs first. Turn each step into a line or two, and check the result on the examples."
)


def write_hint(
    problem: Problem,
    findings: Findings,
    level: int,
    pattern: Pattern | None,
    *,
    reminder: str | None = None,
    new_attempt: bool = False,
) -> str:
    """`new_attempt` says that no hint has yet spoken of this attempt's own fault."""
    if level == 1:
        parts = [_nudge(problem, findings)]
    elif level == 2:
        parts = [pinpoint(findings)]
    else:
        parts = [_concept(problem, findings) if level == 3 else _outline(problem)]
        if new_attempt:
            parts.append(f"As for this attempt: {pinpoint(findings)}")
    opening = OPENINGS[pattern][level - 1] if pattern else None
    return "\n\n".join(filter(None, [opening, *parts, reminder]))


def opening_nudge(problem: Problem) -> str:
    """For a student who does not know how to begin."""
    return problem.hints[0] if problem.hints else _BEGIN


def _advice(findings: Findings) -> Advice | None:
    if found := findings.misconception:
        return Advice(found.nudge, found.lesson)
    by_error = ADVICE.get(findings.error.type) if findings.error else None
    return by_error or ADVICE.get(findings.judgement.verdict)


def _nudge(problem: Problem, findings: Findings) -> str:
    if advice := _advice(findings):
        return advice.nudge
    if findings.only_edges_fail:
        return "Your ordinary cases pass. Which unusual input does your code assume never comes?"
    if findings.error:
        return "Compare your code with the statement: the name, what goes in and what comes back."
    if findings.judgement.passed == findings.judgement.total:
        return "Every listed case passes, but another input does not. What are you assuming?"
    return problem.hints[0] if problem.hints else _TRACE


def pinpoint(findings: Findings) -> str:
    """The failing input, then the line or the misconception behind it."""
    case, error, found = findings.case, findings.error, findings.misconception
    judgement = findings.judgement
    parts = []
    if case and findings.parses:
        parts.append(_failing_case(case, findings.is_program))
    elif findings.failed_edges and findings.parses:
        parts.append(f"A hidden case fails. It tests {findings.failed_edges[0]}.")
    elif not error:
        parts.append(judgement.message)
    stopped = error is not None and error.type.endswith("Error")
    if error and (not found or (stopped and error.line != found.line)):
        parts.append(f"{_quote_line(findings, error.line)} {error.explanation}".strip())
    if found:
        parts.append(f"On line {found.line}, {found.finding}")
    elif not error and (caution := judgement.caution):
        parts += [_quote_line(findings, caution.line), caution.explanation]
    elif not error and (line := findings.suspicious_line):
        parts += [_quote_line(findings, line), _SUSPECT]
    return " ".join(filter(None, parts)) or _TRACE


def _failing_case(case: CaseResult, is_program: bool) -> str:
    edge = f" ({case.boundary})" if case.boundary else ""
    if case.expected_table:
        named = "" if (case.boundary or "").lower() in (case.call or "").lower() else edge
        parts = [f"Look at the data set “{case.call}”{named}.", case.note, _differing_row(case)]
        return " ".join(filter(None, parts))
    given, wanted = _quoted(case.call, 200), _quoted(case.expected)
    call = f"{given}{edge} should give {wanted}"
    if is_program:
        call = f"With the input {given}{edge}, the output should be {wanted}"
    if case.verdict == "too_slow":
        return f"{call}, but your code does not finish."
    if (
        case.got is None
        or case.verdict not in (None, "wrong_answer")
        or case.got.startswith("no result: ")
    ):
        return f"{call}, but your code stops early."
    return f"{call}, but your code gives {_quoted(case.got)}."


def _quoted(text: str | None, length: int = 160) -> str:
    text = (text or "").rstrip().replace("`", "'")
    return f"`{clipped(text, length)}`" if text else "nothing"


def _differing_row(case: CaseResult) -> str | None:
    wanted, got = case.expected_table, case.got_table
    if not wanted or not got or wanted.more_rows or got.more_rows:
        return None
    for rows, others, fault in ((wanted, got, "is missing"), (got, wanted, "should not be there")):
        for row in rows.rows:
            if row not in others.rows:
                cells = ", ".join("NULL" if cell is None else repr(cell) for cell in row)
                return f"The row `({clipped(cells)})` {fault}."
    return None


def _quote_line(findings: Findings, line: int | None) -> str:
    if not line or line > len(findings.lines):
        return ""
    text = clipped(findings.lines[line - 1].strip().replace("`", "'"), 80)
    return f"Look at line {line}, `{text}`." if text else f"Look at line {line}."


def _concept(problem: Problem, findings: Findings) -> str:
    lessons = []
    if advice := _advice(findings):
        lessons.append(advice.lesson)
    if findings.only_edges_fail:
        lessons.append(
            "The statement allows every input that its constraints do not rule out, and here "
            f"that includes {listed(findings.failed_edges[:3])}."
        )
    if problem.concept:
        lessons.append(f"The idea behind this problem: {problem.concept}")
    return "\n\n".join(lessons) or _ANY_CONCEPT


def _outline(problem: Problem) -> str:
    return problem.hints[-1] if len(problem.hints) > 2 else _ANY_OUTLINE
