"""A typed turn of the interview, over HTTP to a real server with no model. Target: 2 ticks.

Usage: python -m benchmarks.interview
"""

import statistics
import tempfile
import time
from contextlib import closing

from benchmarks.ticks import tick_seconds
from tests.support.servers import Server, ok

SKILLS = ("Python", "SQL", "Docker", "Git", "Java", "React", "Linux", "AWS")
ANSWER = (
    "I think that it keeps one copy in memory, so a change made in one place shows in the other."
)


def timed(client, turn):
    start = time.perf_counter()
    reply = ok(client.post("/api/chat", json=turn))
    return reply, time.perf_counter() - start


def main():
    times = {"start": [], "turn": [], "tenth turn, with the marking": []}
    with tempfile.TemporaryDirectory() as home:
        no_model = {"GROQ_API_KEY": "", "STEPWELL_LLM_URL": ""}
        with closing(Server({"STEPWELL_HOME": home, **no_model})) as server:
            student = server.start().student()
            for skill in SKILLS:
                reply, seconds = timed(student, {"skill": skill})
                times["start"].append(seconds)
                while not reply["is_complete"]:
                    turn = {key: reply[key] for key in ("interview_id", "q_num")}
                    reply, seconds = timed(student, turn | {"answer": ANSWER})
                    kind = "tenth turn, with the marking" if reply["is_complete"] else "turn"
                    times[kind].append(seconds)
    tick = tick_seconds()
    print(f"One tick: {tick * 1000:.1f} ms")
    for name, seconds in times.items():
        median = statistics.median(seconds)
        print(f"{name}: median {median * 1000:.1f} ms, {median / tick:.2f} ticks")


if __name__ == "__main__":
    main()
