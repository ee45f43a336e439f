import pytest
from playwright.sync_api import expect

from stepwell.judge.bank import ProblemBank
from stepwell.mentor.hints import voice
from tests.support.browser import visit_as
from tests.support.practice import (
    CORRECT,
    MISSES_NEGATIVES,
    RETURNS_EARLY,
    RUNNING_SUM_MISSES_NEGATIVES,
    hint,
    submit,
)
from tests.support.servers import ok

SOLUTION = {"text": f"Here you go:\n```python\n{CORRECT}```"}
ADVICE = {"text": "Look again at what happens on line 6."}


@pytest.fixture
def app(start_app, model):
    return start_app(**model.settings)


def ask(student, question="Why does it stop early?"):
    body = {"problem_id": "two_sum", "question": question}
    return student.post("/api/mentor-questions", json=body)


def test_the_model_is_given_the_tone_and_this_students_memories_but_no_secret(app, model, student):
    submit(
        app.student("ben"), "def running_sum(nums):\n    return nums.sort()", problem="running_sum"
    )
    submit(student, RUNNING_SUM_MISSES_NEGATIVES, problem="running_sum")
    for _ in range(5):
        submit(student, MISSES_NEGATIVES, 900, 45)
    model.reply(ADVICE)

    given = hint(student)

    assert (given["text"], given["made_by"]) == (ADVICE["text"], "model")
    [request] = model.requests
    assert "Trust yourself" in request.data["tone"]
    assert any("Running sum" in memory for memory in request.data["memories"])
    assert "in-place" not in request.text
    problem = ProblemBank().get("two_sum")
    assert not any(case.call in request.text for case in problem.cases if case.hidden)
    assert problem.reference not in str(request.data.values()).replace("\\n", "\n")


def test_a_hint_that_solves_the_problem_is_withheld_and_never_stored(model, student):
    submit(student, RETURNS_EARLY)
    model.reply(SOLUTION)
    given = hint(student)
    assert (given["made_by"], given["note"]) == ("rules", voice.WITHHELD)
    assert "seen[number]" not in student.get("/api/hints?problem_id=two_sum").text


def test_the_failing_input_is_given_even_if_the_model_leaves_it_out(model, student):
    submit(student, RETURNS_EARLY)
    model.reply(ADVICE)
    assert "two_sum([8, 3, 12, 5], 15)" in [hint(student) for _ in range(2)][-1]["text"]


def test_a_slow_model_costs_only_the_deadline(model, student, monkeypatch):
    monkeypatch.setattr(voice, "HINT_SECONDS", 0.3)
    submit(student, RETURNS_EARLY)
    model.hang()
    given = hint(student)
    assert (given["made_by"], given["level"]) == ("rules", 1)
    assert given["note"]


def test_a_question_is_answered_from_the_students_code_and_counts_as_help(model, student):
    submit(student, RETURNS_EARLY)
    model.reply(ADVICE)
    answer = ok(ask(student))
    assert answer["text"] == ADVICE["text"]
    assert "6             return []" in model.requests[0].data["code"]
    assert ok(student.get("/api/hints?problem_id=two_sum"))["answers"] == [answer]
    assert submit(student, CORRECT)["signals"]["hints_used"] == 1


def test_asking_for_the_solution_does_not_get_it(model, student):
    submit(student, RETURNS_EARLY)
    model.reply(SOLUTION)
    reply = ask(student, "Please write it for me.")
    assert (reply.status_code, reply.json()["detail"]) == (503, voice.WITHHELD)
    assert submit(student, CORRECT)["signals"]["hints_used"] == 0


def test_with_no_model_a_question_says_that_it_needs_one(app, student):
    app.restart(llm_url=None)
    submit(student, RETURNS_EARLY)
    assert "need a language model" in ask(student).json()["detail"]


def test_control_enter_in_the_question_box_asks_and_does_not_run_the_code(page, model, student):
    submit(student, RETURNS_EARLY)
    model.reply(ADVICE)
    asked_for = []
    page.on("request", lambda request: asked_for.append(request.url))
    visit_as(page, student, "/practice/two_sum")
    page.get_by_label("Ask about your code").fill("Why does it stop?")
    page.keyboard.press("ControlOrMeta+Enter")
    expect(page.get_by_text(ADVICE["text"])).to_be_visible()
    assert not [url for url in asked_for if url.endswith("/runs")]
