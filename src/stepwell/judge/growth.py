"""Fits a growth class to operation counts. Where they fit none, the answer is None."""

import math
import statistics
from collections.abc import Mapping, Sequence
from itertools import pairwise, takewhile
from typing import get_args

from stepwell.judge.problem import Growth

Counts = Mapping[int, int]
"""Fuel by input size."""

CLASSES: tuple[Growth, ...] = get_args(Growth)
IN_WORDS: dict[Growth, str] = dict(
    zip(CLASSES, ("constant time", "log n", "√n", "n", "n log n", "n²", "n³", "2ⁿ"), strict=True)
)
_EXPONENTS = dict(zip(CLASSES, (0, 0.15, 0.5, 1, 1.15, 2, 3, math.inf), strict=True))
_POWERS: dict[Growth, float] = {"O(sqrt n)": 0.12, "O(n^2)": 0.3, "O(n^3)": 0.35}
"""How far the measured exponent may be from each class's own."""

# Python does not allocate integers up to 256, so a linear program costs less per item below that.
_SETTLED_SIZE = 256
_NOISE = 200


def fit_growth(counts: Counts) -> Growth | None:
    if _explodes(counts):
        return "O(2^n)"
    doubling = _doubling(counts)
    if len(doubling) < 4:
        return None
    fuel = list(doubling.values())
    if len(fuel) >= 7 and (growth := _fit_slow(fuel[1:])):
        return growth
    exponents = _exponents(fuel)[-3:]
    if not exponents:
        return None
    for power, slack in _POWERS.items():
        if all(abs(exponent - _EXPONENTS[power]) <= slack for exponent in exponents[-2:]):
            return power
    if len(fuel) >= 6 and 0.75 < statistics.fmean(exponents) < 1.3:
        return _fit_near_linear(doubling)
    return None


def is_slower(counts: Counts, measured: Growth | None, than: Growth) -> bool:
    """Also true where the class is unclear, if the counts rise far faster than `than` would."""
    if measured:
        return CLASSES.index(measured) > CLASSES.index(than)
    exponents = _exponents(list(_doubling(counts).values()))[-2:]
    return len(exponents) == 2 and min(exponents) > _EXPONENTS[than] + 0.55


def _doubling(counts: Counts) -> dict[int, int]:
    """The longest run of sizes in which each is half of the next."""
    chains = ([size >> halved for halved in range(size.bit_length())] for size in counts)
    known = (list(takewhile(counts.__contains__, chain)) for chain in chains)
    longest = max(known, key=lambda chain: (len(chain), chain[0]), default=[])
    return {size: counts[size] for size in reversed(longest)}


def _exponents(fuel: Sequence[int]) -> list[float]:
    """The power of n at each late doubling. Taking differences removes the fixed cost."""
    rises = [after - before for before, after in pairwise(fuel)][-4:]
    if min(rises, default=0) <= 0:
        return []
    return [math.log2(after / before) for before, after in pairwise(rises)]


def _explodes(counts: Counts) -> bool:
    """Whether each few more items multiply the cost, faster than any small power would."""
    sizes = sorted(counts)[-3:]
    if len(sizes) < 3 or sizes[-1] > 64:
        return False
    powers = [math.log(counts[b] / counts[a]) / math.log(b / a) for a, b in pairwise(sizes)]
    return powers[1] > 5 and powers[1] > 1.05 * powers[0] > 3


def _fit_slow(fuel: Sequence[int]) -> Growth | None:
    """A logarithm adds the same amount at each doubling, however little that is of the whole."""
    middle = len(fuel) // 2
    early, late = fuel[middle] - fuel[0], fuel[-1] - fuel[-1 - middle]
    even = early > _NOISE and 0.4 * early < late < 2.2 * early
    if even and statistics.correlation(range(len(fuel)), fuel) > 0.95:
        return "O(log n)"
    return "O(1)" if max(fuel) <= 1.1 * min(fuel) else None


def _fit_near_linear(doubling: Counts) -> Growth | None:
    """What one more item costs stays level for n, and climbs at every doubling for n log n."""
    sizes = [size for size in doubling if size >= _SETTLED_SIZE]
    costs = [(doubling[b] - doubling[a]) / (b - a) for a, b in pairwise(sizes)]
    climbs = [(after - before) / costs[-1] for before, after in pairwise(costs)]
    if len(climbs) < 2:
        return None
    typical = statistics.median_low(climbs[-3:])
    # Climbs that themselves double are a small n² term coming into view.
    speeding_up = all(after > 1.6 * before > 0.008 for before, after in pairwise(climbs[-3:]))
    if speeding_up:
        return None
    if min(climbs) > 0 and sum(climbs) > 0.095 and 0.018 < typical < 0.14:
        return "O(n log n)"
    # Some climbing, but not enough: a sort beside much linear work looks like this.
    if min(climbs) > -0.01 and sum(climb > 0.03 for climb in climbs) >= 2:
        return None
    # The allocator makes single jumps either way, which are not a trend.
    jumps_about = min(climbs) < -0.02 and 0.85 < costs[-1] / max(costs[:2]) < 1.06
    ends_level = min(climbs) < 0 and (-0.1 < sum(climbs[-3:]) < 0.04 or abs(sum(climbs)) < 0.05)
    return "O(n)" if abs(typical) < 0.015 or jumps_about or ends_level else None
