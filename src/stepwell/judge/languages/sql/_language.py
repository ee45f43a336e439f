from contextlib import AbstractContextManager, nullcontext

from stepwell.judge._language import Judgings, Language
from stepwell.judge.languages.sql._judging import SqlJudging
from stepwell.judge.problem import Problem
from stepwell.judge.reference import Reference
from stepwell.judge.sandbox.pool import Sandbox


class Sql(Language):
    name, label, skill, suffixes = "sql", "SQL", "SQL", (".sql",)
    notes = "SQLite's dialect, with reading only."

    def suits(self, problem: Problem) -> bool:
        return problem.language == self.name

    def starter(self, problem: Problem) -> str:
        return problem.starter or "SELECT\n"

    def own_input(self, problem: Problem, text: str) -> str:
        return text

    def spelled(self, data: str) -> str:
        return data

    def judging(
        self, sandbox: Sandbox, reference: Reference, code: str
    ) -> AbstractContextManager[Judgings]:
        return nullcontext(SqlJudging(sandbox, reference, code))


LANGUAGE = Sql
