"""Java, as the judge sees it."""

from collections.abc import Iterator
from contextlib import contextmanager

from pydantic import ValidationError

from stepwell.errors import Unavailable
from stepwell.judge._language import CompiledLanguage, Executable, Readiness, Rejected
from stepwell.judge.languages.java._compile_errors import explain_complaint
from stepwell.judge.languages.java._faults import UNREADABLE
from stepwell.judge.languages.java._jvms import Jvms
from stepwell.judge.languages.java._program import Program
from stepwell.judge.languages.java._refusals import explain_refusal
from stepwell.judge.languages.java._replies import Compiled
from stepwell.judge.languages.java._source import sources_for
from stepwell.judge.languages.java._starter import PROGRAM, starter_for
from stepwell.judge.problem import Problem


class Java(CompiledLanguage):
    name = "java"
    label = "Java"
    skill = "Java"
    suffixes = (".java",)
    notes = (
        "Java 17 or later, from the JDK that is installed. For a method, java.util is already "
        "imported, and an array and a List may stand in for each other. There are no files, "
        "threads or reflection, and the stack is already large."
    )
    # Most work inside the library is estimated, not counted.
    claims_growth = False

    def starter(self, problem: Problem) -> str:
        return starter_for(problem.typed) if problem.typed else PROGRAM

    def readiness(self) -> Readiness:
        try:
            harness = self.machine.part(Jvms).harness()
        except Unavailable as error:
            return Readiness(state="unavailable", message=str(error))
        if harness.jar.exists():
            return Readiness(state="ready")
        return Readiness(state="unprepared", message="Java takes a few seconds to set up, once.")

    def prepare(self) -> None:
        self.machine.part(Jvms).harness().build()

    @contextmanager
    def compile(self, problem: Problem, code: str) -> Iterator[Executable]:
        session = self.machine.part(Jvms).session()
        try:
            compiled = Compiled.model_validate(session.compile(sources_for(code, problem.typed)))
        except ValidationError:
            raise Rejected(UNREADABLE.error) from None
        if compiled.complaint:
            raise Rejected(explain_complaint(compiled.complaint, code))
        if compiled.refusal:
            raise Rejected(explain_refusal(compiled.refusal, code))
        with session.runner() as jvm:
            yield Program(jvm, compiled, problem.typed, code)


LANGUAGE = Java
