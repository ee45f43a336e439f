"""Small made-up inputs, each with the reply that a careful reader would give.

A folder's `cases.json` lists `kind`, `command`, `right` (in words) and `expect` (a Python
expression over the command's JSON reply, `r`). An input named `*.typ` is typeset and read as a PDF,
and one named `*.word` is saved and read as a DOCX. To score any such folder, run
`python -m tests.support.cases FOLDER`.
"""

import json
import re
import sys
from datetime import UTC, datetime
from pathlib import Path

import docx

from stepwell.career.gaps.source_text import source_text
from stepwell.career.interview.marking.derive import derive_question
from stepwell.career.interview.marking.rubric import mark_open
from stepwell.documents.read import read_document
from stepwell.documents.reader import run_here
from stepwell.documents.resume.parse import parse_resume
from stepwell.errors import BadInput
from stepwell.skills.fit import assess_resume
from stepwell.skills.posting import read_posting
from tests.support.resumes import saved, typeset


def as_word(source):
    """A paragraph a line: "# " heads, "- " lists, **bold**, and "| a | b<br>c |" is a row."""
    word, table = docx.Document(), None
    for row in source.splitlines():
        if not row.startswith("|"):
            table = None
            _write(word.add_paragraph(), row)
            continue
        cells = row.strip()[1:-1].split("|")
        table = table or word.add_table(0, len(cells))
        for cell, text in zip(table.add_row().cells, cells, strict=False):
            first, *more = text.strip().split("<br>")
            _write(cell.paragraphs[0], first)
            for line in more:
                _write(cell.add_paragraph(), line)
    return saved(word)


def _write(paragraph, row):
    paragraph.style = {"# ": "Heading 1", "- ": "List Bullet"}.get(row[:2])
    for index, text in enumerate(re.sub("^[#-] ", "", row).split("**")):
        paragraph.add_run(text).bold = bool(index % 2) or None


def file_from(path):
    make = {".typ": typeset, ".word": as_word}.get(path.suffix)
    return make(path.read_text(encoding="utf-8")) if make else path.read_bytes()


class InThisProcess:
    """Stands where the pool of readers would, as a process for each case would take minutes."""

    read = staticmethod(read_document)
    run = staticmethod(run_here)


def _resume(data):
    return parse_resume(read_document(data)).to_json()


def reply_to(command, folder):
    """What `stepwell COMMAND --json` prints."""
    try:
        match command:
            case ["resume", "read", resume]:
                return {"resume": _resume(file_from(folder / resume))}
            case ["gap", resume, posting]:
                asked = read_posting(source_text(InThisProcess, file_from(folder / posting)))
                fields = _resume(file_from(folder / resume))
                return assess_resume(asked, fields, datetime.now(UTC)).model_dump(mode="json")
            case ["interview", "mark", answers]:
                line = json.loads((folder / answers).read_bytes())
                question = derive_question(line["question"], line["reference"])
                return mark_open(question, line["answer"]).model_dump(mode="json")
    except BadInput as error:
        return {"refused": str(error)}
    raise ValueError(f"No case runs {command}.")


def cases_in(folder):
    return json.loads((folder / "cases.json").read_bytes())


def holds(case, reply):
    try:
        return bool(eval(case["expect"], {"r": reply}))
    except (LookupError, TypeError, AttributeError):
        return False


if __name__ == "__main__":
    folder = Path(sys.argv[1])
    listed = cases_in(folder)
    wrong = [case for case in listed if not holds(case, reply_to(case["command"], folder))]
    for case in wrong:
        print(case["command"][-1], case["right"])
    print(f"{len(listed) - len(wrong)} of {len(listed)} are right")
