"""`stepwell import`."""

from typing import Annotated

import typer
from rich.table import Table

from stepwell import limits
from stepwell.cli.output import REFUSED, JsonFlag, console, print_json, read_file, report_refusal
from stepwell.cli.stored import stored_data
from stepwell.errors import BadInput


def register(app: typer.Typer) -> None:
    @app.command("import")
    def import_(
        file: Annotated[str, typer.Argument(help="An export, memory.json or memory_data.json.")],
        into: Annotated[
            str | None, typer.Option(metavar="USERNAME", help="Add to this existing account.")
        ] = None,
        as_json: JsonFlag = False,
    ) -> None:
        """Load a Stepwell export, or an earlier prototype's memory."""
        from stepwell.student.transfer.importing import import_file

        try:
            data = read_file(file, limits.IMPORT_BYTES)
            with stored_data() as services:
                students, skipped = import_file(services, data, into)
        except BadInput as error:
            report_refusal(error, f"{error} Nothing was imported.", as_json=as_json, file=file)
            raise typer.Exit(REFUSED) from None

        if as_json:
            for student in students:
                unset = {"password"} if student.password is None else set()
                print_json(student.model_dump(exclude=unset), {"skipped": skipped})
            return
        table = Table(box=None)
        for heading in ("Username", "Name", "Items added", "Password"):
            table.add_column(heading, overflow="fold", no_wrap=heading == "Password")
        for student in students:
            name = "".join(filter(str.isprintable, student.name or ""))
            table.add_row(
                student.username, name, str(student.added), student.password or "as before"
            )
        console.print(table)
        if any(student.password for student in students):
            console.print("Note the passwords now: they are not shown again.")
        for student in students:
            for part in student.left_out:
                line = f"Not imported for {student.username}: {part.what}. {part.why}"
                console.print("".join(filter(str.isprintable, line)), markup=False)
        if skipped:
            console.print(f"Skipped lines that belong to no student: {skipped}.")
