"""What one student's heavy request does to another's ordinary ones, on SQLite.

    python -m benchmarks.stalls [--only resumes --only postings --only forget --only import]

The other student sends a mix of reads and writes at a steady rate, whether or not the last was
answered, and each is timed from when it was due. So a stall counts for every request that it holds.

Target: the 95th percentile stays within three times its quiet value, with no 503.
"""

import argparse
import math
import os
import sys
import tempfile
import time
from collections import Counter
from collections.abc import Callable, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import chdir, closing
from dataclasses import dataclass
from functools import partial
from itertools import count, cycle

import httpx

from benchmarks import mentor_latency
from stepwell.settings import Settings
from tests.support.evolving import upload
from tests.support.gaps import POSTING, aim_at, analyse
from tests.support.practice import CORRECT, MISSES_NEGATIVES, RETURNS_EARLY, submit
from tests.support.servers import App, Server, ok

Request = Callable[[], httpx.Response]

SCENARIOS = ("resumes", "postings", "forget", "import")
MOST_TIMES = 3
_TOOLS = ["Python", "Docker", "React", "PostgreSQL", "Java", "Redis", "Kubernetes", "Git", "Flask"]


@dataclass(frozen=True)
class Figures:
    seconds: list[float]
    statuses: Counter[int]
    lasted: float

    def percentile(self, share: float) -> float:
        return sorted(self.seconds)[math.ceil(share * len(self.seconds)) - 1]


def long_text(opening: str, line: str, most: int) -> str:
    lines, size = [opening], len(opening)
    for number in count(2):
        tools = _TOOLS[number % 9], _TOOLS[number // 9 % 9]
        lines.append(line.format(*tools, number))
        size += len(lines[-1]) + 1
        if size >= most:
            break
    return "\n".join(lines)


def long_resume(number: int, size: int) -> bytes:
    opening = (
        f"Ravi Kumar\nravi{number}@example.com\n\nEducation\n"
        "B.Tech, Kaveri Institute of Technology, 2024 - 2028\n\n"
        "Experience\nWeb Intern, Neem Learning, May 2025 - Jul 2025"
    )
    return long_text(opening, "- Built a service in {} and {} that {} tutors used.", size).encode()


def long_posting(number: int, size: int) -> str:
    opening = f"Backend Intern {number}\nTiffin Labs\n\nRequirements"
    return long_text(opening, "- Experience with {} or {} on systems of {} machines.", size)


def ordinary_requests(student: httpx.Client) -> list[Request]:
    upload(student)
    target, edits = aim_at(student, resume=None), count()
    return [
        partial(student.get, "/api/home"),
        lambda: student.put("/api/problems/two_sum/draft", json={"code": f"# {next(edits)}"}),
        partial(student.get, target),
        partial(student.get, "/api/problems/two_sum"),
        lambda: student.patch(target, json={"company": f"Tiffin {next(edits)}"}),
        partial(student.post, "/api/match-job", json={"description": POSTING}),
    ]


def measure(mix: Sequence[Request], rate: float, is_over: Callable[[], bool]) -> Figures:
    def timed(request: Request, due: float) -> tuple[float, int]:
        status = request().status_code
        return time.perf_counter() - due, status

    start, sent = time.perf_counter(), list[Future[tuple[float, int]]]()
    with ThreadPoolExecutor(64) as threads:
        for number, request in enumerate(cycle(mix)):
            due = start + number / rate
            time.sleep(max(0, due - time.perf_counter()))
            sent.append(threads.submit(timed, request, due))
            if is_over():
                break
        lasted = time.perf_counter() - start
    seconds, statuses = zip(*(each.result() for each in sent), strict=True)
    return Figures(list(seconds), Counter(statuses), lasted)


def for_seconds(seconds: float) -> Callable[[], bool]:
    end = time.perf_counter() + seconds
    return lambda: time.perf_counter() >= end


def during(heavy: Sequence[Request], mix: Sequence[Request], rate: float) -> Figures:
    """The heavy requests must succeed: a refusal would be quick, and prove nothing."""
    with ThreadPoolExecutor(len(heavy)) as threads:
        running = [threads.submit(request) for request in heavy]
        figures = measure(mix, rate, lambda: all(each.done() for each in running))
    for each in running:
        ok(each.result())
    return figures


def write_long_history() -> tuple[httpx.Cookies, bytes, str]:
    """Before the server starts. Gives the student's login, their export and their oldest item."""
    with closing(App(Settings()).start()) as app:
        student = app.student("veteran")
        ok(analyse(student))
        for code in (RETURNS_EARLY, MISSES_NEGATIVES, CORRECT):
            submit(student, code, 9, 2)
        mentor_latency.lengthen_history(app, "veteran")
        export = student.get("/api/export")
        attempt = next(each for each in ok(export)["events"] if each["kind"] == "AttemptJudged")
        return student.cookies, export.content, attempt["id"]


def heavy_requests(
    name: str, server: Server, size: int, history: tuple[httpx.Cookies, bytes, str] | None
) -> list[Request]:
    if name == "resumes":
        return [
            partial(
                server.student(f"writer{number}").post,
                "/api/resume-reading",
                files={"resume": ("resume.txt", long_resume(number, size))},
            )
            for number in range(6)
        ]
    if name == "postings":
        student = server.student("paster")
        upload(student)
        return [partial(analyse, student, long_posting(number, size), None) for number in range(20)]
    assert history
    login, export, item = history
    if name == "forget":
        veteran = server.visitor()
        veteran.cookies = login
        return [partial(veteran.delete, f"/api/memory/{item}")]
    newcomer = server.student("newcomer")
    return [partial(newcomer.post, "/api/import", files={"file": ("export.json", export)})]


def report(name: str, figures: Figures, quiet: Figures) -> bool:
    times = figures.percentile(0.95) / quiet.percentile(0.95)
    failed = {status: n for status, n in figures.statuses.items() if status >= 400}
    is_met = times <= MOST_TIMES and not failed
    spread = "".join(f"{1000 * figures.percentile(share):9.0f}" for share in (0.5, 0.95, 1))
    print(
        f"{name:9}{figures.lasted:8.1f}{len(figures.seconds):9}{spread}{times:8.1f}  "
        f"{'met' if is_met else 'MISSED'}{f', failed: {failed}' if failed else ''}",
        flush=True,
    )
    return is_met


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("--only", action="append", choices=SCENARIOS, help="by default, all")
    parser.add_argument("--quiet-seconds", type=float, default=15)
    parser.add_argument("--rate", type=float, default=15, help="ordinary requests a second")
    parser.add_argument("--kilobytes", type=int, default=190, help="of each resume and posting")
    parser.add_argument("--events", type=int, default=mentor_latency.EVENTS)
    options = parser.parse_args()
    chosen, mentor_latency.EVENTS = options.only or SCENARIOS, options.events
    with tempfile.TemporaryDirectory() as home, chdir(home):
        # Away from the developer's `.env`, keys and data.
        for name in list(os.environ):
            if name.startswith(("STEPWELL_", "GROQ_", "HINDSIGHT_", "SERPER_")):
                del os.environ[name]
        os.environ.update(STEPWELL_HOME=home, STEPWELL_JOB_SOURCES="none", STEPWELL_RATE_LIMITS="0")
        history = write_long_history() if {"forget", "import"} & {*chosen} else None
        with closing(Server()) as server:
            server.start()
            mix = ordinary_requests(server.student())
            heavy = {
                name: heavy_requests(name, server, 1000 * options.kilobytes, history)
                for name in chosen
            }
            # Until the server has loaded all that it needs.
            measure(mix, options.rate, for_seconds(5))
            quiet = measure(mix, options.rate, for_seconds(options.quiet_seconds))
            print("          seconds requests   p50 ms   p95 ms   max ms   times")
            met = [report("quiet", quiet, quiet)]
            met += [report(name, during(heavy[name], mix, options.rate), quiet) for name in chosen]
    sys.exit(not all(met))


if __name__ == "__main__":
    main()
