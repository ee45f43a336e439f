"""A new student's first visit in real Chromium, and their return after a crash."""

from playwright.sync_api import expect

from tests.support.browser import sign_up
from tests.support.gaps import SAMPLE_POSTING, SAMPLE_RESUME
from tests.support.practice import MISSES_NEGATIVES, SYNTAX_ERROR


def go(page, name):
    page.get_by_role("navigation", name="Main").get_by_role("link", name=name).click()


def submit(page, code):
    page.get_by_role("textbox", name="Your code").click()
    page.keyboard.press("ControlOrMeta+a")
    page.keyboard.insert_text(code)
    page.get_by_role("button", name="Submit", exact=True).click()


def test_gaps_a_roadmap_judged_code_and_a_hint_are_all_there_after_a_kill(page, start_server):
    server = start_server()
    sign_up(page, server)
    page.get_by_role("link", name="Start").click()
    page.get_by_label("Drop your resume here").set_input_files(SAMPLE_RESUME)
    page.get_by_label("Posting text").fill(SAMPLE_POSTING.read_text(encoding="utf-8"))
    page.get_by_role("button", name="Find my gaps").click()
    expect(page.get_by_role("heading", name="Skill gaps for Meera Iyer")).to_be_visible()
    expect(page.get_by_text("You have packaged an application with Docker")).to_be_visible()

    page.get_by_role("link", name="Close these gaps with a roadmap").click()
    expect(page.get_by_role("heading", name="Learn from")).to_have_count(3)
    with page.expect_response("**/api/roadmap/ticks"):
        page.get_by_role("checkbox").first.check()

    page.goto(f"{server.url}/practice/two_sum")
    submit(page, SYNTAX_ERROR)
    expect(page.get_by_text("Looks like rushing")).to_be_visible()
    submit(page, MISSES_NEGATIVES)
    expect(page.get_by_role("heading", name="Wrong answer")).to_be_visible()
    page.get_by_role("button", name="Get a hint").click()
    expect(page.get_by_role("list", name="Hints").get_by_role("listitem")).to_have_count(1)

    server.kill()
    server.start()
    page.goto(server.url)
    expect(page.get_by_role("heading", name="Welcome back, Meera Iyer")).to_be_visible()
    go(page, "Skill gaps")
    expect(page.get_by_text("You have packaged an application with Docker")).to_be_visible()
    go(page, "Roadmap")
    expect(page.get_by_role("checkbox").first).to_be_checked()
    page.goto(f"{server.url}/practice/two_sum")
    expect(page.get_by_role("button", name="Attempts (2)")).to_be_visible()

    page.get_by_role("button", name="Sign out").click()
    expect(page.get_by_label("Username")).to_be_visible()
    sign_up(page, server, "ravi")
    expect(page.get_by_role("heading", name="Welcome to Stepwell")).to_be_visible()
    page.goto(f"{server.url}/practice/two_sum")
    expect(page.get_by_role("textbox", name="Your code")).not_to_contain_text("seen")
    go(page, "Roadmap")
    expect(page.get_by_text("No roadmap yet")).to_be_visible()
