"""What every command shares: `--json`, exit statuses, and one result per file."""

import json
import sys
from collections.abc import Callable, Iterable, Mapping, Sequence
from pathlib import Path
from typing import Annotated, TypeVar

import typer
from pydantic import BaseModel
from rich.console import Console
from rich.progress import track
from rich.table import Table

from stepwell import limits
from stepwell.errors import BadInput, TooLarge

FAILED = 1
REFUSED = 2

JsonFlag = Annotated[bool, typer.Option("--json", help="Print one JSON object per line.")]
Result = TypeVar("Result")

# Markup is off so that square brackets in a user's text stay text.
console = Console(markup=False, highlight=False, emoji=False)
_errors = Console(stderr=True, markup=False, highlight=False, emoji=False, soft_wrap=True)


def complain(message: str) -> None:
    _errors.print(message, style="red")


def print_json(*parts: BaseModel | Mapping[str, object]) -> None:
    """Print the parts, merged, as one line."""
    line: dict[str, object] = {}
    for part in parts:
        line |= part.model_dump(mode="json", by_alias=True) if isinstance(part, BaseModel) else part
    print(json.dumps(line), flush=True)


def report_refusal(error: BadInput, words: str, *, as_json: bool, **where: object) -> None:
    """`words` are for a person. A program gets the error itself, and `where` it was met."""
    if as_json:
        print_json(where, {"refused": str(error)})
    else:
        complain(words)


def read_file(path: str | Path, limit: int = limits.FILE_BYTES) -> bytes:
    try:
        with Path(path).open("rb") as file:
            data = file.read(limit + 1)
    except OSError as error:
        raise BadInput(f"Cannot open {path}: {error.strerror}. Check the path.") from None
    if len(data) > limit:
        raise TooLarge(f"{path} is over the limit of {limits.in_words(limit)}. Use a smaller file.")
    return data


def for_each_file(
    files: list[str], work: Callable[[str], Result], *, as_json: bool
) -> Iterable[tuple[str, Result]]:
    """Yield each file's result. Refused files are reported in place, and exit 2 at the end."""
    refused = False
    quiet = as_json or len(files) < 2 or not sys.stdout.isatty()
    for file in track(files, "Working", console=console, transient=True, disable=quiet):
        try:
            result = work(file)
        except BadInput as error:
            refused = True
            report_refusal(error, f"{file}: {error}", as_json=as_json, file=file)
        else:
            yield file, result
    if refused:
        raise typer.Exit(REFUSED)


def print_rows(rows: Sequence[Mapping[str, object]], *, as_json: bool, empty: str = "") -> None:
    """A JSON line for each row, or a table whose columns are the keys."""
    if as_json:
        for row in rows:
            print_json(row)
    elif rows:
        table = Table(box=None)
        for key in rows[0]:
            table.add_column(key.replace("_", " ").capitalize(), overflow="fold")
        for row in rows:
            table.add_row(*("" if value is None else str(value) for value in row.values()))
        console.print(table)
    else:
        console.print(empty)
