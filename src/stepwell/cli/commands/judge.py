"""`stepwell judge`: run solutions to a problem."""

import sys
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from stepwell import limits
from stepwell.cli.output import FAILED, JsonFlag, for_each_file, print_json, read_file
from stepwell.errors import BadInput, NotFound, TooLarge

if TYPE_CHECKING:
    from stepwell.judge._language import Language
    from stepwell.judge.judge import Judge
    from stepwell.judge.judgement import Judgement
    from stepwell.judge.problem import Problem

# A file in UTF-32 takes four bytes for each that the limit counts.
_FILE_BYTES = 4 * limits.CODE_BYTES


def register(app: typer.Typer) -> None:
    app.command()(judge)


def judge(
    problem: Annotated[str, typer.Argument(help="A problem's id, such as two_sum, or its folder.")],
    files: Annotated[
        list[str], typer.Argument(help="The solutions to judge. A suffix gives the language.")
    ],
    cases_only: Annotated[
        bool,
        typer.Option("--cases-only", help="Leave out the counterexample search and the growth."),
    ] = False,
    as_json: JsonFlag = False,
) -> None:
    """Judge solutions in the sandbox: listed cases, a counterexample, and their growth."""
    from stepwell.cli.judgement_view import show_judgement

    chosen = _find_problem(problem)
    all_accepted = True
    with open_judge() as (the_judge, threads):

        def work(file: str) -> tuple[str, "Judgement"]:
            code = _read_code(file)
            language = _language_of(file, the_judge)
            return code, the_judge.judge(chosen, code, cases_only=cases_only, language=language)

        for language in the_judge.languages.suited_to(chosen):
            is_wanted = any(_language_of(file, the_judge) == language.name for file in files)
            if is_wanted and language.readiness().state in ("unprepared", "preparing"):
                prepare_with_progress(language, language.prepare)
        started = {file: threads.submit(work, file) for file in files}
        results = for_each_file(files, lambda file: started[file].result(), as_json=as_json)
        for file, (code, judgement) in results:
            all_accepted &= judgement.verdict == "accepted"
            if as_json:
                print_json({"file": file}, judgement)
            else:
                show_judgement(file, code, judgement)
    if not all_accepted:
        raise typer.Exit(FAILED)


@contextmanager
def open_judge() -> Iterator[tuple["Judge", ThreadPoolExecutor]]:
    """A judge, and a thread for each of its workers."""
    from stepwell.judge.judge import Judge
    from stepwell.settings import load_settings

    settings = load_settings()
    the_judge = Judge(settings.cache, settings.sandbox_workers, shared=settings.serves_others)
    threads = ThreadPoolExecutor(the_judge.pool.size)
    try:
        if not the_judge.image.ready and sys.stderr.isatty():
            print("Preparing the sandbox. This is done only once.", file=sys.stderr)
        yield the_judge, threads
    finally:
        threads.shutdown(wait=False, cancel_futures=True)
        the_judge.close()


def prepare_with_progress(language: "Language", prepare: Callable[[], None]) -> None:
    from rich.console import Console
    from rich.progress import Progress

    bar = Progress(console=Console(stderr=True), transient=True, disable=not sys.stderr.isatty())
    # Not waited for on Ctrl+C: closing the judge is what stops the work.
    thread = ThreadPoolExecutor(1)
    work = thread.submit(prepare)
    thread.shutdown(wait=False)
    with bar:
        task = bar.add_task(f"Preparing {language.label}, only this once", total=1)
        while not wait([work], timeout=0.2).done:
            bar.update(task, completed=language.readiness().progress)
    work.result()


def _language_of(file: str, the_judge: "Judge") -> str | None:
    """A file with any other suffix, such as .txt, is in the language of the problem's reference."""
    suffix = Path(file).suffix.lower()
    return next((each.name for each in the_judge.languages if suffix in each.suffixes), None)


def _read_code(file: str) -> str:
    from stepwell.judge.source import CODE_TOO_LARGE, decode_source

    try:
        code = decode_source(read_file(file, _FILE_BYTES))
    except TooLarge:
        raise TooLarge(CODE_TOO_LARGE) from None
    if not code.strip():
        raise BadInput("The file is empty. Save your solution in it first.")
    return code


def _find_problem(name: str) -> "Problem":
    from stepwell.judge.bank import ProblemBank
    from stepwell.judge.problem import load_problem
    from stepwell.settings import load_settings

    if (Path(name) / "problem.toml").is_file():
        return load_problem(Path(name))
    try:
        return ProblemBank(load_settings().problems_dir).get(name)
    except NotFound:
        raise BadInput(
            f"{name} is neither a problem's id nor a folder with a problem.toml. "
            "`stepwell problems list` shows the ids."
        ) from None
