"""From a student's code to machine code, or to the reason why not."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from stepwell import limits
from stepwell.judge._language import Rejected
from stepwell.judge.judgement import CodeError
from stepwell.judge.languages.clang import _commands, _repairs
from stepwell.judge.languages.clang._commands import MODULE, OBJECT, Dialect
from stepwell.judge.languages.clang._compile_errors import (
    explain_diagnostics,
    explain_link,
    explain_message,
)
from stepwell.judge.languages.clang._diagnostics import Diagnostic, parse_diagnostics
from stepwell.judge.languages.clang._faults import HUGE_GLOBALS
from stepwell.judge.languages.clang._long import widened
from stepwell.judge.languages.clang._program import MACHINE_CODE
from stepwell.judge.languages.clang._sizes import with_wide_sizes
from stepwell.judge.languages.clang._source import Source
from stepwell.judge.languages.clang._tools import Said, Tools
from stepwell.workers._process import WorkerOutOfMemory, WorkerTimedOut

COMPILE_CPU_SECONDS = 40

_MOST_REPAIRS = 4
_MACHINE_CODE_BYTES = 64 * limits.MB
_C_HEADERS = "".join(f"#include <{name}.h>\n" for name in ("stdio", "stdlib", "string", "time"))
_CPP17_HEADERS = "#include <bits/stdc++.h>\n"
_BROKEN_BY_CPP20 = re.compile(
    r"to an incomplete type|operator '[=!]=' is ambiguous"
    r"|\b(concept|requires|char8_t)\b|cin *>>.*\+"
)
# gcc only warns of this, and the program then crashes. Here it would write to some address.
_VALUE_FOR_ADDRESS = re.compile(r"format specifies type '[^']*\*' but .* type '[a-z ]+'$")
_TOO_HARD = (
    "The compiler gave up on this code. Look for a template, a macro or a constexpr that never "
    "stops expanding, or an enormous array."
)
_FILLED_GLOBALS = CodeError(
    type="MemoryError",
    explanation="A very large global array has starting values, which makes the program too large. "
    "Leave out its = {...}, and set its values with a loop.",
)
_NO_MAIN = "Your program has no main function, which is where it starts. Write int main() { ... }."


@dataclass(frozen=True)
class Harness:
    """What goes around the code of a function or a class."""

    before: str
    after: str
    explain: Callable[[Diagnostic], CodeError]
    """For an error in `after`, which means that the student's code is not what it calls."""


class Building:
    def __init__(
        self, tools: Tools, scratch: Path, dialect: Dialect, harness: Harness | None
    ) -> None:
        self._tools, self._scratch, self._dialect, self._harness = tools, scratch, dialect, harness
        self.warnings: list[Diagnostic] = []
        """About the code that was built, from before its repairs too."""

    def build(self, source: Source) -> None:
        """Leaves MACHINE_CODE in the scratch folder, or raises Rejected."""
        try:
            self._compile(_repairs.as_gcc_reads_c(source) if self._dialect == "c" else source)
            if not self._harness and not _has_main(source):
                raise Rejected(CodeError(type="WrongName", explanation=_NO_MAIN))
            self._link(source)
        except (WorkerTimedOut, WorkerOutOfMemory):
            raise Rejected(CodeError(type="CompileError", explanation=_TOO_HARD)) from None

    def _compile(self, source: Source) -> None:
        # Widening can break sound code, such as max(0L, last - first). Errors are of the original.
        wide = widened(source)
        widest = with_wide_sizes(wide, self._dialect)
        if widest is not wide and not self._errors_after_repairs(widest, wide_sizes=True):
            return
        if wide is not source and not self._errors_after_repairs(wide):
            return
        if errors := self._errors_after_repairs(source):
            error = explain_diagnostics(source, self._dialect, errors)
            if not error and self._harness:
                error = self._harness.explain(errors[0])
            raise Rejected(error or explain_message(errors[0].text, None))

    def _errors_after_repairs(self, source: Source, wide_sizes: bool = False) -> list[Diagnostic]:
        headers, self.warnings = "", []
        for _ in range(_MOST_REPAIRS + 1):
            said = self._compile_once(source, headers)
            found = parse_diagnostics(said.printed)
            self.warnings += [each for each in found if not each.is_error]
            if better := _repairs.repaired(source, found):
                source = better
            elif not headers and _repairs.lacks_headers(source, found):
                headers = _C_HEADERS
            elif not headers and self._may_be_cpp17(source, found):
                headers = _CPP17_HEADERS
            else:
                break
        errors = [each for each in found if each.is_error or _VALUE_FOR_ADDRESS.match(each.text)]
        if wide_sizes and _repairs.misprints_a_size(found):
            return found
        if said.status and not errors:
            has_arrays = "[" in map(source.text, source.level())
            if has_arrays and re.search("out of memory|bad_alloc", said.printed):
                raise _huge_globals()
            raise Rejected(CodeError(type="CompileError", explanation=_TOO_HARD))
        return errors

    def _may_be_cpp17(self, source: Source, found: list[Diagnostic]) -> bool:
        """That has no precompiled header and cannot read the harness, so it is a last resort."""
        errors = [each for each in found if each.is_error]
        if self._dialect != "cpp" or self._harness or not errors:
            return False
        return bool(_BROKEN_BY_CPP20.search(f"{errors[0].text} {source.line(errors[0].line)}"))

    def _compile_once(self, source: Source, headers: str) -> Said:
        solution, unit = f"solution.{self._dialect}", f"unit.{self._dialect}"
        harness = self._harness
        before, after = (harness.before, harness.after) if harness else (headers, "")
        (self._scratch / solution).write_bytes(f"{source.code}\n".encode())
        (self._scratch / unit).write_bytes(f'{before}\n#include "/{solution}"\n{after}'.encode())
        command = _commands.compile_command(
            self._dialect, unit, catches="catch" in source.words, cpp17=headers == _CPP17_HEADERS
        )
        return self._tools.run(command, self._scratch, COMPILE_CPU_SECONDS)

    def _link(self, source: Source) -> None:
        scratch = self._scratch
        # An object file spells out every zero of its arrays.
        if (scratch / OBJECT).stat().st_size > limits.SANDBOX_MEMORY_BYTES:
            raise _huge_globals()
        command = _commands.link_command(
            self._dialect, reads_input=not self._harness, words=source.words
        )
        said = self._tools.run(command, scratch, COMPILE_CPU_SECONDS)
        (scratch / OBJECT).unlink()
        if not said.status:
            if (scratch / MODULE).stat().st_size > _MACHINE_CODE_BYTES:
                raise Rejected(_FILLED_GLOBALS, "too_much_memory")
            said = self._tools.translate(
                scratch / MODULE, scratch / MACHINE_CODE, COMPILE_CPU_SECONDS
            )
        if said.status:
            raise Rejected(explain_link(source, said.printed))


def _has_main(source: Source) -> bool:
    """The linker does not mind a missing one."""
    after = (source.partners.get(at + 1, at) + 1 for at in source.find("main"))
    return any(source.text(at) != ";" for at in after)


def _huge_globals() -> Rejected:
    return Rejected(CodeError(type="MemoryError", explanation=HUGE_GLOBALS), "too_much_memory")
