"""Withholds a model's words if they give the solution away."""

import keyword
import re
import textwrap
from collections.abc import Callable, Iterator

from stepwell.judge.problem import Problem

MOSTLY = 0.6
MOST_RUNS = 6
_RUN_LENGTH = 5
_SQL_WORDS = "select from where join on group by having order as and or not in over with"
_KEPT_WORDS = {word.lower() for word in keyword.kwlist} | set(_SQL_WORDS.split())
_FENCED = re.compile(r"```(?:[\w+-]*[ \t]*\n)?(.*?)(?:```|\Z)", re.DOTALL)
_INLINE = re.compile(r"`([^`\n]+)`")
_DEFINITION = re.compile(r"\b(?:def|class) \w+[(:].*(?:\n(?:[ \t]+.*|(?:def|class) .*|$))*", re.M)
_STATEMENTS = re.compile(
    r"(?:^(?:[ \t]+.*|(?:for|while|if|elif|else)\b.*:|return\b.*|[\w, ]+ = .*)(?:\n|\Z))+", re.M
)
_QUERY = re.compile(r"\b(?:with\s+\w+\s+as|select)\b.*?(?:;|`|\n\n|\.\s|\.?\Z)", re.I | re.DOTALL)
_MOST_STATEMENTS = 2
_FOR_HEAD = re.compile(r"\bfor\s*\([^;\n]*;[^;\n]*;")
_BRACED_FUNCTION = re.compile(r"(?:\)|=>)\s*\{[^}]*\b(?:return|print\w*|cout)\b|\)\s*=>\s*\w+\.")
_IMPORT = re.compile(r"^(?:from \w+ )?import [\w, ]+$", re.MULTILINE)


def gives_it_away(text: str, problem: Problem, passes: Callable[[str], bool]) -> bool:
    """`passes` runs a program on the problem's cases."""
    if mostly_reproduces(text, problem) or _holds_braced_code(text):
        return True
    programs = list(dict.fromkeys(_programs(text, problem)))
    # More code than can be checked is more code than a hint should hold.
    return len(programs) > MOST_RUNS or any(map(passes, programs))


def _holds_braced_code(text: str) -> bool:
    """Pieces of C++, Java or JavaScript cannot be run as they come, so little is let through."""
    lines = _FENCED.sub("", text).splitlines()
    code = [*_FENCED.findall(text), *_INLINE.findall("\n".join(lines))]
    code += [line for line in lines if "`" not in line and re.search(r"[;{}]\s*$|\)\s*\{", line)]
    joined = "\n".join(piece for piece in code if not _QUERY.match(piece.strip()))
    statements = _FOR_HEAD.sub(";", joined).count(";")
    return statements > _MOST_STATEMENTS or bool(_BRACED_FUNCTION.search(joined))


def mostly_reproduces(text: str, problem: Problem) -> bool:
    """By runs of tokens with the names blanked, so that renaming hides nothing."""
    reference = _runs(problem.reference) - _runs(problem.starter)
    return bool(reference) and len(reference & _runs(text)) >= MOSTLY * len(reference)


def _runs(text: str) -> set[tuple[str, ...]]:
    tokens = [
        "name" if token.isidentifier() and token not in _KEPT_WORDS else token
        for token in re.findall(r"\w+|[^\w\s`]", text.lower())
    ]
    return {tuple(tokens[at : at + _RUN_LENGTH]) for at in range(len(tokens) - _RUN_LENGTH + 1)}


def _programs(text: str, problem: Problem) -> Iterator[str]:
    """Each way to read the text as a whole program."""
    fenced = [textwrap.dedent(block).strip("\n") for block in _FENCED.findall(text)]
    prose = _FENCED.sub("\n\n", text)
    if problem.language == "sql":
        yield from fenced
        yield from (query.rstrip("`. \n") for query in _QUERY.findall(prose) if len(query) > 20)
        return
    imports = "".join(f"{line}\n" for line in _IMPORT.findall(text))
    pieces = fenced + [found.partition("`")[0] for found in _DEFINITION.findall(prose)]
    pieces += [textwrap.dedent(found) for found in _STATEMENTS.findall(_DEFINITION.sub("", prose))]
    pieces += [span for span in _INLINE.findall(prose) if span.startswith("return ")]
    if len(fenced) > 1:
        pieces.append("\n".join(fenced))
    if problem.io == "stdin":
        yield from (imports + piece for piece in pieces if "print" in piece or "write" in piece)
        return
    signature = re.search(rf"^def {problem.function}\(.*:", problem.reference, re.MULTILINE)
    for piece in pieces:
        if name := re.match(r"def (\w+)", piece):
            # A solution under another name is a solution all the same.
            alias = "" if problem.function in piece else f"\n{problem.function} = {name[1]}"
            yield imports + piece + alias
        elif re.search(rf"\b(?:def|class) {problem.function}\b", piece):
            yield imports + piece
        elif signature and "return" in piece:
            yield f"{imports}{signature[0]}\n{textwrap.indent(piece, '    ')}"
