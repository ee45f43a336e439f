"""A backup is a SQLite file whatever its source, so it also moves data between databases."""

import errno
import re
import sqlite3
import tempfile
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Any

from alembic import command
from sqlalchemy import JSON, Connection, MetaData, StaticPool, Table, create_engine, event, text

from stepwell.db._scratch import Scratch, sweep
from stepwell.db.database import Database
from stepwell.db.migrate import alembic_config, known_version, migrate
from stepwell.errors import BadInput, Conflict, NotFound, Unavailable

_BATCH = 200


def back_up(source: Database, file: Path) -> int:
    """Write one consistent moment of a live database, at its own schema. Returns the students."""
    if file.exists():
        raise _taken(file)
    if not file.parent.is_dir():
        raise NotFound(f"There is no folder {file.parent}. Make it, or choose another.")
    if source.file and not source.file.exists():
        raise NotFound(f"There is nothing to back up: {source.file} does not exist.")
    source.check_setup()
    with _writing_to(file), _scratch_database(beside=file) as (copy, scratch):
        if source.file:
            _snapshot(source.file, scratch)
        else:
            with source.read() as live, copy.write() as session:
                frozen = live.connection()
                if not (version := known_version(frozen)):
                    raise NotFound("There is nothing to back up: the database is empty.")
                command.upgrade(alembic_config(session.connection()), version)
                _copy(frozen, session.connection())
        with copy.read() as session:
            students = _students(session.connection())
        scratch.save_as(file)
    return students


def restore(target: Database, file: Path, *, replace: bool) -> int:
    """Swap in a backup's data in one transaction. The file itself is never changed."""
    if not file.is_file():
        raise NotFound(f"There is no file {file}. Check the path.")
    with _scratch_database() as (copy, scratch):
        _snapshot(file, scratch)
        with copy.read() as session:
            if known_version(session.connection()) is None:
                raise BadInput(f"{file} is not a Stepwell backup. Nothing was changed.")
        migrate(copy)
        migrate(target)
        with copy.read() as saved, target.write() as session:
            connection = session.connection()
            tables = _tables(connection)
            if not target.is_sqlite:
                names = ", ".join(f'"{table.name}"' for table in tables)
                connection.execute(text(f"LOCK TABLE {names} IN EXCLUSIVE MODE"))
            if (present := _students(connection)) and not replace:
                raise Conflict(
                    f"This database already has accounts ({present}), and a restore would replace "
                    "them all. Back it up, then run this again with --replace."
                )
            for table in reversed(tables):
                connection.execute(table.delete())
            _copy(saved.connection(), connection)
            students = _students(connection)
    target.scrub()
    return students


@contextmanager
def _scratch_database(beside: Path | None = None) -> Iterator[tuple[Database, Scratch]]:
    folder = beside and beside.parent
    sweep(folder or Path(tempfile.gettempdir()))
    with closing(Scratch(folder)) as scratch:
        engine = create_engine(
            "sqlite://",
            creator=lambda: scratch.connection,
            poolclass=StaticPool,
            hide_parameters=True,
        )
        yield Database(engine.url, engine), scratch


@contextmanager
def _writing_to(file: Path) -> Iterator[None]:
    try:
        yield
    except FileExistsError:
        raise _taken(file) from None
    except OSError as error:
        cause = "the disk is full" if error.errno == errno.ENOSPC else error.strerror
        raise Unavailable(f"Cannot write {file}: {cause}. Nothing was changed.") from None


def _taken(file: Path) -> Conflict:
    return Conflict(f"{file} already exists, and was left alone. Choose another name.")


def _snapshot(source: Path, copy: Scratch) -> None:
    # SQLite takes a Windows network drive's host only as a part of the path.
    address = re.sub("^file://(?!/)", "file:////", source.resolve().as_uri())
    try:
        with closing(sqlite3.connect(f"{address}?mode=ro", uri=True)) as original:
            copy.fill_from(original)
        fault = copy.connection.execute("PRAGMA quick_check(1)").fetchone()[0]
    except sqlite3.OperationalError as error:
        raise Unavailable(f"Cannot copy {source}: {error}. Nothing was changed.") from None
    except sqlite3.DatabaseError as error:
        fault = str(error)
    if fault != "ok":
        raise BadInput(f"{source} is damaged or is not a backup ({fault}). Nothing was changed.")


def _tables(connection: Connection) -> list[Table]:
    """As that database has them, parents first. The search index fills itself."""
    found = MetaData()

    @event.listens_for(found, "column_reflect")
    def keep_nulls(_inspector: object, _table: Table, column: dict[str, Any]) -> None:
        if isinstance(column["type"], JSON):
            column["type"] = JSON(none_as_null=True)

    found.reflect(connection, only=lambda name, _: not name.startswith(("alembic", "event_search")))
    return found.sorted_tables


def _copy(source: Connection, target: Connection) -> None:
    originals = {table.name: table for table in _tables(source)}
    for table in _tables(target):
        rows = source.execute(originals[table.name].select().execution_options(yield_per=_BATCH))
        for batch in rows.mappings().partitions():
            target.execute(table.insert(), [dict(row) for row in batch])


def _students(connection: Connection) -> int:
    return int(connection.scalar(text("SELECT count(*) FROM students")))
