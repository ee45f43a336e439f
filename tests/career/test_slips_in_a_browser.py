"""Double clicks, reloads, an expired login and the keyboard, across the career pages."""

from playwright.sync_api import expect

from tests.support.browser import visit_as
from tests.support.gaps import POSTING, analyse
from tests.support.servers import PASSWORD, ok


def test_a_slow_double_click_sets_one_step_aside(student, page):
    ok(analyse(student))
    visit_as(page, student, "/roadmap")
    set_aside = page.get_by_role("button", name="Set aside")
    set_aside.first.click()
    expect(set_aside).to_have_count(1)
    # The next step has moved up under the pointer by the time of the second half.
    set_aside.hover()
    page.mouse.down(click_count=2)
    page.mouse.up(click_count=2)
    page.get_by_role("button", name="Bring back SQL").click()
    expect(page.get_by_role("heading", name="SQL")).to_be_visible()
    assert ok(student.get("/api/roadmap"))["set_aside"] == []


def test_a_pasted_posting_outlasts_a_reload_and_an_expired_login(app, student, page):
    ok(analyse(student))
    visit_as(page, student, "/gaps/new")
    box = page.get_by_label("Posting text")
    box.fill(POSTING + "\n- Redis")
    page.reload()
    expect(box).to_have_value(POSTING + "\n- Redis")

    app.advance(days=31)
    page.get_by_role("button", name="Find my gaps").click()
    expect(page.get_by_text("You were signed out.")).to_be_visible()
    page.get_by_label("Username").fill("asha")
    page.get_by_label("Password").fill(PASSWORD)
    page.get_by_label("Show what I type").check()
    expect(page.get_by_label("Password")).to_have_attribute("type", "text")
    page.get_by_role("button", name="Sign in").click()
    page.get_by_role("button", name="Find my gaps").click()
    expect(page.get_by_role("list", name="Missing skills")).to_contain_text("Redis")
    page.get_by_role("link", name="Add a posting").click()
    expect(box).to_have_value("")


def test_the_keyboard_keeps_its_place(student, page):
    ok(analyse(student))
    visit_as(page, student, "/gaps/new")
    page.get_by_label("Posting text").fill("https://jobs.example/1")
    find = page.get_by_role("button", name="Find my gaps")
    find.press("Enter")
    expect(page.get_by_role("alert")).to_contain_text("only a link")
    expect(find).to_be_focused()

    page.get_by_role("link", name="Resume", exact=True).press("Enter")
    expect(page.get_by_role("main")).to_be_focused()
    page.get_by_role("link", name="Correct or replace").press("Enter")
    add = page.get_by_role("button", name="Add a project")
    add.press("Enter")
    expect(page.get_by_role("dialog").get_by_role("textbox").first).to_be_focused()
    page.keyboard.type("Quiz app\n")
    expect(page.get_by_role("heading", name="Quiz app")).to_be_visible()
    expect(add).to_be_focused()
    page.get_by_role("button", name="Looks right").press("Enter")
    expect(page.get_by_role("heading", name="Resume", exact=True)).to_be_visible()

    page.set_viewport_size({"width": 360, "height": 800})
    for leave in (lambda: page.keyboard.press("Escape"), page.go_back):
        page.get_by_role("button", name="Menu").click()
        expect(page.get_by_role("navigation", name="Main")).to_be_visible()
        leave()
        expect(page.get_by_role("navigation", name="Main")).to_be_hidden()


def test_a_pasted_internship_is_removed_only_after_asking(student, page):
    visit_as(page, student, "/jobs")
    box = page.get_by_label("Paste its text or its address")
    box.fill(POSTING)
    page.reload()
    page.get_by_role("button", name="See how I match").click()
    expect(page.get_by_role("heading", name="The posting")).to_be_visible()
    address = page.url
    page.get_by_role("button", name="Remove from my list").click()
    page.get_by_role("button", name="Remove posting").click()
    expect(page.get_by_role("heading", name="Internships", exact=True)).to_be_visible()
    expect(box).to_have_value("")
    page.goto(address)
    expect(page.get_by_role("alert")).to_contain_text("no longer has that listing")
    expect(page.get_by_role("button", name="Try again")).to_have_count(0)
