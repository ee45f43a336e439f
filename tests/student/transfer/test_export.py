"""A history moves from a laptop to a college's server."""

import copy
import json
from contextlib import closing

import pytest
from hypothesis import given
from hypothesis import settings as examples

from stepwell.accounts.tables import Login, Student
from stepwell.errors import BadInput
from stepwell.settings import Settings
from stepwell.student.transfer.importing import import_file
from tests.support.gaps import analyse
from tests.support.history import take_first_steps
from tests.support.interviews import sit_exam
from tests.support.mangling import mangled
from tests.support.servers import PASSWORD, App, ok

PAGES = ["check-user", "insights", "roadmap", "submissions?problem_id=two_sum", "problems/two_sum"]


@pytest.fixture(scope="module")
def laptop(tmp_path_factory):
    """What the laptop's pages showed, and its export."""
    home = tmp_path_factory.mktemp("laptop")
    nothing_outside = dict.fromkeys(["database_url", "groq_api_key", "llm_url", "hindsight_url"])
    settings = Settings(_env_file=None, home=home, job_sources=(), **nothing_outside)
    with closing(App(settings).start()) as app:
        student = app.student()
        take_first_steps(student, "Xylotrek")
        sit_exam(app, student, proctored=True)
        return {page: ok(student.get(f"/api/{page}")) for page in [*PAGES, "export"]}


@pytest.fixture
def export(laptop):
    return copy.deepcopy(laptop["export"])


def load(app, export, into=None):
    (imported,), _ = import_file(app.services, json.dumps(export).encode(), into)
    return imported


def arrive(app, export):
    imported, student = load(app, export), app.visitor()
    login = {"username": imported.username, "password": imported.password}
    ok(student.post("/api/login", json=login))
    return student


def stored(student):
    return ok(student.get("/api/export")) | {"exported_at": None}


def test_an_export_has_the_students_words_and_no_secret(export):
    text = json.dumps(export)
    assert "# Xylotrek draft" in text
    assert export["tables"]["badges"]
    assert "$argon2" not in text
    assert "logins" not in export["tables"]
    assert "paper" not in export["tables"]["interviews"][0]


def test_the_pages_show_the_same_history_and_a_second_import_changes_nothing(app, laptop, export):
    student = arrive(app, export)
    # This installation cannot check the laptop's signature.
    expected = copy.deepcopy(laptop)
    expected["check-user"]["imported_skills"] = ["Docker"]
    expected["roadmap"]["closed"][0]["imported"] = True
    for page in PAGES:
        assert ok(student.get(f"/api/{page}")) == expected[page], page
    before = stored(student)
    assert before["tables"]["event_uses"] == export["tables"]["event_uses"]
    assert load(app, export).model_dump(include={"added", "password"}) == {
        "added": 0,
        "password": None,
    }
    assert stored(student) == before


def test_an_edited_export_yields_no_badge_login_or_password(app, export):
    export["student"]["password_hash"] = "chosen"
    export["tables"]["logins"] = [{"token_hash": "chosen", "expires_at": "2099-01-01T00:00:00Z"}]
    student = arrive(app, export)
    here = stored(student)
    assert ok(student.get("/api/badges")) == []
    assert [row["imported"] for row in here["tables"]["interviews"] if row["is_exam"]] == [True]
    (verified,) = (event for event in here["events"] if event["kind"] == "SkillVerified")
    assert verified["sentence"].endswith("(imported)")
    assert here["student"]["id"] != export["student"]["id"]
    with app.services.database.read() as session:
        assert session.query(Student).one().password_hash.startswith("$argon2")
        assert session.get(Login, (here["student"]["id"], "chosen")) is None
    old_login = app.visitor().post("/api/login", json={"username": "asha", "password": PASSWORD})
    assert old_login.status_code == 401


def test_a_file_that_claims_to_be_a_student_here_cannot_write_to_their_account(
    app, student, export
):
    export["student"]["id"] = app.id_of()
    assert load(app, export).added == 0
    assert ok(student.get("/api/check-user"))["is_new"]


def test_an_older_resume_in_the_file_does_not_replace_a_newer_one(app, student, export):
    ok(analyse(student))
    load(app, export, into="asha")
    known = ok(student.get("/api/check-user"))
    assert (known["name"], known["verified_skills"]) == ("Asha Rao", ["Docker"])


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"kind": "FromTheFuture"}, "newer Stepwell"),
        ({"version": 99}, "newer Stepwell"),
        ({"data": {}}, "damaged"),
        ({"id": "../other"}, "damaged"),
        ({"at": "0001-01-01T00:00:00+14:00"}, "damaged"),
    ],
)
def test_one_bad_event_at_the_end_refuses_the_whole_file(app, export, change, cause):
    export["events"][-1] |= change
    with pytest.raises(BadInput, match=cause):
        load(app, export)
    with app.services.database.read() as session:
        assert session.query(Student).count() == 0


def test_a_mangled_export_is_refused_or_leaves_every_page_working(start_app, export):
    app = start_app(rate_limits=False)
    kept = ("code_drafts", "event_uses", "interviews", "badges")
    export["tables"] = {name: export["tables"][name] for name in kept}

    @examples(max_examples=40)
    @given(mangled(export))
    def check(content):
        try:
            student = arrive(app, content)
        except BadInput:
            return
        for page in [*PAGES, "memory", "home", "interviews", "export"]:
            ok(student.get(f"/api/{page}"))
        app.services.memories.erase(stored(student)["student"]["id"])

    check()
