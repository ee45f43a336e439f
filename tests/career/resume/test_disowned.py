"""The evolved resume follows the student's disputes."""

from tests.support.evolving import RESUME, aim, changes, evolve, import_mastery, reload, upload
from tests.support.gaps import aim_at, dispute, posting_for
from tests.support.servers import ok


def skills_of(version):
    return [group["keywords"] for group in version["resume"]["skills"]]


def test_a_disowned_skill_is_not_listed_promoted_or_counted_until_that_is_undone(student):
    upload(student)
    target_id = aim(student)
    first = evolve(student, target_id)
    assert skills_of(first)[0] == ["Python", "Java"]
    assert first["resume"]["projects"][0]["name"] == "Mess Menu"

    [standing] = ok(dispute(student, f"/api/targets/{target_id}", "Python", "not_mine"))["disputes"]
    followed = reload(student, first)
    assert skills_of(followed) == [["Java"], ["Git"]]
    assert all("Python" not in x.get("keywords", []) for x in followed["resume"]["projects"])
    second = evolve(student, target_id)
    assert skills_of(second) == skills_of(evolve(student)) == [["Java"], ["Git"]]
    assert second["resume"]["projects"][0]["name"] == "Poster Maker"
    assert "Python" in second["match_after"]["missing"]
    assert [each["title"] for each in changes(second, "skill")] == [
        "Remove Python from your skills"
    ]

    ok(student.delete(f"/api/disputes/{standing['id']}"))
    assert evolve(student, target_id)["resume"] == first["resume"]


def test_only_the_disowned_part_of_a_term_goes_and_earlier_proof_does_not_add_it(app, student):
    groups = [{"name": "Languages", "keywords": ["C/C++"]}, {"name": "Data", "keywords": ["sql"]}]
    upload(student, RESUME | {"skills": groups})
    import_mastery(app, "Docker")
    target = aim_at(student, posting_for(["C++", "SQL", "Docker"]), resume=None)
    for skill in ("C++", "SQL", "Docker"):
        ok(dispute(student, target, skill, "not_mine"))
    assert skills_of(evolve(student)) == [["C"]]


def test_what_the_posting_does_not_ask_for_is_not_put_first(student):
    upload(student)
    target_id = aim(student)
    ok(dispute(student, f"/api/targets/{target_id}", "Python", "not_asked"))
    assert skills_of(evolve(student, target_id))[0] == ["Java", "Python"]


def test_the_sample_is_labelled_among_the_targets_to_tailor_for(student):
    target_id = ok(student.post("/api/analyze-sample"))["target_id"]
    [target] = ok(student.get("/api/resume-versions"))["targets"]
    assert target["id"] == target_id and target["title"].endswith("(sample)")
