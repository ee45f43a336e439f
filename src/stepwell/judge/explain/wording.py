"""Sentences that several kinds of judging share."""

from functools import lru_cache

from stepwell.judge.judgement import Judgement
from stepwell.text._wording import counted

_SHOWN_CHARS = 2_000
_LINE_CHARS = 300


def clip(text: str) -> str:
    return text if len(text) <= _SHOWN_CHARS else text[:_SHOWN_CHARS] + "…"


def line_of(code: str, line: int | None) -> str:
    """The start of that line, which is all that is ever examined or quoted."""
    lines = _lines(code)
    return lines[line - 1][:_LINE_CHARS] if line and line <= len(lines) else ""


@lru_cache(maxsize=4)
def _lines(code: str) -> list[str]:
    return code.split("\n")


def about_a_slow_loop(line: int) -> str:
    return (
        f"Check that the loop on line {line} gets closer to its end on every pass, and does not "
        "need millions of them."
    )


def headline(judgement: Judgement, noun: str, size: int | None = None) -> str:
    passed, total = judgement.passed, judgement.total
    if noun == "input":
        return f"Your code {'gives' if passed else 'does not give'} the right answer on this input."
    if passed == total and judgement.counterexample:
        which = f"a larger input, of size {size:,}," if size else "another input"
        return f"Every listed {noun} passes, but {which} breaks your code."
    if passed == total:
        return f"The {noun} passes." if total == 1 else f"All {total} {noun}s pass."
    return f"{passed} of {counted(total, noun)} {'passes' if passed == 1 else 'pass'}."
