import pytest

from stepwell.errors import BadInput, TooLarge
from stepwell.judge.bank import ProblemBank
from tests.support.problems import NUMBERS, SLOW_TWO_SUM, TWO_SUM, make_problem

LARGEST = "def f(xs): return max(xs, default=0)"


def test_a_right_solution_is_accepted_with_its_growth(judge, two_sum):
    judgement = judge.judge(two_sum, TWO_SUM)
    assert (judgement.verdict, judgement.growth) == ("accepted", "O(n)")
    assert judgement.passed == judgement.total == len(two_sum.cases)
    assert judgement.counterexample is judgement.error is None


def test_a_quadratic_solution_is_accepted_and_told_that_it_can_be_linear(judge, two_sum):
    judgement = judge.judge(two_sum, SLOW_TWO_SUM)
    assert (judgement.verdict, judgement.growth) == ("accepted", "O(n^2)")
    assert judgement.growth_chart.summary == "Yours grows like n²; this can be done in n."


def test_a_solution_that_sorts_is_never_called_linear(judge, two_sum):
    code = """def two_sum(nums, target):
    order = sorted(range(len(nums)), key=lambda at: nums[at])
    low, high = 0, len(order) - 1
    while low < high:
        total = nums[order[low]] + nums[order[high]]
        if total == target:
            return [order[low], order[high]]
        if total < target:
            low += 1
        else:
            high -= 1
"""
    judgement = judge.judge(two_sum, code)
    assert judgement.verdict == "accepted"
    assert judgement.growth in ("O(n log n)", None)
    sorts_its_answer = TWO_SUM.replace("return [", "return sorted([", 1).replace("]\n", "])\n", 1)
    assert judge.judge(two_sum, sorts_its_answer).growth == "O(n)"


def test_a_required_growth_makes_a_slower_solution_too_slow(judge, two_sum):
    strict = two_sum.model_copy(update={"required_growth": "O(n log n)"})
    assert judge.judge(strict, TWO_SUM).verdict == "accepted"
    judgement = judge.judge(strict, SLOW_TWO_SUM)
    assert (judgement.verdict, judgement.passed) == ("too_slow", judgement.total)


def test_a_solution_that_passes_weak_cases_gets_the_smallest_counterexample(judge):
    problem = make_problem(LARGEST, [("f([1, 5])", "5")], inputs=NUMBERS)
    code = "def f(xs): return max([0, *xs])"
    judgement = judge.judge(problem, code)
    assert (judgement.verdict, judgement.passed) == ("wrong_answer", 1)
    assert dict(judgement.counterexample) == {"call": "f([-1])", "expected": "-1", "got": "0"}
    assert judge.judge(problem, code) == judgement
    assert judge.judge(problem, code, cases_only=True).verdict == "accepted"


@pytest.mark.parametrize(
    ("code", "verdict"),
    [
        ("def f(xs): return max(xs)", "error"),
        ("def f(xs):\n    while not xs: pass\n    return max(xs)", "too_slow"),
    ],
)
def test_an_input_that_crashes_or_hangs_is_a_counterexample_too(judge, code, verdict):
    judgement = judge.judge(make_problem(LARGEST, [("f([1])", "1")], inputs=NUMBERS), code)
    assert (judgement.verdict, judgement.counterexample.call) == (verdict, "f([])")


def test_the_message_shows_the_original_input_when_the_solution_changes_it(judge):
    problem = make_problem("def f(xs): return xs[:1]", [("f([1, 2])", "[1]")], inputs=NUMBERS)
    found = judge.judge(problem, "def f(xs):\n    xs.sort()\n    return xs[:1]").counterexample
    first, second = eval(found.call[1:])
    assert first > second
    assert (found.expected, found.got) == (str([first]), str([second]))


def test_prints_are_shown_per_case_and_change_neither_verdict_nor_growth(judge, two_sum):
    code = TWO_SUM.replace("        if ", "        print(nums, end='')\n        if ")
    judgement = judge.judge(two_sum, "print('hello')\n" + code)
    assert (judgement.verdict, judgement.growth) == ("accepted", "O(n)")
    assert judgement.output == "hello\n"
    assert judgement.cases[0].output == "[8, 3, 12, 5]" * 3


def test_what_an_endless_loop_printed_is_not_lost(attempt):
    judgement = attempt("def f(xs):\n    print('so far')\n    while xs:\n        n = 1")
    assert (judgement.verdict, judgement.error.line) == ("too_slow", 3)
    assert judgement.cases[0].output == "so far\n"


def test_each_case_starts_afresh_after_the_prelude(judge):
    code = "calls = []\ndef f(x):\n    calls.append(x)\n    return calls"
    problem = make_problem(code, [("f(ONE)", "[1]"), ("f(2)", "[2]")], prelude="ONE = 1")
    assert judge.judge(problem, code).verdict == "accepted"


@pytest.mark.parametrize("method", ["two_sum", "twoSum"])
def test_a_solution_class_is_accepted_and_a_main_block_is_not_run(judge, two_sum, method):
    body = TWO_SUM.replace("two_sum(", f"{method}(self, ").replace("\n", "\n    ")
    code = f"class Solution:\n    {body}\nif __name__ == '__main__':\n    input()"
    assert judge.judge(two_sum, code).verdict == "accepted"


def test_subclasses_of_plain_data_count_as_that_data(judge):
    problem = make_problem("", [("f()", "{'a': (1, 2)}")])
    code = """
from collections import defaultdict, namedtuple
def f(): return defaultdict(int, a=namedtuple("P", "x y")(1, 2))
"""
    assert judge.judge(problem, code).verdict == "accepted"


def test_the_lines_that_only_failing_cases_run_are_suspicious(judge):
    cases = [("f(1)", "1"), ("f(5)", "5"), ("f(-2)", "2")]
    code = "def f(x):\n    if x < 0:\n        x = x + 1\n    return x"
    assert judge.judge(make_problem("f = abs", cases), code).suspicious_lines == [3]


def test_a_checker_accepts_any_right_answer_and_survives_a_strange_one(judge):
    problem = make_problem(
        "def f(xs): return xs[0]",
        [("f([2, 4])", "2")],
        keys='compare = "checker"',
        checker="def check(args, expected, got): return got + 0 in args[0]",
    )
    verdicts = [judge.judge(problem, f"def f(xs): return {x}").verdict for x in ("4", "5", "'4'")]
    assert verdicts == ["accepted", "wrong_answer", "wrong_answer"]


def test_linked_lists_go_in_and_out_as_nodes_and_a_cycle_is_explained(judge):
    code = """
def f(head, done=None):
    return f(head.next, ListNode(head.val, done)) if head else done
"""
    keys = 'arguments = ["linked_list"]\nreturns = "linked_list"'
    problem = make_problem(
        code, [("f([1, 2, 3])", "[3, 2, 1]"), ("f([])", "[]")], keys=keys, inputs=NUMBERS
    )
    assert judge.judge(problem, code).verdict == "accepted"
    assert "cycle" in judge.run(problem, "def f(h):\n h.next = h\n return h").error.explanation


def test_trees_are_written_level_by_level(judge):
    code = "def f(t): return t and TreeNode(t.val, f(t.right), f(t.left))"
    cases = [("f([1, 2, 3, None, 4])", "[1, 3, 2, None, None, 4]"), ("f([])", "[]")]
    problem = make_problem(code, cases, keys='arguments = ["tree"]\nreturns = "tree"')
    assert judge.judge(problem, code).verdict == "accepted"


def test_a_class_is_judged_by_the_results_of_its_methods(judge):
    code = """
class Tally:
    def __init__(self, start): self.total = start
    def add(self, n): self.total += n
    def read(self): return self.total
"""
    cases = [('Tally((5,), [("add", 2), ("read",)])', "[None, 7]")]
    problem = make_problem(code, cases, function="Tally", keys="design = true")
    assert judge.judge(problem, code).verdict == "accepted"
    assert judge.judge(problem, code.replace("+=", "=")).cases[0].got == "[None, 2]"


def test_run_tries_only_the_examples(judge, two_sum):
    judgement = judge.run(two_sum, "def two_sum(nums, target): return [1, 2]")
    assert [case.call for case in judgement.cases] == [case.call for case in two_sum.examples]
    assert (judgement.passed, judgement.counterexample) == (1, None)


@pytest.mark.parametrize(
    "call", ["two_sum([1, 9, 4], 5)", "[1, 9, 4], 5", "[1] + [9, 4], target=5"]
)
def test_an_own_input_is_compared_with_the_reference(judge, two_sum, call):
    (case,) = judge.run(two_sum, TWO_SUM, call=call).cases
    assert (case.passed, case.expected, case.got) == (True, "[0, 2]", "[0, 2]")


def test_an_own_input_that_the_reference_cannot_handle_still_runs(judge, two_sum):
    judgement = judge.run(two_sum, "def two_sum(a, b): return a", call="7, 7")
    assert (judgement.cases[0].got, judgement.cases[0].expected) == ("7", None)
    assert "nothing to compare" in judgement.message


@pytest.mark.parametrize(
    "call",
    [
        "two_sum.__code__.co_consts",
        "two_sum(globals(), 1)",
        "two_sum([1], 2) or 3",
        "[1, 2",
        "1), (2",
    ],
)
def test_an_own_input_that_is_not_plain_values_is_refused(judge, two_sum, call):
    with pytest.raises(BadInput, match="Write one call"):
        judge.run(two_sum, TWO_SUM, call=call)


def test_code_and_input_over_their_limits_are_refused(judge, two_sum):
    with pytest.raises(TooLarge, match="64 KB"):
        judge.judge(two_sum, "#" * 70_000)
    with pytest.raises(TooLarge, match="4,000"):
        judge.run(two_sum, TWO_SUM, call="1" * 5_000)


def test_a_function_or_a_method_may_be_named_in_camel_case(judge):
    bank = ProblemBank()
    for id, snake, camel in [
        ("two_sum", "two_sum", "twoSum"),
        ("print_queue", "print_next", "printNext"),
    ]:
        problem = bank.get(id)
        assert snake in problem.reference
        assert judge.judge(problem, problem.reference.replace(snake, camel)).verdict == "accepted"
