from playwright.sync_api import expect

from tests.support.browser import visit_as
from tests.support.college import NOTICE, ROSTER, day, resume_of, staff_account, text_of, workbook
from tests.support.evolving import upload
from tests.support.servers import ok


def click(page, name, role="button"):
    page.get_by_role(role, name=name, exact=True).click()


def choose_file(page, label, data):
    file = {"name": "list", "mimeType": "application/octet-stream", "buffer": data}
    page.get_by_label(label).set_input_files(file)


def test_from_a_roster_to_a_recorded_offer(app, page):
    staff, asha = staff_account(app), app.student("007")
    upload(asha, resume_of("Asha Rao", cgpa="9/10"))

    visit_as(page, staff, "/")
    page.get_by_label("Cohort's name").fill("Batch of 2027")
    click(page, "Create the cohort")
    rows = [line.split(",") for line in f"{ROSTER}010,Dev,CSE,2027,82".splitlines()]
    choose_file(page, "Roster or marks", workbook([["Kaveri Institute"], *rows]))
    expect(page.get_by_text("Row 6: CGPA is 82")).to_be_visible()
    expect(page.get_by_role("button", name="Apply")).to_be_disabled()
    page.get_by_label("Leave out the 1 doubtful row").check()
    click(page, "Apply")
    expect(page.get_by_text("Applied: 3 students new.")).to_be_visible()

    click(page, "Drives", "link")
    click(page, "Add a drive", "link")
    page.get_by_label("The posting or notice").fill(NOTICE)
    click(page, "Read the rules")
    expect(page.get_by_label("Mechanical engineering")).not_to_be_checked()
    page.get_by_label("Day of the drive").fill(day(app, 9))
    click(page, "Confirm and announce")
    expect(page.get_by_role("link", name="1 Eligible, not joined")).to_be_visible()
    drive = page.url.removeprefix(app.url)

    visit_as(page, asha, "/")
    click(page, "Batch of 2027", "link")
    click(page, "See what you would share", "link")
    expect(page.get_by_text("the resume says 9/10, and the college 8.2/10")).to_be_visible()
    click(page, "Join, and share this")
    click(page, "Apply")
    click(page, "Make a resume for this drive")
    click(page, "Send the application")
    expect(page.get_by_text("Applied", exact=True)).to_be_visible()

    visit_as(page, staff, drive)
    with page.expect_download() as saved:
        click(page, "Applicants with resumes")
    assert "007-Asha-Rao.pdf" in text_of(saved.value.path().read_bytes())
    click(page, "Upload results", "link")
    page.get_by_label("Name of the round").fill("Interview")
    choose_file(page, "The company's list", b"Roll No;Status\r\n7;SELECTED\r\n")
    click(page, "Apply")
    expect(page.get_by_text("Interview: Through")).to_be_visible()
    click(page, "Record an offer for Asha Rao")
    page.get_by_label("Pay (LPA)").fill("8.5")
    click(page, "Record the offer")
    expect(page.get_by_text("Offer, 8.5 LPA")).to_be_visible()
    click(page, "Report", "link")
    click(page, "All branches, Placed: 1", "link")
    expect(page.get_by_role("row", name="007 Asha Rao")).to_contain_text("8.5")

    visit_as(page, asha, "/college")
    expect(page.get_by_text("Offer, 8.5 LPA")).to_be_visible()
    click(page, "What staff see, and when they looked", "link")
    expect(page.get_by_text("Viewed the list “All branches: placed”")).to_be_visible()


def test_a_sitting_is_opened_entered_with_its_code_and_voided(office, page):
    asha = office.member("asha")
    visit_as(page, office.staff, f"/office/{office.id}/sittings")
    page.get_by_label("Exam").select_option("Git")
    page.get_by_label("Room").fill("Lab 2")
    page.get_by_label("Institution").fill("Kaveri Institute")
    click(page, "Open the sitting")
    expect(page.get_by_role("heading", name="Git in Lab 2")).to_be_visible()
    [sitting] = office.get("/sittings")

    visit_as(page, asha, "/college")
    page.get_by_label("The code given in the room").fill(sitting["code"].lower())
    click(page, "Start the exam")
    expect(page.get_by_text("Supervised by Kaveri Institute.")).to_be_visible()
    exam = page.url.removeprefix(office.app.url)

    visit_as(page, office.staff, f"/office/{office.id}/sittings/{sitting['id']}")
    click(page, "Void the attempt of asha")
    page.get_by_label("Reason").fill("Wrong room")
    click(page, "Void it")
    expect(page.get_by_role("link", name="1 Voided")).to_be_visible()
    visit_as(page, asha, exam)
    expect(page.get_by_text("Their reason: Wrong room")).to_be_visible()


def test_two_officers_changes_to_one_drive_are_both_kept(office, page):
    drive = office.drive()
    visit_as(page, office.staff, f"/office/{office.id}/drives/{drive['id']}/change")
    page.get_by_label("Most allowed").fill("2")
    ok(office.staff.put(f"{office.url}/drives/{drive['id']}", json=drive | {"pay": 11}))
    click(page, "Confirm and save")
    expect(page.get_by_text("At most 2 active backlogs · Pay: 11 LPA")).to_be_visible()
