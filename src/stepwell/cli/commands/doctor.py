"""`stepwell doctor`."""

from typing import Annotated

import typer
from rich.table import Table
from rich.text import Text

from stepwell.cli.output import FAILED, JsonFlag, console, print_json

_STYLES = {"ok": "green", "warning": "yellow", "failed": "bold red"}


def register(app: typer.Typer) -> None:
    @app.command()
    def doctor(
        everything: Annotated[
            bool, typer.Option("--all", help="Also test the job sources and local speech.")
        ] = False,
        as_json: JsonFlag = False,
    ) -> None:
        """Test the installation and its connections, and say what is sent where."""
        from stepwell.cli.checkup import check_up
        from stepwell.settings import load_settings

        failed = False
        for finding in check_up(load_settings(), everything=everything):
            failed |= finding.state == "failed"
            if as_json:
                print_json(finding)
                continue
            details = Text(finding.message)
            if finding.sends:
                to = f" to {', '.join(finding.hosts)}" if finding.hosts else ""
                details.append(f"\nSent{to}: {'. '.join(finding.sends)}.", "dim")
            row = Table.grid(padding=(0, 2))
            row.add_column(width=8, style=_STYLES.get(finding.state, "dim"))
            row.add_column(width=19, style="bold")
            row.add_column(overflow="fold")
            row.add_row(finding.state, finding.check, details)
            console.print(row)
        if failed:
            raise typer.Exit(FAILED)
