"""A student's code as text: its brackets, its loops and its module statements."""

import re
from bisect import bisect_left
from dataclasses import dataclass
from functools import cached_property

# Close enough to find brackets and keywords. A slash starts a pattern only where a value can.
_NOT_CODE = re.compile(
    r"""//.* | /\*[\s\S]*?(?:\*/|\Z)
    | "(?:[^"\\\n]|\\[\s\S])*+"? | '(?:[^'\\\n]|\\[\s\S])*+'? | `(?:[^`\\]|\\[\s\S])*+`?
    | (?:(?<=[(,=:\[!&|?]) | (?<=[,=:&|?>]\ ) | (?<=return\ ))
      /(?:[^/\\\[\n] | \\. | \[(?:[^\]\\\n]|\\.){0,80}+\]){1,200}+/""",
    re.VERBOSE,
)
_IMPORT = re.compile(
    r"""(?m)^[ \t]*import\b(?![ \t]*[(.])"""
    r"""(?:([\w\s$,{}*]{1,500})\bfrom)?\s?[ \t]*(["'][^"'\n]*["'])"""
)
_DYNAMIC_IMPORT = re.compile(r"(?<=\bawait )import(?=\()")
_EXPORT = re.compile(
    r"(?m)^[ \t]*export\b"
    r"(?:\s*\{[^{}]*\}|(\s+default\b)(\s+(?:async\s+)?(?:function|class)\s+\w)?)?"
)
_UNPACKING = re.compile(r"(?:(?<=[;{}])|(?<=[^(\s]\n))\s{0,200}+\b(?=(?:const|let) ?[\[{])")
_LOOP = re.compile(r"\b(while|for)\s*(?:await\s*)?\(|\bdo\s*\{")
_BODY = re.compile(r"\s*(?:(\{)|[^;\n]{0,300})")
_FOREVER = re.compile(r"\bwhile ?\((?:true|1)\)|\bfor ?\( ?; ?; ?\)")
_CLOSERS = {"(": ")", "[": "]", "{": "}"}


@dataclass(frozen=True)
class Mismatch:
    line: int
    opened: str
    """Empty where a bracket closes nothing."""
    closed: str
    """Empty where a bracket is never closed."""


class Source:
    def __init__(self, code: str) -> None:
        self.code = f"//{code[2:]}" if code.startswith("#!") else code

    @cached_property
    def bare(self) -> str:
        """With comments and the insides of strings blanked out, and everything where it was."""

        def blanked(match: re.Match[str]) -> str:
            text = match[0]
            blank = re.sub(r"[^\n]", " ", text)
            is_string = text[0] in "\"'`" and len(text) > 1 and text[-1] == text[0]
            return text[0] + blank[1:-1] + text[0] if is_string else blank

        return _NOT_CODE.sub(blanked, self.code)

    @property
    def last_line(self) -> int:
        return self.code.rstrip().count("\n") + 1

    def line(self, number: int | None) -> str:
        lines = self.bare.split("\n")
        return lines[number - 1][:300].strip() if number and number <= len(lines) else ""

    def line_at(self, offset: int) -> int:
        return bisect_left(self._line_ends, offset) + 1

    def line_defining(self, names: list[str]) -> int | None:
        name = "|".join(map(re.escape, names))
        found = re.search(
            rf"\b(?:function|class)\s+(?:{name})\b|\b(?:{name})\s*(?:=(?!=)|\([^()]*\)\s*\{{)",
            self.bare,
        )
        return self.line_at(found.start()) if found else None

    def line_assigning(self, name: str, last: int) -> int:
        """The nearest to `last` that gives the variable a new value, looking backwards."""
        word = rf"(?<![\w.$])(?<!const ){re.escape(name)}\b"
        changes = re.finditer(
            rf"{word} ?(?:[-+*/%&|^]?=(?![=>])|\+\+|--)|(?:\+\+|--){word}", self.bare
        )
        lines = (self.line_at(each.start()) for each in changes)
        return max((line for line in lines if line <= last), default=last)

    def as_script(self) -> str:
        """`import` as `require`, and no `export`. Each line keeps its number."""
        changes = [(each, self._as_require(each)) for each in _IMPORT.finditer(self.bare)]
        changes += [(each, "require") for each in _DYNAMIC_IMPORT.finditer(self.bare)]
        for each in _EXPORT.finditer(self.bare):
            changes.append((each, each[2] or ("module.exports =" if each[1] else "")))
        # QuickJS would blame a failed unpacking on the statement before, so one is put on its line.
        changes += [
            (each, f"{self.code[slice(*each.span())]}0;") for each in _UNPACKING.finditer(self.bare)
        ]
        code = self.code
        for match, text in sorted(changes, key=lambda change: -change[0].start()):
            lost = match[0].count("\n") - text.count("\n")
            code = code[: match.start()] + "\n" * lost + text + code[match.end() :]
        return code

    def mismatch(self) -> Mismatch | None:
        return self._brackets[1]

    def loop_around(self, lines: list[int]) -> tuple[int, bool] | None:
        """The loop likeliest never to end, around any of these lines, and whether it is a while."""
        closing, loops = self._brackets[0], []
        for loop in _LOOP.finditer(self.bare):
            end = closing.get(loop.end() - 1, loop.end())
            if loop[1] and (body := _BODY.match(self.bare, end + 1)):
                end = closing.get(body.start(1), body.end())
            loops.append((self.line_at(loop.start()), self.line_at(end), loop[1] != "for"))
        # A stop on the jump back to a loop's start is put on the line of code before the loop.
        following = [first for first, _, _ in loops if lines and first > lines[0]][:1]
        if following and not re.search(
            r"\w", "".join(self.bare.split("\n")[lines[0] : following[0] - 1])
        ):
            lines = [*lines, *following]
        around = [
            (first, is_while)
            for line in lines
            for first, last, is_while in reversed(loops)
            if first <= line <= last
        ]
        # QuickJS keeps no line for a loop that names no variable.
        if not around and (forever := _FOREVER.search(self.bare)):
            return self.line_at(forever.start()), True
        return max(around, key=lambda loop: loop[1], default=None)

    @cached_property
    def _line_ends(self) -> list[int]:
        return [end.start() for end in re.finditer("\n", self.code)]

    @cached_property
    def _brackets(self) -> tuple[dict[int, int], Mismatch | None]:
        closing: dict[int, int] = {}
        unclosed: list[int] = []
        for bracket in re.finditer(r"[()\[\]{}]", self.bare):
            at = bracket.start()
            if bracket[0] in _CLOSERS:
                unclosed.append(at)
            elif not unclosed:
                return closing, Mismatch(self.line_at(at), "", bracket[0])
            elif _CLOSERS[opened := self.bare[unclosed[-1]]] != bracket[0]:
                line = self.line_at(at if opened == "{" else unclosed[-1])
                return closing, Mismatch(line, opened, bracket[0])
            else:
                closing[unclosed.pop()] = at
        if unclosed:
            return closing, Mismatch(self.line_at(unclosed[-1]), self.bare[unclosed[-1]], "")
        return closing, None

    def _as_require(self, statement: re.Match[str]) -> str:
        module = f"require({self.code[slice(*statement.span(2))]})"
        clause = " ".join(re.sub(r"\*\s*as\b", "", statement[1] or "").split())
        wanted = re.findall(r"\{[^}]*\}|[\w$]+", re.sub(r" as ", ": ", clause))
        return f"const {', '.join(f'{each} = {module}' for each in wanted)}" if wanted else module
