import textwrap
from contextlib import closing

import pytest

from stepwell.judge.bank import ProblemBank
from stepwell.judge.judge import Judge
from stepwell.settings import Settings
from tests.support.problems import make_problem


@pytest.fixture(scope="session")
def cache():
    """The user's own, so that the image is compiled once and not once per run of the tests."""
    return Settings().cache


@pytest.fixture(scope="session")
def judge(cache):
    with closing(Judge(cache, workers=1)) as judge:
        yield judge


@pytest.fixture(scope="session")
def two_sum():
    return ProblemBank().get("two_sum")


@pytest.fixture
def attempt(judge):
    """Judges code on one case: f([3, 1, 2]) must return [1, 2, 3]."""
    problem = make_problem("def f(xs): return sorted(xs)", [("f([3, 1, 2])", "[1, 2, 3]")])
    return lambda code: judge.judge(problem, textwrap.dedent(code).lstrip("\n"))
