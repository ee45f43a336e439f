"""A verdict holds at every size that is run."""

import pytest

from stepwell.judge.check import check_problem
from tests.support.problems import NUMBERS, SLOW_TWO_SUM, TWO_SUM, make_problem

HAS_REPEAT = "def f(xs): return len(set(xs)) < len(xs)"
DISTINCT_AT_WORST = NUMBERS + "def worst_case(rng, size): return list(range(size)),"
FIXED_TABLE = """
def two_sum(nums, target):
    table = [None] * 64
    for index, number in enumerate(nums):
        for entry in table:
            if entry and entry[0] == target - number:
                return [entry[1], index]
        table[index % 64] = number, index
"""


def with_first_line(code, line):
    first, rest = code.split("\n", 1)
    return f"{first}\n    {line}\n{rest}"


@pytest.mark.parametrize(
    ("code", "verdict"),
    [
        (with_first_line(TWO_SUM, "if len(nums) > 50: return None"), "wrong_answer"),
        (with_first_line(TWO_SUM, "if len(nums) > 5000: return [0, 1]"), "wrong_answer"),
        (with_first_line(SLOW_TWO_SUM, "nums = nums[:200]"), "wrong_answer"),
        (with_first_line(TWO_SUM, "[0] * 100 and ([0] * 100)[len(nums)]"), "error"),
        (with_first_line(TWO_SUM, "while len(nums) > 100: pass"), "too_slow"),
        (with_first_line(SLOW_TWO_SUM, "([0] * 1000)[len(nums)]"), "error"),
        (FIXED_TABLE, "wrong_answer"),
    ],
)
def test_code_that_is_right_only_on_small_inputs_fails(judge, two_sum, code, verdict):
    judgement = judge.judge(two_sum, code)
    assert (judgement.verdict, judgement.passed) == (verdict, judgement.total)
    assert "a larger input, of size" in judgement.message
    assert judgement.counterexample.call.startswith("two_sum([")
    assert len(judgement.counterexample.call) < 2_100


def test_two_sum_still_takes_a_quadratic_solution_with_a_note(judge, two_sum):
    judgement = judge.judge(two_sum, SLOW_TWO_SUM)
    assert (judgement.verdict, judgement.growth) == ("accepted", "O(n^2)")
    assert "this can be done in n" in judgement.growth_chart.summary


def test_guessing_the_costliest_inputs_answer_is_not_enough(judge):
    problem = make_problem(HAS_REPEAT, [("f([1, 1])", "True")], inputs=DISTINCT_AT_WORST)
    code = "def f(xs): return len(xs) < 3000 and len(set(xs)) < len(xs)"
    assert judge.judge(problem, code).verdict == "wrong_answer"


def test_no_input_is_larger_than_the_stated_bound_and_one_is_that_large(judge):
    problem = make_problem(HAS_REPEAT, [("f([1])", "False")], inputs=NUMBERS, keys="largest = 20")
    up_to = "def f(xs): return len(set(xs)) < len(xs) if len(xs) <= {} else None".format
    assert judge.judge(problem, up_to(20)).message.endswith("up to size 20.")
    assert judge.judge(problem, up_to(19)).verdict == "wrong_answer"


def test_a_recursion_deeper_than_the_sandbox_allows_through_a_built_in_is_not_blamed(judge):
    keys = 'largest = 10000\nrequired_growth = "O(n log n)"'
    problem = make_problem(
        "def f(xs): return sum(1 for _ in xs)", [("f([1])", "1")], inputs=NUMBERS, keys=keys
    )
    code = """
import functools
def f(xs):
    @functools.cache
    def count(n): return n and min(count(n - step) + 1 for step in [1])
    return count(len(xs))
"""
    judgement = judge.judge(problem, code)
    assert judgement.verdict == "accepted"
    assert "up to size 10,000" not in judgement.message


def test_a_checker_rules_on_a_large_answer(judge):
    problem = make_problem(
        "def f(xs): return xs.index(max(xs)) if xs else -1",
        [("f([1, 3])", "1")],
        keys='compare = "checker"',
        inputs="def generate(rng, size): return [rng.randint(0, 3) for _ in range(size)],",
        checker="def check(args, expected, got): return args[0][got] == args[0][expected]",
    )
    last = "def f(xs): return max(range(len(xs)), key=lambda i: (xs[i], i), default=-1)"
    assert judge.judge(problem, last).verdict == "accepted"
    assert judge.judge(problem, last.replace("(xs[i], i)", "i > 3000 or xs[i] - 9")).verdict == (
        "wrong_answer"
    )


def test_a_long_answer_that_differs_from_the_references_can_be_right(judge):
    problem = make_problem(
        "def f(xs): return xs",
        [("f([1, 3])", "[1, 3]")],
        keys='compare = "checker"\nlargest = 20000',
        inputs=NUMBERS,
        checker="def check(args, expected, got): return sorted(got) == sorted(args[0])",
    )
    assert judge.judge(problem, "def f(xs): return xs[::-1]").message.endswith("size 20,000.")


def test_check_says_when_the_stated_bound_cannot_be_reached(judge):
    slow = "def f(xs): return sum(a < b for a in xs for b in xs)"
    problem = make_problem(slow, [("f([1, 2])", "1")], inputs=NUMBERS, keys="largest = 100000")
    assert "largest is 100,000, but beyond size" in " ".join(check_problem(judge, problem))
