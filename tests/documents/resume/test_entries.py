"""Roles and projects are told by what they say, so each sample reads the same in any format.

A sample in `entries.txt` opens with "== name | employers | projects", and is written as `as_word`
takes it.
"""

import re
from pathlib import Path

import pytest

from stepwell.documents.read import read_document
from stepwell.documents.resume.parse import parse_resume
from tests.support.cases import as_word
from tests.support.resumes import typeset

SAMPLES = Path(__file__).with_name("entries.txt").read_text(encoding="utf-8").split("== ")[1:]
PAGE = """**Asha Rao**
asha@example.com
# OBJECTIVE
To learn from a good team.
# SKILLS
Python, SQL

{}
# LANGUAGES KNOWN
English, Hindi
"""


def as_text(source):
    return re.sub("(?m)^# ", "\n", source).replace("**", "").encode()


def as_pdf(source):
    rows = []
    for row in source.splitlines():
        row = re.sub(r"([@/]|(?<=^\d)\.)", r"\\\1", row).replace("**", "*")
        row = re.sub("^# ", "= ", row).replace("    ", " #h(1fr) ")
        rows.append(row or "#v(8pt)")
    return typeset("#set text(10pt)\n#set par(spacing: 0.65em)\n" + "\n\n".join(rows))


def parse(source, write=as_text):
    return parse_resume(read_document(write(PAGE.format(source))))


@pytest.mark.parametrize("write", [as_text, as_word, as_pdf])
@pytest.mark.parametrize("sample", SAMPLES, ids=lambda sample: sample.split(" |")[0])
def test_each_role_and_project_is_read_once(sample, write):
    header, _, source = sample.partition("\n")
    resume = parse(source, write)
    for wanted, entries in zip(header.split("|")[1:], (resume.work, resume.projects), strict=True):
        names = [name.strip().lower() for name in wanted.split(",") if name.strip()]
        read = [entry.name.lower() for entry in entries]
        assert len(read) == len(names), read
        assert all(map(str.startswith, read, names)), read


@pytest.mark.parametrize("write", [as_text, as_word])
def test_a_period_that_opens_with_from_on_the_row_above(write):
    source = (
        "# INTERNSHIPS\nFrom    Data Intern, Bluegram Analytics\n"
        "19/05/2025 to 18/07/2025    Prepared weekly sales sheets."
    )
    (role,) = parse(source, write).work
    assert (role.position, role.name) == ("Data Intern", "Bluegram Analytics")
    assert role.start_date.startswith("2025-05")


@pytest.mark.parametrize("write", [as_text, as_word])
def test_a_number_is_no_part_of_a_name_in_small_letters(write):
    (project,) = parse("# PROJECTS\n1.personal website\nBuilt a page of my notes.", write).projects
    assert project.name == "personal website"
