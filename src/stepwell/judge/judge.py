"""The judge: the one way in to running and checking code."""

import os
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from stepwell import limits
from stepwell.errors import BadInput, TooLarge
from stepwell.judge import sql_judging
from stepwell.judge.explain.failures import Failure, explain_failure
from stepwell.judge.judgement import CaseResult, Cell, Judgement
from stepwell.judge.own_input import checked_call
from stepwell.judge.problem import Problem
from stepwell.judge.python_judging import PythonJudging
from stepwell.judge.reference import Reference
from stepwell.judge.sandbox.image import CompiledImage
from stepwell.judge.sandbox.pool import Pool, Sandbox
from stepwell.judge.source import checked_code
from stepwell.judge.sql_judging import SqlJudging
from stepwell.judge.steps import Program

_DEFAULT_WORKERS = min(os.cpu_count() or 1, 4)
_REMEMBERED_PROBLEMS = 128
_JUDGING: dict[str, type[PythonJudging | SqlJudging]] = {"python": PythonJudging, "sql": SqlJudging}


class Judge:
    """Safe to share between threads. `owner` names the student, so that the queue is fair."""

    def __init__(
        self, cache_dir: Path, workers: int | None = None, *, cap_students: bool = True
    ) -> None:
        per_student = limits.SANDBOX_QUEUE_PER_STUDENT if cap_students else None
        self.image = CompiledImage(cache_dir)
        self.pool = Pool(self.image, workers or _DEFAULT_WORKERS, per_student)
        self._lock = threading.Lock()
        self._references: dict[str, Reference] = {}

    def warm_up(self) -> None:
        """Start compiling the image, if that is needed, and a first worker. Returns at once."""
        self.pool.warm_up()

    def judge(
        self, problem: Problem, code: str, *, owner: str = "", cases_only: bool = False
    ) -> Judgement:
        code = checked_code(code)
        with self.turn(problem, owner) as (sandbox, reference):
            return _JUDGING[problem.language](sandbox, reference, code).judge(cases_only=cases_only)

    def run(
        self, problem: Problem, code: str, *, call: str | None = None, owner: str = ""
    ) -> Judgement:
        """Try the examples, or `call`: a call in Python, or INSERT statements in SQL."""
        code = checked_code(code)
        if call is not None:
            if len(call) > limits.CUSTOM_INPUT_CHARS:
                raise TooLarge(f"Your input is over {limits.CUSTOM_INPUT_CHARS:,} characters.")
            call = checked_code(call)
            call = checked_call(problem, call) if problem.language == "python" else call
        with self.turn(problem, owner) as (sandbox, reference):
            judging = _JUDGING[problem.language](sandbox, reference, code)
            return judging.run_examples() if call is None else judging.run_call(call)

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
    def turn(self, problem: Problem, owner: str = "") -> Iterator[tuple[Sandbox, Reference]]:
        """A worker, and what is already known about the problem's reference."""
        with self.pool.turn(owner) as sandbox:
            yield sandbox, self._reference(problem)

    def close(self) -> None:
        self.pool.close()

    def _reference(self, problem: Problem) -> Reference:
        key = problem.fingerprint
        with self._lock:
            # Put back at the end, so that the least recently used is the first to go.
            known = self._references.pop(key, None)
            reference = self._references[key] = known or Reference(problem)
            if len(self._references) > _REMEMBERED_PROBLEMS:
                del self._references[next(iter(self._references))]
        return reference
