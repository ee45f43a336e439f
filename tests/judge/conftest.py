import textwrap

import pytest

from stepwell.judge.bank import ProblemBank
from tests.support.problems import make_problem


@pytest.fixture(scope="session")
def two_sum():
    return ProblemBank().get("two_sum")


@pytest.fixture
def attempt(judge):
    """Judges code on one case: f([3, 1, 2]) must return [1, 2, 3]."""
    problem = make_problem("def f(xs): return sorted(xs)", [("f([3, 1, 2])", "[1, 2, 3]")])
    return lambda code: judge.judge(problem, textwrap.dedent(code).lstrip("\n"))
