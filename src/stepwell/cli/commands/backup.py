"""`stepwell backup` and `stepwell restore`."""

from contextlib import AbstractContextManager, closing
from datetime import UTC, datetime
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from stepwell.cli.output import JsonFlag, print_rows

if TYPE_CHECKING:
    from stepwell.db.database import Database


def register(app: typer.Typer) -> None:
    app.command()(backup)
    app.command()(restore)


def _unmigrated() -> AbstractContextManager["Database"]:
    """A backup taken before an upgrade must not itself perform the upgrade."""
    from stepwell.db.database import Database, database_url
    from stepwell.settings import load_settings

    return closing(Database(database_url(load_settings())))


def backup(
    file: Annotated[Path | None, typer.Argument(help="By default, a dated name.")] = None,
    as_json: JsonFlag = False,
) -> None:
    """Copy all stored data, the badge signing key included, to one file. The app may be running."""
    from stepwell.db.backup import back_up

    file = file or Path(f"stepwell-{datetime.now(UTC):%Y%m%d-%H%M%S}.backup")
    with _unmigrated() as database:
        print_rows([{"file": str(file), "students": back_up(database, file)}], as_json=as_json)


def restore(
    file: Annotated[Path, typer.Argument(help="A backup, or a laptop's stepwell.db.")],
    replace: Annotated[bool, typer.Option("--replace", help="Replace existing accounts.")] = False,
    as_json: JsonFlag = False,
) -> None:
    """Load a backup into SQLite or PostgreSQL. The app may be running."""
    from stepwell.db.backup import restore

    with _unmigrated() as database:
        students = restore(database, file, replace=replace)
    print_rows([{"file": str(file), "students": students}], as_json=as_json)
