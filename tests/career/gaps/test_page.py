from playwright.sync_api import expect

from tests.support.browser import visit_as
from tests.support.gaps import POSTING, RESUME


def test_a_student_goes_from_the_sample_to_their_own_targets(student, page):
    visit_as(page, student, "/gaps")
    page.get_by_role("button", name="Try a sample").click()
    expect(page.get_by_role("heading", name="Skill gaps for Meera Iyer")).to_be_visible()
    expect(page.get_by_role("list", name="Missing skills")).to_contain_text("with Docker.")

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
    expect(page.get_by_role("heading", name="Backend Engineering Intern")).to_be_visible()
    page.get_by_role("link", name="Add a posting").click()
    expect(page.get_by_text("there is nothing to upload")).to_be_visible()
