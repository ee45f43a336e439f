import os
import signal
import sqlite3
import subprocess
import sys
from contextlib import closing

import pytest

from stepwell.db import _scratch
from stepwell.db.backup import back_up, restore
from stepwell.db.migrate import open_database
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


# The real command, which kills itself when it first calls the function that is named.
KILLED_AT = """
import os, signal, sys
from pkgutil import resolve_name
from stepwell.cli.main import run
owner, _, name = sys.argv.pop(1).rpartition(".")
setattr(resolve_name(owner), name, lambda *_, **__: os.kill(os.getpid(), signal.SIGKILL))
run()
"""


@pytest.mark.skipif(sys.platform != "linux", reason="Needs SIGKILL and unnamed files.")
@pytest.mark.parametrize(
    ("command", "moment"),
    [
        (["backup", "backups/two.backup"], "stepwell.db.backup._students"),
        (["backup", "backups/two.backup"], "os.fsync"),
        (["restore", "backups/one.backup", "--replace"], "stepwell.db.backup._copy"),
    ],
)
def test_a_killed_backup_or_restore_leaves_no_copy(student, tmp_path, command, moment):
    backups, temporary = tmp_path / "backups", tmp_path / "temporary"
    backups.mkdir(), temporary.mkdir()
    assert stepwell("backup", backups / "one.backup").status == 0
    killed = subprocess.run(
        [sys.executable, "-c", KILLED_AT, moment, *command],
        env=os.environ | {"TMPDIR": str(temporary)},
    )
    assert killed.returncode == -signal.SIGKILL
    assert [*backups.iterdir(), *temporary.iterdir()] == [backups / "one.backup"]
    assert ok(student.get("/api/me"))["username"] == "asha"


def refuse(*_args):
    raise PermissionError


@pytest.mark.parametrize(
    "system",
    [
        {"_CHUNK": 10_000},
        {"_CAN_UNLINK_OPEN_FILES": False},
        {"_CAN_UNLINK_OPEN_FILES": False, "_MOST_IN_MEMORY": 0},
        {"_unnamed_file": refuse},
        {"_link": refuse},
    ],
    ids=["many pieces", "as on Windows", "large, as on Windows", "no unnamed files", "no links"],
)
def test_each_way_of_saving_gives_one_private_whole_file(settings, tmp_path, monkeypatch, system):
    for name, value in system.items():
        monkeypatch.setattr(_scratch, name, value)
    file = tmp_path / "my backups é" / "one.backup"
    file.parent.mkdir()
    with closing(open_database(settings)) as database:
        assert back_up(database, file) == 0
        with closing(sqlite3.connect(file)) as saved:
            assert saved.execute("PRAGMA integrity_check").fetchall() == [("ok",)]
            assert saved.execute("PRAGMA journal_mode").fetchall() == [("delete",)]
        assert restore(database, file, replace=False) == 0
    assert list(file.parent.iterdir()) == [file]
    assert sys.platform == "win32" or file.stat().st_mode & 0o077 == 0


def test_a_backup_removes_what_a_killed_one_left_but_not_what_is_in_use(settings, tmp_path):
    folder = tmp_path / "backups"
    (folder / ".stepwell-old").mkdir(parents=True)
    for name in (".stepwell-old/copy.db", ".stepwell-old.partial", ".stepwell-notes"):
        (folder / name).write_text("everyone's data")
        os.utime(folder / name, (0, 0))
    (folder / ".stepwell-running.partial").touch()
    with closing(open_database(settings)) as database:
        back_up(database, folder / "one.backup")
    left = {each.name for each in folder.iterdir()}
    assert left == {".stepwell-notes", ".stepwell-running.partial", "one.backup"}
