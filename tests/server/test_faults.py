"""A form's mistakes come back in plain words."""

import pytest

from stepwell import limits
from stepwell.memory.imported import ProfileImported
from tests.support.evolving import upload

PROJECT = {"skill": "Docker", "title": "Blog", "description": "Packed it"}


def test_a_refused_field_is_named_in_words_with_what_it_needs(student):
    longest = limits.SHORT_TEXT_CHARS
    for fields, detail in [
        ({"url": "ftp://x"}, "The link must start with https:// or http://, and have no spaces."),
        ({"title": ""}, "The title cannot be empty."),
        ({"description": " "}, "The description cannot be empty."),
        ({"title": "x" * (longest + 1)}, f"The title can have at most {longest} characters."),
        ({"title": 7}, "The title must be text."),
    ]:
        reply = student.post("/api/roadmap/projects", json=PROJECT | fields)
        assert (reply.status_code, reply.json()["detail"]) == (422, detail)
    reply = student.patch(f"/api/applications/{'a' * 32}", json={"deadline": "2027-02-31"})
    assert reply.json()["detail"] == "The deadline must be a real date, such as 2027-03-31."


@pytest.mark.parametrize(("field", "named"), [("date", "The date"), ("name", "The name")])
def test_a_refused_correction_does_not_speak_of_json(student, field, named):
    upload(student)
    body = {"part": "certificates", "after": {field: ["2026-13"]}}
    reply = student.post("/api/resume-reading/corrections", json=body)
    assert reply.json()["detail"] == f"{named} must be text."


def test_a_correction_on_the_memory_page_is_refused_in_the_same_words(app, student):
    imported = ProfileImported(name="Asha", summary="")
    stamp = app.services.memories.change(app.id_of(), lambda memory: memory.record(imported))
    longest = limits.SHORT_TEXT_CHARS
    reply = student.patch(
        f"/api/memory/{stamp.id}", json={"changes": {"name": "x" * (longest + 1)}}
    )
    assert reply.json()["detail"] == f"The name can have at most {longest} characters."
