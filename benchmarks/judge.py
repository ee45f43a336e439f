"""The judge's speed on two_sum, and a worker's memory over many runs.

python -m benchmarks.judge [--runs 5000]
"""

import argparse
import sys
import time
from contextlib import closing

import psutil

from benchmarks.ticks import median_seconds, tick_seconds
from stepwell.judge.bank import ProblemBank
from stepwell.judge.judge import Judge
from stepwell.limits import MB
from stepwell.settings import load_settings


def idle_bytes(worker: psutil.Process) -> int:
    # After replying, a worker still has to swap its used instance for a fresh one.
    time.sleep(0.5)
    return worker.memory_info().rss


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=5_000)
    runs = parser.parse_args().runs
    problem = ProblemBank().get("two_sum")

    with closing(Judge(load_settings().cache, workers=1)) as judge:

        def solve(*, cases_only: bool) -> None:
            verdict = judge.judge(problem, problem.reference, cases_only=cases_only).verdict
            assert verdict == "accepted"

        solve(cases_only=False)
        tick = tick_seconds()
        listed = median_seconds(lambda: solve(cases_only=True), runs=201)
        whole = median_seconds(lambda: solve(cases_only=False), runs=41)
        worker = psutil.Process(judge.pool.pids[0])
        before = idle_bytes(worker)
        for _ in range(runs):
            solve(cases_only=True)
        # A worker that swelled would have been replaced, which must not pass for steadiness.
        assert judge.pool.pids == [worker.pid]
        after = idle_bytes(worker)

    figures = [
        (f"listed cases, ticks ({listed * 1000:.1f} ms)", listed / tick, 0.5),
        (f"whole judgement, ticks ({whole * 1000:.1f} ms)", whole / tick, 5),
        ("idle worker, MB", max(before, after) / MB, 80),
        (f"its growth over {runs:,} runs, MB", (after - before) / MB, 1),
    ]
    print(f"one tick: {tick * 1000:.1f} ms")
    for name, measured, target in figures:
        print(f"{name}: {measured:.2f} (target {target} or less)")
    return int(any(measured > target for _, measured, target in figures))


if __name__ == "__main__":
    sys.exit(main())
