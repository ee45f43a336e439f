import json

import pytest

from stepwell.documents.export._fitting import fitted
from stepwell.documents.export.files import resume_file
from stepwell.documents.export.look import ResumeLook
from stepwell.documents.read import read_document
from stepwell.documents.resume.model import Resume
from tests.support.commands import stepwell

ONE_PAGE = ResumeLook(one_page=True)


def resume_with(bullets, roles=6):
    work = [
        {"position": f"Intern {n}", "highlights": [f"Did thing {n}.{m}" for m in range(bullets)]}
        for n in range(roles)
    ]
    hobbies = {"title": "Hobbies", "lines": ["Chess"]}
    return Resume.from_json({"basics": {"name": "Asha Rao"}, "work": work, "sections": [hobbies]})


def test_a_short_resume_is_neither_shrunk_nor_cut():
    assert fitted(resume_with(2), ONE_PAGE)[1].in_words() == []


def test_the_type_shrinks_before_anything_is_cut():
    resume, fitting = fitted(resume_with(8), ONE_PAGE)
    assert (resume, fitting.cuts) == (resume_with(8), [])
    assert "points" in fitting.shrunk


@pytest.mark.parametrize("template", ["modern", "classic", "technical"])
def test_exactly_what_is_named_is_cut(template):
    look, long = ResumeLook(template=template, one_page=True), resume_with(14)
    cuts, document = fitted(long, look)[1].cuts, read_document(resume_file(long, look, "pdf"))
    assert (document.pages, cuts[0]) == (1, "the section “Hobbies”")
    lines = {line.text for line in document.lines}
    for role in long.work:
        for bullet in role.highlights:
            assert (bullet in lines) != (f"“{bullet}” from {role.position}" in cuts)
    assert fitted(long, ResumeLook())[0] == long


def test_weak_bullets_go_first_and_the_only_evidence_of_a_skill_stays():
    def project(name, tool):
        bullets = [f"Built part {n} of {name} in {tool} for 40 users" for n in range(3)]
        return {"name": name, "highlights": ["Worked on documentation", *bullets]}

    projects = [*(project(f"Java {n}", "Java") for n in range(22)), project("Library", "Flask")]
    resume, fitting = fitted(
        Resume.from_json({"basics": {"name": "A"}, "projects": projects}), ONE_PAGE
    )
    assert resume.projects[-1].name == "Library"
    assert fitting.cuts[0].startswith("“Worked on documentation”")


def test_nothing_is_cut_if_no_cuts_would_be_enough():
    resume, fitting = fitted(resume_with(1, roles=60), ONE_PAGE)
    assert (resume, fitting.cuts) == (resume_with(1, roles=60), [])
    assert "does not fit" in fitting.in_words()[-1]


def test_the_command_says_what_it_cut(tmp_path):
    (file := tmp_path / "long.json").write_text(json.dumps(resume_with(14).to_json()))
    (row,) = stepwell("resume", "render", file, "--one-page", "--json").rows
    assert "Cut the section “Hobbies”" in row["fitting"]
    assert read_document(file.with_suffix(".pdf").read_bytes()).pages == 1
