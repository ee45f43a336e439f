import re

from playwright.sync_api import expect

from tests.support.browser import editor, visit_as, write
from tests.support.practice import NOTHING_PASSES, hint, submit
from tests.support.problems import SLOW_TWO_SUM

WRONG_JS = "function twoSum(nums, target) {\n  return nums[9].x;\n}"


def press_submit(page):
    page.get_by_role("button", name="Submit", exact=True).click()


def test_each_language_keeps_its_code_and_the_next_problem_opens_in_the_last(page, student):
    visit_as(page, student, "/practice/two_sum")
    write(page, "# in Python")
    language = page.get_by_role("combobox", name="Language")
    language.select_option(label="JavaScript")
    expect(editor(page)).to_contain_text("function twoSum(nums, target)")
    expect(language).to_be_focused()
    write(page, WRONG_JS)
    press_submit(page)
    expect(page.locator(".cm-error-line")).to_contain_text("nums[9].x")

    language.select_option(label="Python")
    expect(editor(page)).to_have_text("# in Python")
    page.reload()
    expect(editor(page)).to_have_text("# in Python")
    page.get_by_role("button", name="Attempts (1)").click()
    page.locator("summary", has_text="Attempt 1").click()
    page.get_by_role("button", name="Switch to JavaScript").click()
    expect(editor(page)).to_contain_text("nums[9].x")

    # C cannot solve it, so the address is passed over.
    visit_as(page, student, "/practice/tree_height?language=c")
    expect(editor(page)).to_contain_text("function treeHeight")


def test_the_counterexample_is_in_view_and_can_be_stepped_through(page, student):
    page.set_viewport_size({"width": 1280, "height": 800})
    visit_as(page, student, "/practice/two_sum")
    write(page, SLOW_TWO_SUM.replace("range(j)", "range(1, j)"))
    press_submit(page)
    expect(page.locator("[data-result-lead]")).to_be_in_viewport(ratio=1)
    expect(page.locator(".cm-line").first).to_be_in_viewport()

    page.get_by_role("button", name="Step through", exact=True).click()
    steps = page.get_by_role("dialog")
    expect(steps.locator("[aria-current]")).to_contain_text("for j in range")
    expect(steps.get_by_role("slider")).to_be_focused()
    page.keyboard.press("ArrowRight")
    expect(steps.locator("mark")).to_have_text("0")
    steps.get_by_role("slider").press("End")
    expect(steps.get_by_text("two_sum returns None.")).to_be_visible()
    page.keyboard.press("Escape")
    expect(steps).to_have_count(0)


def test_a_hint_says_which_code_it_was_about(page, student):
    visit_as(page, student, "/practice/two_sum")
    page.get_by_role("button", name="Help me start").click()
    hints = page.get_by_role("list", name="Hints").get_by_role("listitem")
    expect(hints).to_have_count(1)
    submit(student, NOTHING_PASSES)
    hint(student)
    page.reload()
    expect(hints.first).to_contain_text("Before your first attempt")
    expect(hints.last).not_to_contain_text("attempt 1")
    write(page, NOTHING_PASSES + "# more")
    expect(hints.last).to_contain_text("On attempt 1, edited since")
    press_submit(page)
    expect(hints.last).to_contain_text("On older code: attempt 1")


def test_the_path_leads_to_a_problem_whose_editorial_opens_on_giving_up(page, student):
    page.set_viewport_size({"width": 360, "height": 740})
    visit_as(page, student, "/practice")
    page.locator("summary", has_text=re.compile(r"^Hashing0 of \d+")).click()
    assert page.evaluate("document.documentElement.scrollWidth") <= 360
    expect(page.get_by_role("link", name="Two sum")).to_be_visible()
    page.get_by_role("searchbox").fill("2sum")
    expect(page.get_by_role("list", name="Problems").get_by_role("link")).to_have_count(1)
    page.get_by_role("link", name="Two sum").click()
    page.get_by_role("button", name="Editorial").click()
    page.get_by_role("button", name="Give up and read it").click()
    page.get_by_role("button", name="Read it", exact=True).click()
    expect(page.get_by_role("heading", name="The slow way")).to_be_visible()
    assert page.evaluate("document.documentElement.scrollWidth") <= 360
