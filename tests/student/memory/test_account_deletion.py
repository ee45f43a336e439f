import subprocess
import sys

import psycopg
import pytest

from stepwell.memory.hindsight.delivery import bank_name
from tests.support.advice import GOOD, ask
from tests.support.history import CANARY, live_a_full_life
from tests.support.remembering import remember
from tests.support.scripted_hindsight import ScriptedHindsight
from tests.support.scripted_model import ScriptedModel
from tests.support.servers import PASSWORD, ok, wait_until


@pytest.fixture
def model():
    with ScriptedModel() as model:
        yield model


@pytest.fixture
def hindsight():
    with ScriptedHindsight() as hindsight:
        yield hindsight


def places_holding(settings, text):
    """Every file's bytes, free pages and logs included, and every row in PostgreSQL."""
    files = [path for path in settings.home.rglob("*") if path.is_file()]
    places = [path.name for path in files if text.lower().encode() in _bytes_of(path).lower()]
    if settings.database_url:
        with psycopg.connect(settings.database_url.get_secret_value()) as database:
            tables = "SELECT schemaname || '.' || tablename FROM pg_tables WHERE schemaname !~ %s"
            for (table,) in database.execute(tables, ["^(pg_|information)"]).fetchall():
                search = f"SELECT 1 FROM {table} AS row WHERE row::text ILIKE %s"
                places += [table] if database.execute(search, [f"%{text}%"]).fetchone() else []
    return places


def _bytes_of(path):
    """Read by another process: closing a file here would drop SQLite's locks on it."""
    read = "import sys; sys.stdout.buffer.write(open(sys.argv[1], 'rb').read())"
    return subprocess.run([sys.executable, "-Sc", read, path], capture_output=True).stdout


def delete_account(student, password=PASSWORD):
    return student.request("DELETE", "/api/account", json={"password": password})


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
