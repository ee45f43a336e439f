from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress

import pytest
from sqlalchemy import exc, func, select, text, update

from stepwell.accounts.students import create_student
from stepwell.accounts.tables import Student
from stepwell.db import engines
from stepwell.db.base import utc_now
from stepwell.db.migrate import open_database
from stepwell.errors import Busy, NotFound
from stepwell.settings import Settings


@pytest.fixture
def database(settings):
    with closing(open_database(settings)) as database:
        yield database


def add(database, username):
    with database.write() as session:
        create_student(session, username, "hash", utc_now())


def count(session):
    return session.scalar(select(func.count()).select_from(Student))


def test_a_read_sees_one_moment_while_others_write(database):
    with database.read() as session, ThreadPoolExecutor() as other_tab:
        before = count(session)
        other_tab.submit(add, database, "asha").result()
        assert (before, count(session)) == (0, 0)
    assert database.look_up(count) == 1


def test_a_write_that_fails_midway_saves_nothing(database):
    with pytest.raises(NotFound), database.write() as session:
        create_student(session, "asha", "hash", utc_now())
        assert count(session) == 1
        raise NotFound("midway")
    assert database.look_up(count) == 0


def test_nothing_is_saved_through_a_read(database):
    with suppress(exc.DBAPIError), database.read() as session:
        create_student(session, "asha", "hash", utc_now())
        session.flush()
    assert database.look_up(count) == 0


def test_no_request_fails_on_a_connection_that_postgres_dropped_while_idle(postgres):
    url = postgres.new_database()
    with closing(open_database(Settings(database_url=url))) as database:
        postgres.drop_connections(url)
        add(database, "asha")
        postgres.drop_connections(url)
        assert database.look_up(count) == 1
        postgres.drop_connections(url)
        with database.read() as session:
            assert count(session) == 1


@pytest.mark.parametrize(
    ("limit", "saved"), [("ABANDONED_SECONDS", "second"), ("WAIT_SECONDS", "first")]
)
def test_nobody_waits_for_ever_on_a_frozen_process(postgres, monkeypatch, limit, saved):
    def rename(session, name):
        session.execute(update(Student).values(name=name))

    def rename_elsewhere():
        with database.write() as session:
            rename(session, "second")

    with closing(open_database(Settings(database_url=postgres.new_database()))) as database:
        add(database, "asha")
        monkeypatch.setattr(engines, limit, 2)
        database.engine.dispose()
        with ThreadPoolExecutor() as elsewhere, suppress(Busy), database.write() as frozen:
            rename(frozen, "first")
            refusal = elsewhere.submit(rename_elsewhere).exception()
        assert isinstance(refusal, Busy) == (saved == "first")
        assert database.look_up(lambda session: session.scalar(select(Student.name))) == saved


def test_postgres_keeps_prepared_statements_from_one_read_to_the_next(postgres):
    with closing(open_database(Settings(database_url=postgres.new_database()))) as database:
        for _ in range(10):
            with suppress(NotFound), database.read() as session:
                count(session)
                raise NotFound("as a page that is not there")
        prepared = text("SELECT count(*) FROM pg_prepared_statements WHERE statement ~ 'students'")
        assert database.look_up(lambda session: session.scalar(prepared)) == 1
