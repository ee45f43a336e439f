"""`stepwell resume`: from a resume file to structured fields, and back."""

from contextlib import closing
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from stepwell.cli._review import review
from stepwell.cli.output import JsonFlag, console, for_each_file, print_json, read_file
from stepwell.documents.export.look import Paper, ResumeLook, Template
from stepwell.errors import BadInput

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


resume_app.command()(review)


@resume_app.command()
def render(
    file: Annotated[str, typer.Argument(help="A JSON Resume file.")],
    output: Annotated[
        Path | None,
        typer.Option("--output", "-o", help="A .pdf or .docx file. By default, FILE as a .pdf."),
    ] = None,
    template: Template = "modern",
    paper: Paper = "a4",
    as_json: JsonFlag = False,
    one_page: Annotated[
        bool, typer.Option("--one-page", help="Cut what matters least, until it fits.")
    ] = False,
) -> None:
    """Write a JSON Resume document as a PDF or a Word file."""
    look = ResumeLook(template=template, paper=paper, one_page=one_page)
    results = for_each_file([file], lambda f: _render(f, output, look), as_json=as_json)
    for _, (written, notes) in results:
        if as_json:
            print_json(
                {"file": file, "output": str(written)}, {"fitting": notes} if one_page else {}
            )
        else:
            console.print("\n".join([f"Wrote {written}", *notes]), soft_wrap=True)


def _render(file: str, output: Path | None, look: ResumeLook) -> tuple[Path, list[str]]:
    from stepwell.documents.export._fitting import fitted
    from stepwell.documents.export.files import resume_file
    from stepwell.documents.json_resume import read_json_resume
    from stepwell.documents.resume.parse import parse_resume
    from stepwell.text._decoding import decode_text

    data = read_file(file)
    if not data.strip():
        raise BadInput("This file is empty. Choose a JSON Resume file.")
    if data.startswith((b"%PDF", b"PK")):
        raise BadInput("This is not a JSON Resume file. `stepwell resume read --json` makes one.")
    output = output or Path(file).with_suffix(".pdf")
    suffix = output.suffix.lower()
    if suffix not in (".pdf", ".docx"):
        raise BadInput(f"Cannot write {output}: its name must end in .pdf or .docx.")
    resume = parse_resume(read_json_resume(decode_text(data)))
    resume, fitting = fitted(resume, look) if look.one_page else (resume, None)
    made = resume_file(resume, look, "docx" if suffix == ".docx" else "pdf")
    try:
        output.write_bytes(made)
    except OSError as error:
        raise BadInput(f"Cannot write {output}: {error.strerror}. Check the path.") from None
    return output, fitting.in_words() if fitting else []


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
