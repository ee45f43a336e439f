"""`stepwell languages`: what code can be judged here, and getting it ready."""

from typing import Annotated

import typer
from rich.table import Table
from rich.text import Text

from stepwell.cli.commands.judge import open_judge, prepare_with_progress
from stepwell.cli.output import JsonFlag, console, print_json


def register(app: typer.Typer) -> None:
    app.command()(languages)


def languages(
    prepare: Annotated[
        bool, typer.Option("--prepare", help="Do now what each would do at its first use.")
    ] = False,
    as_json: JsonFlag = False,
) -> None:
    """List the languages that code can be judged in."""
    table = Table("Language", "State", "Notes", box=None, header_style="bold")
    with open_judge() as (judge, _):
        for language in judge.languages:
            if prepare and language.readiness().state != "unavailable":
                prepare_with_progress(language, language.finish_preparing)
            now = language.readiness()
            if as_json:
                print_json({"name": language.name, "label": language.label}, now)
            else:
                table.add_row(
                    *map(Text, [language.label, now.state, now.message or language.notes])
                )
    if not as_json:
        console.print(table)
