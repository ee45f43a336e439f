"""Tries every route of the placement cell on a real cohort, as everyone who must be kept out.

A new route goes in `STAFF_CASES` or `STUDENT_CASES`.
"""

import json
from types import SimpleNamespace

import pypdfium2
import pytest

from tests.support.college import (
    ROSTER,
    Office,
    apply_to,
    day,
    figures_in,
    resume_of,
    take_seat,
    text_of,
)
from tests.support.college_routes import STAFF_CASES, STUDENT_CASES, college_routes
from tests.support.evolving import evolve, upload
from tests.support.gaps import aim_at
from tests.support.history import everything_stored
from tests.support.interviews import send, start
from tests.support.mocks import STORY, begin, say
from tests.support.plans import make_plan
from tests.support.practice import CORRECT, SYNTAX_ERROR, hint, submit
from tests.support.servers import ok

SECRET = "zqsecret"


@pytest.fixture
def scene(start_app):
    """Asha has joined, applied, sat and been offered, and has a secret in all that is private."""
    app = start_app(rate_limits=False)
    office = Office(app)
    asha = office.member("asha", resume_of("Asha Joined", "Python, Haskell"))
    office.roster(ROSTER.replace("Asha Rao", "Someone Else"))
    drive, sitting = office.drive(), office.sitting()
    problems = office.assign("problems", problems=["two_sum"])
    test = office.assign("aptitude")
    exam = ok(take_seat(asha, sitting))
    private = keep_secrets(app, asha, exam)
    version = evolve(asha, private["target"])
    apply_to(asha, drive, version)
    ok(office.post(f"/drives/{drive['id']}/offers", username="asha"))
    values = {
        "cohort_id": office.id,
        "drive_id": drive["id"],
        "assignment_id": test["id"],
        "sitting_id": sitting["id"],
        "version_id": version["id"],
    }
    return SimpleNamespace(
        app=app, office=office, asha=asha, values=values, problems=problems, private=private
    )


def keep_secrets(app, asha, exam):
    """Gives the words that Stepwell itself wrote and staff must not see, too."""
    *_, rushed = [submit(asha, f"# {SECRET}code\n{SYNTAX_ERROR}", 5, 1) for _ in range(3)]
    told = hint(asha)["text"]
    asked = {"problem_id": "two_sum", "question": f"Why {SECRET}question?"}
    asha.post("/api/mentor-questions", json=asked)
    submit(asha, f"# {SECRET}solve\n{CORRECT}")
    ok(asha.put("/api/problems/two_sum/draft", json={"code": f"# {SECRET}draft"}))
    posting = f"Intern at {SECRET}target\nRequirements\n- Experience with Erlang"
    target = aim_at(asha, posting, resume=None)
    job = ok(asha.post("/api/jobs", json={"posting": posting.replace("target", "job")}))["job"]
    ok(asha.patch(f"/api/applications/{job['id']}", json={"notes": f"{SECRET}application"}))
    make_plan(app, asha, name=f"{SECRET}drive")
    mock = say(asha, begin(asha, "hr"), f"{STORY} They called it {SECRET}conversation.")
    ok(asha.post(f"/api/mock-interviews/{mock['id']}/end"))
    ok(asha.post("/api/introductions", json={"text": f"I study {SECRET}pitch and like web apps."}))
    ok(send(asha, start(asha, "Git"), f"{SECRET}answer"))
    ok(send(asha, exam, f"{SECRET}supervised"))
    stored = json.dumps(everything_stored(asha))
    for kind in ("code", "solve", "draft", "target", "job", "application", "drive", "conversation"):
        assert SECRET + kind in stored
    for kind in ("pitch", "answer", "supervised"):
        assert SECRET + kind in stored
    words = [SECRET, "Erlang", told[:40], rushed["patterns"][0]["pattern"], "hint"]
    return {"target": target.rpartition("/")[2], "words": words}


def request_for(scene, route, given, **other_values):
    method, path = route.split()
    given = json.loads(json.dumps(given).replace("IN_A_WEEK", day(scene.app, 7)))
    values = scene.values | other_values
    if "version_id" in given.get("json", {}):
        given["json"]["version_id"] = values["version_id"]
    if "files" in given:
        given["files"] = {name: tuple(part) for name, part in given["files"].items()}
    return {"method": method, "url": path.format(**values), **given}


def all_that_staff_can_get(scene):
    """Each route that reads, then every list that any figure names, in each form."""
    staff, url, pages = scene.office.staff, scene.office.url, []
    for route, given in STAFF_CASES.items():
        if route.startswith("GET"):
            pages.append(staff.request(**request_for(scene, route, given)))
    pages.append(staff.get(f"{url}/assignments/{scene.problems['id']}"))
    as_json = [page.json() for page in pages if "json" in page.headers["content-type"]]
    lists = {figure["of"] for figure in figures_in(as_json) if figure["count"]}
    assert len(lists) > 5
    for of in [*lists, "report", f"assignment:{scene.problems['id']}:questions"]:
        for form in ("", ".csv", ".xlsx"):
            pages.append(staff.get(f"{url}/students{form}", params={"of": of}).raise_for_status())
    pages.append(staff.get("/api/export"))
    return "\n".join(f"{page.headers}\n{words_in(page.content)}" for page in pages)


def words_in(content):
    if not content.startswith(b"%PDF"):
        return text_of(content)
    return "".join(page.get_textpage().get_text_range() for page in pypdfium2.PdfDocument(content))


def test_every_route_has_a_case():
    assert college_routes() == STAFF_CASES.keys() | STUDENT_CASES.keys(), __doc__


def test_nothing_private_is_in_any_reply_or_export_to_staff(scene):
    seen = all_that_staff_can_get(scene)
    assert "Haskell" in seen and "Asha Joined" in seen
    assert [word for word in scene.private["words"] if word.lower() in seen.lower()] == []


def test_staff_routes_are_shut_to_students_and_to_another_cohorts_staff(scene):
    office, other = scene.office, Office(scene.app, "elsewhere")
    before = office.get(), office.get(f"/drives/{scene.values['drive_id']}")
    log = ok(scene.asha.get("/api/college/views"))
    for route, given in STAFF_CASES.items():
        real = request_for(scene, route, given)
        assert scene.app.visitor().request(**real).status_code == 401, route
        assert scene.asha.request(**real).status_code == 403, route
        if "{cohort_id}" in route:
            refusal = other.staff.request(**real)
            unknown = other.staff.request(**request_for(scene, route, given, cohort_id="unknown"))
            assert (refusal.status_code, refusal.text) == (404, unknown.text), route
        if route.count("{") > 1 or ("/student" in route and "/students" not in route):
            # Nor does their own cohort's address reach this one's drives, sittings or students.
            through_own = request_for(scene, route, given, cohort_id=other.id)
            assert other.staff.request(**through_own).status_code == 404, route
    for kind in ("drive", "assignment", "sitting"):
        of = f"{kind}:{scene.values[f'{kind}_id']}:finished"
        assert other.staff.get(f"{other.url}/students", params={"of": of}).status_code == 404
    assert ok(scene.asha.get("/api/college/views")) == log
    assert (office.get(), office.get(f"/drives/{scene.values['drive_id']}")) == before

    # The same requests do work for its own staff, so none was refused for being malformed.
    for route, given in STAFF_CASES.items():
        reply = office.staff.request(**request_for(scene, route, given))
        assert reply.is_success, f"{route} {reply.text}"


def test_after_leaving_staff_get_nothing_of_the_student_and_cannot_act_on_them(scene):
    ok(scene.asha.delete(f"/api/memberships/{scene.office.id}"))
    before = everything_stored(scene.asha)
    upload(scene.office.member("ravi"), resume_of("Ravi Kumar"))
    seen = all_that_staff_can_get(scene).lower()
    assert [word for word in ("asha", "haskell", SECRET) if word in seen] == []
    for route, given in STAFF_CASES.items():
        if '"asha"' in json.dumps(given):
            reply = scene.office.staff.request(**request_for(scene, route, given))
            assert reply.status_code == 404, route
    assert scene.office.post(f"/sittings/{scene.values['sitting_id']}/time", minutes=5).is_error
    assert everything_stored(scene.asha) == before


def test_a_cohorts_items_are_shut_to_outsiders_and_to_one_who_has_left(scene):
    ravi = Office(scene.app, "elsewhere").member("ravi", resume_of("Ravi Kumar"))
    with_ids = {route: given for route, given in STUDENT_CASES.items() if "{" in route}

    def assert_shut(student):
        before = everything_stored(student)
        for route, given in with_ids.items():
            assert student.request(**request_for(scene, route, given)).status_code == 404, route
        page = student.get("/api/college").text
        assert [id_ for id_ in scene.values.values() if id_ in page] == []
        assert everything_stored(student) == before

    assert_shut(ravi)
    for route, given in with_ids.items():
        reply = scene.asha.request(**request_for(scene, route, given))
        assert reply.is_success, f"{route} {reply.text}"
    assert_shut(scene.asha)
