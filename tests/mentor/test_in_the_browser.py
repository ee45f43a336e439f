from datetime import datetime, timedelta

from playwright.sync_api import expect

from tests.support.browser import visit_as
from tests.support.practice import CORRECT, RETURNS_EARLY, SYNTAX_ERROR, submit

SET_HIDDEN = """hidden => {
  Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
  document.dispatchEvent(new Event("visibilitychange"));
}"""
PASTE = """(editor, text) => {
  const clipboardData = new DataTransfer();
  clipboardData.setData("text/plain", text);
  editor.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
}"""


def press_submit(page):
    with page.expect_response(lambda reply: reply.url.endswith("/api/submissions")) as reply:
        page.get_by_role("button", name="Submit", exact=True).click()
    return reply.value.request.post_data_json


def test_the_editor_reports_active_time_bursts_and_pastes_and_no_keystrokes(page, student):
    clock = [datetime.now().astimezone()]

    def wait(seconds):
        clock[0] += timedelta(seconds=seconds)
        page.clock.set_fixed_time(clock[0])

    wait(0)
    visit_as(page, student, "/practice/two_sum")
    editor = page.get_by_role("textbox", name="Your code")
    editor.click()
    wait(10)
    page.keyboard.type("# one burst of many keys")
    wait(5)
    page.keyboard.type(" and another")
    page.evaluate(SET_HIDDEN, True)
    wait(600)
    page.evaluate(SET_HIDDEN, False)
    wait(900)  # Idle: only its first minute counts.
    page.keyboard.press("ArrowLeft")
    page.reload()
    editor.click()
    wait(3)
    editor.evaluate(PASTE, "# pasted")

    sent = press_submit(page)

    assert "# pasted" in sent.pop("code")
    del sent["utc_offset_minutes"]
    assert sent == {
        "problem_id": "two_sum",
        "language": "python",
        "time_taken_sec": 10 + 5 + 60 + 3,
        "code_edit_count": 3,
        "paste_count": 1,
    }
    expect(page.get_by_role("button", name="Get a hint")).to_be_visible()
    editor.click()
    wait(4)
    page.keyboard.type("#")
    again = press_submit(page)
    assert (again["time_taken_sec"], again["code_edit_count"], again["paste_count"]) == (4, 1, 0)


def test_a_student_takes_hints_sees_insights_and_dismisses_a_pattern(page, student):
    for _ in range(3):
        submit(student, SYNTAX_ERROR, 5, 1)
    submit(student, RETURNS_EARLY)
    visit_as(page, student, "/practice/two_sum")
    expect(page.get_by_text("Would a hint help?")).to_be_visible()
    page.get_by_role("button", name="Get a hint").click()
    page.get_by_role("button", name="Show where it fails").click()
    expect(page.get_by_text("never reaches a second pass")).to_be_visible()
    page.reload()
    expect(page.get_by_role("list", name="Hints").get_by_role("listitem")).to_have_count(2)

    submit(student, CORRECT)
    page.get_by_role("link", name="Insights").click()
    expect(page.get_by_role("heading", name="Weak areas: Rushing (50%)")).to_be_visible()
    page.get_by_text("The 3 attempts behind this").click()
    page.get_by_role("button", name="Dismiss rushing").first.click()
    page.get_by_role("button", name="I was interrupted").click()
    expect(page.get_by_role("heading", name="Weak areas: none")).to_be_visible()
