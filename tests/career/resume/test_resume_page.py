from playwright.sync_api import expect

from stepwell.documents.read import read_document
from tests.support.browser import visit_as
from tests.support.evolving import aim, evolve, finish_project
from tests.support.interviews import sit_exam
from tests.support.reading import edit


def test_a_student_evolves_reviews_exports_and_restores(app, student, page):
    sit_exam(app, student, "Docker")
    visit_as(page, student, f"/resume?target={aim(student)}")
    page.get_by_role("button", name="Evolve my resume").click()
    expect(page.get_by_role("img", name="Score after: 100 of 100")).to_be_visible()
    expect(page.get_by_role("img", name="Page 1 of your resume")).to_be_visible()

    page.get_by_label("Its heading").fill("Assessments")
    page.get_by_role("button", name="Advice").click()
    page.get_by_role("button", name="Add the figure").click()
    page.get_by_label("In your own words").fill("Wrote 14 <b>help</b> pages")
    page.get_by_role("button", name="Save").click()
    expect(page.get_by_label("In your own words")).to_be_hidden()

    finish_project(app)
    page.get_by_role("button", name="Evolve my resume").click()
    page.get_by_role("button", name="Changes").click()
    project = page.get_by_role("listitem", name="Add your project Blog in a box")
    project.get_by_role("button", name="Accept").click()
    expect(project).to_contain_text("In your resume")

    page.get_by_role("button", name="Classic").click()
    with page.expect_download() as download:
        page.get_by_role("button", name="Download PDF").click()
    assert download.value.suggested_filename == "Asha-Rao-resume.pdf"
    text = read_document(download.value.path().read_bytes()).text
    assert all(x in text for x in ("ASSESSMENTS", "Wrote 14 <b>help</b> pages", "Blog in a box"))
    expect(page.get_by_text("read back with no problem")).to_be_visible()

    page.get_by_role("button", name="Versions").click()
    page.get_by_role("button", name="Restore").click()
    expect(page.get_by_role("listitem", name="Version 3")).to_contain_text("Showing")


def test_a_version_older_than_a_correction_says_so_beside_its_downloads(student, page):
    evolve(student)
    edit(student, "basics", phone="90000 11111")
    visit_as(page, student, "/resume")
    warning = page.locator("#preview").get_by_text("These files lack your latest changes")
    expect(warning).to_be_visible()
    page.get_by_role("button", name="Evolve my resume").click()
    expect(warning).to_have_count(0)
