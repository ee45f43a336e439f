import json

import pytest

from tests.support.evolving import RESUME, aim, upload
from tests.support.gaps import aim_at, dispute
from tests.support.history import everything_stored
from tests.support.interviews import sit_exam
from tests.support.servers import ok


@pytest.fixture
def target(student):
    upload(student)
    return f"/api/targets/{aim(student)}"


def letters(student, target):
    kit = ok(student.get(f"{target}/kit"))
    return [[each for row in kit[name] for each in row] for name in ("cover_note", "referral")]


def text_of(student, target):
    return " ".join(each["text"] for letter in letters(student, target) for each in letter)


def test_each_claim_is_traced_and_a_duty_never_becomes_a_deed(app, student, target):
    assert "Docker" not in text_of(student, target)
    sit_exam(app, student, "Docker")
    cover, referral = letters(student, target)
    deed = "At Neem Learning, I made a report in SQL that 40 tutors read each week."
    for letter in (cover, referral):
        told = next(each for each in letter if each["text"] == deed)
        assert told["quote"] == RESUME["work"][0]["highlights"][1]
        assert all(x["source"] for x in letter if x["text"].startswith(("I ", "I'm", "In ", "At ")))
    assert any(x["source"] == "Your Docker badge" and "10 of 10" in x["text"] for x in cover)
    assert "help pages" not in text_of(student, target)


def test_a_skill_that_is_only_listed_or_is_disowned_is_not_claimed(student, target):
    upload(student, RESUME | {"projects": []})
    assert ok(student.get(f"{target}/kit"))["not_claimed"] == ["Python"]
    assert "Python" not in text_of(student, target)
    ok(dispute(student, target, "SQL", "not_mine"))
    assert "SQL" not in text_of(student, target)


def test_a_missed_cut_off_is_told_before_the_student_applies(student):
    school = RESUME["education"][0] | {"score": "CGPA 6.1"}
    upload(student, RESUME | {"education": [school]})
    target = aim_at(student, "Intern\nRequirements\n- SQL\n- Minimum CGPA of 7.5\n", resume=None)
    assert ok(student.get(f"{target}/kit"))["notes"][0].startswith("You may not be eligible")


def test_the_reason_is_asked_for_kept_and_forgotten_with_its_target(student, target):
    assert "[Why you want this role" in text_of(student, target)
    version = ok(student.get(f"{target}/kit"))["reason_version"]
    ok(
        student.put(
            f"{target}/kit/reason", json={"reason": "i eat [your] dosas", "version": version}
        )
    )
    assert text_of(student, target).count("I eat (your) dosas.") == 2
    stale = student.put(f"{target}/kit/reason", json={"reason": "Other", "version": version})
    assert (stale.status_code, stale.json()["stored"]) == (409, "i eat [your] dosas")

    (item,) = ok(student.get("/api/memory", params={"kind": "GapIdentified"}))["items"]
    ok(student.delete(f"/api/memory/{item['id']}"))
    assert "dosas" not in json.dumps(everything_stored(student))
