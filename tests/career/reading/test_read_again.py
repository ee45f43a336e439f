"""The same file read better is not a newer resume."""

import pytest

from stepwell.career.reading.events import ResumeRead
from stepwell.career.reading.tables import ResumeFile
from tests.support.evolving import RESUME, upload
from tests.support.reading import URL, edit, misread, reading, rebuild, save, standings
from tests.support.servers import ok

ROLE = RESUME["work"][0]


@pytest.fixture(autouse=True)
def _uploaded(student):
    upload(student)


def read_again(student):
    ok(student.post(f"{URL}/read-again"))
    return reading(student)["resume"]


def test_it_is_offered_once_and_finds_the_evidence_anew_from_the_same_fields(app, student):
    assert not reading(student)["can_read_again"]
    misread(app)
    with app.services.memories.write(app.id_of()) as memory:
        memory.profile.set_evidence("resume", [])
    before = reading(student)
    assert before["can_read_again"]
    app.advance(seconds=60)
    assert read_again(student) == RESUME
    after = reading(student)
    assert (after["can_read_again"], after["read_at"]) == (False, before["read_at"])
    with app.services.memories.read(app.id_of()) as memory:
        assert "Python" in memory.profile.best


def test_a_correction_still_wins_and_is_not_needed_where_the_reader_now_agrees(app, student):
    misread(app, basics=RESUME["basics"] | {"name": "Curriculum Vitae", "phone": "98765"})
    edit(student, "basics", name="Asha Rao", phone="+91 90000 00001")
    assert read_again(student)["basics"] == RESUME["basics"] | {"phone": "+91 90000 00001"}
    assert standings(student) == ["not_needed", "applied"]
    upload(student, RESUME | {"projects": []})
    rebuild(app)
    assert reading(student)["resume"]["basics"]["phone"] == "+91 90000 00001"


def test_a_role_added_by_hand_is_not_doubled_and_keeps_the_students_words(app, student):
    misread(app, work=[])
    save(student, "work", after={"name": "Neem Learning Pvt Ltd", "position": "Web intern"})
    own = {"name": "Neem Learning Pvt Ltd", "position": "Web intern"}
    assert read_again(student)["work"] == [ROLE | own]


def test_a_role_that_was_read_in_two_halves_and_mended_stays_one(app, student):
    first = {"name": ROLE["name"], "startDate": "2025-05", "endDate": "2025-07"}
    second = {"position": ROLE["position"], "highlights": ROLE["highlights"]}
    misread(app, work=[first, second])
    edit(student, "work", **second)
    save(student, "work", second)
    assert read_again(student)["work"] == [ROLE]
    assert set(standings(student)) == {"not_needed"}


def test_a_corrected_entry_that_the_reader_now_misses_lasts_until_a_newer_resume(app, student):
    misread(app, awards=[{"title": "Quiz prize"}])
    edit(student, "awards", awarder="Rotary Club")
    assert read_again(student)["awards"] == [{"title": "Quiz prize", "awarder": "Rotary Club"}]
    upload(student, RESUME | {"projects": []})
    assert "awards" not in reading(student)["resume"]


@pytest.mark.parametrize(
    ("stored", "status", "cause"),
    [(None, 409, "Upload your resume"), (b"%PDF-1.7", 422, "damaged")],
)
def test_a_missing_or_refused_file_is_named_and_nothing_is_lost(
    app, student, stored, status, cause
):
    misread(app)
    with app.services.memories.write(app.id_of()) as memory:
        file = memory.session.scalar(memory.select(ResumeFile))
        if stored:
            file.data = stored
        else:
            memory.session.delete(file)
    before = reading(student)
    assert (before["by_older_reader"], before["can_read_again"]) == (True, bool(stored))
    reply = student.post(f"{URL}/read-again")
    assert (reply.status_code, cause in reply.json()["detail"]) == (status, True)
    assert reading(student) == before


def test_forgetting_an_upload_forgets_its_later_readings(app, student):
    read_again(student)
    with app.services.memories.read(app.id_of()) as memory:
        _, (_, uploaded) = memory.events(ResumeRead)
    ok(student.delete(f"/api/memory/{uploaded.id}"))
    assert reading(student)["resume"] is None
    assert "Neem" not in student.get("/api/export").text
