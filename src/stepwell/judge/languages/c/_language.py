"""C, compiled by clang in the sandbox."""

from stepwell.judge.languages.clang._base import ClangLanguage
from stepwell.judge.problem import Problem

_STARTER = """#include <stdio.h>

int main(void) {
    /* Read with scanf, and print with printf. */

    return 0;
}
"""


class C(ClangLanguage):
    name = "c"
    label = "C"
    skill = "C"
    suffixes = (".c",)
    notes = (
        "C17, by clang 22. An index outside its array, a null pointer and signed overflow stop "
        "the run. Pointers have 32 bits."
    )
    logarithmic = frozenset({"qsort", "bsearch"})
    dialect = "c"

    def suits(self, problem: Problem) -> bool:
        return problem.io == "stdin"

    def starter(self, problem: Problem) -> str:
        return _STARTER


LANGUAGE = C
