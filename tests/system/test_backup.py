import sqlite3
from contextlib import closing

import pytest

from tests.support.commands import stepwell
from tests.support.history import CANARY, everything_stored, live_a_full_life
from tests.support.servers import ok


def test_a_live_laptops_data_moves_to_postgres_and_back_whole(start_app, postgres, tmp_path):
    laptop, college = (
        {"STEPWELL_DATABASE_URL": ""},
        {"STEPWELL_DATABASE_URL": postgres.new_database()},
    )
    app = start_app(database_url=None, rate_limits=False)
    student = app.student()
    live_a_full_life(app, student)

    def state():
        found = ok(student.get("/api/memory", params={"q": CANARY}))
        assert CANARY in str(found)
        export = everything_stored(student)
        # The two databases collate text differently.
        tables = {name: sorted(map(str, rows)) for name, rows in export.pop("tables").items()}
        return export, tables, ok(student.get("/.well-known/jwks.json"))

    before = state()
    assert stepwell("backup", "laptop.backup", "--json", env=laptop).rows[0]["students"] == 1
    assert stepwell("restore", "laptop.backup", env=college).status == 0
    app.restart(database_url=college["STEPWELL_DATABASE_URL"])
    assert state() == before

    assert stepwell("backup", "college.backup", env=college).status == 0
    app.restart(database_url=None, home=tmp_path / "new laptop")
    assert (
        stepwell(
            "restore", "college.backup", env=laptop | {"STEPWELL_HOME": app.settings.home}
        ).status
        == 0
    )
    assert state() == before


def test_a_restore_replaces_accounts_only_when_told_to(app, student):
    assert stepwell("backup", "one.backup").status == 0
    assert "already exists" in stepwell("backup", "one.backup").stderr
    assert "no folder" in stepwell("backup", "typo/one.backup").stderr
    later = app.student("ravi")
    refused = stepwell("restore", "one.backup")
    assert (refused.status, "--replace" in refused.stderr) == (2, True)
    assert ok(later.get("/api/me"))["username"] == "ravi"
    assert stepwell("restore", "one.backup", "--replace").status == 0
    assert [ok(c.get("/api/me"))["username"] for c in (student, later)] == ["asha", None]


def cut_short(file):
    file.write_bytes(file.read_bytes()[:20_000])


def empty(file):
    file.write_bytes(b"")


def from_the_future(file):
    with closing(sqlite3.connect(file)) as connection, connection:
        connection.execute("UPDATE alembic_version SET version_num = '9999'")


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [(cut_short, "damaged"), (empty, "not a Stepwell backup"), (from_the_future, "newer")],
)
def test_an_unusable_backup_is_refused_and_nothing_changes(app, student, tmp_path, spoil, cause):
    file = tmp_path / "one.backup"
    stepwell("backup", file)
    spoil(file)
    as_given = file.read_bytes()
    refused = stepwell("restore", file, "--replace")
    assert (refused.status, cause in refused.stderr) == (2, True)
    assert ok(student.get("/api/me"))["username"] == "asha"
    assert file.read_bytes() == as_given
