"""`stepwell resume`: a resume file as structured fields."""

from contextlib import closing
from typing import TYPE_CHECKING, Annotated, Any

import typer

from stepwell.cli.output import JsonFlag, console, for_each_file, print_json, read_file

if TYPE_CHECKING:
    from rich.tree import Tree

resume_app = typer.Typer(help="Work with resume files.", no_args_is_help=True)
_TITLE_FIELDS = ("position", "name", "institution", "title", "network", "language")


def register(app: typer.Typer) -> None:
    app.add_typer(resume_app, name="resume")


@resume_app.command()
def read(
    files: Annotated[list[str], typer.Argument(help="PDF, DOCX, text, HTML or JSON Resume files.")],
    as_json: JsonFlag = False,
) -> None:
    """Show what Stepwell reads in each resume."""
    from rich.tree import Tree

    from stepwell.documents.reader import DocumentReader

    with closing(DocumentReader(workers=1)) as reader:
        results = for_each_file(files, lambda f: reader.read_resume(read_file(f)), as_json=as_json)
        for file, (document, resume) in results:
            if as_json:
                warnings = [warning.model_dump() for warning in document.warnings]
                print_json({"file": file, "resume": resume.to_json(), "warnings": warnings})
                continue
            tree = Tree(file, guide_style="dim")
            _add_fields(tree, resume.to_json())
            console.print(tree)
            for warning in document.warnings:
                console.print(warning.message, style="yellow")


def _add_fields(tree: "Tree", fields: dict[str, Any]) -> None:
    for name, value in fields.items():
        if isinstance(value, dict):
            _add_fields(tree.add(name), value)
        elif not isinstance(value, list):
            tree.add(f"{name}: {value}")
        elif name in ("keywords", "courses"):
            tree.add(f"{name}: {', '.join(map(str, value))}")
        else:
            branch = tree.add(name)
            for item in value:
                if isinstance(item, dict):
                    title = next((key for key in _TITLE_FIELDS if key in item), None)
                    _add_fields(branch.add(str(item.pop(title, "•"))), item)
                else:
                    branch.add(str(item))
