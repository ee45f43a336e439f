"""A Hypothesis strategy for a JSON document with one part removed or replaced."""

import copy

from hypothesis import strategies as st

_REMOVED = object()
_VALUES = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=12),
    lambda inner: st.lists(inner, max_size=2) | st.dictionaries(st.text(max_size=4), inner),
    max_leaves=3,
)


def _paths(node):
    keys = node if isinstance(node, dict) else range(len(node)) if isinstance(node, list) else ()
    for key in keys:
        yield (key,)
        yield from ((key, *rest) for rest in _paths(node[key]))


@st.composite
def mangled(draw, document):
    document = parent = copy.deepcopy(document)
    *way, last = draw(st.sampled_from(list(_paths(document))))
    for key in way:
        parent = parent[key]
    parent[last] = draw(st.just(_REMOVED) | _VALUES)
    if parent[last] is _REMOVED:
        del parent[last]
    return document
