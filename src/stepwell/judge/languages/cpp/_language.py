"""C++, compiled by clang in the sandbox."""

from stepwell.judge.languages.clang._base import ClangLanguage
from stepwell.judge.languages.clang._building import Harness
from stepwell.judge.languages.clang._source import Source
from stepwell.judge.languages.cpp._harness import harness_for
from stepwell.judge.languages.cpp._starter import PROGRAM, starter_for
from stepwell.judge.problem import Problem


class Cpp(ClangLanguage):
    name = "cpp"
    label = "C++"
    skill = "C++"
    suffixes = (".cpp", ".cc", ".cxx")
    notes = (
        "C++17 and C++20, by clang 22, with bits/stdc++.h but not pb_ds. An index out of range, a "
        "null pointer and signed overflow stop the run."
    )
    logarithmic = frozenset(
        {"sort", "stable_sort", "map", "set", "multimap", "multiset", "priority_queue"}
        | {"lower_bound", "upper_bound", "binary_search", "push_heap"}
    )
    dialect = "cpp"

    def starter(self, problem: Problem) -> str:
        return starter_for(problem.typed) if problem.typed else PROGRAM

    def harness(self, problem: Problem, source: Source) -> Harness | None:
        return harness_for(problem.typed, source) if problem.typed else None


LANGUAGE = Cpp
