"""How connections to each database are opened and pooled. `Database` begins the transactions."""

import sqlite3

from sqlalchemy import URL, Engine, create_engine, event
from sqlalchemy.engine.interfaces import DBAPIConnection

WAIT_SECONDS = 30
# A transaction this quiet belongs to a machine that has frozen or lost power, and holds locks.
ABANDONED_SECONDS = 60


def sqlite_engine(url: URL) -> Engine:
    engine = create_engine(
        url,
        connect_args={"timeout": WAIT_SECONDS, "isolation_level": None},
        pool_size=8,
        max_overflow=-1,
        pool_use_lifo=True,
        hide_parameters=True,
    )

    @event.listens_for(engine, "connect")
    def configure(connection: sqlite3.Connection, _record: object) -> None:
        # FULL: an acknowledged write outlives a power cut. secure_delete: erased text is zeroed.
        for pragma in ("journal_mode=WAL", "synchronous=FULL", "foreign_keys=1", "secure_delete=1"):
            connection.execute(f"PRAGMA {pragma}")
        # A large sort would otherwise need a file, and fail on a full disk.
        connection.execute("PRAGMA temp_store=MEMORY")

    return engine


def postgres_engine(url: URL) -> Engine:
    # Left alone, TCP takes from minutes to hours to notice that the server's machine has gone.
    patience = {
        "connect_timeout": 5,
        "keepalives_idle": 10,
        "keepalives_interval": 5,
        "tcp_user_timeout": WAIT_SECONDS * 1000,
    }
    engine = create_engine(
        url,
        connect_args={name: value for name, value in patience.items() if name not in url.query},
        client_encoding="utf8",
        isolation_level="AUTOCOMMIT",
        pool_size=10,
        max_overflow=10,
        pool_timeout=WAIT_SECONDS,
        pool_use_lifo=True,
        hide_parameters=True,
    )

    @event.listens_for(engine, "connect")
    def configure(connection: DBAPIConnection, _record: object) -> None:
        connection.cursor().execute(
            f"SET lock_timeout = '{WAIT_SECONDS}s';"
            f"SET idle_in_transaction_session_timeout = '{ABANDONED_SECONDS}s'"
        )

    return engine
