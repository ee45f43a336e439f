"""A correction belongs to the value that it corrected."""

import pytest

from stepwell.career.reading.events import ResumeRead
from stepwell.career.reading.tables import ResumeReading
from tests.support.evolving import RESUME, upload
from tests.support.reading import edit, reading, rebuild, save, standings, undo
from tests.support.servers import ok

ROLE, SCHOOL = RESUME["work"][0], RESUME["education"][0]


def resume(phone=RESUME["basics"]["phone"], score="8.1", **parts):
    basics = RESUME["basics"] | {"phone": phone}
    return RESUME | {"basics": basics, "education": [SCHOOL | {"score": score}]} | parts


def phone_and_score(student):
    now = reading(student)["resume"]
    return now["basics"]["phone"], now["education"][0]["score"]


def test_a_newer_value_stands_and_both_are_shown_until_the_old_one_is_back(app, student):
    upload(student, resume())
    edit(student, "basics", phone="+91 90000 00001")
    edit(student, "education", score="8.4")
    upload(student, resume(phone="+919876543210", score="8.9"))
    assert phone_and_score(student) == ("+91 90000 00001", "8.9")
    shown = reading(student)
    phone, score = shown["corrections"]
    assert (phone["applies"], score["applies"], score["standing"]) == (True, False, "replaced")
    assert (score["was"], score["yours"], score["newer"]) == ("8.1", "8.4", "8.9")
    rebuild(app)
    assert reading(student) == shown
    upload(student, resume(phone="+91 91111 11111"))
    assert phone_and_score(student) == ("+91 91111 11111", "8.4")


def test_only_the_last_word_on_a_value_is_reported_as_overruled(student):
    upload(student, resume())
    edit(student, "education", score="8.4")
    edit(student, "education", score="8.5")
    upload(student, resume(score="8.9"))
    assert standings(student) == ["corrected_again", "replaced"]
    edit(student, "education", score="8.5")
    assert standings(student) == ["corrected_again", "corrected_again", "applied"]


def test_keeping_the_newer_value_settles_every_earlier_try_at_it(app, student):
    upload(student, resume())
    edit(student, "basics", phone="+91 90000 00001")
    for typed in ("72", "7,2", "7.1"):
        edit(student, "education", score=typed)
    upload(student, resume(score="7.4"))
    undo(student, reading(student)["corrections"][-1]["id"])
    for _ in range(2):
        assert standings(student) == ["applied"]
        assert phone_and_score(student) == ("+91 90000 00001", "7.4")
        rebuild(app)


@pytest.mark.parametrize("forgotten", [False, True])
def test_nothing_corrected_on_the_sample_reaches_the_students_own_resume(app, student, forgotten):
    ok(student.post("/api/analyze-sample"))
    edit(student, "basics", name="Somebody Else", label="Dreamer")
    save(student, "projects", after={"name": "Tried on the sample"})
    assert reading(student)["resume"]["basics"]["name"] == "Somebody Else"
    if forgotten:
        with app.services.memories.write(app.id_of()) as memory:
            memory.forget(memory.events(ResumeRead)[0][1].id)
    upload(student)
    assert (reading(student)["resume"], standings(student)) == (RESUME, [])


def test_undo_takes_back_one_field_and_a_saves_id_takes_back_the_rest(student):
    upload(student)
    bullets = ["Wrote the help pages", ROLE["highlights"][1], "Ran the help desk"]
    edit(student, "work", name="Neem Labs", location="Pune", highlights=bullets)
    by_value = {correction["yours"]: correction for correction in reading(student)["corrections"]}
    assert len(by_value) == 4
    undo(student, by_value["Neem Labs"]["id"])
    undo(student, by_value["Ran the help desk"]["id"])
    kept = {"location": "Pune", "highlights": bullets[:2]}
    assert reading(student)["resume"]["work"] == [ROLE | kept]
    undo(student, by_value["Pune"]["save_id"])
    assert (reading(student)["resume"], standings(student)) == (RESUME, [])


def test_undoing_a_correction_spares_those_made_on_top_of_it(student):
    upload(student)
    edit(student, "work", name="Mango Tutors", highlights=["Wrote guides", ROLE["highlights"][1]])
    edit(student, "work", name="Mango Labs", highlights=["Led support", ROLE["highlights"][1]])
    undo(student, reading(student)["corrections"][0]["save_id"])
    last = {"name": "Mango Labs", "highlights": ["Led support", ROLE["highlights"][1]]}
    assert reading(student)["resume"]["work"] == [ROLE | last]
    assert standings(student) == ["applied", "applied"]


def test_a_profile_that_the_first_release_merged_is_mended_and_can_be_undone(app, student):
    upload(student, resume())
    edit(student, "education", score="8.4", area="Physics", location="Salem")
    upload(student, resume(score="8.9"))

    def as_first_merged(memory):
        row = memory.get(ResumeReading)
        (stored,) = row.corrections
        row.corrections = [{key: stored[key] for key in ("id", "part", "before", "after")}]
        memory.profile.set_resume(resume(education=[stored["after"]]), memory.now)
        return stored

    stored = app.services.memories.change(app.id_of(), as_first_merged)
    assert phone_and_score(student)[1] == "8.9"
    assert sorted(standings(student)) == ["applied", "applied", "replaced"]
    undo(student, stored["id"])
    assert reading(student)["resume"] == resume(score="8.9")
