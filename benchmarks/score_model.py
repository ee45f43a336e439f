"""Scores the language model that the settings name, through Stepwell's own prompts and checks.

    GROQ_API_KEY=... python -m benchmarks.score_model [--questions 10] [--pause SECONDS]

Marking is scored against model-written answers: a right one in other words, and a wrong one that
states a misconception. Writing is scored by whether it passes the checks that guard a student,
and is printed, because only a reader can say whether it is good.
"""

import argparse
import random
import sys
import tempfile
import time
import tomllib
from collections import defaultdict
from collections.abc import Callable, Iterator
from contextlib import closing
from functools import partial
from pathlib import Path

from stepwell.career.interview.marking.by_model import mark_by_model
from stepwell.career.questions._bank import bundled_banks
from stepwell.career.questions._question import Question
from stepwell.llm.endpoint import endpoint_from
from stepwell.llm.model import NO_MODEL, ModelFailed
from stepwell.settings import load_settings
from tests.support import practice
from tests.support.gaps import POSTING, SAMPLE_POSTING, SAMPLE_RESUME, analyse
from tests.support.servers import App, ok

# A trial says whether it went well, and what the model wrote or why it failed.
Trial = tuple[str, Callable[[], tuple[bool, str]]]

# About what Groq's free tier allows between calls of this size.
GROQ_PAUSE = 20
FAULTY = (practice.RETURNS_EARLY, practice.MISSES_NEGATIVES, practice.SYNTAX_ERROR)
PARAPHRASES = Path(__file__).parents[1] / "tests/career/interview/paraphrases"
WITHOUT_A_SYLLABUS = "Intern\nRequirements\n- Elixir"


def marking_trials(app: App, how_many: int) -> Iterator[Trial]:
    paraphrases: dict[str, str] = {}
    for file in PARAPHRASES.glob("*.toml"):
        paraphrases |= tomllib.loads(file.read_text("utf-8"))
    questions = [
        question
        for bank in bundled_banks()
        for question in bank.questions
        if question.kind == "open" and question.misconceptions and question.id in paraphrases
    ]

    def mark(question: Question, answer: str, should_pass: bool) -> tuple[bool, str]:
        given = mark_by_model(question, answer, app.services.llm, app.id_of(), 60)
        return given.passed == should_pass, f"{question.id}: {given.score:.2f} for {answer!r}"

    for question in random.Random(1).sample(questions, min(how_many, len(questions))):
        yield "passes a right answer", partial(mark, question, paraphrases[question.id], True)
        wrong = question.misconceptions[0].claim
        yield "fails a wrong answer", partial(mark, question, wrong, False)


def writing_trials(app: App) -> Iterator[Trial]:
    def review(posting: str) -> tuple[bool, str]:
        student = app.student(f"reader{len(posting)}")
        target = ok(analyse(student, posting, SAMPLE_RESUME.read_bytes()))["target_id"]
        reply = ok(student.get(f"/api/targets/{target}/review"))
        return reply["made_by"] == "model", reply["message"] or reply["reasoning"]

    def hint(code: str) -> tuple[bool, str]:
        student = app.student(f"coder{len(code)}")
        practice.submit(student, code)
        reply = practice.hint(student)
        return reply["made_by"] == "model", reply["note"] or reply["text"]

    def syllabus() -> tuple[bool, str]:
        student = app.student("planner")
        ok(analyse(student, WITHOUT_A_SYLLABUS))
        plan = ok(student.post("/api/generate-roadmap", json={}))
        step = plan["roadmap"][0]
        return step["made_by"] == "model", plan["notice"] or "; ".join(step["syllabus"])

    def problem(skill: str) -> tuple[bool, str]:
        reply = app.student(skill).post("/api/own-problems", json={"skill": skill})
        return reply.is_success, reply.json()["title" if reply.is_success else "detail"]

    for posting in (POSTING, SAMPLE_POSTING.read_text("utf-8")):
        yield "recruiter's reading is used", partial(review, posting)
    for code in FAULTY:
        yield "hint is used", partial(hint, code)
    yield "syllabus is used", syllabus
    for skill in ("Arrays", "Hash tables"):
        yield "new problem is admitted", partial(problem, skill)


def run(app: App, trials: list[Trial], pause: float) -> None:
    results = defaultdict(list)
    for name, trial in trials:
        time.sleep(pause)
        # Each trial is judged alone, whatever became of the last.
        app.services.llm.breaker.reset()
        start = time.perf_counter()
        try:
            good, detail = trial()
        except ModelFailed as failure:
            good, detail = False, str(failure)
        results[name].append(good)
        seconds = time.perf_counter() - start
        print(f"{'ok  ' if good else 'MISS'} {name} ({seconds:.1f} s)\n     {detail}", flush=True)
    print(f"\n{app.services.llm.name}")
    for name, outcomes in results.items():
        print(f"  {name:30} {sum(outcomes)} of {len(outcomes)}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--questions", type=int, default=10, help="open questions to mark")
    parser.add_argument("--pause", type=float, help=f"between calls; {GROQ_PAUSE} s on Groq")
    options = parser.parse_args()
    settings = load_settings()
    endpoint = endpoint_from(settings) or sys.exit(NO_MODEL)
    pause = GROQ_PAUSE * endpoint.is_groq if options.pause is None else options.pause
    with tempfile.TemporaryDirectory() as home:
        scratch = {"home": Path(home), "database_url": None, "hindsight_url": None}
        scratch |= {"rate_limits": False, "signup": "open", "public_url": None}
        with closing(App(settings.model_copy(update=scratch)).start()) as app:
            try:
                app.services.llm.test(60)
            except ModelFailed as failure:
                sys.exit(str(failure))
            app.student()
            run(app, [*marking_trials(app, options.questions), *writing_trials(app)], pause)


if __name__ == "__main__":
    main()
