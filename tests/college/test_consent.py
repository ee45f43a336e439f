import json

from stepwell.college._tables import Cohort, Membership
from tests.support.college import (
    ROSTER,
    Office,
    apply_to,
    college_of,
    counts,
    resume_of,
    staff_account,
    text_of,
)
from tests.support.commands import stepwell
from tests.support.evolving import upload
from tests.support.history import everything_stored
from tests.support.practice import CORRECT, RETURNS_EARLY, hint, submit
from tests.support.programs import wait_until
from tests.support.servers import PASSWORD, ok


def preview(student, **joining):
    return student.post("/api/membership-previews", json=joining)


def log_of(student):
    return {each["what"]: each["times"] for each in ok(student.get("/api/college/views"))}


def forget(student, kind):
    [item, *_] = ok(student.get("/api/memory", params={"kind": kind}))["items"]
    ok(student.delete(f"/api/memory/{item['id']}"))


def test_only_the_command_makes_staff(app, student):
    assert student.post("/api/cohorts", json={"name": "Mine"}).status_code == 403
    assert stepwell("users", "staff", "ASHA", "--json").rows == [
        {"username": "asha", "staff": True}
    ]
    ok(student.post("/api/cohorts", json={"name": "Mine"}))
    [made] = stepwell("users", "staff", "tpo", "--json").rows
    ok(app.visitor().post("/api/login", json={"username": "tpo", "password": made["password"]}))
    stepwell("users", "staff", "asha", "--revoke")
    assert student.get("/api/cohorts").status_code == 403


def test_the_preview_stores_nothing_and_is_what_staff_then_see(office, student):
    upload(student, resume_of("Asha Rao"))
    office.drive()
    before = everything_stored(student)
    shown = ok(preview(student, join_code=f" {office.code.lower()} "))
    assert everything_stored(student) == before and office.get()["students"] == []
    assert shown["staff"] == ["tpo"] and "Python" in json.dumps(shown["card"]["skills"])
    office.join(student)
    card = office.card("asha")
    assert card == ok(student.get(f"/api/memberships/{office.id}"))["card"]
    assert card | {"joined_at": ""} == shown["card"] | {"joined_at": ""}


def test_a_roster_invites_and_does_not_consent(app, office):
    asha = app.student("007")
    upload(asha, resume_of("Asha Rao", "Haskell"))
    office.roster()
    assert counts(office.get()["figures"])["On the roster, not joined"] == 3
    assert "Haskell" not in json.dumps([office.get(), office.listed("not_joined")])
    [invited] = college_of(asha)["invitations"]
    stranger = app.student("ravi")
    assert stranger.post("/api/memberships", json=invited).status_code == 404
    assert ok(asha.post("/api/memberships", json=invited))["card"]["roll"] == "007"
    assert college_of(asha)["invitations"] == []


def test_signing_up_as_a_classmate_shows_nothing_of_their_record(app, office):
    office.roster()
    impostor = app.student("008")
    card = office.join(impostor)["card"]
    assert (card["roll"], card["name"]) == ("", "008")
    assert {fact["value"] for fact in card["record"]} == {None}
    [claim] = office.get("/claims")
    assert (claim["name_on_roster"], claim["names_agree"]) == ("Ravi Kumar", False)


def test_staff_confirm_a_roll_number_once(app, office, student):
    def confirm(username):
        params = {"username": username}
        return office.staff.patch(f"{office.url}/student", params=params, json={"roll": "007"})

    office.roster()
    office.join(student, roll="7")
    assert office.get()["unconfirmed"] == 1
    ok(confirm("asha"))
    assert office.listed("all")[0]["CGPA"] == "8.2/10" and office.get("/claims") == []
    ok(student.delete(f"/api/memberships/{office.id}"))
    assert office.join(student)["card"]["roll"] == "007"
    assert everything_stored(student)["tables"]["memberships"][0]["on_roster"]["cgpa"] == [8.2, 10]
    office.member("ravi")
    assert [row["Username"] for row in office.listed("unlisted")] == ["ravi"]
    assert confirm("ravi").status_code == 409


def test_a_roster_is_previewed_and_never_half_applied(office):
    doubtful = ROSTER + "010,Dev,CSE,2027,82,70,70,0"
    assert ok(office.send_sheet("/roster", doubtful))["summary"] == ["3 students new"]
    refusal = office.send_sheet("/roster", doubtful, apply=True)
    assert refusal.is_client_error and "Row 5" in refusal.json()["detail"]
    assert office.listed("not_joined") == []
    office.roster(doubtful, leave_out_doubtful=True)
    assert len(office.listed("not_joined")) == 3


def test_a_second_sheet_adds_to_the_first_and_removes_only_when_told(office, trio):
    later = office.roster("Roll;CGPA;12th\n7;8,4;\n9;7,5;72")
    assert [row[-1] for row in later["rows"]] == ["CGPA was 8.2/10", "Class XII was empty"]
    asha = office.listed("all")[0]
    assert (asha["Roll number"], asha["CGPA"], asha["Class XII"]) == ("007", "8.4/10", "88%")
    assert office.roster("Roll\n007\n009", replace=True)["summary"][-1] == "1 student removed"
    assert [row["Record from"] for row in office.listed("all")] == ["College", "College", "Resume"]


def test_each_view_and_export_is_logged_for_those_whom_it_shows(office, trio):
    asha, ravi, _ = trio
    office.get()
    office.get(branch="Computer science")
    office.card("007")
    office.staff.get(f"{office.url}/students.xlsx", params={"of": "conflicts"}).raise_for_status()
    assert log_of(asha) == {"Viewed the cohort's page": 2, "Opened your card": 1}
    assert log_of(ravi) == {
        "Viewed the cohort's page": 1,
        "Exported the list “Resume and record differ”": 1,
    }


def test_leaving_takes_effect_at_once_and_keeps_the_log(office, trio):
    asha, drive = trio[0], office.drive()
    apply_to(asha, drive)
    ok(asha.delete(f"/api/memberships/{office.id}"))
    assert [each["username"] for each in office.get()["students"]] == ["008", "009"]
    applicants = office.staff.get(f"{office.url}/drives/{drive['id']}/applicants.zip")
    assert "Asha" not in text_of(applicants.content)
    assert college_of(asha)["drives"] == [] and log_of(asha)
    office.join(asha)
    assert office.card("007")["applications"] == []


def test_a_card_follows_the_memory_and_counts_solves_without_their_hints(office, trio):
    asha = trio[0]
    submit(asha, RETURNS_EARLY)
    hint(asha)
    submit(asha, CORRECT)
    card = office.card("007")
    python = next(each for each in card["skills"] if each["skill"] == "Python")
    assert (python["level"], python["quote"]) == ("practised", "Solved 1 problem")
    assert "hint" not in json.dumps(card) and card["readiness"][1]["level"]


def test_what_is_forgotten_leaves_the_card_with_it(app, office):
    asha = office.member("asha", resume_of("Asha Rao", "Haskell"))
    assert "Haskell" in json.dumps(everything_stored(asha)["tables"]["memberships"])
    forget(asha, "ResumeRead")
    assert "Haskell" not in json.dumps(everything_stored(asha))
    assert office.get()["students"] == [{"username": "asha", "name": "asha", "skills": []}]


def test_the_sample_resume_is_not_shared_as_theirs(office, student):
    ok(student.post("/api/analyze-sample"))
    card = office.join(student)["card"]
    assert (card["name"], card["skills"]) == ("asha", [])


def test_cards_are_brought_up_to_date_with_nobody_looking(app, office):
    asha = office.member("asha")
    upload(asha, resume_of("Asha Rao", "Haskell"))
    app.advance(minutes=6)
    [card] = wait_until(lambda: [m for m in memberships_in(app) if "Haskell" in m.skills] or None)
    assert card.name == "Asha Rao"


def memberships_in(app):
    with app.services.memories.read(app.id_of("asha")) as memory:
        return memory.session.scalars(memory.select(Membership)).all()


def test_an_import_consents_to_nothing(app, office, trio):
    apply_to(trio[0], office.drive())
    export, again = ok(trio[0].get("/api/export")), app.student("again")
    assert export["tables"]["drive_applications"] and export["tables"]["staff_views"]
    report = ok(again.post("/api/import", files={"file": json.dumps(export).encode()}))
    assert "Cohorts that you joined" in [each["what"] for each in report["skipped"]]
    assert college_of(again)["cohorts"] == [] and office.get()["joined"] == 3


def test_a_deleted_account_leaves_the_cohort(office, trio):
    apply_to(trio[0], office.drive())
    ok(trio[0].request("DELETE", "/api/account", json={"password": PASSWORD}))
    assert office.get()["joined"] == 2 and office.get("/drives")[0]["applied"] == 0


def test_a_cohort_is_shared_with_colleagues_and_goes_with_the_last(app, office, student):
    colleague, other = staff_account(app, "dean"), Office(app, "elsewhere")
    assert office.post("/staff", username="asha").status_code == 404
    ok(office.post("/staff", username="dean"))
    ok(office.staff.request("DELETE", "/api/account", json={"password": PASSWORD}))
    assert ok(colleague.get(office.url))["staff"] == [{"username": "dean", "name": "dean"}]
    assert colleague.delete(f"{office.url}/staff?username=dean").status_code == 409
    ok(colleague.request("DELETE", "/api/account", json={"password": PASSWORD}))
    with app.services.database.read() as session:
        assert session.get(Cohort, office.id) is None and session.get(Cohort, other.id)


def test_a_new_join_code_retires_the_old(office, student):
    ok(office.staff.patch(office.url, json={"new_join_code": True}))
    assert preview(student, join_code=office.code).status_code == 404
    assert preview(student).status_code == 404
