"""A student's code as tokens. Enough to find a name, a bracket or a loop, and no more."""

import re
from collections.abc import Iterable, Iterator
from functools import cached_property
from typing import NamedTuple

_TOKEN = re.compile(
    r"""(?P<skipped>//(?:\\\n|[^\n])*|/\*.*?(?:\*/|\Z)|\#[ \t]*(?:include|pragma)[^\n]*)
    |R"(?P<fence>[^\s()\\]{0,16})\(.*?(?:\)(?P=fence)"|\Z)
    |"(?:\\.|[^"\\\n])*"?|'(?:\\.|[^'\\\n])*'?
    |\d(?:[\w.]|'\w)*|\w+|::|->|\S""",
    re.DOTALL | re.VERBOSE,
)
_OPENERS = {")": "(", "]": "[", "}": "{"}


class Token(NamedTuple):
    text: str
    start: int
    line: int

    @property
    def end(self) -> int:
        return self.start + len(self.text)


class Edit(NamedTuple):
    """It adds and removes no line ends, so lines stay the student's own."""

    start: int
    end: int
    text: str


class Loop(NamedTuple):
    word: str
    first_line: int
    last_line: int


class Source:
    def __init__(self, code: str) -> None:
        self.code = code
        self.lines = code.split("\n")

    @cached_property
    def tokens(self) -> list[Token]:
        tokens, line, counted = [], 1, 0
        for match in _TOKEN.finditer(self.code):
            line += self.code.count("\n", counted, match.start())
            counted = match.start()
            if not match["skipped"]:
                tokens.append(Token(match[0], match.start(), line))
        return tokens

    @cached_property
    def words(self) -> set[str]:
        return {token.text for token in self.tokens}

    @cached_property
    def partners(self) -> dict[int, int]:
        """The index of each bracket's other half, where it has one."""
        partners = {}
        opened: dict[str, list[int]] = {opener: [] for opener in _OPENERS.values()}
        for at, token in enumerate(self.tokens):
            if token.text in opened:
                opened[token.text].append(at)
            elif waiting := opened.get(_OPENERS.get(token.text, "")):
                partners[at] = waiting.pop()
                partners[partners[at]] = at
        return partners

    def text(self, at: int) -> str:
        return self.tokens[at].text if 0 <= at < len(self.tokens) else ""

    def line(self, number: int | None) -> str:
        return self.lines[number - 1] if number and 0 < number <= len(self.lines) else ""

    def find(self, *texts: str) -> list[int]:
        """Where these tokens come one after another."""
        starts = (at for at, token in enumerate(self.tokens) if token.text == texts[0])
        return [at for at in starts if all(self.text(at + n) == t for n, t in enumerate(texts))]

    def offset(self, line: int, column: int) -> int:
        """The compiler counts columns in bytes."""
        before = self.line(line).encode()[: column - 1].decode(errors="ignore")
        return sum(map(len, self.lines[: line - 1])) + line - 1 + len(before)

    def token_at(self, line: int, column: int) -> int | None:
        return self._by_start.get(self.offset(line, column))

    def level(self, first: int = 0, last: int | None = None) -> Iterator[int]:
        """The tokens from `first` that are not inside braces."""
        at = first
        while at < (len(self.tokens) if last is None else last):
            yield at
            at = self.partners.get(at, at + 1) if self.text(at) == "{" else at + 1

    def outermost(self, first: int, last: int) -> Iterator[int]:
        """The tokens from `first` that are not inside brackets of any kind."""
        at = first
        while at < last:
            yield at
            at = max(self.partners.get(at, 0), at + 1)

    def end_of_expression(self, first: int) -> int:
        """The comma, semicolon or closing bracket that follows it."""
        for at in self.outermost(first, len(self.tokens)):
            if self.text(at) in (",", ";") or self.partners.get(at, first) < first:
                return at
        return len(self.tokens) - 1

    def callee(self, at: int) -> str:
        """The word before the round brackets that the token is directly inside, if any."""
        at -= 1
        while self.text(at) not in ("", "(", "[", ";"):
            at = min(self.partners.get(at, at), at) - 1
        return self.text(at - 1) if self.text(at) == "(" else ""

    def class_body(self, name: str) -> tuple[int, int] | None:
        """Its braces, if the code defines a class or a struct of that name."""
        for at in (*self.find("class", name), *self.find("struct", name)):
            if self.text(at + 2) in ("{", ":", "final"):
                brace = next((n for n in self.level(at) if self.text(n) == "{"), -1)
                if brace in self.partners:
                    return brace, self.partners[brace]
        return None

    def functions(self) -> dict[str, int]:
        """The name of each that is defined outside any class."""
        named = (at for at in self.level() if self.text(at + 1) == "(")
        return {
            self.text(n): n for n in named if self.text(self.partners.get(n + 1, -2) + 1) == "{"
        }

    def loops(self) -> list[Loop]:
        starts = [
            at for at, token in enumerate(self.tokens) if token.text in ("for", "while", "do")
        ]
        return [Loop(self.text(at), self.tokens[at].line, self._last_line(at)) for at in starts]

    def edited(self, edits: Iterable[Edit]) -> "Source":
        parts, done = [], 0
        for start, end, text in sorted(set(edits)):
            if start >= done:
                parts += [self.code[done:start], text, "\n" * self.code.count("\n", start, end)]
                done = end
        return Source("".join([*parts, self.code[done:]]))

    @cached_property
    def _by_start(self) -> dict[int, int]:
        return {token.start: at for at, token in enumerate(self.tokens)}

    def _last_line(self, at: int) -> int:
        """Of the statement that starts there."""
        while at < len(self.tokens) - 1 and self.text(at) not in (";", "}"):
            at = self.partners.get(at, at + 1) if self.text(at) in ("(", "{") else at + 1
        return self.tokens[at].line
