import re

from stepwell import limits
from stepwell.memory.events import GapIdentified, SkillVerified
from tests.support.gaps import POSTING, RESUME, analyse
from tests.support.servers import ok

OTHER = "Frontend Intern\nRequirements\n- React and Git"


def targets(student):
    return ok(student.get("/api/targets"))["targets"]


def test_a_resume_and_a_posting_give_a_report_with_quotes(student):
    report = ok(analyse(student))
    assert (report["name"], report["company"]) == ("Asha Rao", "Tiffin Labs")
    assert (report["skills_found"], report["skills_missing"]) == (["Python"], ["SQL", "Docker"])
    assert (report["score"], report["strength"], report["made_by"]) == (43, 17, "rules")
    python = report["requirements"][0]
    assert python["quote"] == "Python and SQL"
    assert "Python, Git" in python["evidence"]["quote"]
    assert report["unrecognised"]["resume"] == ["Zorblax"]


def test_the_resume_is_asked_for_once_even_across_a_restart(app, student):
    assert "Add your resume" in analyse(student, resume=None).json()["detail"]
    ok(analyse(student))
    app.restart()
    assert ok(analyse(student, OTHER, resume=None))["skills_found"] == ["Git"]
    assert [target["title"] for target in targets(student)] == ["Frontend Intern", "Data Intern"]


def test_the_same_posting_is_one_target_however_it_arrives(app, student):
    first = ok(analyse(student))
    for saved in (POSTING.encode("utf-16"), POSTING.replace("\n", "\r\n").encode("cp1252")):
        assert ok(analyse(student, saved)) == first
    with app.services.memories.read(app.id_of()) as memory:
        assert len(memory.events(GapIdentified)) == 1
    assert ok(analyse(student, POSTING.upper()))["score"] == first["score"]
    assert len(targets(student)) == 1


def test_progress_lifts_a_report_and_outlasts_a_new_analysis(app, student):
    target_id = ok(analyse(student))["target_id"]
    with app.services.memories.write(app.id_of()) as memory:
        memory.record(SkillVerified(skill="SQL", source="badge:1", detail="Scored 9 of 10."))
    ok(analyse(student, OTHER, RESUME + b"\nProjects\nQuiz\n- Built it in Java.\n"))
    report = ok(student.get(f"/api/targets/{target_id}"))
    assert (report["skills_missing"], report["score"]) == (["Docker"], 86)


def test_bad_input_names_its_cause_and_changes_nothing(app, student):
    cases = [
        (b"", RESUME, "The posting: .*empty"),
        (" \n", RESUME, "The posting: There is no text"),
        ("https://example.com/jobs/1", RESUME, "only a link"),
        ("word " * limits.DOCUMENT_CHARS, RESUME, "The posting: .*limit"),
        (b"x" * (limits.FILE_BYTES + 1), RESUME, "The posting: .*10 MB"),
        (POSTING, b"%PDF-1.7\nbroken", "The resume: .*damaged"),
        (POSTING, b"", "The resume: .*empty"),
    ]
    for jd, resume, cause in cases:
        reply = analyse(student, jd, resume)
        assert reply.is_client_error
        assert re.search(cause, reply.json()["detail"]), reply.text
    with app.services.memories.read(app.id_of()) as memory:
        assert memory.is_empty()


def test_one_target_too_many_is_refused_and_keeps_the_old_resume(student, monkeypatch):
    monkeypatch.setattr(limits, "TARGETS", 1)
    ok(analyse(student))
    assert analyse(student, OTHER, b"Ravi Kumar\n\nSkills\nReact\n").status_code == 409
    assert ok(analyse(student, resume=None))["name"] == "Asha Rao"


def test_a_target_is_removed_only_by_its_student(app, student):
    address = f"/api/targets/{ok(analyse(student))['target_id']}"
    other = app.student("ravi")
    assert (other.get(address).status_code, other.delete(address).status_code) == (404, 404)
    assert ok(student.get(f"{address}/text")) == {"text": POSTING}
    ok(student.delete(address))
    assert targets(student) == []


def test_the_sample_lacks_docker_and_sql_and_never_replaces_a_real_resume(student):
    report = ok(student.post("/api/analyze-sample"))
    assert (report["name"], report["skills_missing"][:2]) == ("Meera Iyer", ["SQL", "Docker"])
    assert ok(student.get("/api/targets"))["resume_is_sample"]
    ok(analyse(student))
    assert ok(student.post("/api/analyze-sample"))["name"] == "Asha Rao"
    assert not ok(student.get("/api/targets"))["resume_is_sample"]
