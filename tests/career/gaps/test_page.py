from playwright.sync_api import expect

from tests.support.browser import visit_as
from tests.support.gaps import POSTING, RESUME, aim_at
from tests.support.servers import ok


def test_a_student_goes_from_the_sample_to_their_own_targets(student, page):
    visit_as(page, student, "/gaps")
    page.get_by_role("button", name="Try a sample").click()
    expect(page.get_by_role("heading", name="Skill gaps for Meera Iyer")).to_be_visible()
    expect(page.get_by_role("list", name="Missing skills")).to_contain_text("with Docker.")
    expect(page.get_by_text("Sample", exact=True)).to_be_visible()

    page.get_by_role("link", name="Use your own resume and posting").click()
    resume = page.get_by_label("Drop your resume here")
    resume.set_input_files({"name": "cv.pdf", "mimeType": "application/pdf", "buffer": b"%PDF-1.7"})
    page.get_by_label("Posting text").fill(POSTING + " <b>and</b> more")
    page.get_by_role("button", name="Find my gaps").click()
    expect(page.get_by_role("alert")).to_contain_text("The resume:")

    resume.set_input_files({"name": "cv.txt", "mimeType": "text/plain", "buffer": RESUME})
    page.get_by_role("button", name="Find my gaps").click()
    expect(page.get_by_role("heading", name="Skill gaps for Asha Rao")).to_be_visible()
    expect(page.get_by_role("list", name="Missing skills")).to_contain_text("<b>and</b>")

    page.get_by_role("button", name="Remove", exact=True).click()
    page.get_by_role("button", name="Remove target").click()
    expect(page.get_by_text("there is nothing to upload")).to_be_visible()


def test_a_student_overrules_a_report_by_keyboard_on_a_phone(student, page):
    page.set_viewport_size({"width": 360, "height": 740})
    aim_at(student)
    visit_as(page, student, "/gaps")
    missing = page.get_by_role("list", name="Missing skills")
    page.get_by_role("button", name="Not right? SQL").press("Enter")
    page.keyboard.press("Tab")
    page.keyboard.press("Enter")
    expect(missing.get_by_role("heading")).to_have_text(["Docker"])
    page.keyboard.press("Tab")
    expect(page.get_by_label("Undo: The posting does not ask for SQL")).to_be_focused()
    page.keyboard.press("Enter")
    expect(missing.get_by_role("heading")).to_have_text(["SQL", "Docker"])

    page.get_by_role("button", name="Not right? Python").click()
    page.get_by_role("button", name="I do not have this").click()
    expect(missing.get_by_role("heading")).to_have_text(["Python", "SQL", "Docker"])
    page.get_by_role("button", name="Remove", exact=True).click()
    page.get_by_role("button", name="Remove target").click()
    expect(page.get_by_role("heading", name="Find your skill gaps")).to_be_visible()
    page.get_by_label("Undo: I do not have Python").click()
    expect(page.get_by_role("list", name="Your disputes")).to_be_hidden()


def test_doubtful_words_are_put_as_a_question_until_it_is_answered(student, page):
    resume = RESUME + b"\nSummary\nCurrently learning SQL and Docker.\n"
    target = aim_at(student, POSTING, resume)
    visit_as(page, student, "/gaps")
    sql, docker = (page.get_by_role("group", name=f"Do you have {s}?") for s in ("SQL", "Docker"))
    expect(sql).to_contain_text("Currently learning SQL")
    sql.get_by_role("button", name="Yes").click()
    expect(page.get_by_role("list", name="Found skills")).to_contain_text("SQL")
    docker.get_by_role("button", name="No").click()
    expect(page.get_by_role("list", name="Your disputes")).to_contain_text("I do not have Docker")
    expect(docker).to_be_hidden()
    assert ok(student.get(target))["skills_missing"] == ["Docker"]

    page.get_by_label("Undo: I do not have Docker").click()
    docker.get_by_role("button", name="Yes").click()
    expect(page.get_by_text("You show every skill")).to_be_visible()


def test_a_student_edits_a_posting_and_sees_it_closed(student, page):
    aim_at(student)
    visit_as(page, student, "/gaps")
    page.get_by_role("button", name="Edit details").click()
    page.get_by_label("Title").fill("Analytics Intern")
    page.get_by_label("Link").fill("tiffin")
    page.get_by_label("Deadline", exact=True).fill("2020-01-15")
    page.get_by_role("button", name="Save details").click()
    expect(page.get_by_role("alert")).to_contain_text("starts with http")
    page.get_by_label("Link").fill("https://tiffin.example/7")
    page.get_by_role("button", name="Save details").click()
    expect(page.get_by_text("This posting has closed: its deadline was")).to_be_visible()
    visit_as(page, student, "/")
    expect(page.get_by_role("link", name="Analytics Intern")).to_contain_text("Closed")


def test_a_student_overrules_in_both_directions_and_is_told_what_followed(student, page):
    target = aim_at(student, POSTING + "\nDuties\n- Join code reviews")
    visit_as(page, student, "/gaps")
    page.get_by_label("Not right? SQL").click()
    page.get_by_role("button", name="I have SQL").click()
    expect(page.get_by_role("list", name="Found skills")).to_contain_text("SQL")
    page.get_by_label("Not right? Python").click()
    page.get_by_role("button", name="I do not have this").click()
    expect(page.get_by_text("Your score is 43")).to_be_in_viewport()
    page.get_by_role("button", name="Count it again: Python").click()
    expect(page.get_by_role("heading", name="Found (2)")).to_be_visible()

    missed, count = page.get_by_label("A requirement that was"), page.get_by_text("Count it")
    missed.fill("Rust")
    count.click()
    expect(page.get_by_role("alert")).to_contain_text("does not have the words “Rust”")
    missed.fill("code reviews")
    count.click()
    expect(page.get_by_role("list", name="Missing skills")).to_contain_text("Code review")
    assert ok(student.get(target))["skills_missing"] == ["Docker", "Code review"]


def test_take_it_back_undoes_the_last_thing_said_of_either_kind(student, page):
    page.set_viewport_size({"width": 360, "height": 740})
    aim_at(student)
    visit_as(page, student, "/gaps")
    missing = page.get_by_role("list", name="Missing skills").get_by_role("heading")
    page.get_by_label("Not right? Docker").click()
    page.get_by_role("button", name="The posting does not ask for this").click()
    expect(page.get_by_text("Noted: “The posting does not ask for Docker”")).to_be_visible()
    page.get_by_label("Not right? SQL").click()
    page.get_by_role("button", name="I have SQL").click()
    expect(page.get_by_text("Noted: “Skills: added SQL”. Your score is 100.")).to_be_in_viewport()
    page.get_by_role("button", name="Take it back").click()
    expect(missing).to_have_text(["SQL"])
    expect(page.get_by_text("Noted:")).to_have_count(0)


def test_an_added_requirement_ends_the_note_on_an_earlier_change(student, page):
    aim_at(student, POSTING + "\nYou will take part in code reviews.")
    visit_as(page, student, "/gaps")
    page.get_by_label("Not right? Docker").click()
    page.get_by_role("button", name="The posting does not ask for this").click()
    expect(page.get_by_text("Noted:")).to_be_visible()
    page.get_by_label("A requirement that was").fill("take part")
    page.keyboard.press("Enter")
    expect(page.get_by_role("list", name="Missing skills")).to_contain_text("take part")
    expect(page.get_by_text("Noted:")).to_have_count(0)


def test_the_call_for_a_resume_goes_once_one_is_chosen(student, page):
    visit_as(page, student, "/gaps")
    page.get_by_role("button", name="Find my gaps").click()
    expect(page.get_by_text("Add your resume first.")).to_be_visible()
    file = {"name": "cv.txt", "mimeType": "text/plain", "buffer": RESUME}
    page.get_by_label("Drop your resume here").set_input_files(file)
    expect(page.get_by_text("Add your resume first.")).to_have_count(0)
