import json
from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta

import pytest

from stepwell.career.questions._bank import BUNDLED
from tests.support.college import Office, counts, resume_of, take_seat
from tests.support.interviews import answer_on, send, sit_exam, start
from tests.support.servers import PASSWORD, ok

PRIVATE = (BUNDLED / "docker.toml").read_text(encoding="utf-8").replace('id = "', 'id = "our-')


@pytest.fixture
def asha(office):
    return office.member("asha")


def room(office, sitting):
    return office.get(f"/sittings/{sitting['id']}")


def act(office, sitting, deed, **body):
    return office.post(f"/sittings/{sitting['id']}/{deed}", **body)


def exam_of(student, reply):
    return ok(student.get(f"/api/interviews/{reply['interview_id']}"))


def badges_of(student):
    return ok(student.get("/api/badges"))


def test_only_a_sittings_badge_says_supervised_and_by_whom(app, office, asha):
    sit_exam(app, asha, "Git")
    sitting = office.sitting()
    assert answer_on(app, asha, ok(take_seat(asha, sitting)))["passed"]
    supervised, usual = badges_of(asha)
    assert supervised["summary"] == "10 of 10 in a timed interview supervised by Kaveri Institute"
    assert usual["supervised_by"] is None and "an unsupervised" in usual["summary"]
    signed = asha.get(f"/api/badges/{supervised['id']}/files/json").text
    assert "supervised by Kaveri Institute" in signed and "unsupervised" not in signed
    assert room(office, sitting)["seats"][0]["result"] == "Passed"


def test_a_supervised_badge_is_in_the_name_on_the_roster(app, office):
    student = office.member("007", resume_of("Somebody Else"))
    office.roster()
    answer_on(app, student, ok(take_seat(student, office.sitting())), username="007")
    [badge] = badges_of(student)
    assert (badge["holder"], badge["issuer"]) == ("Asha Rao", "Kaveri Institute")
    assert badge["self_hosted_notice"] is None


def test_the_installations_name_outranks_what_staff_type(start_app):
    office = Office(start_app(institution="Real College"))
    assert office.sitting(institution="Another")["institution"] == "Real College"


def test_staff_watch_who_has_started_and_finished(app, office, trio):
    sitting = office.sitting()
    answer_on(app, trio[0], ok(take_seat(trio[0], sitting)), wrong=(1, 2, 3), username="007")
    begun = answer_on(app, trio[1], ok(take_seat(trio[1], sitting)), until=4, username="008")
    ok(trio[1].post(f"/api/interviews/{begun['interview_id']}/signals", json={"signal": "pastes"}))
    page = room(office, sitting)
    seen = [(x["state"], x["answered"], x["score"], x["signals"]) for x in page["seats"]]
    assert seen == [("finished", 10, 7, ""), ("writing", 4, None, "Pasted ×1")]
    assert counts(page["figures"])["Not started"] == 1
    assert office.listed(f"sitting:{sitting['id']}:absent")[0]["Name"] == "Meena Iyer"


def test_a_code_gives_one_attempt_whatever_the_student_does(app, office, asha):
    sitting = office.sitting()
    with ThreadPoolExecutor(3) as pool:
        replies = list(pool.map(lambda _: ok(take_seat(asha, sitting)), range(3)))
    assert len({reply["interview_id"] for reply in replies}) == 1
    ok(asha.post(f"/api/interviews/{replies[0]['interview_id']}/end"))
    ok(asha.delete(f"/api/memberships/{office.id}"))
    assert take_seat(asha, sitting).status_code == 404
    office.join(asha)
    assert ok(take_seat(asha, sitting))["is_complete"]


def test_a_code_works_only_in_its_time_and_a_started_exam_goes_on(app, office, trio):
    sitting = office.sitting(opens_at=(app.now() + timedelta(hours=1)).isoformat(), minutes=10)
    assert "not opened yet" in take_seat(trio[0], sitting).json()["detail"]
    app.advance(minutes=61)
    begun = ok(take_seat(trio[0], sitting))
    ok(act(office, sitting, "close"))
    assert "closed" in take_seat(trio[1], sitting).json()["detail"]
    assert ok(take_seat(trio[0], sitting)) == begun


def test_an_exam_begun_elsewhere_never_becomes_supervised(office, asha):
    sitting, own = office.sitting(), start(asha)
    assert take_seat(asha, sitting).status_code == 409
    ok(asha.post(f"/api/interviews/{own['interview_id']}/end"))
    assert exam_of(asha, ok(take_seat(asha, sitting)))["supervised_by"]
    assert exam_of(asha, own)["supervised_by"] is None


def test_time_is_granted_to_one_or_to_the_room(app, office, trio):
    sitting = office.sitting()
    first, second = (ok(take_seat(student, sitting)) for student in trio[:2])
    ok(act(office, sitting, "time", minutes=5))
    ok(act(office, sitting, "time", minutes=30, username="007"))
    assert [seat["granted_minutes"] for seat in room(office, sitting)["seats"]] == [35, 5]
    app.advance(minutes=45)
    assert not ok(send(trio[0], first, "An image"))["is_complete"]
    assert ok(send(trio[1], second, "An image"))["is_complete"]
    assert act(office, sitting, "time", minutes=5, username="008").status_code == 409


def test_voiding_revokes_the_badge_and_counts_for_nothing(app, office, asha):
    sitting = office.sitting()
    done = answer_on(app, asha, ok(take_seat(asha, sitting)))
    ok(act(office, sitting, "voidings", username="asha", reason="A phone was out."))
    assert badges_of(asha)[0]["standing"] == "revoked"
    assert ok(asha.get("/api/check-user"))["verified_skills"] == []
    assert exam_of(asha, done)["voided_because"] == "A phone was out."
    assert exam_of(asha, done)["review"] and not exam_of(asha, done)["passed"]
    assert office.card("asha")["readiness"][2] == {"round": "technical", "level": None}
    assert "voided" in ok(take_seat(asha, sitting))["text"]


def test_a_voided_exam_ends_with_no_badge_and_may_be_started_again(app, office, asha):
    sitting = office.sitting(bank=("ours.toml", PRIVATE))
    first = answer_on(app, asha, ok(take_seat(asha, sitting)), until=9)
    ok(act(office, sitting, "voidings", username="asha", reason="Power cut", may_start_again=True))
    assert exam_of(asha, first)["state"] == "marked" and badges_of(asha) == []
    assert office.card("asha")["readiness"][2]["level"] is None
    assert answer_on(app, asha, ok(take_seat(asha, sitting)))["passed"]
    [badge] = badges_of(asha)
    assert (badge["attempt"], badge["supervised_by"]) == (2, "Kaveri Institute")


def test_a_private_banks_answers_are_never_shown_or_offered_elsewhere(app, office, asha):
    sitting = office.sitting(bank=("ours.toml", PRIVATE.replace('"Docker"', '"Zorblax"', 2)))
    done = answer_on(app, asha, ok(take_seat(asha, sitting)), wrong=(1,))
    assert {item["reference"] + item["key"] for item in done["review"]} == {""}
    assert asha.post("/api/chat", json={"skill": "Zorblax"}).is_client_error
    assert ok(asha.get("/api/interviews"))["sittings"][0]["title"] == "Zorblax"


@pytest.mark.parametrize(
    ("wish", "why"),
    [
        ({"bank": ("ours.toml", "skill = ")}, "ours.toml is not a TOML file"),
        ({"bank": ("ours.toml", 'skill = "Go"\nquestions = []')}, "needs 3 foundational"),
        ({"skill": "Zorblax"}, "no question bank"),
        ({"institution": None}, "Name the institution"),
        ({"opens_at": "2020-01-01T10:00:00Z"}, "has passed"),
        ({"room": " "}, "cannot be empty"),
    ],
)
def test_a_sitting_that_cannot_be_held_says_why(office, wish, why):
    assert why in office.try_sitting(**wish).json()["detail"]


def test_an_import_keeps_a_true_supervision_and_refuses_a_forged_one(app, office, asha):
    sit_exam(app, asha, "Git")
    answer_on(app, asha, ok(take_seat(asha, office.sitting())))
    export = ok(asha.get("/api/export"))
    for exam in export["tables"]["interviews"]:
        exam["supervised_by"] = "Kaveri Institute"
    for badge in export["tables"]["badges"]:
        badge["facts"]["conditions"]["supervised_by"] = "Kaveri Institute"
    ok(asha.request("DELETE", "/api/account", json={"password": PASSWORD}))
    again = app.student("again")
    ok(again.post("/api/import", files={"file": json.dumps(export).encode()}))
    assert [badge["skill"] for badge in badges_of(again)] == ["Docker"]
    exams = ok(again.get("/api/interviews"))["sittings"]
    assert {x["skill"]: x["supervised_by"] for x in exams} == {
        "Docker": "Kaveri Institute",
        "Git": None,
    }
