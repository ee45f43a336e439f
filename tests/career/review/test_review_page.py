from playwright.sync_api import expect

from tests.support.browser import visit_as
from tests.support.evolving import aim, upload
from tests.support.resumes import text_as_pdf
from tests.support.reviews import FRESHER, printed


def test_a_student_fixes_builds_and_dismisses_on_a_phone(student, page):
    page.set_viewport_size({"width": 360, "height": 740})
    visit_as(page, student, "/resume/review")
    card = page.get_by_role("listitem", name="The declaration is not needed")
    card.get_by_role("button", name="Show me").click()
    mark = page.get_by_role("link", name="I hereby declare")
    expect(mark).to_be_in_viewport()
    mark.click()
    card.get_by_role("button", name="Take out the declaration").click()
    expect(card).to_have_count(0)

    weak = page.get_by_role("listitem").filter(has_text="Worked on a project")
    weak.get_by_role("button", name="Build a better bullet").click()
    page.get_by_label("make or do").fill("<b>fine</b> calculator")
    page.get_by_label("How big").fill("I do not know")
    page.get_by_role("button", name="Suggest wordings").click()
    page.get_by_role("button", name="Use this bullet").click()
    expect(weak).to_have_count(0)

    hobbies = page.get_by_role("listitem", name="These hobbies")
    hobbies.get_by_role("button", name="Dismiss").click()
    expect(page.get_by_text("1 dismissed")).to_be_visible()
    page.reload()
    page.get_by_text("What you have fixed").click()
    expect(hobbies).to_be_hidden()
    page.get_by_role("button", name="Undo: Take out the declaration").click()
    expect(card).to_be_visible()
    assert "Built a <b>fine</b> calculator using Python" in printed(student)


def test_a_pdf_is_marked_on_its_own_pages(student, page):
    upload(student, text_as_pdf(FRESHER))
    visit_as(page, student, "/resume/review")
    page.get_by_role("button", name="“recieved” looks misspelt").click()
    expect(page.get_by_role("listitem", name="“recieved” looks misspelt")).to_be_focused()


def test_the_kit_takes_a_reason_and_fills_its_blanks(student, page):
    visit_as(page, student, f"/resume/kit?target={aim(student)}")
    page.get_by_label("Why do you want this role?").fill("I eat your lunches daily")
    page.get_by_role("button", name="Use my reason").click()
    page.get_by_label("Their name").fill("Divya")
    page.get_by_label("How do you know them?").fill("We met at the fest")
    expect(page.get_by_text("Hello Divya,")).to_contain_text("I eat your lunches daily.")
    expect(page.get_by_text("Fill the marked blanks")).to_have_count(0)
