"""JavaScript, as the judge sees it."""

from contextlib import AbstractContextManager, nullcontext

from stepwell.judge._language import CompiledLanguage, Executable, Readiness
from stepwell.judge.languages.javascript._program import Program
from stepwell.judge.languages.javascript._runtime import Runtime
from stepwell.judge.languages.javascript._starter import PROGRAM, starter_for
from stepwell.judge.problem import Problem


class JavaScript(CompiledLanguage):
    name = "javascript"
    label = "JavaScript"
    skill = "JavaScript"
    suffixes = (".js", ".mjs", ".cjs")
    logarithmic = frozenset({"sort", "toSorted"})
    notes = (
        "Modern JavaScript, run by QuickJS. As in Node, a program reads its input with fs, "
        "readline or process.stdin. There are no packages, and no built-in priority queue."
    )

    def starter(self, problem: Problem) -> str:
        return starter_for(problem.typed) if problem.typed else PROGRAM

    def readiness(self) -> Readiness:
        return self.machine.part(Runtime).readiness()

    def prepare(self) -> None:
        self.machine.part(Runtime).prepare()

    def compile(self, problem: Problem, code: str) -> AbstractContextManager[Executable]:
        return nullcontext(Program(self.machine.part(Runtime), problem, code))


LANGUAGE = JavaScript
