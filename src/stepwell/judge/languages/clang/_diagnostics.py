"""The compiler's messages, taken apart."""

import re
from dataclasses import dataclass, field
from typing import NamedTuple

# A quoted line of code starts with a space or its number, and so is never taken for a message.
_MESSAGE = re.compile(r"(?:([^ \d].*?):(\d+):(\d+): )?(?:fatal )?(error|warning|note): (.*)")
_FIX = re.compile(r'fix-it:"/solution\.\w+":\{(\d+):(\d+)-(\d+):(\d+)\}:"(.*)"')


class Note(NamedTuple):
    file: str
    line: int
    column: int
    text: str

    @property
    def is_students(self) -> bool:
        return self.file.startswith("/solution.")


class Fix(NamedTuple):
    start: tuple[int, int]
    end: tuple[int, int]
    text: str


@dataclass
class Diagnostic:
    is_error: bool
    main: Note
    notes: list[Note] = field(default_factory=list)
    fixes: list[Fix] = field(default_factory=list)

    @property
    def text(self) -> str:
        return self.main.text

    @property
    def line(self) -> int | None:
        """For an error inside a template, the student's line that led to it."""
        leading = (note for note in self.notes if note.text.startswith(("in ", "while ")))
        return next((note.line for note in (self.main, *leading) if note.is_students), None)


def parse_diagnostics(printed: str) -> list[Diagnostic]:
    found: list[Diagnostic] = []
    for line in printed.split("\n"):
        if found and (fix := _FIX.fullmatch(line)):
            first, start, last, end = map(int, fix.groups()[:4])
            found[-1].fixes.append(Fix((first, start), (last, end), fix[5]))
        elif message := _MESSAGE.fullmatch(line):
            file, number, column, kind, text = message.groups()
            note = Note(file or "", int(number or 0), int(column or 0), text)
            if kind != "note":
                found.append(Diagnostic(kind == "error", note))
            elif found:
                found[-1].notes.append(note)
    return found
