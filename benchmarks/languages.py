"""A whole judgement in each language, warm, beside the native tools on the same solution.

    python -m benchmarks.languages [--lab 60]

It needs g++ and a JDK. The native time is one compile and one run, on one small input, where a
judgement runs some 400 inputs. `--lab` then has that many students submit C++ to a server at once,
while another uses its pages.
"""

import argparse
import statistics
import subprocess
import sys
import tempfile
import threading
import time
from contextlib import chdir, closing, suppress
from functools import partial
from itertools import count
from pathlib import Path

import psutil

from benchmarks import stalls
from benchmarks.ticks import median_seconds, tick_seconds
from stepwell.judge.bank import ProblemBank
from stepwell.judge.judge import Judge
from stepwell.limits import MB
from stepwell.settings import load_settings
from tests.support.practice import CORRECT
from tests.support.servers import Server, ok

SOLUTIONS = Path(__file__).parents[1] / "tests/judge/solutions"
CPP_HEAD = "#include <bits/stdc++.h>\nusing namespace std;\n"
CPP_MAIN = "int main() { vector<int> v{2, 7}; cout << Solution().twoSum(v, 9)[1]; }"
JAVA_MAIN = """class Main { public static void main(String[] a) {
    System.out.print(new Solution().twoSum(new int[] {2, 7}, 9)[1]); } }"""
_RUNS = 9
_numbers = count()


def solution(name: str) -> str:
    return (SOLUTIONS / name).read_text(encoding="utf-8")


def native_seconds(file: str, code: str, *commands: str) -> float:
    def build_and_run() -> None:
        for command in commands:
            subprocess.run(command.split(), input=b"2\n1 2\n", check=True, capture_output=True)

    Path(file).write_text(code, encoding="utf-8")
    return median_seconds(build_and_run, _RUNS)


def judged_seconds(judge: Judge, problem_id: str, language: str, code: str, runs: int) -> float:
    problem = ProblemBank().get(problem_id)
    judge.languages.named(language).finish_preparing()

    def solve() -> None:
        # Never the same text twice.
        fresh = code + "\n" * next(_numbers)
        assert judge.judge(problem, fresh, language=language).verdict == "accepted"

    return median_seconds(solve, runs)


def compare_with_native() -> bool:
    cpp, java = CPP_HEAD + solution("two_sum.cpp"), solution("two_sum.java")
    with closing(Judge(load_settings().cache, workers=1)) as judge:
        judged = partial(judged_seconds, judge)
        python = judged("two_sum", "python", CORRECT, 41)
        javascript = judged("two_sum", "javascript", solution("two_sum.js"), 41)
        gxx = native_seconds("a.cpp", cpp + CPP_MAIN, "g++ -O1 a.cpp", "./a.out")
        javac = native_seconds(
            "Main.java", f"import java.util.*;{java}{JAVA_MAIN}", "javac Main.java", "java Main"
        )
        rows = [
            ("Python", python, None),
            ("JavaScript", javascript, 2 * python),
            ("C", judged("bill_total", "c", solution("bill_total.c"), _RUNS), 1),
            ("g++ -O1", gxx, None),
            ("C++", judged("two_sum", "cpp", cpp, _RUNS), 2 * gxx),
            ("javac and java", javac, None),
            ("Java", judged("two_sum", "java", java, _RUNS), None),
        ]
    for name, seconds, target in rows:
        print(f"{name}: {seconds:.3f} s" + (f" (target {target:.3f} or less)" if target else ""))
    return all(seconds <= target for _, seconds, target in rows if target)


def lab(size: int) -> bool:
    waits: list[float] = []
    peak, over = 0, threading.Event()

    def submit(student, number: int):
        code = CPP_HEAD + solution("two_sum.cpp").replace("seen", f"seen{number}")
        body = {"problem_id": "two_sum", "code": code, "language": "cpp"}
        start = time.perf_counter()
        reply = student.post("/api/submissions", json=body, timeout=900)
        waits.append(time.perf_counter() - start)
        assert ok(reply)["verdict"] == "accepted"
        return reply

    def watch_memory(server: psutil.Process) -> None:
        nonlocal peak
        while not over.wait(0.5):
            with suppress(psutil.Error):
                # The compilers share one mapped file, which this counts once.
                family = [server, *server.children(recursive=True)]
                peak = max(peak, sum(each.memory_full_info().pss for each in family))

    settings = {"STEPWELL_HOME": Path.cwd(), "STEPWELL_RATE_LIMITS": "off"}
    with closing(Server(settings).start()) as server:
        students = [server.student(f"student{number}") for number in range(size)]
        mix = stalls.ordinary_requests(server.student("reader"))
        submit(students[0], size)
        quiet = stalls.measure(mix, 15, stalls.for_seconds(10))
        waits.clear()
        threading.Thread(target=watch_memory, args=[psutil.Process(server.process.pid)]).start()
        try:
            busy = stalls.during(list(map(partial, [submit] * size, students, count())), mix, 15)
        finally:
            over.set()
    before, meanwhile = quiet.percentile(0.95), busy.percentile(0.95)
    print(
        f"{size} C++ submissions at once: the median waits {statistics.median(waits):.0f} s and "
        f"the last {max(waits):.0f} s, in {peak / MB:.0f} MB at most\n"
        f"another student's 95th percentile: {meanwhile * 1000:.0f} ms, and "
        f"{before * 1000:.0f} ms when quiet; statuses {dict(busy.statuses)}"
    )
    return meanwhile <= stalls.MOST_TIMES * before and max(busy.statuses) < 400


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--lab", type=int, default=0, metavar="STUDENTS")
    size = parser.parse_args().lab
    print(f"one tick: {tick_seconds() * 1000:.1f} ms")
    with tempfile.TemporaryDirectory() as scratch, chdir(scratch):
        met = [compare_with_native(), not size or lab(size)]
    return int(not all(met))


if __name__ == "__main__":
    sys.exit(main())
