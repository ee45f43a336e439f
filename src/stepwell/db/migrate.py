"""Brings a database up to this version's schema, once, however many processes start together."""

from contextlib import nullcontext
from pathlib import Path

from alembic import command
from alembic.config import Config
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory
from filelock import FileLock
from sqlalchemy import Connection, text

from stepwell.db.database import Database, database_url
from stepwell.errors import Conflict
from stepwell.settings import Settings

_ADVISORY_LOCK = 0x5745_4C4C


def alembic_config(connection: Connection | None = None) -> Config:
    config = Config(attributes={"connection": connection})
    location = str(Path(__file__).parent / "migrations")
    config.set_main_option("script_location", location.replace("%", "%%"))
    return config


def schema_versions() -> list[str]:
    """Every version that this code can open, oldest first."""
    scripts = ScriptDirectory.from_config(alembic_config())
    return [script.revision for script in scripts.walk_revisions()][::-1]


def known_version(connection: Connection) -> str | None:
    """The database's schema version, or None if it is empty. A newer one is refused."""
    found, known = MigrationContext.configure(connection).get_current_revision(), schema_versions()
    if found is not None and found not in known:
        raise Conflict(
            f"This database was written by a newer Stepwell (schema {found}; this one knows "
            f"up to {known[-1]}). It was not changed. Update Stepwell and try again."
        )
    return found


def migrate(database: Database) -> None:
    database.check_setup()
    # Two processes cannot both switch a new SQLite file to WAL, so the lock comes first.
    file_lock = FileLock(f"{database.file}.lock") if database.file else nullcontext()
    with file_lock, database.write() as session:
        connection = session.connection()
        if not database.is_sqlite:
            # Another process may be in the middle of a long migration.
            connection.execute(text("SET LOCAL lock_timeout = 0"))
            connection.execute(text("SELECT pg_advisory_xact_lock(:key)"), {"key": _ADVISORY_LOCK})
        if known_version(connection) != schema_versions()[-1]:
            command.upgrade(alembic_config(connection), "head")


def open_database(settings: Settings) -> Database:
    database = Database(database_url(settings))
    try:
        migrate(database)
    except BaseException:
        database.close()
        raise
    return database
