"""The judge: the one way in to running and checking code."""

import os
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from stepwell import limits
from stepwell.errors import BadInput, TooLarge
from stepwell.judge._language import Language, Machine
from stepwell.judge._languages import Languages
from stepwell.judge.judgement import CaseResult, Cell, Judgement
from stepwell.judge.languages.python._failures import Failure, explain_failure
from stepwell.judge.languages.python._stepping import Walkthrough, step_through
from stepwell.judge.languages.sql import _judging as sql_judging
from stepwell.judge.problem import Problem
from stepwell.judge.reference import Reference
from stepwell.judge.sandbox.image import CompiledImage
from stepwell.judge.sandbox.pool import Pool, Sandbox
from stepwell.judge.source import checked_code
from stepwell.judge.steps import Program

_DEFAULT_WORKERS = min(os.cpu_count() or 1, 4)
# More than the bank has, or a busy college would work them out again and again. Each is 0.5 MB.
_REMEMBERED_PROBLEMS = 256


class Judge:
    """Safe to share between threads. `owner` names the student, so that the queue is fair.

    `shared` says that others can reach this machine. A language with a weaker sandbox may refuse.
    """

    def __init__(
        self,
        cache_dir: Path,
        workers: int | None = None,
        *,
        cap_students: bool = True,
        shared: bool = False,
    ) -> None:
        per_student = limits.SANDBOX_QUEUE_PER_STUDENT if cap_students else None
        self.image = CompiledImage(cache_dir)
        self.pool = Pool(self.image, workers or _DEFAULT_WORKERS, per_student)
        self._machine = Machine(cache_dir, shared=shared)
        self.languages = Languages(self._machine)
        self._lock = threading.Lock()
        self._references: dict[str, Reference] = {}

    def warm_up(self) -> None:
        """Start compiling the image, if that is needed, and a first worker. Returns at once."""
        self.pool.warm_up()

    def judge(
        self,
        problem: Problem,
        code: str,
        *,
        owner: str = "",
        cases_only: bool = False,
        language: str | None = None,
    ) -> Judgement:
        """With no `language`, the code is in that of the problem's reference."""
        code, chosen = checked_code(code), self.languages.choose(problem, language)
        self.languages.wait_for(chosen)
        with (
            self.turn(problem, owner, is_slow=chosen.is_slow) as turn,
            chosen.judging(*turn, code) as judging,
        ):
            return judging.judge(cases_only=cases_only)

    def run(
        self,
        problem: Problem,
        code: str,
        *,
        call: str | None = None,
        owner: str = "",
        language: str | None = None,
    ) -> Judgement:
        """Try the examples, or `call`: a function's call, a program's input, or SQL's INSERTs."""
        code, chosen = checked_code(code), self.languages.choose(problem, language)
        call = None if call is None else _own_input(problem, chosen, call)
        self.languages.wait_for(chosen)
        with (
            self.turn(problem, owner, is_slow=chosen.is_slow) as turn,
            chosen.judging(*turn, code) as judging,
        ):
            return judging.run_examples() if call is None else judging.run_call(call)

    def step_through(
        self, problem: Problem, code: str, call: str, *, owner: str = ""
    ) -> Walkthrough:
        """Python code on one input, line by line."""
        code = checked_code(code)
        call = _own_input(problem, self.languages.choose(problem, "python"), call)
        with self.turn(problem, owner) as turn:
            return step_through(*turn, code, call)

    def example_tables(self, problem: Problem, *, owner: str = "") -> list[CaseResult]:
        """For an SQL problem: each example's data and expected result."""
        return sql_judging.example_tables(self.pool, self._reference(problem), owner)

    def output_of(self, code: str, *, owner: str = "") -> str:
        """What a Python snippet prints."""
        program = Program(checked_code(code))
        with self.pool.turn(owner) as sandbox:
            loaded, _ = program.run(sandbox, [], keep_output=True)
        if loaded.failed:
            _, error = explain_failure(Failure(program, loaded))
            assert error is not None
            raise BadInput(f"The code fails with {error.type}. {error.explanation}")
        return loaded.reply.output or ""

    def rows_of(self, setup: str, query: str, *, owner: str = "") -> list[list[Cell]]:
        """The rows of a query, on the database that `setup` makes."""
        with self.pool.turn(owner) as sandbox:
            return sql_judging.rows_of(sandbox, checked_code(setup), checked_code(query))

    @contextmanager
    def turn(
        self, problem: Problem, owner: str = "", *, is_slow: bool = False
    ) -> Iterator[tuple[Sandbox, Reference]]:
        """A worker, and what is already known about the problem's reference."""
        with self.pool.turn(owner, is_slow=is_slow) as sandbox:
            yield sandbox, self._reference(problem)

    def close(self) -> None:
        self.pool.close()
        self._machine.close()

    def _reference(self, problem: Problem) -> Reference:
        key = problem.fingerprint
        with self._lock:
            # Put back at the end, so that the least recently used is the first to go.
            known = self._references.pop(key, None)
            reference = self._references[key] = known or Reference(problem)
            if len(self._references) > _REMEMBERED_PROBLEMS:
                del self._references[next(iter(self._references))]
        return reference


def _own_input(problem: Problem, language: Language, text: str) -> str:
    if len(text) > limits.CUSTOM_INPUT_CHARS:
        raise TooLarge(f"Your input is over {limits.CUSTOM_INPUT_CHARS:,} characters.")
    return language.own_input(problem, checked_code(text))
