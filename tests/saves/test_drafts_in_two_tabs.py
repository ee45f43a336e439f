"""Code drafts in real Chromium: two tabs, reloads, lost replies and no network."""

import pytest
from playwright.sync_api import expect

from stepwell import limits
from tests.support.browser import editor, other_tab, visit_as, write
from tests.support.practice import NOTHING_PASSES, submit
from tests.support.servers import ok, wait_until

PROBLEM = "/api/problems/two_sum"
SAVES = f"**{PROBLEM}/draft"


@pytest.fixture
def page(page, student):
    visit_as(page, student, "/practice/two_sum")
    expect(editor(page)).to_be_visible()
    return page


def stored(student):
    return ok(student.get(PROBLEM))["draft"]


def shows(page, state):
    expect(page.get_by_text(state, exact=True)).to_be_visible()


def is_settled(page, student, code):
    shows(page, "Saved")
    expect(editor(page)).to_have_text(code)
    expect(page.get_by_role("button", name="Keep the other")).to_have_count(0)
    assert stored(student) == code
    assert "draft:" not in page.evaluate("Object.keys(localStorage).join()")


def leave_unsaved(app, tabs):
    """The server is really stopped: Chromium puts an offline tab back online as it closes."""
    app.stop()
    for code, tab in tabs.items():
        write(tab, code)
        shows(tab, "Saved in this browser only")
        tab.close()
    app.start()


def compares(page, mine, other):
    expect(page.get_by_label("Code, typed here")).to_have_text(mine)
    expect(page.get_by_label("Code, saved from elsewhere")).to_have_text(other)


@pytest.mark.parametrize(
    ("choice", "kept"), [("Keep this page's", "# both"), ("Keep the other", "# first")]
)
def test_a_stale_tab_shows_both_even_after_a_reload(page, student, choice, kept):
    stale = other_tab(page)
    expect(editor(stale)).to_be_visible()
    write(page, "# first")
    is_settled(page, student, "# first")
    write(stale, "# second")
    compares(stale, "# second", "# first")
    stale.reload()
    compares(stale, "# second", "# first")
    write(stale, "# both")
    compares(stale, "# both", "# first")
    assert stored(student) == "# first"
    stale.get_by_role("button", name=choice).click()
    is_settled(stale, student, kept)
    write(stale, "# and on")
    is_settled(stale, student, "# and on")


def test_an_offline_draft_is_saved_later_unless_the_code_has_moved_on(app, page, student):
    page.context.set_offline(True)
    write(page, "# on the train")
    shows(page, "Saved in this browser only")
    page.context.set_offline(False)
    is_settled(page, student, "# on the train")

    url, context = page.url, page.context
    leave_unsaved(app, {"# last week": page})
    ok(student.put(f"{PROBLEM}/draft", json={"code": "# in the lab"}))
    (later := context.new_page()).goto(url)
    compares(later, "# last week", "# in the lab")
    assert stored(student) == "# in the lab"


def test_two_offline_tabs_each_keep_their_code(app, page, student):
    tabs = {"# older": page, "# newer": other_tab(page)}
    expect(editor(tabs["# newer"])).to_be_visible()
    url, context = page.url, page.context
    leave_unsaved(app, tabs)
    (later := context.new_page()).goto(url)
    expect(later.get_by_label("Code, typed here")).to_have_text("# newer")
    expect(later.get_by_label("Code, from that tab")).to_have_text("# older")
    later.get_by_role("button", name="Keep the other").click()
    is_settled(later, student, "# older")


@pytest.mark.parametrize(
    ("choice", "kept"), [("Keep this page's", "# newer"), ("Keep the other", "# older")]
)
def test_code_that_is_both_stored_and_left_in_the_browser_is_asked_about_once(
    app, page, student, choice, kept
):
    newer = other_tab(page)
    expect(editor(newer)).to_be_visible()
    url, context = page.url, page.context
    leave_unsaved(app, {"# older": page, "# newer": newer})
    ok(student.put(f"{PROBLEM}/draft", json={"code": "# older"}))
    (later := context.new_page()).goto(url)
    compares(later, "# newer", "# older")
    later.get_by_role("button", name=choice).click()
    is_settled(later, student, kept)


def test_a_draft_that_the_first_release_left_in_the_browser_overwrites_nothing(page, student):
    leave = """code => localStorage.setItem('draft:["asha","two_sum"]', code)"""
    page.evaluate(leave, "# the only one")
    page.reload()
    is_settled(page, student, "# the only one")
    page.evaluate(leave, "# from before")
    page.reload()
    compares(page, "# from before", "# the only one")


@pytest.mark.parametrize("reloads", [False, True])
def test_a_save_whose_reply_was_lost_is_no_rival(page, student, reloads):
    page.route(SAVES, lambda route: (route.fetch(), route.abort()), times=1)
    write(page, "# arrived")
    shows(page, "Saved in this browser only")
    assert stored(student) == "# arrived"
    if reloads:
        page.route(SAVES, lambda route: route.abort())
    write(page, "# typed on")
    if reloads:
        shows(page, "Saved in this browser only")
        page.reload()
        page.unroute(SAVES)
    is_settled(page, student, "# typed on")


def test_typing_and_leaving_while_a_save_is_on_its_way_loses_nothing(page, student):
    held = []
    page.route(SAVES, lambda route: held.append(route), times=1)
    write(page, "# one")
    wait_until(lambda: page.wait_for_timeout(50) or held)
    write(page, "# two")
    page.get_by_role("link", name="All problems").click()
    expect(page.get_by_role("heading", name="Practice")).to_be_visible()
    held[0].continue_()
    wait_until(lambda: page.wait_for_timeout(50) or stored(student) == "# two")
    page.go_back()
    is_settled(page, student, "# two")


def test_a_draft_over_the_limit_says_why_and_comes_back(page, student):
    write(page, f"# start\n#{'x' * limits.CODE_BYTES}")
    for _ in range(2):
        expect(page.get_by_role("alert")).to_contain_text("over the limit of 64 KB")
        shows(page, "Saved in this browser only")
        page.reload()
    expect(editor(page)).to_contain_text("# start")
    write(page, "# short")
    is_settled(page, student, "# short")
    expect(page.get_by_role("alert")).to_have_count(0)


def test_the_same_code_after_a_reload_is_no_new_attempt(page, student):
    write(page, NOTHING_PASSES)
    page.get_by_role("button", name="Submit", exact=True).click()
    expect(page.get_by_role("button", name="Attempts (1)")).to_be_visible()
    page.reload()
    expect(page.get_by_role("button", name="Attempts (1)")).to_be_visible()
    page.get_by_role("button", name="Submit", exact=True).click()
    expect(page.get_by_text("no new attempt was counted")).to_be_visible()
    assert len(ok(student.get("/api/submissions?problem_id=two_sum"))) == 1


def test_an_open_tab_asks_before_it_saves_forgotten_code_again(page, student):
    write(page, "# secret")
    is_settled(page, student, "# secret")
    attempt = submit(student, "# secret")
    ok(student.delete(f"/api/memory/{attempt['id']}"))
    write(page, "# secret and more")
    expect(page.get_by_label("Code, saved from elsewhere")).to_contain_text("def two_sum")
    page.get_by_role("button", name="Keep the other").click()
    shows(page, "Saved")
    assert "secret" not in student.get("/api/export").text
    write(page, "# afresh")
    is_settled(page, student, "# afresh")
