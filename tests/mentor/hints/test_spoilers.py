import re

import pytest

from stepwell.judge.bank import ProblemBank
from stepwell.mentor.hints.spoilers import gives_it_away, mostly_reproduces

TWO_SUM = ProblemBank().get("two_sum")
BODY = """\
for a in range(len(nums)):
    for b in range(a):
        if nums[a] + nums[b] == target:
            return [b, a]"""
INDENTED = "\n".join(f"    {line}" for line in BODY.splitlines())
WHOLE = f"def two_sum(nums, target):\n{INDENTED}"
ONE_LINE = (
    "return [[a, b] for a in range(len(nums)) for b in range(a) if nums[a]+nums[b]==target][0]"
)


@pytest.fixture
def withheld(judge):
    def check(text, problem=TWO_SUM):
        return gives_it_away(
            text,
            problem,
            lambda code: judge.judge(problem, code, cases_only=True).verdict == "accepted",
        )

    return check


@pytest.mark.parametrize(
    "text",
    [
        pytest.param(f"Try this:\n```python\n{WHOLE}\n```\nGood luck!", id="fenced"),
        pytest.param(f"Try this:\n```python\n{WHOLE}", id="fence left open"),
        pytest.param(f"Try this: {WHOLE}\nGood luck!", id="bare"),
        pytest.param(f"```\n{WHOLE.replace('two_sum', 'example')}\n```", id="renamed"),
        pytest.param(f"The body is\n```\n{INDENTED}\n```", id="body only"),
        pytest.param(f"The body is:\n{BODY}\nThat is all.", id="bare body"),
        pytest.param(f"Just write `{ONE_LINE}`.", id="inline"),
    ],
)
def test_working_code_is_withheld_however_it_is_presented(withheld, text):
    assert not mostly_reproduces(text, TWO_SUM)
    assert withheld(text)


def test_the_reference_is_withheld_even_renamed_and_cut_short(withheld):
    names = set(re.findall(r"(\w+) = ", TWO_SUM.reference))
    disguised = re.sub("|".join(names), r"my_\g<0>", TWO_SUM.reference.rpartition("return")[0])
    assert withheld(disguised)


def test_advice_with_a_small_example_is_let_through(withheld):
    assert not withheld("On line 3, `return []` ends it early.\n```python\nages = {'Ana': 3}\n```")


def test_no_bundled_hint_reproduces_its_reference():
    assert [p.id for p in ProblemBank() if mostly_reproduces(" ".join(p.hints), p)] == []


@pytest.mark.parametrize(
    ("text", "withheld"),
    [
        (
            "```cpp\nmap<int, int> at;\nfor (int i = 0; i < n; i++) at[i]++;\nreturn {0, 1};\n```",
            True,
        ),
        ("Try:\nint[] f(int[] a) { return a; }", True),
        ("Write `const f = (a, t) => a.map((x) => a.indexOf(t - x))`.", True),
        ("Look at `for (int i = 0; i <= n; i++)`: it reads `a[n]`; that is past the end.", False),
        ("Line 4, `int total = 0;`, cannot hold the sum; nor can `int best;`.", False),
    ],
)
def test_more_than_a_line_or_two_of_a_language_with_braces_is_withheld(text, withheld):
    assert gives_it_away(text, TWO_SUM, lambda program: False) == withheld
