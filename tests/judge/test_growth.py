import pytest

from stepwell.judge.growth import fit_growth, is_slower
from tests.support.problems import make_problem

SHUFFLED = """
def generate(rng, size):
    return (rng.sample(range(size), size),)

worst_case = generate
"""
PROGRAMS = {
    "O(1)": "return len(xs)",
    "O(log n)": "n = len(xs)\n while n: n //= 2",
    "O(sqrt n)": "i = 0\n while i * i < 400 * len(xs): i += 1",
    "O(n)": "return {x: (x, x) for x in xs}",
    "O(n log n)": "return sorted(xs)",
    "O(n^2)": "return [x for x in xs if x in xs]",
    "O(n^3)": "return sum(1 for a in xs for b in xs for c in xs)",
    "O(2^n)": "return len(xs) < 2 or f(xs[1:]) + f(xs[2:])",
}


@pytest.mark.parametrize("growth", PROGRAMS)
def test_a_real_programs_class_is_measured(judge, growth):
    code = f"def f(xs):\n {PROGRAMS[growth]}"
    problem = make_problem(code, [("f([])", "0")], inputs=SHUFFLED)
    with judge.turn(problem) as (sandbox, reference):
        counts = {rung.size: rung.fuel for rung in reference.ladder(sandbox)}
    assert fit_growth(counts) == growth


def counts_of(cost, largest=8192):
    return {n: round(50_000 + cost(n)) for n in (2**k for k in range(2, 14)) if n <= largest}


@pytest.mark.parametrize(
    "counts",
    [
        counts_of(lambda n: 900 * n**1.5),
        counts_of(lambda n: 3000 * n + 0.1 * n * n),
        counts_of(lambda n: 3000 * n * (1 + 3 * (n.bit_length() % 2))),
        counts_of(lambda n: 3000 * n, largest=16),
        {},
    ],
    ids=["between classes", "a square coming into view", "erratic", "too few sizes", "none"],
)
def test_counts_that_fit_no_class_are_unclear(counts):
    assert fit_growth(counts) is None


def test_unclear_growth_is_slower_only_when_it_is_far_beyond_the_bound():
    counts = counts_of(lambda n: n**2.5)
    assert is_slower(counts, None, "O(n log n)")
    assert not is_slower(counts, None, "O(n^2)")
    assert not is_slower({}, None, "O(1)")


def test_a_hash_tables_rises_and_falls_that_end_level_are_linear():
    fuel = [162_955, 302_996, 581_396, 1_225_537, 2_631_919, 5_398_883, 11_159_075, 22_504_296]
    assert fit_growth({64 << step: count for step, count in enumerate(fuel)}) == "O(n)"
