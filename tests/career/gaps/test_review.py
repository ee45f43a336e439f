import pytest

from tests.support.gaps import POSTING, analyse
from tests.support.servers import ok

WITH_MORE = POSTING + "\n- You can keep a queue of jobs between services"
MISSED = {"skill": "message queue", "importance": "preferred", "quote": "keep a queue of jobs"}
REPLY = {
    "strengths": "Your Python is what this team needs first.",
    "concerns": "Nothing on your resume shows SQL or Docker.",
    "advice": "Add a small database to one of your projects.",
    "missed": [],
}


@pytest.fixture
def app(start_app, model):
    return start_app(**model.settings)


def target_of(student, posting=WITH_MORE):
    return f"/api/targets/{ok(analyse(student, posting))['target_id']}"


def test_the_report_never_asks_the_model_and_its_prose_follows(student, model):
    target = target_of(student)
    assert model.requests == []
    model.reply(REPLY)
    review = ok(student.get(f"{target}/review"))
    assert review["made_by"] == "model"
    assert review["reasoning"].startswith(REPLY["strengths"])
    assert [each["any_of"] for each in model.requests[0].data["missing"]] == [["SQL"], ["Docker"]]


@pytest.mark.parametrize(
    "wrong",
    [
        {"strengths": "Your Python and Docker work stands out."},
        {"strengths": "Your Python work cut costs by 30%."},
        {"strengths": "The weather is lovely today.", "concerns": "It may well rain tomorrow."},
    ],
)
def test_prose_that_the_report_does_not_bear_out_gives_way_to_the_rules(student, model, wrong):
    target = target_of(student)
    model.reply(REPLY | wrong)
    review = ok(student.get(f"{target}/review"))
    assert (review["made_by"], bool(review["message"])) == ("rules", True)
    assert review["reasoning"] == ok(student.get(target))["reasoning"]


def test_a_suggestion_needs_a_real_quote_and_counts_only_once_accepted(student, model):
    target = target_of(student)
    invented = {"skill": "Kafka", "importance": "required", "quote": "You must know Kafka well"}
    known = {"skill": "Postgres", "importance": "required", "quote": "SQL"}
    model.reply(REPLY | {"missed": [invented, known, MISSED, MISSED]})
    [offered] = ok(student.get(f"{target}/review"))["suggestions"]
    assert (offered["skill"], offered["made_by"]) == ("Message queues", "model")
    assert ok(student.get(target))["score"] == 43

    assert student.post(f"{target}/requirements", json=invented).is_client_error
    assert ok(student.post(f"{target}/requirements", json=MISSED))["score"] == 38
    assert "Message queues" in ok(analyse(student, WITH_MORE))["skills_missing"]
    undone = student.delete(f"{target}/requirements", params={"skill": "Message queues"})
    assert ok(undone)["score"] == 43


def test_a_term_that_the_catalogue_lacks_can_be_counted_with_no_model(student, model):
    model.fail(401)
    target = target_of(student, "Requirements\n- Python, Zorblax, Redis and Git")
    [offered] = ok(student.get(f"{target}/review"))["suggestions"]
    assert (offered["skill"], offered.pop("made_by")) == ("Zorblax", "rules")
    report = ok(student.post(f"{target}/requirements", json=offered))
    assert report["skills_found"] == ["Python", "Git", "Zorblax"]
    assert report["unrecognised"] == {"posting": [], "resume": []}
