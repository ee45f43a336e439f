"""A college's load on one machine: python -m benchmarks.load [--postgres] [--saturate]

Each signed-in student acts every 10 s, and so does their placement officer. They are all in one
cohort, with drives in their plans and work that is set. Time is counted from when an action was
due, so a server that falls behind cannot hide it. --saturate then has them act faster and faster,
until the server cannot keep up. --postgres needs STEPWELL_TEST_POSTGRES_BIN.
"""

import argparse
import asyncio
import itertools
import json
import random
import statistics
import tempfile
import time
from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from contextlib import ExitStack, closing, suppress
from datetime import timedelta
from typing import Any

import aiohttp
import psutil

from benchmarks.ticks import tick_seconds
from stepwell.career.gaps.sample import SAMPLE_POSTING
from stepwell.career.reading._sample import SAMPLE_RESUME
from stepwell.db.base import utc_now
from stepwell.judge.bank import ProblemBank
from tests.support.commands import stepwell
from tests.support.mocks import STORY
from tests.support.postgres import Postgres
from tests.support.servers import PASSWORD, Server

PAUSE_SECONDS = 10
STEP_SECONDS, STEP_ACTIONS_A_SECOND = 20, 10
MIX = {
    "page": 51, "draft": 12, "submission": 12, "question": 12, "hint": 7, "mock_turn": 3,
    "analysis": 2, "review": 1,
}  # fmt: skip
PAGES = [
    "home", "roadmap", "targets", "problems", "insights", "next-problem", "memory", "plan",
    "college",
]  # fmt: skip
TWO_SUM = """vector<int> two_sum(vector<int>& nums, int target) {
    unordered_map<int, int> seen;
    for (int i = 0; i < (int) nums.size(); i++) {
        if (seen.count(target - nums[i])) return {seen[target - nums[i]], i};
        seen[nums[i]] = i;
    }
    return {};
}"""
RESUME = SAMPLE_RESUME.read_bytes()
POSTING = SAMPLE_POSTING.read_text(encoding="utf-8")
PROBLEMS = list(ProblemBank())


class Visitor:
    """aiohttp, as the students share the server's cores and httpx would take a quarter of one."""

    mix: Mapping[str, float]

    def __init__(self, number: int, url: str) -> None:
        self.number = number
        self.random = random.Random(number)
        self.client = aiohttp.ClientSession(
            f"{url}/api/",
            connector=aiohttp.TCPConnector(force_close=True),
            cookie_jar=aiohttp.CookieJar(unsafe=True),
            raise_for_status=True,
        )

    async def send(self, method: str, route: str, **options: Any) -> bytes:
        async with self.client.request(method, route, **options) as reply:
            return await reply.read()

    async def ask(self, method: str, route: str, **body: Any) -> Any:
        return json.loads(await self.send(method, route, json=body))


class Officer(Visitor):
    async def arrive(self, password: str) -> str:
        """Gives the cohort's join code."""
        self.mix = {"office": 1}
        await self.ask("POST", "login", username="officer", password=password)
        cohort = await self.ask("POST", "cohorts", name="Final year")
        home = f"cohorts/{cohort['id']}"
        self.pages = [home, f"{home}/students", f"{home}/report"]
        for days in (7, 21, 42):
            day = str(utc_now().date() + timedelta(days=days))
            drive = {
                "company": f"In {days}",
                "title": "Intern",
                "description": POSTING,
                "date": day,
            }
            made = await self.ask("POST", f"{home}/drives", **drive)
            work = await self.ask("POST", f"{home}/assignments", kind="aptitude", due=day)
            self.pages += [f"{home}/drives/{made['id']}", f"{home}/assignments/{work['id']}"]
        return cohort["join_code"]

    async def office(self) -> None:
        await self.send("GET", self.random.choice(self.pages))


class Student(Visitor):
    async def arrive(self, join_code: str) -> None:
        self.problem, self.submitted = self.random.choice(PROBLEMS), 0
        self.paper = self.mock = None
        await self.ask("POST", "signup", username=f"student {self.number}", password=PASSWORD)
        await self.analysis()
        await self.submission()
        await self.ask("POST", "memberships", join_code=join_code)

    async def question(self) -> None:
        if not self.paper or self.paper["report"]:
            self.paper = await self.ask("POST", "assessments", kind="practice", topic="trains")
            return
        asked = self.paper["questions"][-1]
        route = f"assessments/{self.paper['id']}/answers/{asked['number']}"
        self.paper = await self.ask("PUT", route, choice=self.random.choice(asked["choices"]))

    async def mock_turn(self) -> None:
        if not self.mock or self.mock["is_complete"]:
            self.mock = await self.ask("POST", "mock-interviews", kind="hr")
            return
        route = f"mock-interviews/{self.mock['id']}/answers"
        self.mock = await self.ask("POST", route, turn=self.mock["turn"], answer=STORY)

    async def review(self) -> None:
        await self.send("GET", "resume-review")

    async def compiled(self) -> None:
        code = f"{TWO_SUM}\n// {self.number} {self.submitted}\n"
        await self.ask("POST", "submissions", problem_id="two_sum", code=code, language="cpp")
        self.submitted += 1

    async def page(self) -> None:
        await self.send("GET", self.random.choice([*PAGES, f"problems/{self.problem.id}"]))

    async def draft(self) -> None:
        code = {"code": self.problem.reference[: self.random.randrange(200)]}
        await self.send("PUT", f"problems/{self.problem.id}/draft", json=code)

    async def submission(self) -> None:
        """Four in ten are right, and get the whole judgement. No two have the same text."""
        right = self.random.random() < 0.4
        code = self.problem.reference if right else self.random.choice(self.problem.wrong).code
        comment = "--" if self.problem.language == "sql" else "#"
        body = {
            "problem_id": self.problem.id,
            "code": f"{code}\n{comment} {self.number} {self.submitted}\n",
            "time_taken_sec": self.random.randint(5, 400),
            "code_edit_count": self.random.randint(1, 20),
        }
        await self.send("POST", "submissions", json=body)
        self.submitted += 1

    async def hint(self) -> None:
        await self.send("POST", "hints", json={"problem_id": self.problem.id})

    async def analysis(self) -> None:
        form = aiohttp.FormData({"jd": f"{POSTING}Reference {self.random.randrange(10**6)}"})
        form.add_field("resume", RESUME, filename="resume.pdf")
        await self.send("POST", "analyze-gap", data=form)

    async def leave(self) -> int:
        """How many acknowledged submissions are missing."""
        async with self.client:
            stored = json.loads(await self.send("GET", "insights"))["total_submissions"]
        return max(0, self.submitted - stored)


def megabytes(pids: list[int]) -> float:
    """Proportional set size, so that pages which processes share count once."""
    total = 0
    for root in map(psutil.Process, pids):
        for process in [root, *root.children(recursive=True)]:
            with suppress(psutil.NoSuchProcess):
                total += process.memory_full_info().pss
    return total / 2**20


def percentile(values: list[float], share: int) -> float:
    return statistics.quantiles(values, n=100, method="inclusive")[share - 1]


class Run:
    """Every student acts once in each `pause`, for so many seconds."""

    def __init__(self, pause: float, seconds: int, tick: float) -> None:
        self.pause, self.seconds, self.tick = pause, seconds, tick
        self.ticks: defaultdict[str, list[float]] = defaultdict(list)
        self.errors: Counter[str] = Counter()

    async def play(self, students: Sequence[Visitor]) -> None:
        began = time.perf_counter()
        await asyncio.gather(*(self._act(student, began) for student in students))
        self.ticks["all"] = [ticks for each in self.ticks.values() for ticks in each]
        self.rate = len(self.ticks["all"]) / (time.perf_counter() - began)

    async def _act(self, student: Visitor, began: float) -> None:
        due = began + student.random.uniform(0, self.pause)
        while due < began + self.seconds:
            await asyncio.sleep(due - time.perf_counter())
            [action] = student.random.choices(list(student.mix), list(student.mix.values()))
            try:
                await getattr(student, action)()
            except (aiohttp.ClientError, TimeoutError) as error:
                self.errors[f"{action}: {str(error)[:40] or type(error).__name__}"] += 1
            self.ticks[action].append((time.perf_counter() - due) / self.tick)
            due += self.pause

    def line(self, action: str) -> str:
        ticks = self.ticks[action]
        median, slow = percentile(ticks, 50), percentile(ticks, 95)
        return f"{action:11}{len(ticks):6} actions  median {median:6.1f}  95th {slow:6.1f} ticks"


async def peak_megabytes(pids: list[int], seconds: int) -> float:
    readings = []
    for _ in range(0, seconds, 5):
        await asyncio.sleep(5)
        readings.append(await asyncio.to_thread(megabytes, pids))
    return max(readings)


async def saturate(students: list[Student], tick: float) -> None:
    for asked in itertools.count(len(students) / PAUSE_SECONDS, STEP_ACTIONS_A_SECOND):
        run = Run(len(students) / asked, STEP_SECONDS, tick)
        await run.play(students)
        served = f"asked {asked:.0f} a second, served {run.rate:.0f}"
        print(f"{run.line('all')}  {served}, errors {dict(run.errors) or 0}")
        if run.rate < 0.95 * asked:
            return


async def measure(
    urls: list[str], pids: list[int], password: str, options: argparse.Namespace, tick: float
) -> None:
    students = [Student(number, urls[number % len(urls)]) for number in range(options.students)]
    officer = Officer(-1, urls[0])
    code = await officer.arrive(password)
    for start in range(0, len(students), 4):
        await asyncio.gather(*(student.arrive(code) for student in students[start : start + 4]))
    Student.mix = MIX | {"compiled": options.compiled}
    for student in students[: len(urls)] if options.compiled else ():
        await student.compiled()  # The compiler is prepared on its first use.
    run = Run(PAUSE_SECONDS, options.seconds, tick)
    psutil.cpu_percent()
    peak, _ = await asyncio.gather(
        peak_megabytes(pids, options.seconds), run.play([*students, officer])
    )
    await officer.client.close()
    print(*map(run.line, run.ticks), sep="\n")
    print(f"errors {dict(run.errors) or 0}, peak {peak:.0f} MB, CPU {psutil.cpu_percent():.0f}%")
    if options.saturate:
        await saturate(students, tick)
    print(f"lost {sum([await student.leave() for student in students])}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--students", type=int, default=600)
    parser.add_argument("--seconds", type=int, default=120)
    parser.add_argument("--processes", type=int, default=1)
    parser.add_argument("--compiled", type=float, default=0, help="C++ solves per 100 actions.")
    parser.add_argument("--postgres", action="store_true")
    parser.add_argument("--saturate", action="store_true")
    options = parser.parse_args()
    tick = tick_seconds()
    with ExitStack() as stack:
        env = {
            "STEPWELL_HOME": stack.enter_context(tempfile.TemporaryDirectory()),
            "STEPWELL_RATE_LIMITS": "off",
            "STEPWELL_JOB_SOURCES": "none",
        }
        env |= dict.fromkeys(
            ["STEPWELL_DATABASE_URL", "STEPWELL_LLM_URL", "GROQ_API_KEY", "HINDSIGHT_URL"], ""
        )
        pids = []
        if options.postgres:
            postgres = stack.enter_context(Postgres())
            env["STEPWELL_DATABASE_URL"] = postgres.new_database()
            pids.append(int((postgres.folder / "data/postmaster.pid").read_text().split()[0]))
        server = stack.enter_context(closing(Server(env))).start()
        server.stop()
        started = time.perf_counter()
        server.start().visitor().get("/").raise_for_status()
        first_page = (time.perf_counter() - started) / tick
        print(f"tick {tick * 1000:.1f} ms; warm start to first page {first_page:.0f} ticks")
        others = (stack.enter_context(closing(Server(env))) for _ in range(options.processes - 1))
        servers = [server, *(other.start() for other in others)]
        pids += [each.process.pid for each in servers]
        [officer] = stepwell("users", "staff", "officer", "--json", env=env).rows
        asyncio.run(
            measure([each.url for each in servers], pids, officer["password"], options, tick)
        )


if __name__ == "__main__":
    main()
