import math
from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from stepwell.judge.compare import matches
from stepwell.judge.literals import NotPlainData, parse_literal

SCALARS = st.none() | st.booleans() | st.integers() | st.floats(allow_nan=False) | st.text()
PLAIN = st.recursive(
    SCALARS | st.sets(SCALARS) | st.frozensets(SCALARS),
    lambda inner: st.lists(inner) | st.tuples(inner, inner) | st.dictionaries(SCALARS, inner),
    max_leaves=8,
)


@pytest.mark.parametrize(
    ("how", "expected", "got", "same"),
    [
        ("exact", [0, 1], (0, 1), False),
        ("exact", [0.3], [0.1 + 0.2], False),
        ("exact", 2, 2.0, True),
        ("unordered", [[1, 2], {"a": [1]}], [{"a": [1]}, [1, 2]], True),
        ("unordered", [[1, 2]], [[2, 1]], False),
        ("unordered", [1, 1, 2], [1, 2, 2], False),
        ("unordered", [0, 1], (1, 0), False),
        ("unordered-deep", [[1, 2], [3]], [[3], [2, 1]], True),
        ("unordered-deep", [[1, 2], [3]], [[1], [2, 3]], False),
        ("float", [{"a": (0.3,)}], [{"a": (0.1 + 0.2,)}], True),
        ("float", [0.3], [0.31], False),
        ("float", [0.3], [0.3, 0.3], False),
        ("float", 1.0, math.nan, False),
        ("float", 1.0, 10**400, False),
    ],
)
def test_values_are_compared_as_the_problem_says(how, expected, got, same):
    assert matches(expected, got, how) is same


@settings(max_examples=40)
@given(PLAIN, st.sampled_from(["exact", "unordered", "unordered-deep", "float"]))
def test_plain_data_read_back_from_its_text_matches_itself(value, how):
    assert matches(value, parse_literal(repr(value)), how)


@given(st.text("[](){},:-+*1e.'setf ", max_size=20))
def test_other_text_is_refused_in_one_way_only(text):
    with suppress(NotPlainData):
        assert parse_literal(text) == eval(text.strip())
