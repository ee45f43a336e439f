"""Which lines the failing cases ran and the passing cases did not (the Ochiai measure)."""

import math
from collections.abc import Collection, Sequence

_SHOWN = 3


def suspicious_lines(
    passing: Sequence[Collection[int]], failing: Sequence[Collection[int]]
) -> list[int]:
    """The worst first. Empty when every case ran the same lines, for then nothing stands out."""
    if not passing:
        return []
    scores = {}
    for line in {line for lines in failing for line in lines}:
        failed = sum(line in lines for lines in failing)
        passed = sum(line in lines for lines in passing)
        if failed / len(failing) > passed / len(passing):
            scores[line] = failed / math.sqrt(len(failing) * (failed + passed))
    best = max(scores.values(), default=0)
    ranked = sorted(scores, key=lambda line: (-scores[line], line))
    return [line for line in ranked if scores[line] >= 0.75 * best][:_SHOWN]
