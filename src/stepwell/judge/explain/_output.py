"""A program's output that is wrong for a plain reason, such as a prompt or a capital letter."""

import re

from stepwell.judge.answers import printed_text
from stepwell.judge.judgement import CodeError

_PROMPT = re.compile(r"(?i)\b(enter|input|type|give)\b[^\n]{0,60}")


def explain_output(expected: str | None, got: str | None) -> CodeError | None:
    if expected is None or got is None:
        return None
    advice = _advice(printed_text(expected), printed_text(got))
    return CodeError(type="OutputFormat", explanation=advice) if advice else None


def _advice(expected: str, got: str) -> str | None:
    wanted, given = expected.split(), got.split()
    if wanted and not given:
        return "Your program printed nothing. It must print its answer, not return it."
    if wanted == given:
        if expected.rstrip() == got.rstrip():
            return "Only the very end differs. Check the last line's spaces and its line break."
        return "The words are right, but the spaces or line breaks differ. Match them exactly."
    if expected.lower().split() == got.lower().split():
        return "Only capital and small letters differ. Print the words exactly as they are given."
    if "".join(wanted) == "".join(given):
        return "The values are right, but are not separated as expected. Check your spaces."
    if _PROMPT.search(got) and not _PROMPT.search(expected):
        return (
            "Your program prints a prompt. Nobody is typing here, and all that you print counts as "
            "your answer, so take the prompt out."
        )
    others = [word for word in given if not re.search(r"[A-Za-z]|^[:=]$", word)]
    if wanted and others == wanted:
        return "The values are right, but there are words around them. Print the answer alone."
    if wanted == [word.removesuffix(".0") for word in given]:
        return "You printed a decimal where a whole number is expected. Check your division."
    return None
