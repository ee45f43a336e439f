import pytest

from tests.support.problems import make_problem

START = "def f(xs):\n    "


@pytest.mark.parametrize(
    ("body", "line", "words"),
    [
        ("if xs\n        return xs", 2, "must end with a colon"),
        ("if len(xs) = 0:\n        return xs", 2, "write =="),
        ("n = 1\n\treturn xs", 3, "Tabs and spaces"),
        ("return “a”", 2, "curly quote"),
        ("return\u00a0xs", 2, "no-break space"),
        ("return xs\u200b", 2, "zero width space"),
        ("return 3 – 1", 2, "Type - in its place"),
        ("return sorted(xs", 2, "never closed"),
        ("for x in xs:\n    return x", 3, "nothing inside it"),
        ("if xs && xs:\n        pass", 2, "`and`"),
        ("if xs:\n        pass\n    else if xs:\n        pass", 4, "elif"),
        ("print xs", 2, "print(...)"),
        ("return 2xs", 2, "multiply"),
        ("for i in range len(xs):\n        pass", 2, "range(...)"),
        ("pass\nreturn 1", 3, "not inside a function"),
        ("return xs\0", None, "null character"),
    ],
)
def test_code_that_does_not_parse_is_explained_with_its_line(attempt, body, line, words):
    judgement = attempt(START + body)
    assert (judgement.verdict, judgement.passed, judgement.error.line) == ("error", 0, line)
    assert judgement.error.type in ("SyntaxError", "IndentationError", "TabError")
    assert words in judgement.error.explanation


@pytest.mark.parametrize(
    ("body", "kind", "line", "words"),
    [
        ("return input()", "InputNotAvailable", 2, "parameters"),
        ("import sys\n    return sys.stdin.read()", "InputNotAvailable", 3, "parameters"),
        ("return f(xs[1:])", "RecursionError", 2, "base case"),
        ("return f(xs + xs[:1])", "RecursionError", 2, "base case"),
        ("import numpy", "ModuleNotFoundError", 2, "numpy is not available"),
        ("return open('a.txt')", "PermissionError", 2, "no files"),
        ("exit()", "SystemExit", 2, "Use return"),
        ("return xs[3]", "IndexError", 2, "0 to n - 1"),
        ("return xs[len(xs) / 2]", "TypeError", 2, "//"),
        ("return sortd(xs)", "NameError", 2, "Did you mean sorted?"),
        ("return deque(xs)", "NameError", 2, "from collections import deque"),
        ("return true", "NameError", 2, "written True"),
        ("xs = xs.sort()\n    return xs.copy()", "AttributeError", 3, "give back None"),
    ],
)
def test_an_exception_is_explained_with_its_line(attempt, body, kind, line, words):
    judgement = attempt(START + body)
    assert (judgement.verdict, judgement.error.type, judgement.error.line) == ("error", kind, line)
    assert words in judgement.error.explanation


@pytest.mark.parametrize(
    ("body", "kind", "line", "words"),
    [
        ("xs.sort()\n    print(xs)", "PrintInsteadOfReturn", 3, "use return"),
        ("if not xs:\n        return xs", "MissingReturn", 2, "without a return"),
        ("return xs.sort()", "MissingReturn", 2, "sort() changes its object in place"),
        ("return (1, 2, 3)", "WrongType", 2, "You returned a tuple where a list is expected."),
        ("return map(int, sorted(xs))", "WrongType", 2, "list(...)"),
    ],
)
def test_a_wrong_answer_with_a_plain_cause_is_explained(attempt, body, kind, line, words):
    judgement = attempt(START + body)
    assert judgement.verdict == "wrong_answer"
    assert (judgement.error.type, judgement.error.line) == (kind, line)
    assert words in judgement.error.explanation


def test_a_plainly_wrong_value_gets_no_invented_cause(attempt):
    assert attempt(START + "return xs").error is None


def test_a_wrong_function_name_is_pointed_out(judge, two_sum):
    error = judge.judge(two_sum, "\ndef twosum(nums, target):\n    pass").error
    assert error.line == 2
    assert "You wrote twosum" in error.explanation


def test_a_missing_one_of_several_functions_is_named(judge):
    problem = make_problem("", [("f()", "1"), ("other()", "2")])
    judgement = judge.judge(problem, "def f(): return 1")
    assert judgement.passed == 1
    assert "The cases call other" in judgement.error.explanation
    assert "rename" not in judgement.error.explanation


def test_syntax_newer_than_the_hosts_python_is_accepted(attempt):
    assert attempt("def f[T](xs: list[T]): return sorted(xs)").verdict == "accepted"


def test_deep_but_finite_recursion_is_slow_and_not_a_missing_base_case(judge):
    code = "def f(n): return n < 2 or (f(n - 1) and f(n - 2))"
    judgement = judge.judge(make_problem("f = bool", [("f(900)", "True")]), code)
    assert (judgement.verdict, judgement.error.type) == ("too_slow", "TooSlow")
