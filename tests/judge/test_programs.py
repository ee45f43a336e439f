"""Problems that read standard input and print."""

import pytest

from stepwell.errors import BadInput
from stepwell.judge.check import check_problem
from stepwell.judge.problem import load_problem, problem_from_files
from tests.support.problems import write_problem

SUM = "input()\nprint(sum(map(int, input().split())))"
INPUTS = """
def generate(rng, size):
    numbers = [rng.randint(1, 9) for _ in range(size + 1)]
    return f"{len(numbers)}\\n{' '.join(map(str, numbers))}\\n"
"""


def files_of(keys="", **more):
    return {
        "problem.toml": f'title = "T"\ndifficulty = "easy"\nskills = ["C"]\nio = "stdin"\n{keys}',
        "statement.md": "Add them.",
        "tests/1.in": "2\n1 2\n",
        "tests/1.out": "3\n",
        "tests/2.in": "3\n5 5 5\n",
        "tests/2.ans": "15\n",
    } | {f"{name}.py": code for name, code in more.items()}


def program(keys="", **more):
    return problem_from_files("adding", files_of(keys, **more))


@pytest.mark.parametrize(
    "code",
    [
        SUM,
        "import sys\nprint(sum(map(int, sys.stdin.read().split()[1:])))",
        "import sys\nn, *xs = sys.stdin.buffer.read().split()\n"
        "sys.stdout.write(str(sum(map(int, xs))))",
        "print(sum(map(int, open(0).read().split()[1:])), '')\nexit()\nprint('never')",
        f"import sys\nprint('hm', file=sys.stderr)\nif __name__ == '__main__':\n exec({SUM!r})",
        f"import threading\nthreading.stack_size(1 << 26)\n"
        f"threading.Thread(target=lambda: exec({SUM!r})).start()",
    ],
)  # fmt: skip
def test_a_teachers_files_are_enough_however_the_input_is_read(judge, code):
    judgement = judge.judge(program(), code)
    assert (judgement.verdict, judgement.passed, judgement.total) == ("accepted", 2, 2)
    assert check_problem(judge, program()) == []


def test_a_failure_shows_the_input_and_both_outputs_as_text(judge):
    case = judge.judge(program(), "print(input())").cases[0]
    assert (case.call, case.expected, case.got) == ("2\n1 2\n", "3\n", "2\n")


@pytest.mark.parametrize(
    ("compare", "ending", "verdict"),
    [
        ("tokens", "end='  '", "accepted"),
        ("exact", "end='\\r\\n'", "accepted"),
        ("exact", "end=''", "wrong_answer"),
        ("tokens", "end='.0000001'", "wrong_answer"),
        ("float", "end='.0000001'", "accepted"),
        ("float", "end='.1'", "wrong_answer"),
    ],
)
def test_each_comparison(judge, compare, ending, verdict):
    code = f"{SUM[:-1]}, {ending})"
    assert judge.judge(program(f'compare = "{compare}"'), code).verdict == verdict


def test_a_checker_is_given_the_input_and_both_outputs(judge):
    checker = "def check(text, expected, got): return got.strip() in (expected.strip(), text[0])"
    problem = program('compare = "checker"', checker=checker)
    assert judge.judge(problem, "print(input())").verdict == "accepted"
    assert judge.judge(problem, "print(7)").verdict == "wrong_answer"
    assert check_problem(judge, problem) == []


@pytest.mark.parametrize(
    ("code", "words", "line"),
    [
        ("input('Enter n: ')\nprint(sum(map(int, input().split())))", "prints a prompt", None),
        ("input()\nprint('Sum is', sum(map(int, input().split())))", "words around them", None),
        ("input()\nprint(sum(map(float, input().split())))", "a decimal", None),
        ("x = 1", "printed nothing", None),
        ("input()\ninput()\ninput()", "after the last line", 3),
        ("input()\nint(input())", "Split it first", 2),
        ("exit(1)", "error status", 1),
        ("while True:\n    print('x' * 99)", "printed more than 1 MB", 2),
        ("while True:\n    pass", "loop on line 1", 1),
    ],
)
def test_the_usual_slips_are_named(judge, code, words, line):
    error = judge.judge(program(solution=SUM), code).error
    assert words in error.explanation
    assert error.line == line


def test_a_generator_finds_a_counterexample_small_or_large(judge):
    problem = program("largest = 1000", solution=SUM, inputs=INPUTS)
    assert judge.judge(problem, SUM).growth in ("O(n)", None)
    assert check_problem(judge, problem) == []
    small = judge.judge(problem, "input()\nprint(sum(map(int, input().split()[:3])))")
    assert small.counterexample.call.startswith("4\n")
    large = judge.judge(problem, "input()\nprint(sum(map(int, input().split()[:600])))")
    assert "of size 1,000" in large.message


def test_an_input_of_ones_own_is_run_with_or_without_a_reference(judge):
    assert judge.run(program(solution=SUM), SUM, call="1\n8").cases[0].expected == "8\n"
    unguided = judge.run(program(), SUM, call="1\n8")
    assert (unguided.cases[0].got, unguided.cases[0].expected) == ("8\n", None)
    assert "no reference" in unguided.message


def test_many_long_outputs_do_not_crowd_each_other_out(judge):
    long = {f"tests/{n}.{end}": "ab\n" * 200_000 for n in range(1, 9) for end in ("in", "out")}
    problem = problem_from_files("echo", files_of() | long)
    assert judge.judge(problem, "print(open(0).read())").passed == 8


def test_test_files_are_read_as_windows_saves_them_and_in_number_order(tmp_path):
    folder = write_problem(tmp_path / "adding", files_of('[[cases]]\nname = "2"\nhidden = true'))
    (folder / "tests/10.IN").write_bytes("1\r\n4\r\n".encode("utf-16"))
    (folder / "tests/10.OUT").write_bytes(b"\xef\xbb\xbf4\r\n")
    (folder / "tests/3.in").write_bytes(b"")
    (folder / "tests/3.out.txt").write_bytes(b"0")
    cases = load_problem(folder).cases
    assert [(case.name, case.input, case.expected, case.hidden) for case in cases] == [
        ("2", "3\n5 5 5\n", "15\n", True),
        ("1", "2\n1 2\n", "3\n", False),
        ("3", "", "0", False),
        ("10", "1\n4\n", "4\n", False),
    ]


@pytest.mark.parametrize(
    ("files", "words"),
    [
        (files_of() | {"tests/3.in": "1"}, "has tests/3.in but no tests/3.out"),
        (files_of('[[cases]]\nname = "9"'), "'9' has no expected"),
        (files_of('function = "f"'), "has no function"),
        (files_of() | {"problem.toml": 'title = "T"'}, 'add io = "stdin"'),
        (files_of(inputs=INPUTS), "needs a solution.py"),
        (dict(list(files_of().items())[:2]), "has no cases"),
    ],
)
def test_a_mistake_in_the_folder_is_named(files, words):
    with pytest.raises(BadInput, match=words):
        problem_from_files("adding", files)
