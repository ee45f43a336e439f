"""`stepwell problems`: list the problem bank, and check problems."""

from pathlib import Path
from typing import Annotated

import typer
from rich.table import Table
from rich.text import Text

from stepwell.cli.commands.judge import open_judge
from stepwell.cli.output import FAILED, JsonFlag, console, print_json
from stepwell.errors import BadInput


def register(app: typer.Typer) -> None:
    group = typer.Typer(help="List and check practice problems.", no_args_is_help=True)
    group.command("list")(list_problems)
    group.command()(check)
    app.add_typer(group, name="problems")


def list_problems(as_json: JsonFlag = False) -> None:
    """List the problems, easiest first."""
    from stepwell.judge._language import Machine
    from stepwell.judge._languages import Languages
    from stepwell.judge.bank import ProblemBank
    from stepwell.settings import load_settings

    table = Table("Id", "Title", "Difficulty", "Languages", "Skills", box=None, header_style="bold")
    table.columns[0].no_wrap = True
    settings = load_settings()
    languages = Languages(Machine(settings.cache))
    for problem in ProblemBank(settings.problems_dir):
        suited = languages.suited_to(problem)
        if as_json:
            fields = problem.model_dump(include={"id", "title", "difficulty", "language", "io"})
            print_json(
                fields, {"languages": [each.name for each in suited], "skills": problem.skills}
            )
        else:
            lists = ", ".join(each.label for each in suited), ", ".join(problem.skills)
            table.add_row(*map(Text, [problem.id, problem.title, problem.difficulty, *lists]))
    if not as_json:
        console.print(table)


def check(
    folder: Annotated[
        Path | None,
        typer.Argument(
            help="A folder of problems, or one problem's. By default, the bundled ones."
        ),
    ] = None,
    as_json: JsonFlag = False,
) -> None:
    """Prove that each reference passes, each wrong solution fails and each growth is true."""
    from stepwell.judge.bank import BUNDLED, problem_folders
    from stepwell.judge.check import check_problem, missing_parts
    from stepwell.judge.problem import load_problem

    folders = [path.resolve() for path in problem_folders(folder or BUNDLED)]
    if not folders:
        raise BadInput(f"{folder} holds no problem. Each needs a folder with a problem.toml.")

    def faults_of(path: Path) -> list[str]:
        try:
            problem = load_problem(path)
        except BadInput as error:
            return [str(error)]
        lacking = missing_parts(problem) if path.parent == BUNDLED else []
        return lacking + check_problem(judge, problem)

    sound = 0
    with open_judge() as (judge, threads):
        for path, faults in zip(folders, threads.map(faults_of, folders), strict=True):
            sound += not faults
            if as_json:
                print_json({"id": path.name, "ok": not faults, "faults": faults})
                continue
            console.print(
                Text.assemble(("FAIL ", "red") if faults else ("ok   ", "green"), path.name)
            )
            for fault in faults:
                console.print(f"       {fault}", soft_wrap=True)
    if not as_json:
        console.print(f"\n{sound} of {len(folders)} sound.", style="bold")
    if sound < len(folders):
        raise typer.Exit(FAILED)
