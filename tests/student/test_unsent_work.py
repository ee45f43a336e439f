"""What a student has typed outlives another page, a closed tab and an expired login."""

import pytest
from playwright.sync_api import expect

from tests.support.browser import go_away_and_back, visit_as
from tests.support.interviews import start
from tests.support.practice import NOTHING_PASSES, submit
from tests.support.scripted_model import ScriptedModel
from tests.support.servers import PASSWORD


def sign_in_again(page, username):
    page.context.clear_cookies()
    page.reload()
    page.get_by_role("button", name="I have an account").click()
    page.get_by_label("Username").fill(username)
    page.get_by_label("Password", exact=True).fill(PASSWORD)
    page.get_by_label("Password", exact=True).press("Enter")
    expect(page.get_by_role("link", name="Skip to content")).to_be_attached()


@pytest.mark.parametrize("label", ["Your introduction", "Your answer", "Ask about your code"])
def test_it_comes_back(start_app, page, label):
    with ScriptedModel() as model:
        student = start_app(**model.settings).student()
        submit(student, NOTHING_PASSES)
        path = {
            "Your introduction": "/introduction",
            "Your answer": f"/interviews/{start(student)['interview_id']}",
            "Ask about your code": "/practice/two_sum",
        }[label]
        visit_as(page, student, path)
        page.get_by_label(label).fill("Half a thought")
        go_away_and_back(page)
        expect(page.get_by_label(label)).to_have_value("Half a thought")

        tab = page.context.new_page()
        tab.goto(page.url)
        page.close()
        sign_in_again(tab, "asha")
        expect(tab.get_by_label(label)).to_have_value("Half a thought")


def test_it_is_not_shown_to_the_next_student_and_goes_with_the_account(app, student, page):
    app.student("ravi")
    visit_as(page, student, "/introduction")
    box = page.get_by_label("Your introduction")
    box.fill("I am Asha.")
    sign_in_again(page, "ravi")
    expect(box).to_have_value("")
    box.fill("I am Ravi.")

    page.get_by_role("link", name="Account").click()
    page.get_by_role("button", name="Delete my account").click()
    page.get_by_role("dialog").get_by_label("Your password").fill(PASSWORD)
    with page.expect_event("load"):
        page.get_by_role("button", name="Delete everything").click()
    kept = page.evaluate("JSON.stringify(localStorage)")
    assert "I am Asha." in kept and "I am Ravi." not in kept
