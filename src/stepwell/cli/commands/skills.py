"""`stepwell skills`: the skills that files name."""

from contextlib import closing
from typing import TYPE_CHECKING, Annotated

import typer
from rich.table import Table

from stepwell.cli.output import JsonFlag, console, for_each_file, print_json, read_file

if TYPE_CHECKING:
    from stepwell.skills.mentions import Mention


def register(app: typer.Typer) -> None:
    app.command()(skills)


def skills(
    files: Annotated[list[str], typer.Argument(help="Resumes, postings or any other documents.")],
    as_json: JsonFlag = False,
) -> None:
    """List the skills that each file names."""
    from stepwell.career.gaps.source_text import source_text
    from stepwell.documents.reader import DocumentReader
    from stepwell.skills._survey import survey

    with closing(DocumentReader(workers=1)) as reader:
        texts = for_each_file(files, lambda f: source_text(reader, read_file(f)), as_json=as_json)
        for file, text in texts:
            found = survey(text)
            if as_json:
                print_json({"file": file}, found)
                continue
            _show(file, text, found.mentions)
            named = {mention.skill for mention in found.mentions}
            if others := dict.fromkeys(x.skill for x in found.elsewhere if x.skill not in named):
                where = "Only in a job's title, the employer's own story or the page around it"
                console.print(f"{where}: {', '.join(others)}", style="dim")


def _show(file: str, text: str, mentions: list["Mention"]) -> None:
    from stepwell.skills.catalogue import catalogue

    if not mentions:
        console.print(f"{file}: no skills recognised.")
        return
    written: dict[str, list[str]] = {}
    for mention in mentions:
        words = text[mention.start : mention.end].split()
        written.setdefault(mention.skill, []).append(" ".join(words))
    table = Table("Skill", "Kind", "Times", "Written as", title=file, title_justify="left")
    for skill, forms in sorted(written.items(), key=lambda pair: -len(pair[1])):
        kind = catalogue()[skill].kind
        table.add_row(skill, kind, str(len(forms)), ", ".join(dict.fromkeys(forms)))
    console.print(table)
