"""`stepwell resume review`: what a senior would mark."""

from contextlib import closing
from datetime import UTC, datetime
from typing import TYPE_CHECKING, Annotated

import typer
from rich.padding import Padding
from rich.text import Text

from stepwell.cli.output import (
    REFUSED,
    JsonFlag,
    console,
    for_each_file,
    print_json,
    read_file,
    report_refusal,
)
from stepwell.errors import BadInput
from stepwell.text._wording import counted

if TYPE_CHECKING:
    from stepwell.documents.review._finding import Finding

_STYLES = {"high": "bold red", "medium": "yellow", "low": "dim"}
_PUBLIC = {"kind", "weight", "quote", "advice", "title", "where", "faults"}


def review(
    files: Annotated[list[str], typer.Argument(help="PDF, DOCX, text, HTML or JSON Resume files.")],
    posting: Annotated[str | None, typer.Option(help="A posting to review them for.")] = None,
    as_json: JsonFlag = False,
) -> None:
    """Mark what weakens each resume, the weightiest first."""
    from stepwell.career.gaps.source_text import source_text
    from stepwell.documents.reader import DocumentReader

    today = datetime.now(UTC).astimezone().date()
    with closing(DocumentReader(workers=1)) as reader:
        try:
            text = source_text(reader, read_file(posting)) if posting else None
        except BadInput as error:
            report_refusal(error, f"{posting}: {error}", as_json=as_json, file=posting)
            raise typer.Exit(REFUSED) from None

        def findings_in(file: str) -> "list[Finding]":
            return reader.review(read_file(file), today, text)

        for file, findings in for_each_file(files, findings_in, as_json=as_json):
            if as_json:
                print_json({"file": file, "findings": list(map(_as_json, findings))})
            else:
                _show(file, findings)


def _as_json(finding: "Finding") -> dict[str, object]:
    return finding.model_dump(include=_PUBLIC) | {
        "quotes": [mark.text for mark in finding.marks],
        "fixes": [fix.model_dump(include={"label", "before", "after"}) for fix in finding.fixes],
    }


def _show(file: str, findings: "list[Finding]") -> None:
    count = counted(len(findings), "finding") if findings else "nothing to mark"
    console.print(f"{file}: {count}\n", style="bold")
    for number, finding in enumerate(findings, 1):
        weight = (finding.weight, _STYLES[finding.weight])
        console.print(Text.assemble(f"{number}. ", (finding.title, "bold"), " (", weight, ")"))
        quotes = ", ".join(dict.fromkeys(f"“{mark.text}”" for mark in finding.marks))
        reworded = [fix.after for fix in finding.fixes if finding.bullet and fix.after]
        rows = [
            Text(quotes, "italic"),
            Text(finding.advice),
            *(Text(f"Try: {x}", "green") for x in reworded),
        ]
        console.print(Padding(Text("\n").join(filter(None, rows)), (0, 0, 1, 3)))
