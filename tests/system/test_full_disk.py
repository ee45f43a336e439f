"""A disk with no room left."""

import errno
import sqlite3
import tempfile
from contextlib import ExitStack, contextmanager
from pathlib import Path

import pytest
from sqlalchemy import event, text

from stepwell import limits
from tests.support.commands import stepwell
from tests.support.gaps import analyse
from tests.support.needs import needs_variable
from tests.support.postgres import Postgres
from tests.support.servers import Server, ok


@contextmanager
def filled(disk):
    with tempfile.TemporaryFile(dir=disk, buffering=0) as ballast:
        with pytest.raises(OSError, match=f"Errno {errno.ENOSPC}"):
            for _ in range(1000):
                ballast.write(bytes(2**20))
        yield


def posting(number):
    return "Requirements\n- Rust\n" + " ".join(f"w{number}x{word}" for word in range(15_000))


def takes_everything_away(student, version):
    assert ok(student.get("/api/export"))["events"]
    for kind, opening in (("pdf", b"%PDF"), ("docx", b"PK"), ("json", b"{")):
        reply = student.get(f"/api/resume-versions/{version}/files/{kind}")
        assert reply.content.startswith(opening), reply.text


@pytest.mark.xdist_group("small disk")
@pytest.mark.parametrize("database", ["sqlite", "postgres"])
def test_a_really_full_disk_loses_nothing_and_service_returns_with_the_space(database, tmp_path):
    disk = Path(needs_variable("STEPWELL_TEST_SMALL_DISK", "a disk of about 150 MB to fill"))
    with ExitStack() as stack:
        env = {"STEPWELL_HOME": stack.enter_context(tempfile.TemporaryDirectory(dir=disk))}
        env["TMPDIR"] = env["STEPWELL_HOME"]
        if database == "postgres":
            env["STEPWELL_DATABASE_URL"] = stack.enter_context(Postgres(on=disk)).new_database()
        server = Server(env)
        stack.callback(server.close)
        student = server.start().student()
        saved = [ok(analyse(student))["target_id"]]
        version = ok(student.post("/api/evolve-resume", json={}))["id"]

        with filled(disk):
            # The database has a little room set aside.
            while (reply := analyse(student, posting(len(saved)))).is_success:
                saved.append(reply.json()["target_id"])
            assert (reply.status_code, "disk is full" in reply.json()["detail"]) == (503, True)
            assert len(ok(student.get("/api/targets"))["targets"]) == len(saved)
            # Often enough to use up any room that is left for counting them.
            for _ in range(5):
                takes_everything_away(student, version)
            refused = stepwell("backup", disk / "no room.backup", env=env)
            assert (refused.status, "disk is full" in refused.stderr) == (2, True), refused.stderr
            assert not (disk / "no room.backup").exists()

        saved.append(ok(analyse(student, posting(len(saved))))["target_id"])
        assert {each["id"] for each in ok(student.get("/api/targets"))["targets"]} == set(saved)
        # A backup reads every row, and checks the pages of a SQLite file.
        assert stepwell("backup", tmp_path / "whole.backup", env=env).status == 0


def test_a_full_disk_gives_a_clear_error_and_corrupts_nothing(start_app):
    app = start_app(database_url=None)
    student, database = app.student(), app.services.database
    ok(analyse(student))
    before = ok(student.get("/api/targets"))

    # SQLite then fails exactly as it does when the disk has no room.
    def no_more_pages(connection, _record):
        connection.execute("PRAGMA max_page_count=1")

    event.listen(database.engine, "connect", no_more_pages)
    database.engine.dispose()
    long_posting = "Requirements\n- Rust\n" + "We make tools. " * 5000
    refused = analyse(student, long_posting)
    assert (refused.status_code, "disk is full" in refused.json()["detail"]) == (503, True)
    assert ok(student.get("/api/targets")) == before

    event.remove(database.engine, "connect", no_more_pages)
    database.engine.dispose()
    assert ok(analyse(student, long_posting))["skills_missing"] == ["Rust"]
    with database.read() as session:
        assert session.scalar(text("PRAGMA integrity_check")) == "ok"


def test_with_no_room_even_to_count_them_downloads_work_and_are_still_limited(start_app):
    app = start_app(database_url=None)
    student = app.student()
    ok(analyse(student))
    version = ok(student.post("/api/evolve-resume", json={}))["id"]

    @event.listens_for(app.services.database.engine, "do_execute")
    def no_room(_cursor, statement, _parameters, _context):
        if statement.startswith(("INSERT", "UPDATE", "DELETE")):
            error = sqlite3.OperationalError("database or disk is full")
            error.sqlite_errorname = "SQLITE_FULL"
            raise error

    assert "disk is full" in analyse(student, posting(0)).json()["detail"]
    takes_everything_away(student, version)
    assert ok(student.get(f"/api/resume-versions/{version}/preview"))["pages"]
    times, minutes = limits.EXPORTS
    statuses = [student.get("/api/export").status_code for _ in range(times)]
    assert statuses == [200] * (times - 1) + [429]
    app.advance(minutes=minutes)
    ok(student.get("/api/export"))
