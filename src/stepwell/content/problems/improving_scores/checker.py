from itertools import pairwise


def check(args, expected, got):
    if not isinstance(got, list) or len(got) != len(expected):
        return False
    # Searching one iterator uses it up, so the scores must come in their first order.
    remaining = iter(args[0])
    return all(score in remaining for score in got) and all(a < b for a, b in pairwise(got))
