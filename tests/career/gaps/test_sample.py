from datetime import timedelta

import pytest

from stepwell.career.gaps.sample import SAMPLE_POSTING
from stepwell.career.gaps.targets import target_id_of
from stepwell.memory.tables import ProfileTarget
from stepwell.skills.posting import read_posting
from tests.support.evolving import evolve
from tests.support.gaps import POSTING, RESUME, SAMPLE_RESUME, aim_at, dispute, rebuild
from tests.support.servers import ok

SAMPLE = SAMPLE_POSTING.read_text(encoding="utf-8")


def titles(student):
    return [target["title"] for target in ok(student.get("/api/targets"))["targets"]]


def from_internships(student):
    job = ok(student.post("/api/jobs", json={"posting": POSTING}))["job"]
    ok(student.post(f"/api/jobs/{job['id']}/target"))
    return f"/api/targets/{job['id']}"


def test_the_sample_is_labelled_wherever_it_shows(student):
    assert ok(student.post("/api/analyze-sample"))["is_sample"]
    assert ok(student.get("/api/targets"))["targets"][0]["is_sample"]
    home = ok(student.get("/api/home"))
    assert home["targets"][0]["is_sample"]
    assert home["roadmap"][0]["reasoning"].startswith("The sample posting requires")
    assert home["recent"][0]["sentence"].startswith("Aimed for the sample posting")
    assert not ok(student.get(aim_at(student)))["is_sample"]


@pytest.mark.parametrize("add", [aim_at, from_internships])
def test_it_goes_for_good_when_a_real_target_is_added(app, student, add):
    ok(student.post("/api/analyze-sample"))
    target = add(student)
    assert titles(student) == ["Data Intern"]
    ok(student.delete(target))
    assert titles(student) == []
    rebuild(app)
    assert titles(student) == []


def test_it_can_be_tried_beside_real_targets_until_one_is_pasted(student):
    aim_at(student)
    ok(student.post("/api/analyze-sample"))
    assert titles(student) == ["Data Intern", "Backend Engineering Intern"]
    aim_at(student)
    assert titles(student) == ["Data Intern"]


def test_it_goes_from_a_database_that_holds_both(app, student):
    target, sample_id, posting = aim_at(student), target_id_of(SAMPLE), read_posting(SAMPLE)
    with app.services.memories.write(app.id_of()) as memory:
        left_over = ProfileTarget(
            student_id=memory.student_id,
            id=sample_id,
            text=SAMPLE,
            posting=posting.model_dump(mode="json"),
            at=memory.now - timedelta(days=1),
        )
        memory.session.add(left_over)
    assert titles(student) == ["Data Intern"]
    ok(student.delete(target))
    assert titles(student) == []


def test_what_was_said_and_made_of_the_sample_resume_ends_with_it(app, student):
    sample = aim_at(student, SAMPLE, SAMPLE_RESUME.read_bytes())
    ok(dispute(student, sample, "Python", "not_mine"))
    evolve(student)
    assert not ok(student.get("/api/resume-versions"))["versions"][0]["left_from_sample"]
    target = aim_at(student)
    assert ok(student.get("/api/resume-versions"))["versions"][0]["left_from_sample"]
    for _ in range(2):
        report = ok(student.get(target))
        assert (report["skills_found"], report["disputes"]) == (["Python"], [])
        rebuild(app)


def test_home_counts_the_resume_as_updated_only_once_it_is_the_students_own(student):
    def is_updated():
        stages = ok(student.get("/api/home"))["stages"]
        return next(stage["done"] for stage in stages if stage["title"] == "Resume")

    aim_at(student, SAMPLE, SAMPLE_RESUME.read_bytes())
    evolve(student)
    assert is_updated()
    aim_at(student)
    assert not is_updated()
    evolve(student)
    aim_at(student, resume=RESUME + b"Linux\n")
    assert is_updated()
