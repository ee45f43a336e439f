"""Sentences that several kinds of judging share."""

from stepwell.judge.judgement import Judgement

_SHOWN_CHARS = 2_000


def clip(text: str) -> str:
    return text if len(text) <= _SHOWN_CHARS else text[:_SHOWN_CHARS] + "…"


def counted(number: int, noun: str) -> str:
    return f"{number} {noun}{'' if number == 1 else 's'}"


def line_of(code: str, line: int | None) -> str:
    lines = code.split("\n")
    return lines[line - 1] if line and line <= len(lines) else ""


def headline(judgement: Judgement, noun: str) -> str:
    passed, total = judgement.passed, judgement.total
    if noun == "input":
        return f"Your code {'gives' if passed else 'does not give'} the right answer on this input."
    if passed == total and judgement.counterexample:
        return f"Every listed {noun} passes, but another input breaks your code."
    if passed == total:
        return f"The {noun} passes." if total == 1 else f"All {total} {noun}s pass."
    return f"{passed} of {counted(total, noun)} {'passes' if passed == 1 else 'pass'}."
