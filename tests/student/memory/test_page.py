import json

from playwright.sync_api import expect

from stepwell import limits
from tests.support.browser import visit_as
from tests.support.interviews import sit_exam
from tests.support.remembering import remember
from tests.support.scripted_model import ScriptedModel
from tests.support.servers import PASSWORD, ok


def test_a_student_searches_corrects_forgets_exports_and_leaves(app, student, page):
    for text in ("A chess engine", "A <b>weather</b> station"):
        remember(app.services, app.id_of(), text)
    visit_as(page, student, "/memory")
    rows = page.get_by_role("main").get_by_role("listitem")
    expect(rows.first).to_contain_text("A <b>weather</b> station")

    page.get_by_label("Search your memory").fill("chess")
    expect(rows).to_have_count(1)
    page.get_by_role("button", name="Correct").click()
    page.get_by_label("Description").fill("A chess clock")
    page.get_by_role("button", name="Save correction").click()
    expect(rows.locator("p").first).to_contain_text("A chess clock")
    page.get_by_role("button", name="Forget").click()
    page.get_by_role("button", name="Forget it").click()
    page.get_by_role("button", name="Show everything").click()
    expect(rows).to_have_count(1)

    page.get_by_role("button", name="Ask Stepwell").click()
    expect(page.get_by_text("Made by Stepwell's rules")).to_be_visible()
    with page.expect_download() as download:
        page.get_by_role("button", name="Export everything").click()
    assert len(json.loads(download.value.path().read_bytes())["events"]) == 1

    page.get_by_role("button", name="Delete my account").click()
    page.get_by_label("Your password").fill(PASSWORD)
    page.get_by_role("button", name="Delete everything").click()
    expect(page.get_by_label("Username")).to_be_visible()
    assert student.get("/api/memory").status_code == 401


def test_the_connections_page_tests_the_model(start_app, page):
    with ScriptedModel() as model:
        model.fail(401).reply({"ready": True})
        visit_as(page, start_app(**model.settings).student(), "/connections")
        for outcome in ("Check STEPWELL_LLM_KEY", "scripted answered"):
            page.get_by_role("button", name="Test Language model").click()
            expect(page.get_by_text(outcome)).to_be_visible()


def test_forgetting_a_verification_warns_that_the_badge_goes_too(app, student, page):
    sit_exam(app, student)
    visit_as(page, student, "/memory")
    page.get_by_role("button", name="Forget: Verified Docker").click()
    expect(page.get_by_role("dialog")).to_contain_text("Its badge is deleted")


def test_the_account_page_changes_a_password_and_says_when_an_export_fails(start_app, page):
    student = start_app(rate_limits=True).student()
    for _ in range(limits.EXPORTS[0]):
        ok(student.get("/api/export"))
    visit_as(page, student, "/account")
    page.get_by_role("button", name="Export everything").click()
    expect(page.get_by_role("alert")).to_contain_text("exports")

    page.get_by_label("Current password").fill(PASSWORD)
    page.get_by_label("New password").fill("a different long one")
    page.get_by_role("button", name="Change password").click()
    expect(page.get_by_text("Your other devices are signed out")).to_be_visible()
    expect(page.get_by_label("New password")).to_have_value("")
