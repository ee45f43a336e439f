import pytest

from stepwell.memory.hindsight.delivery import bank_name
from tests.support.advice import GOOD, ask
from tests.support.history import CANARY, live_a_full_life
from tests.support.remembering import remember
from tests.support.scripted_hindsight import ScriptedHindsight
from tests.support.servers import ok, wait_until
from tests.support.traces import delete_account, places_holding


@pytest.fixture
def hindsight():
    with ScriptedHindsight() as hindsight:
        yield hindsight


def test_a_wrong_password_deletes_nothing(student):
    assert delete_account(student, "not the password").status_code == 403
    assert ok(student.get("/api/me"))["username"] == "asha"


def test_a_deleted_account_leaves_no_row_byte_task_record_or_cached_reply(
    start_app, settings, model, hindsight
):
    app = start_app(**hindsight.settings)
    student, ben = app.student("quillfeather"), app.student("ben")
    student_id = app.id_of("quillfeather")
    live_a_full_life(app, student, "quillfeather")
    remember(app.services, app.id_of("ben"), "Ben's own marzipan")
    app.restart(**model.settings)
    model.reply(GOOD | {"text": "A cached wobblegong"})
    ask(app.services.llm, student_id)
    wait_until(lambda: len(hindsight.banks) == 2)
    words = ["quillfeather", student_id, CANARY, "Meera", "wobblegong"]
    assert all(places_holding(settings, word) for word in words)

    ok(delete_account(student))

    assert {word: places_holding(settings, word) for word in words} == {word: [] for word in words}
    wait_until(lambda: bank_name(student_id) not in hindsight.banks)
    assert hindsight.sentences == ["Finished a Python project, Demo: Ben's own marzipan"]
    assert student.get("/api/export").status_code == 401
    assert "marzipan" in ben.get("/api/export").text


def test_a_forgotten_item_leaves_no_bytes_behind(app, student, settings):
    event_id = remember(app.services, app.id_of(), "A private wobblegong")
    assert places_holding(settings, "wobblegong")
    ok(student.delete(f"/api/memory/{event_id}"))
    assert places_holding(settings, "wobblegong") == []
