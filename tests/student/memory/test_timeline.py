import pytest

from tests.support.gaps import analyse
from tests.support.practice import CORRECT, RETURNS_EARLY, submit
from tests.support.remembering import remember
from tests.support.servers import ok


def items(student, **params):
    return ok(student.get("/api/memory", params=params))["items"]


def test_the_timeline_is_newest_first_and_pages_to_the_end(app, student):
    ids = [remember(app.services, app.id_of(), f"Number {number}") for number in range(35)]
    first = ok(student.get("/api/memory"))
    rest = ok(student.get("/api/memory", params={"offset": first["next_offset"]}))
    assert [item["id"] for item in first["items"] + rest["items"]] == ids[::-1]
    assert rest["next_offset"] is None
    assert first["kinds"] == [{"kind": "ProjectFinished", "label": "Project finished", "count": 35}]


def test_search_finds_words_half_words_and_signs(app, student):
    texts = ["Parsing logs in C++", "A kernel in C", "Cut costs 50%", "पुस्तक सूची"]
    logs, kernel, costs, hindi = (remember(app.services, app.id_of(), text) for text in texts)
    wanted = {"parse": [logs], "kern": [kernel], "c++": [logs], "%": [costs], "सूची": [hindi]}
    for words, ids in (wanted | {'" OR *': [], "\0": []}).items():
        assert [item["id"] for item in items(student, q=words)] == ids, words


def test_an_item_says_where_it_was_used(app, student):
    remember(app.services, app.id_of(), "A chess engine")
    app.services.memories.recall(app.id_of(), "chess", used_for="a hint on Two sum")
    assert [use["used_for"] for use in items(student)[0]["uses"]] == ["a hint on Two sum"]


def test_forgetting_an_item_changes_the_profile(student):
    ok(analyse(student))
    assert ok(student.get("/api/check-user"))["gaps"]
    (target,) = items(student, kind="GapIdentified")
    assert target["shapes_profile"]
    ok(student.delete(f"/api/memory/{target['id']}"))
    assert ok(student.get("/api/check-user"))["gaps"] == []
    ok(student.delete(f"/api/memory/{items(student)[0]['id']}"))
    assert ok(student.get("/api/check-user"))["is_new"]
    assert "Asha Rao" not in student.get("/api/export").text


def test_a_correction_replaces_the_text_and_cannot_touch_other_fields(app, student):
    url = f"/api/memory/{remember(app.services, app.id_of(), 'wrong')}"
    assert student.patch(url, json={"changes": {"skill": "AWS"}}).is_client_error
    corrected = ok(student.patch(url, json={"changes": {"description": "right"}}))
    assert items(student) == [corrected]
    assert corrected["correctable"] == {"title": "Demo", "description": "right"}
    assert "wrong" not in student.get("/api/export").text


@pytest.mark.parametrize("method", ["GET", "PATCH", "DELETE"])
def test_another_student_cannot_reach_an_item(app, student, method):
    url = f"/api/memory/{remember(app.services, app.id_of(), 'mine')}"
    ben = app.student("ben")
    assert ben.request(method, url, json={"changes": {"title": "his"}}).status_code == 404
    assert items(ben, q="mine") == []
    assert ok(student.get(url))["title"] == "Demo"


def test_without_hindsight_the_reflection_counts_what_happened_and_says_so(student):
    assert ok(student.post("/api/reflection"))["text"].startswith("Nothing yet.")
    ok(analyse(student))
    for code in (RETURNS_EARLY, RETURNS_EARLY + "\n", CORRECT):
        submit(student, code)
    answer = ok(student.post("/api/reflection"))
    assert (answer["made_by"], answer["note"]) == ("rules", "Hindsight is not connected.")
    assert "In your last 3 attempts you solved 1 of 1 problem, 1 with no hints." in answer["text"]
    assert "Your targets still ask for SQL" in answer["text"]
