import json

from tests.support.evolving import aim, decide, evolve, finish_project, upload
from tests.support.gaps import analyse, posting_for
from tests.support.history import everything_stored
from tests.support.interviews import sit_exam
from tests.support.mocks import SPECIFIC, begin, say_to_the_end
from tests.support.reading import edit
from tests.support.reviews import (
    ANSWERS,
    FRESHER,
    SOUND,
    accept,
    accept_all,
    dismiss,
    finding,
    left,
    printed,
    review,
    reword,
    version_of,
)
from tests.support.servers import ok


def forget(student, kind, index=0):
    item = ok(student.get("/api/memory", params={"kind": kind}))["items"][index]
    ok(student.delete(f"/api/memory/{item['id']}"))


def test_with_every_fix_the_pdf_loses_its_faults_and_keeps_its_facts(student):
    accept_all(student)
    text = printed(student)
    for gone in ("Father", "Marital", "declare", "challenging", "yourname", "H.No", "music", "4/5"):
        assert gone not in text
    for kept in ("Tested the admin", "Management", "received", "91%", "Telugu", "200 problems"):
        assert kept in text
    # What is left needs facts that only the student has.
    assert {each["kind"] for each in left(student)} == {"weak_bullet"}


def test_a_fix_is_a_traced_change_that_can_be_undone_and_made_again(student):
    fix = accept(student, "declaration")
    ok(student.put(f"/api/resume-review/fixes/{fix['id']}"))
    version = version_of(student)
    (change,) = version["changes"]
    assert (change["status"], version["outdated"]) == ("accepted", False)
    assert "I hereby declare" in change["before"]
    assert "The declaration is not needed" in change["source"]

    assert "hereby" in json.dumps(decide(student, version, change, accepted=False)["resume"])
    accept(student, "declaration")
    assert "hereby" not in printed(student)
    assert len(ok(student.get("/api/resume-versions"))["versions"]) == 1


def test_two_fixes_of_one_line_both_hold_and_a_stale_one_is_refused(student):
    stale = finding(student, "Successfully")["fixes"][0]
    accept(student, "recieved” looks")
    refusal = student.put(f"/api/resume-review/fixes/{stale['id']}")
    assert (refusal.status_code, "another tab" in refusal.text) == (404, True)
    accept(student, "Successfully")
    assert "Created reports that received praise" in printed(student)


def test_undoing_one_fix_of_a_line_leaves_the_other(student):
    tidy = accept(student, "Successfully")
    assert finding(student, "recieved” looks")["marks"][0]["start"]
    accept(student, "recieved” looks")
    decide(student, version_of(student), tidy, accepted=False)
    assert "Successfully created various reports that received praise" in printed(student)
    assert [fix["label"] for fix in review(student)["fixed"]] == ["Write “received”"]


def test_taking_out_a_repeat_never_takes_the_only_copy(student):
    line = "- Built a Flask site that 400 residents use to vote on the week's menu\n"
    upload(student, SOUND.replace(line, 2 * line).encode())
    accept(student, "repeats")
    assert printed(student).count("400 residents") == 1
    upload(student, SOUND.encode())
    assert "400 residents" in json.dumps(evolve(student)["resume"])


def test_fixes_outlast_a_correction_and_reach_every_target(student):
    first = aim(student)
    evolve(student, first)
    accept(student, "declaration")
    assert "hereby" not in printed(student, first)
    accept(student, "asks for “SQL”", first)
    accept(student, "objective", first)
    edit(student, "basics", phone="90000 11111")
    second = ok(analyse(student, posting_for(["Java"]), resume=None))["target_id"]
    for target in ("", first, second):
        resume = json.dumps(evolve(student, target)["resume"])
        assert "90000 11111" in resume
        assert "hereby" not in resume and "challenging" not in resume
        assert ('"SQL"' in resume) == (target == first)


def test_a_forgotten_uploads_words_are_in_no_later_version(student):
    accept_all(student)
    upload(student, SOUND.encode())
    assert evolve(student)["changes"] == []
    forget(student, "ResumeRead", 1)
    assert "Srinivas" not in json.dumps(everything_stored(student))


def test_a_dismissal_outlasts_a_new_upload_and_a_fix_of_one_of_its_marks(student):
    dismiss(student, finding(student, "unbacked_skill"))
    dismiss(student, finding(student, "hobbies"))
    upload(student, FRESHER.replace(", Angular", "").encode())
    assert not {"hobbies", "unbacked_skill"} & {each["kind"] for each in left(student)}
    dismiss(student, finding(student, "hobbies"), dismissed=False)
    upload(student, FRESHER.replace("Angular", "Rust").encode())
    assert {"hobbies", "unbacked_skill"} <= {each["kind"] for each in left(student)}


def test_proof_and_projects_in_memory_are_offered(app, student):
    sit_exam(app, student, "Docker")
    finish_project(app)
    assert [each["kind"] for each in left(student)].count("left_out") == 2
    accept(student, "Your proof of Docker")
    accept(student, "A project that you finished")
    assert "left_out" not in [each["kind"] for each in left(student)]
    assert "Blog in a box" in printed(student) and "10 of 10" in printed(student)


def test_a_built_bullet_is_asked_about_and_goes_when_its_answers_are_forgotten(student):
    weak = finding(student, "Worked on a project")
    assert weak["answers"]["tools"] == "Python"
    text = ok(student.post("/api/bullets/wordings", json=ANSWERS))["wordings"][0]["text"]
    for _ in range(2):
        ok(reword(student, weak, text, ANSWERS))
    assert text in printed(student)
    accept(student, "Managment")

    asked = [
        x["text"] for x in say_to_the_end(student, begin(student, "project"), lambda _: SPECIFIC)
    ]
    assert sum("you told me: “cut the queue from 20 minutes to 5”" in each for each in asked) == 1

    forget(student, "BulletAnswered")
    assert "20 minutes" not in json.dumps(everything_stored(student))
    assert "Worked on a project" in printed(student)


def test_a_wording_must_have_words_and_a_line_to_go_in(student):
    assert reword(student, finding(student, "Worked on"), " \u200b").status_code == 422
    assert reword(student, finding(student, "declaration"), "Words").status_code == 422
    assert review(student)["fixed"] == []


def test_with_no_resume_the_review_says_what_to_do(app):
    refusal = app.student("ravi").get("/api/resume-review")
    assert (refusal.status_code, "write one" in refusal.text) == (404, True)
