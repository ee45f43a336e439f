"""Small problems for the judge's tests."""

import json
import textwrap

from stepwell.judge.problem import problem_from_files
from stepwell.judge.steps import Program, Step

TWO_SUM = """
def two_sum(nums, target):
    seen = {}
    for index, number in enumerate(nums):
        if target - number in seen:
            return [seen[target - number], index]
        seen[number] = index
""".lstrip()

SLOW_TWO_SUM = """
def two_sum(nums, target):
    for j in range(len(nums)):
        for i in range(j):
            if nums[i] + nums[j] == target:
                return [i, j]
""".lstrip()

NUMBERS = """
def generate(rng, size):
    return ([rng.randint(-size, size) for _ in range(size)],)
"""

_HEAD = 'title = "T"\ndifficulty = "easy"\nskills = ["C"]\n'
STDIN = problem_from_files(
    "program",
    {
        "problem.toml": f'{_HEAD}io = "stdin"',
        "statement.md": "Do it.",
        "tests/1.in": "",
        "tests/1.out": "",
    },
)


def typed(signature):
    toml = f'{_HEAD}signature = {json.dumps(signature)}\n[[cases]]\ncall = "f()"\nexpected = "0"'
    files = {"problem.toml": toml, "statement.md": "Do it.", "solution.py": "pass"}
    return problem_from_files("typed", files)


def problem_files(solution, cases, *, keys="", function="f", **files):
    """Each case is (call, expected), with an optional third item of further TOML keys."""
    toml = (
        f'title = "T"\ndifficulty = "easy"\nskills = ["Python"]\nfunction = "{function}"\n{keys}\n'
    )
    for call, expected, *more in cases:
        toml += f"[[cases]]\ncall = {json.dumps(call)}\nexpected = {json.dumps(expected)}\n"
        toml += "".join(f"{line}\n" for line in more)
    programs = {f"{name}.py": textwrap.dedent(code) for name, code in files.items()}
    solution = textwrap.dedent(solution)
    return {"problem.toml": toml, "statement.md": "Do it.", "solution.py": solution} | programs


def make_problem(solution, cases, **parts):
    return problem_from_files("made", problem_files(solution, cases, **parts))


def write_problem(folder, files):
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text, encoding="utf-8")
    return folder


def spin(sandbox):
    """Keeps a worker busy for as long as it lives."""
    program = Program("def f():\n    while True: pass")
    _, (compiled,) = program.run(sandbox, [Step("compile", "f()")])
    program.run(sandbox, [Step("evaluate", compiled.reply.parcel, fuel=10**15)])
