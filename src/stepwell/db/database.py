"""Transactions on SQLite or PostgreSQL."""

import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import TypeVar

from sqlalchemy import URL, Engine, TableClause, exc, make_url
from sqlalchemy.dialects import postgresql, sqlite
from sqlalchemy.orm import Session

from stepwell.db.base import Base
from stepwell.db.engines import WAIT_SECONDS, postgres_engine, sqlite_engine
from stepwell.db.turnstile import Turnstile
from stepwell.errors import BadInput, Busy, DiskFull, Unavailable
from stepwell.settings import Settings

_PATIENCE_SECONDS = 0.1
_DISK_FULL = ("SQLITE_FULL", "SQLITE_IOERR_WRITE", "SQLITE_IOERR_SHMSIZE", "53100")
_NO_PRIVILEGE = "42501"

Answer = TypeVar("Answer")


def database_url(settings: Settings) -> URL:
    if settings.database_url is None:
        settings.home.mkdir(parents=True, exist_ok=True, mode=0o700)
        return URL.create("sqlite", database=str(settings.home / "stepwell.db"))
    text = settings.database_url.get_secret_value()
    with suppress(ValueError, exc.ArgumentError):
        url = make_url(text)
        if url.get_backend_name() in ("postgresql", "postgres") and "@" not in (url.host or ""):
            return url.set(drivername="postgresql+psycopg")
    raise BadInput(
        "STEPWELL_DATABASE_URL must look like postgresql://user:password@host:5432/name. "
        "In a password, write @ as %40 and % as %25."
    )


def _on_a_live_connection(session: Session, first: Callable[[Session], Answer]) -> Answer:
    """A pooled connection may have died while idle. The first statement doubles as its ping."""
    try:
        return first(session)
    except exc.DBAPIError as error:
        if not error.connection_invalidated:
            raise
    session.rollback()
    return first(session)


def _begin(session: Session, statement: str) -> None:
    _on_a_live_connection(session, lambda live: live.connection().exec_driver_sql(statement))


class Database:
    def __init__(self, url: URL, engine: Engine | None = None) -> None:
        self.url = url
        self.is_sqlite = url.get_backend_name() == "sqlite"
        self.engine = engine or (sqlite_engine(url) if self.is_sqlite else postgres_engine(url))
        # SQLite has one writer, and its own wait is a sleepy poll. A lock hands over at once.
        self._writer = threading.Lock()
        # With PostgreSQL, a second thread can work while the first waits for a reply.
        self._turnstile = Turnstile(1 if self.is_sqlite else 2, _PATIENCE_SECONDS)

    @property
    def file(self) -> Path | None:
        return Path(self.url.database) if self.is_sqlite and self.url.database else None

    @contextmanager
    def read(self) -> Iterator[Session]:
        """One consistent moment of the data. Nothing can be saved through it."""
        begin = "BEGIN" if self.is_sqlite else "BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY"
        with self._turnstile.turn(), self._session() as session:
            _begin(session, begin)
            try:
                yield session
            finally:
                if not self.is_sqlite:
                    # A rollback would make the driver throw away its prepared statements.
                    with suppress(exc.SQLAlchemyError):
                        session.connection().exec_driver_sql("COMMIT")

    def look_up(self, query: Callable[[Session], Answer]) -> Answer:
        """Runs a single SELECT, which needs no transaction and so saves two round trips."""
        with self._turnstile.turn(), self._session() as session:
            return _on_a_live_connection(session, query)

    @contextmanager
    def write(self) -> Iterator[Session]:
        """One transaction, committed if the block ends without an exception. Do not nest them."""
        # A student's row lock is what orders their writes, and a stricter level would refuse them.
        begin = "BEGIN IMMEDIATE" if self.is_sqlite else "BEGIN ISOLATION LEVEL READ COMMITTED"
        turn = self._only_writer() if self.is_sqlite else self._turnstile.turn()
        with turn, self._session() as session:
            _begin(session, begin)
            yield session
            session.commit()

    def check_setup(self) -> None:
        """Names what is wrong with a PostgreSQL set-up. The words are for admins, not students."""
        if self.is_sqlite:
            return
        try:
            with self.engine.connect() as connection:
                encoding = connection.exec_driver_sql("SHOW server_encoding").scalar()
        except exc.DBAPIError as error:
            reason = str(error.orig).strip().splitlines()[0].rpartition("FATAL:")[2].strip()
            raise Unavailable(
                f"Cannot connect to PostgreSQL: {reason}. Check STEPWELL_DATABASE_URL."
            ) from None
        if encoding != "UTF8":
            raise Unavailable(
                f"The database's encoding is {encoding}, which cannot be trusted with every name. "
                "Make one with `createdb --encoding UTF8 --template template0`."
            )

    def insert(self, table: type[Base] | TableClause) -> sqlite.Insert | postgresql.Insert:
        """An INSERT that has `on_conflict_do_update` and `on_conflict_do_nothing`."""
        return sqlite.insert(table) if self.is_sqlite else postgresql.insert(table)

    def scrub(self) -> None:
        """After an erasure, drop the copies that SQLite keeps in its search index and its log."""
        if self.is_sqlite:
            with self._only_writer(), self.engine.connect() as connection:
                connection.exec_driver_sql(
                    "INSERT INTO event_search(event_search) VALUES ('optimize')"
                )
                connection.exec_driver_sql("PRAGMA wal_checkpoint(TRUNCATE)")

    def close(self) -> None:
        self.engine.dispose()

    @contextmanager
    def _only_writer(self) -> Iterator[None]:
        if not self._writer.acquire(timeout=WAIT_SECONDS):
            raise Busy("The database is busy, and nothing was saved. Try again.", 5)
        try:
            yield
        finally:
            self._writer.release()

    @contextmanager
    def _session(self) -> Iterator[Session]:
        try:
            with Session(self.engine, expire_on_commit=False) as session:
                yield session
        except exc.TimeoutError as error:
            raise Busy("The database is busy, and nothing was saved. Try again.", 5) from error
        except exc.DBAPIError as error:
            if explained := self._explain(error):
                raise explained from error
            raise

    def _explain(self, error: exc.DBAPIError) -> Exception | None:
        """Turn a fault of the database itself into words. A fault in a query stays a bug."""
        code = getattr(error.orig, "sqlite_errorname", None) or getattr(error.orig, "sqlstate", "")
        if code in _DISK_FULL:
            return DiskFull(
                "The disk is full, so this was not saved. Everything saved earlier is safe. "
                "Free some space and try again."
            )
        if code in ("SQLITE_NOTADB", "SQLITE_CORRUPT"):
            return Unavailable(f"{self.file} is damaged. Restore it from a backup.")
        if code in ("SQLITE_CANTOPEN", "SQLITE_READONLY"):
            return Unavailable(f"Cannot write to {self.file}. Check the folder's permissions.")
        if code == _NO_PRIVILEGE:
            return Unavailable(
                "Stepwell's PostgreSQL user lacks a permission. Make it the database's owner."
            )
        lost = not self.is_sqlite and isinstance(error, exc.OperationalError)
        if lost or error.connection_invalidated or str(code).startswith("SQLITE_BUSY"):
            return Busy("The database is not answering. Try again in a moment.", 2)
        return None
