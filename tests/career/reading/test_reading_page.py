from playwright.sync_api import expect

from tests.support.browser import visit_as
from tests.support.evolving import RESUME, aim, upload
from tests.support.reading import edit, misread


def test_a_dialog_asks_before_typed_text_is_thrown_away(student, page):
    upload(student)
    visit_as(page, student, "/resume/read")
    dialog, name = page.get_by_role("dialog"), page.get_by_label("Name", exact=True)
    page.get_by_role("button", name="Add a project").click()
    page.keyboard.press("Escape")
    expect(dialog).to_have_count(0)

    page.get_by_role("button", name="Add a project").click()
    name.fill("Quiz app")
    page.mouse.click(5, 5)
    for _ in range(2):
        page.keyboard.press("Escape")
        expect(page.get_by_role("button", name="Keep editing")).to_be_focused()
        page.keyboard.press("Escape")
        expect(name).to_be_focused()
    expect(name).to_have_value("Quiz app")
    dialog.get_by_role("button", name="Close").click()
    page.get_by_role("button", name="Discard it").click()
    expect(dialog).to_have_count(0)


def test_the_pages_offer_a_new_reading_and_say_what_a_newer_resume_overruled(app, student, page):
    upload(student)
    misread(app, basics=RESUME["basics"] | {"name": "Resume"})
    edit(student, "basics", name="Asha Rao", phone="90000 00001")
    visit_as(page, student, "/resume/read")
    page.get_by_role("button", name="Read it again").click()
    expect(page.get_by_text("Your resume was read again")).to_be_visible()
    expect(page.get_by_text("No longer needed")).to_be_visible()

    upload(student, RESUME | {"basics": RESUME["basics"] | {"phone": "91111 11111"}})
    aim(student)
    notice = page.get_by_text(
        "you had written “90000 00001”. The newer resume says “91111 11111”, and that stands"
    )
    for path in ("/gaps", "/resume", "/resume/read"):
        visit_as(page, student, path)
        expect(notice).to_be_visible()
    page.get_by_role("button", name="Keep the newer one").click()
    expect(notice).to_have_count(0)


def test_a_form_takes_dates_as_people_write_them_and_names_a_slip(student, page):
    upload(student)
    visit_as(page, student, "/resume/read")
    page.get_by_role("button", name="Add a project").click()
    page.get_by_label("Name", exact=True).fill("Quiz app")
    page.get_by_label("Web address").fill("example.com/quiz")
    page.get_by_label("Start", exact=True).fill("Aug 2024")
    for end, fault in (("soon", "End must be a year"), ("2020", "End is before Start")):
        page.get_by_label("End", exact=True).fill(end)
        page.get_by_role("button", name="Save").click()
        expect(page.get_by_role("alert")).to_contain_text(fault)
    page.get_by_label("End", exact=True).fill("12/2024")
    page.get_by_role("button", name="Save").click()
    expect(page.get_by_role("dialog")).to_have_count(0)
    projects = student.get("/api/resume-reading").json()["resume"]["projects"]
    [added] = [x for x in projects if x["name"] == "Quiz app"]
    assert (added["startDate"], added["endDate"]) == ("2024-08", "2024-12")
    assert added["url"] == "https://example.com/quiz"


def test_a_form_takes_a_day_a_short_year_and_till_date_but_guesses_no_month(student, page):
    upload(student)
    visit_as(page, student, "/resume/read")
    for start in ("15th May 2026", "15/05/2026", "may-26", "May '26"):
        page.get_by_role("button", name="Add a project").click()
        page.get_by_label("Name", exact=True).fill(f"Begun {start}")
        page.get_by_label("Start", exact=True).fill("05/06/2026")
        page.get_by_label("End", exact=True).fill("till date")
        page.get_by_role("button", name="Save").click()
        expect(page.get_by_role("alert")).to_contain_text("Start must be a year")
        page.get_by_label("Start", exact=True).fill(start)
        page.get_by_role("button", name="Save").click()
        expect(page.get_by_role("dialog")).to_have_count(0)
    projects = student.get("/api/resume-reading").json()["resume"]["projects"]
    dates = [(x["startDate"], x.get("endDate")) for x in projects if x["name"].startswith("Begun")]
    assert dates == [("2026-05", None)] * 4
