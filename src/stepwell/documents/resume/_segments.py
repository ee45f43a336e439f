"""Finds where entries start, by weighing every way of dividing a section at once.

Each line says how much it looks like an entry's first, which facts it gives, and what it costs to
share an entry with a fact given before: a second date, or a title after the bullet points.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

# Divisions that trail this many others are dropped, which keeps the work linear.
_KEPT = 10
_Starts = tuple[int, "_Starts"] | None


@dataclass
class Cue:
    opens: float
    gives: frozenset[str] = frozenset()
    clashes: dict[str, float] = field(default_factory=dict)


def entry_spans(cues: Sequence[Cue], wanted: Mapping[str, float]) -> list[range]:
    """The lines of each entry. `wanted` holds the cost of an entry that lacks a fact."""
    if not cues:
        return []

    def closed(state: tuple[frozenset[str], tuple[float, _Starts]]) -> float:
        facts, (score, _) = state
        return score - sum(cost for fact, cost in wanted.items() if fact not in facts)

    best: dict[frozenset[str], tuple[float, _Starts]] = {cues[0].gives: (0.0, (0, None))}
    for index, cue in enumerate(cues[1:], 1):
        leader = max(best.items(), key=closed)
        after: dict[frozenset[str], tuple[float, _Starts]] = {
            cue.gives: (closed(leader) + cue.opens, (index, leader[1][1]))
        }
        for facts, (score, starts) in best.items():
            score -= sum(cost for fact, cost in cue.clashes.items() if fact in facts)
            joined = facts | cue.gives
            if joined not in after or score >= after[joined][0]:
                after[joined] = score, starts
        best = dict(sorted(after.items(), key=lambda state: -state[1][0])[:_KEPT])
    spans, end, starts = [], len(cues), max(best.items(), key=closed)[1][1]
    while starts:
        start, starts = starts
        spans.append(range(start, end))
        end = start
    return spans[::-1]
