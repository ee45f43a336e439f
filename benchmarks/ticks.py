"""Speed in ticks: one tick is the median time of `python -c pass`, measured in the same run."""

import statistics
import subprocess
import sys
import time
from collections.abc import Callable


def median_seconds(work: Callable[[], object], runs: int = 21) -> float:
    """The median over `runs`, after one run to warm up."""
    work()
    times = []
    for _ in range(runs):
        start = time.perf_counter()
        work()
        times.append(time.perf_counter() - start)
    return statistics.median(times)


def tick_seconds() -> float:
    return median_seconds(lambda: subprocess.run([sys.executable, "-c", "pass"], check=True))
