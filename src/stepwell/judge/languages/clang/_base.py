"""What C and C++ have in common, as languages of the judge."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import ClassVar

from stepwell.judge._language import CompiledLanguage, Executable, Readiness, Rejected
from stepwell.judge.languages.clang._building import Building, Harness
from stepwell.judge.languages.clang._cautions import caution_for
from stepwell.judge.languages.clang._commands import Dialect
from stepwell.judge.languages.clang._program import Program
from stepwell.judge.languages.clang._source import Source
from stepwell.judge.languages.clang._toolchain import Toolchain
from stepwell.judge.languages.clang._tools import Unloadable
from stepwell.judge.problem import Problem


class ClangLanguage(CompiledLanguage):
    dialect: ClassVar[Dialect]
    is_slow = True

    def harness(self, problem: Problem, source: Source) -> Harness | None:
        """None for a whole program."""
        return None

    def readiness(self) -> Readiness:
        return self._toolchain.readiness(self.dialect)

    def prepare(self) -> None:
        self._toolchain.prepare(self.dialect)

    def finish_preparing(self) -> None:
        self._toolchain.finish_preparing(self.dialect)

    @contextmanager
    def compile(self, problem: Problem, code: str) -> Iterator[Executable]:
        toolchain, source = self._toolchain, Source(code)
        harness = self.harness(problem, source)
        with toolchain.tools.scratch() as scratch:
            building = Building(toolchain.tools, scratch, self.dialect, harness)
            try:
                building.build(source)
            except (Rejected, Unloadable) as failure:
                # A damaged cache must not be taken for the student's mistake.
                if isinstance(failure, Rejected) and not toolchain.mend():
                    raise
                self.prepare()
                building.build(source)
            caution = caution_for(source, building.warnings)
            yield Program(toolchain, scratch, source, caution, reads_input=harness is None)

    @property
    def _toolchain(self) -> Toolchain:
        return self.machine.part(Toolchain)
