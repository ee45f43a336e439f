"""Inside a worker: runs queries on in-memory SQLite databases, read-only and within a budget."""

import math
import sqlite3
from contextlib import closing
from typing import Any

from stepwell import limits

_STEPS_PER_CHECK = 1_000
_SETUP_STEPS = 50_000_000
_CELL_BYTES = 100 * limits.KB
_READING = {
    sqlite3.SQLITE_SELECT,
    sqlite3.SQLITE_READ,
    sqlite3.SQLITE_FUNCTION,
    sqlite3.SQLITE_RECURSIVE,
}
_LEAVING_MEMORY = {sqlite3.SQLITE_ATTACH, sqlite3.SQLITE_PRAGMA, sqlite3.SQLITE_CREATE_VTABLE}
# The first two would let the same query get different verdicts.
_REFUSED_FUNCTIONS = {"random", "randomblob", "load_extension", "fts3_tokenizer"}


class _TooMuchOutput(Exception):
    pass


def run_query(job: dict[str, Any]) -> list[dict[str, Any]]:
    """The query's result on each dataset."""
    room = limits.SANDBOX_REPLY_BYTES // max(len(job["datasets"]), 4)
    return [_Dataset(room).query(job, data, steps) for data, steps in job["datasets"]]


class _Dataset:
    def __init__(self, room: int) -> None:
        self._room = room
        self._steps = 0
        self._budget = _SETUP_STEPS
        self._reading_only = False

    def query(self, job: dict[str, Any], data: str, budget: int) -> dict[str, Any]:
        outcome: dict[str, Any] = {}
        with closing(self._connect()) as database:
            try:
                database.executescript(job["schema"])
                database.executescript(data)
                if job["show_tables"]:
                    outcome["tables"] = self._tables(database)
                self._reading_only, self._steps, self._budget = True, 0, budget
                outcome["result"] = self._table(database.execute(job["query"]))
            except _TooMuchOutput:
                outcome["trap"] = "reply"
            except MemoryError:
                outcome["trap"] = "memory"
            except (sqlite3.Error, ValueError) as error:
                if self._steps > self._budget:
                    outcome["trap"] = "fuel"
                else:
                    outcome["error"] = str(error)[:300]
        return outcome | {"steps": self._steps, "data_loaded": self._reading_only}

    def _connect(self) -> sqlite3.Connection:
        database = sqlite3.connect(":memory:", isolation_level=None, cached_statements=0)
        database.execute("PRAGMA temp_store = MEMORY")
        database.execute(f"PRAGMA hard_heap_limit = {limits.SANDBOX_MEMORY_BYTES}")
        database.setlimit(sqlite3.SQLITE_LIMIT_LENGTH, _CELL_BYTES)
        database.setlimit(sqlite3.SQLITE_LIMIT_ATTACHED, 0)
        database.setlimit(sqlite3.SQLITE_LIMIT_LIKE_PATTERN_LENGTH, 200)
        database.set_authorizer(self._authorize)
        database.set_progress_handler(self._out_of_steps, _STEPS_PER_CHECK)
        return database

    def _authorize(self, action: int, _: str | None, name: str | None, *__: str | None) -> int:
        if action == sqlite3.SQLITE_FUNCTION and name in _REFUSED_FUNCTIONS:
            return sqlite3.SQLITE_DENY
        allowed = action in _READING if self._reading_only else action not in _LEAVING_MEMORY
        return sqlite3.SQLITE_OK if allowed else sqlite3.SQLITE_DENY

    def _out_of_steps(self) -> bool:
        self._steps += _STEPS_PER_CHECK
        return self._steps > self._budget

    def _tables(self, database: sqlite3.Connection) -> list[dict[str, Any]]:
        tables = []
        listing = "SELECT name FROM sqlite_master WHERE type = 'table' AND name NOT LIKE 'sqlite_%'"
        for (name,) in database.execute(listing).fetchall():
            quoted = name.replace('"', '""')
            tables.append(self._table(database.execute(f'SELECT * FROM "{quoted}"'), name))
        return tables

    def _table(self, cursor: sqlite3.Cursor, name: str = "") -> dict[str, Any]:
        rows = []
        for row in cursor:
            rows.append([_cell(value) for value in row])
            self._room -= len(ascii(rows[-1]))
            if self._room < 0:
                raise _TooMuchOutput
        columns = [column[0][:200] for column in cursor.description or ()]
        return {"name": name, "columns": columns, "rows": rows}


def _cell(value: object) -> object:
    """JSON has neither bytes nor infinity."""
    if isinstance(value, bytes):
        return f"x'{value.hex()}'"
    return str(value) if isinstance(value, float) and not math.isfinite(value) else value
