"""Shows a judgement in a terminal."""

import builtins
import re
import textwrap

from rich import box
from rich.padding import Padding
from rich.table import Table as Grid
from rich.text import Text

from stepwell.cli.output import console
from stepwell.judge.explain.wording import line_of
from stepwell.judge.judgement import CaseResult, Counterexample, GrowthChart, Judgement, Table

_SHOWN_FAILURES = 3
_SHOWN_OUTPUT_LINES = 10
_BAR_WIDTH = 30
# A program's output must not be able to drive the terminal.
_CONTROLS = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]")


def show_judgement(file: str, code: str, judgement: Judgement) -> None:
    colour = "green" if judgement.verdict == "accepted" else "red"
    verdict = judgement.verdict.replace("_", " ").capitalize()
    console.print(Text.assemble((verdict, f"bold {colour}"), "  ", file), soft_wrap=True)
    _say(judgement.message)
    _show_output(judgement.output)
    if error := judgement.error:
        place = f" on line {error.line}" if error.line else ""
        # Python's own names are the ones that its students meet everywhere else.
        is_pythons = file.endswith(".py") and hasattr(builtins, error.type)
        _say(f"\n{error.type if is_pythons else error.title}{place}", "bold")
        if error.line:
            _say(f"{error.line:>4} | {line_of(code, error.line)}", "cyan")
        _say(error.explanation)
    if caution := judgement.caution:
        _say(f"\nTake care on line {caution.line}. {caution.explanation}", "yellow")
    failed = [case for case in judgement.cases if case.failed]
    for case in sorted(failed, key=lambda case: case.hidden)[:_SHOWN_FAILURES]:
        _show_case(case)
    if len(failed) > _SHOWN_FAILURES:
        _say(f"\n{len(failed) - _SHOWN_FAILURES} more failed.", "dim")
    if judgement.counterexample:
        _say("\nThe smallest input found that breaks it", "bold")
        _show_answers(judgement.counterexample)
    if judgement.suspicious_lines:
        _say("\nLines that the failing cases ran more than the passing ones", "bold")
        for line in sorted(judgement.suspicious_lines):
            _say(f"{line:>4} | {line_of(code, line)}", "cyan")
    if judgement.growth_chart:
        _show_growth(judgement.growth_chart)
    console.print()


def _say(text: str, style: str = "") -> None:
    console.print(_text(textwrap.indent(text, "  "), style), soft_wrap=True)


def _text(text: str, style: str = "") -> Text:
    return Text(_CONTROLS.sub("?", text), style)


def _show_case(case: CaseResult) -> None:
    edge = f": {case.boundary}" if case.boundary else ""
    _say(f"\nFailed {'a hidden case' if case.hidden else 'a case'}{edge}", "bold")
    if case.expected_table and case.got_table:
        _say(f"{case.call}. {case.note}")
        _show_table("Expected", case.expected_table)
        _show_table("Got", case.got_table)
    elif not case.hidden and not case.expected_table:
        _show_answers(case)
        _show_output(case.output)


def _show_answers(case: CaseResult | Counterexample) -> None:
    for label, text in (("input", case.call), ("expected", case.expected), ("got", case.got)):
        _say(f"{label:<10}" + (text or "").rstrip().replace("\n", "\n" + " " * 10))


def _show_output(output: str | None) -> None:
    lines = (output or "").splitlines()
    for index, line in enumerate(lines[:_SHOWN_OUTPUT_LINES]):
        _say(f"{'' if index else 'printed':<10}{line[:200]}", "dim")
    if len(lines) > _SHOWN_OUTPUT_LINES:
        _say(f"{'':<10}…", "dim")


def _show_table(title: str, table: Table) -> None:
    grid = Grid(title=title, title_justify="left", box=box.SIMPLE_HEAD)
    for column in table.columns:
        grid.add_column(_text(column))
    for row in table.rows:
        grid.add_row(*(_text("NULL" if cell is None else str(cell)) for cell in row))
    console.print(Padding(grid, (0, 0, 0, 2), expand=False))


def _show_growth(chart: GrowthChart) -> None:
    _say(f"\n{chart.summary}", "bold")
    points = [point for point in chart.points if point.yours][-5:]
    tallest = max((max(point.yours or 0, point.reference) for point in points), default=1)
    _say(f"{'size':>6} {'reference':>13} {'yours':>13}  (operations)", "dim")
    for point in points:
        bar = "#" * round(_BAR_WIDTH * (point.yours or 0) / tallest)
        _say(f"{point.size:>6} {point.reference:>13,} {point.yours:>13,}  {bar}")
