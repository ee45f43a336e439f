import io
import zipfile

import pypdfium2

from tests.support.college import (
    NOTICE,
    Office,
    apply_to,
    college_of,
    counts,
    csv_rows,
    day,
    figures_in,
    resume_of,
    take_seat,
    try_applying,
)
from tests.support.evolving import evolve, upload
from tests.support.interviews import answer_on
from tests.support.plans import make_plan, read_plan
from tests.support.servers import ok


def standing(drive):
    return {each["username"]: (each["eligibility"], each["reasons"]) for each in drive["students"]}


def page_of(office, drive):
    return office.get(f"/drives/{drive['id']}")


def change(office, drive, **changes):
    kept = ("company", "title", "description", "date", "pay", "rules", "version")
    body = {name: drive[name] for name in kept} | changes
    return office.staff.put(f"{office.url}/drives/{drive['id']}", json=body)


def results(office, drive, sheet, **options):
    usual = {"round": "Test", "apply": True}
    return office.send_sheet(f"/drives/{drive['id']}/results", sheet, **usual | options)


def progress(office, drive):
    return {each["username"]: each["progress"] for each in page_of(office, drive)["students"]}


def planned(student):
    return [(each["title"], each["date"]) for each in read_plan(student)["drives"]]


def targets(student):
    return [each["company"] for each in ok(student.get("/api/targets"))["targets"]]


def test_each_student_is_eligible_or_not_or_unknown_and_the_college_outranks_the_resume(
    office, trio
):
    drive = office.drive()
    assert list(standing(drive).items()) == [
        ("007", ("eligible", [])),
        ("009", ("unknown", ["Not on record: Class XII."])),
        (
            "008",
            (
                "not_eligible",
                [
                    "It is not open to Mechanical engineering.",
                    "CGPA is 6.4/10, under 7/10.",
                    "2 backlogs, and it allows no active backlogs.",
                ],
            ),
        ),
    ]
    assert drive["students"][2]["conflicts"] == [
        "CGPA: the resume says 7.4/10, and the college 6.4/10."
    ]
    assert (drive["pay"], drive["is_confirmed"]) == (8, False)
    assert college_of(trio[2])["drives"][0]["reasons"] == ["Not on record: Class XII."]


def test_staff_confirm_the_rules_that_were_read_and_may_overrule_them(office, trio):
    ok(office.staff.patch(office.url, json={"policy": {"most_offers": 2}}))
    reading = ok(office.post("/drive-readings", description=NOTICE))
    assert reading["quotes"]["cgpa"] == "CGPA of 7 and above"
    assert reading["branches"]["Mechanical engineering"] is False
    assert reading["rules"]["offers"]["most_offers"] == 2 and office.get("/drives") == []
    drive = office.drive(rules=reading["rules"] | {"class_xii": {}})
    assert drive["is_confirmed"] and standing(drive)["009"] == ("eligible", [])


def test_the_eligible_are_ordered_by_stated_evidence(office):
    office.member("few", resume_of("A Few", "Python"))
    office.member("more", resume_of("B More", "Python, SQL, Docker"))
    first, second = office.listed(f"drive:{office.drive(rules={})['id']}:eligible")
    assert (first["Username"], first["Strength"], second["Lacks"]) == ("more", 40, "SQL, Docker")
    assert second["Evidence"] == "Python (listed)"


def test_a_drive_is_a_target_and_in_the_plan_and_follows_its_changes(app, office, trio):
    asha, ravi, _ = trio
    drive = office.drive()
    assert planned(asha) == [("Data Engineer at Lantern", day(app, 10))]
    assert ok(asha.get(f"/api/targets/{drive['id']}"))["skills_missing"] == ["Docker"]
    assert (targets(ravi), planned(ravi)) == ([], [])
    ok(change(office, drive, date=day(app, 20), company="Lamp"))
    assert planned(asha) == [("Data Engineer at Lamp", day(app, 20))]
    assert ok(asha.get(f"/api/targets/{drive['id']}"))["deadline"] == day(app, 20)
    ok(office.staff.delete(f"{office.url}/drives/{drive['id']}"))
    assert (targets(asha), planned(asha)) == ([], [])
    cancelled, moved = college_of(asha)["news"]
    assert cancelled == "Data Engineer at Lamp was cancelled." and "moved to" in moved


def test_what_a_student_removes_stays_removed_until_they_ask(app, office, trio):
    asha, drive = trio[0], office.drive()
    ok(asha.delete(f"/api/plan/drives/{drive['id']}"))
    ok(asha.delete(f"/api/targets/{drive['id']}"))
    ok(change(office, drive, date=day(app, 12)))
    assert (targets(asha), planned(asha)) == ([], [])
    ok(asha.post(f"/api/college/drives/{drive['id']}/target"))
    assert targets(asha) == ["Lantern"] and len(planned(asha)) == 1


def test_the_nearest_drives_are_planned_beside_the_students_own(app, office, trio):
    asha = trio[0]
    make_plan(app, asha, days=60, hours=5, name="My own")
    for ahead in (40, 30, 20, 10):
        office.drive(ahead, company=f"In {ahead}")
    assert [title.split(" at ")[-1] for title, _ in planned(asha)] == [
        "In 10",
        "In 20",
        "In 30",
        "My own",
    ]
    assert read_plan(asha)["hours_per_week"] == 5 and len(targets(asha)) == 4


def test_a_stale_change_or_a_second_copy_of_a_drive_is_refused(app, office):
    drive = office.drive()
    ok(change(office, drive, pay=9))
    assert change(office, drive, pay=10).status_code == 409
    again = {"company": "LANTERN", "title": "Data Engineer", "description": NOTICE}
    assert office.post("/drives", **again, date=day(app, 10)).status_code == 409


def test_applicants_are_exported_with_the_resume_as_it_was_sent(office, trio):
    asha, ravi, _ = trio
    drive, version = office.drive(), evolve(asha)
    apply_to(asha, drive, version)
    apply_to(ravi, drive)  # Not eligible, and not turned away.
    ok(asha.delete(f"/api/resume-versions/{version['id']}"))
    upload(asha, resume_of("Asha Rao", "Haskell"))
    reply = office.staff.get(f"{office.url}/drives/{drive['id']}/applicants.zip")
    archive = zipfile.ZipFile(io.BytesIO(reply.content))
    headings, *rows = csv_rows(archive.read("applicants.csv"))
    assert [row[headings.index("Eligibility")] for row in rows] == ["Eligible", "Not eligible"]
    text = pypdfium2.PdfDocument(archive.read(rows[0][-1]))[0].get_textpage().get_text_range()
    assert "Asha Rao" in text and "SQL" in text and "Haskell" not in text


def test_applications_close_and_the_sample_is_never_sent(app, office, trio, student):
    drive = office.drive(apply_by=day(app, 2))
    office.join(student)
    ok(student.post("/api/analyze-sample"))
    assert "sample" in try_applying(student, drive).json()["detail"]
    app.advance(days=3)
    assert "closed" in try_applying(trio[0], drive).json()["detail"]


def test_only_staffs_word_rules_anyone_out(office, trio):
    drive = office.drive()
    for student in trio:
        apply_to(student, drive)
    ok(results(office, drive, "Roll No\n7\n9"))
    assert progress(office, drive) == {
        "007": "Test: Through",
        "009": "Test: Through",
        "008": "Applied",
    }
    ok(results(office, drive, "Name\nRAO ASHA", round="test", others_are_out=True))
    assert progress(office, drive)["009"] == "Test: Not selected"
    assert college_of(trio[2])["drives"][0]["progress"] == "Test: Not selected"
    ok(results(office, drive, "Roll,Result,CTC\n007,Selected,9.5", round="HR", makes_offers=True))
    page = page_of(office, drive)
    assert page["rounds"] == ["Test", "HR"] and page["students"][0]["pay"] == 9.5
    for figure in figures_in(page):
        assert len(office.listed(figure["of"])) == figure["count"]


def test_a_correction_changes_only_whom_it_names_and_says_how(office, trio):
    drive = office.drive()
    for student in trio:
        apply_to(student, drive)
    ok(results(office, drive, "Roll,Result,CTC\n7,Yes,12.5\n8,Absent,\n9,Yes,", makes_offers=True))
    corrected = ok(results(office, drive, "Roll,Result\n7,Yes\n9,No", makes_offers=True))
    assert [row[2:] for row in corrected["rows"]] == [
        ["Offer, 12.5 LPA", ""],
        ["Not selected", "Their offer is withdrawn"],
    ]
    assert progress(office, drive) == {
        "007": "Offer",
        "009": "Test: Not selected",
        "008": "Test: Absent",
    }
    assert [planned(student) for student in trio] == [[], [], []]


def test_a_nearer_drive_of_another_cohort_takes_a_place_in_the_plan(app, office, trio):
    for ahead in (20, 30, 40, 50):
        office.drive(ahead, company=f"In {ahead}")
    other = Office(app, "elsewhere")
    other.join(trio[0])
    near = other.drive(5, company="Near", rules={})
    assert [day_ for _, day_ in planned(trio[0])] == [day(app, n) for n in (5, 20, 30, 40)]
    ok(change(other, near, description="Selection: an aptitude test, then an HR interview."))
    assert read_plan(trio[0])["drives"][0]["rounds"] == ["aptitude", "hr"]


def test_a_resume_sent_with_a_badge_since_voided_carries_a_caution(app, office, trio):
    asha, drive, sitting = trio[0], office.drive(), office.sitting()
    answer_on(app, asha, ok(take_seat(asha, sitting)), username="007")
    apply_to(asha, drive)
    assert college_of(asha)["drives"][0]["caution"] == ""
    ok(office.post(f"/sittings/{sitting['id']}/voidings", username="007", reason="A phone"))
    assert "revoked" in college_of(asha)["drives"][0]["caution"]
    assert "revoked" in office.listed(f"drive:{drive['id']}:applied")[0]["Caution"]
    apply_to(asha, drive)
    assert page_of(office, drive)["students"][0]["caution"] == ""


def test_results_with_a_stranger_in_them_are_not_half_applied(office, trio):
    drive = office.drive()
    apply_to(trio[0], drive)
    preview = ok(results(office, drive, "Roll\n007\n009\n555", apply=False))
    assert [doubt["why"] for doubt in preview["doubts"]] == [
        "Meena Iyer has not applied to this drive here.",
        "555 matches no student who has joined this cohort.",
    ]
    assert results(office, drive, "Roll\n007\n555").is_client_error
    assert (page_of(office, drive)["rounds"], progress(office, drive)["007"]) == ([], "Applied")


def test_an_offer_counts_in_the_policy_even_after_leaving_and_joining_again(office, trio):
    asha, first = trio[0], office.drive(company="First")
    second = office.drive(12, rules={"offers": {"most_offers": 1}})
    ok(office.post(f"/drives/{first['id']}/offers", username="007"))
    assert college_of(asha)["drives"][0]["offer"] == "Offer, 8 LPA" and targets(asha) == ["First"]
    ok(asha.delete(f"/api/memberships/{office.id}"))
    office.join(asha)
    assert standing(page_of(office, second))["007"] == (
        "not_eligible",
        ["1 offer in hand, which is the most allowed."],
    )
    assert office.staff.delete(f"{office.url}/drives/{first['id']}").status_code == 409
    ok(office.staff.delete(f"{office.url}/drives/{first['id']}/offers?username=007"))
    assert counts(page_of(office, second)["figures"])["Eligible"] == 3


def test_the_report_gives_the_share_and_the_pay_by_branch(office, trio):
    first, second = office.drive(), office.drive(12, company="Second")
    for drive, username, pay in ((first, "007", 6), (second, "007", 10), (first, "009", 5)):
        ok(office.post(f"/drives/{drive['id']}/offers", username=username, pay=pay))
    ok(trio[2].delete(f"/api/memberships/{office.id}"))
    report = office.get("/report")
    assert [(x["branch"], x["share"], x["median"]) for x in report["branches"]] == [
        ("Computer science", 100, 10),
        ("Information technology", 100, 5),
        ("Mechanical engineering", 0, None),
        ("All branches", 66.7, 7.5),
    ]
    placed = office.listed(report["branches"][-1]["placed"]["of"])
    assert [row["Name"] for row in placed] == ["Asha Rao", "A student who left"]
    assert office.listed("report")[-1]["Offers"] == 3
