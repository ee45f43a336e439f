import pytest

from stepwell.mentor.authoring.commission import ProblemWritten
from stepwell.mentor.library._problems import own_problems
from tests.support.own_problems import DRAFT, HEAD, commission
from tests.support.practice import hint, submit
from tests.support.servers import ok


@pytest.fixture
def app(start_app, model):
    return start_app(**model.settings)


def test_a_proved_problem_can_be_solved_by_its_owner_alone_until_it_is_forgotten(
    app, model, student
):
    model.reply(DRAFT)
    id = ok(commission(student))["problem_id"]
    app.restart(llm_url=None)
    submit(student, DRAFT["wrong"][0]["code"], problem=id)
    assert "best_over([])" in [hint(student, id) for _ in range(2)][-1]["text"]
    assert submit(student, DRAFT["solution"], problem=id)["verdict"] == "accepted"

    body = {"problem_id": id, "code": DRAFT["solution"]}
    assert app.student("ben").post("/api/submissions", json=body).status_code == 404
    with app.services.memories.write(app.id_of()) as memory:
        [(_, stamp)] = memory.events(ProblemWritten)
        memory.forget(stamp.id)
    assert student.post("/api/submissions", json=body).status_code == 404


def test_an_unsound_problem_is_not_admitted(app, model, student):
    flaws = [
        {"solution": HEAD + "return min(runs, default=0)"},
        {"generator": "def generate(rng, size):\n    return 1 / 0"},
        {"wrong": [DRAFT["wrong"][0], {"code": DRAFT["solution"], "mistake": "None at all."}]},
        {"hints": ["One.", "Two.", DRAFT["solution"]]},
        {"function": "not a name"},
    ]
    for flaw in flaws:
        model.reply(DRAFT | flaw)
        assert "did not pass the judge's checks" in commission(student).json()["detail"], flaw
    assert own_problems(app.services, app.id_of()) == []


def test_the_model_is_told_what_the_judge_found_and_may_mend_it(model, student):
    model.reply(DRAFT | {"solution": HEAD + "return 12"}).reply(DRAFT)
    assert ok(commission(student))["title"] == "Best over"
    assert "best_over([9, 2]) gives 12" in model.requests[1].text


def test_a_wish_that_cannot_be_met_says_why(app, student):
    assert "Choose one of" in commission(student, "Kubernetes").json()["detail"]
    app.restart(llm_url=None)
    assert "needs a language model" in commission(student).json()["detail"]
