import pytest
from alembic import command
from sqlalchemy import text

from stepwell.db.migrate import alembic_config, open_database
from stepwell.errors import Conflict, Unavailable
from stepwell.server.features import all_features
from stepwell.settings import Settings


def test_the_migrations_make_exactly_the_tables_in_the_code(settings):
    all_features()
    database = open_database(settings)
    with database.read() as session:
        command.check(alembic_config(session.connection()))
        assert session.scalar(text("SELECT count(*) FROM events")) == 0
    database.close()


def test_a_database_from_a_newer_version_is_refused_untouched(settings):
    database = open_database(settings)
    with database.write() as session:
        session.execute(text("UPDATE alembic_version SET version_num = '9999'"))
    with pytest.raises(Conflict, match="newer Stepwell"):
        open_database(settings)
    with database.read() as session:
        assert session.scalar(text("SELECT version_num FROM alembic_version")) == "9999"
    database.close()


def test_sqlite_runs_in_wal_mode():
    database = open_database(Settings())
    with database.read() as session:
        assert session.scalar(text("PRAGMA journal_mode")) == "wal"
    database.close()


def test_a_damaged_file_is_named_and_left_alone(tmp_path):
    (tmp_path / "stepwell.db").write_bytes(b"not a database" * 100)
    with pytest.raises(Unavailable, match="damaged"):
        open_database(Settings(home=tmp_path))
    assert (tmp_path / "stepwell.db").read_bytes() == b"not a database" * 100
