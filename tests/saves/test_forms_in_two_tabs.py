"""Forms in real Chromium, while the same thing is changed from elsewhere."""

import pytest
from playwright.sync_api import expect

from tests.support.browser import other_tab, visit_as
from tests.support.evolving import choose, decide, evolve, reload, upload
from tests.support.gaps import aim_at
from tests.support.interviews import sit_exam
from tests.support.reading import edit, reading, save
from tests.support.servers import ok, wait_until

MINE, OTHER = "Keep this page's", "Keep the other"


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def compares(page, field, mine, other):
    expect(page.get_by_label(f"{field}, typed here")).to_have_text(mine)
    expect(page.get_by_label(f"{field}, saved from elsewhere")).to_have_text(other)


@pytest.fixture
def application(student, page):
    """Its address. The page has its notes open."""
    job = ok(student.post("/api/jobs", json={"posting": "QA Intern at Kite\n- Python"}))["job"]
    ok(student.patch(url := f"/api/applications/{job['id']}", json={"notes": "Ask Priya"}))
    visit_as(page, student, "/jobs/tracker")
    press(page, "Notes and deadline")
    return url


def notes(page):
    return page.get_by_role("textbox", name="Notes")


def tracked(student):
    return [(row["notes"], row["deadline"]) for row in ok(student.get("/api/applications"))]


@pytest.mark.parametrize(("choice", "kept"), [(MINE, "Rang, and wrote"), (OTHER, "Rang")])
def test_notes_from_two_tabs_are_both_shown(student, page, application, choice, kept):
    press(tab := other_tab(page), "Notes and deadline")
    notes(tab).fill("Rang")
    press(tab, "Save")
    expect(tab.get_by_role("dialog")).to_have_count(0)
    notes(page).fill("Wrote")
    page.get_by_label("Deadline").fill("2031-03-01")
    press(page, "Save")
    compares(page, "Notes", "Wrote", "Rang")
    assert tracked(student) == [("Rang", None)]
    notes(page).fill("Rang, and wrote")
    press(page, choice)
    expect(page.get_by_role("dialog")).to_have_count(0)
    assert tracked(student) == [(kept, "2031-03-01")]


def test_another_field_or_a_lost_reply_needs_no_choice(student, page, application):
    page.route(f"**{application}", lambda route: (route.fetch(), route.abort()), times=1)
    notes(page).fill("Wrote")
    press(page, "Save")
    expect(page.get_by_role("alert")).to_contain_text("not answering")
    assert tracked(student) == [("Wrote", None)]
    ok(student.patch(application, json={"deadline": "2031-03-01"}))
    notes(page).fill("Wrote twice")
    press(page, "Save")
    expect(page.get_by_role("dialog")).to_have_count(0)
    assert tracked(student) == [("Wrote twice", "2031-03-01")]


def test_stopping_shows_the_notes_that_would_go(student, page, application):
    asking = page.get_by_role("dialog", name="Stop tracking this?")
    press(page, "Stop tracking")
    expect(asking).to_contain_text("Ask Priya")
    press(page, "Keep it")
    ok(student.patch(application, json={"notes": "Interview on Monday"}))
    press(page, "Stop tracking")
    press(page, "Delete the notes and stop")
    expect(asking).to_contain_text("Interview on Monday")
    assert tracked(student) == [("Interview on Monday", None)]
    press(page, "Delete the notes and stop")
    expect(page.get_by_text("Nothing tracked yet")).to_be_visible()


def test_a_targets_details(student, page):
    target = aim_at(student)
    visit_as(page, student, "/gaps")
    press(page, "Edit details")
    ok(student.patch(target, json={"title": "Theirs", "company": "Kite"}))
    page.get_by_label("Title").fill("Mine")
    press(page, "Save details")
    compares(page, "Title", "Mine", "Theirs")
    press(page, MINE)
    expect(page.get_by_role("dialog")).to_have_count(0)
    assert tuple(map(ok(student.get(target)).get, ("title", "company"))) == ("Mine", "Kite")


def test_a_correction_merges_other_bullets_and_asks_about_the_same_one(student, page):
    upload(student)
    visit_as(page, student, "/resume/read")
    bullets = page.get_by_role("textbox", name="Bullet points")
    first, second = reading(student)["resume"]["work"][0]["highlights"]
    press(page, "Edit Web Intern")
    edit(student, "work", highlights=[first, "Their second"])
    bullets.fill(f"My first\n{second}")
    press(page, "Save")
    expect(page.get_by_role("listitem").get_by_text("Their second", exact=True)).to_be_visible()
    assert reading(student)["resume"]["work"][0]["highlights"] == ["My first", "Their second"]

    press(page, "Edit Web Intern")
    edit(student, "work", highlights=["Their first", "Their second"])
    bullets.fill("Mine again\nTheir second")
    press(page, "Save")
    compares(page, "Bullet points", "Mine again Their second", "Their first Their second")
    press(page, MINE)
    expect(page.get_by_role("dialog")).to_have_count(0)
    assert reading(student)["resume"]["work"][0]["highlights"] == ["Mine again", "Their second"]


def test_an_edit_can_bring_back_an_entry_that_was_removed_elsewhere(student, page):
    upload(student)
    visit_as(page, student, "/resume/read")
    press(page, "Edit Web Intern")
    save(student, "work", before=reading(student)["resume"]["work"][0])
    page.get_by_role("textbox", name="Bullet points").fill("Wrote 14 pages")
    press(page, "Save")
    expect(page.get_by_role("dialog")).to_contain_text("Removed")
    press(page, MINE)
    expect(page.get_by_role("dialog")).to_have_count(0)
    [work] = reading(student)["resume"]["work"]
    assert (work["name"], work["highlights"]) == ("Neem Learning", ["Wrote 14 pages"])


def test_a_reworded_line(student, page):
    upload(student)
    version = evolve(student)
    visit_as(page, student, "/resume")
    page.get_by_role("button", name="Advice").click()
    press(page, "Add the figure")
    decide(student, version, version["lines"][1], text="Wrote 9 pages")
    page.get_by_label("In your own words").fill("Wrote 14 pages")
    press(page, "Save")
    compares(page, "Wording", "Wrote 14 pages", "Wrote 9 pages")
    press(page, OTHER)
    expect(page.get_by_label("In your own words")).to_have_count(0)
    expect(page.get_by_text("Wrote 9 pages")).to_be_visible()


def test_quick_choices_of_look_keep_a_heading_from_elsewhere(app, student, page):
    upload(student)
    sit_exam(app, student, "Docker")
    version = evolve(student)
    visit_as(page, student, "/resume")
    box = page.get_by_label("Its heading")
    box.focus()
    choose(student, version, badge_heading="Exams")
    for name in ("Classic", "Letter", "Technical", "A4"):
        press(page, name)
    wanted = {"template": "technical", "paper": "a4", "badge_heading": "Exams"}
    wait_until(lambda: wanted.items() <= reload(student, version)["options"].items())
    expect(box).to_have_value("Exams")

    page.wait_for_load_state("networkidle")
    expect(page.get_by_label("Preview")).to_have_attribute("aria-busy", "false")
    choose(student, reload(student, version), badge_heading="Proof")
    box.fill("Tests")
    box.press("Enter")
    compares(page, "Badge heading", "Tests", "Proof")
    press(page, OTHER)
    expect(box).to_have_value("Proof")


def test_a_search_keeps_the_roles_that_were_saved_from_elsewhere(student, page):
    visit_as(page, student, "/jobs")
    places = page.get_by_role("textbox", name="Places")
    places.fill("Pune")
    ok(student.put("/api/job-preferences", json={"roles": ["tester"], "places": "Kochi"}))
    places.press("Enter")
    compares(page, "Places", "Pune", "Kochi")
    with page.expect_response("**/api/search-jobs"):
        press(page, OTHER)
    expect(places).to_have_value("Kochi")
    places.fill("Kochi, Pune")
    with page.expect_response("**/api/search-jobs"):
        places.press("Enter")
    saved = ok(student.get("/api/jobs"))["preferences"]
    assert (saved["roles"], saved["places"]) == (["tester"], "Kochi, Pune")


def test_two_tabs_share_text_that_is_not_sent_yet(student, page):
    visit_as(page, student, "/introduction")
    here, there = (tab.get_by_label("Your introduction") for tab in (page, other_tab(page)))
    expect(there).to_be_visible()
    here.press_sequentially("I am Asha.")
    expect(there).to_have_value("I am Asha.")
    there.fill("I am Asha. I test.")
    page.reload()
    expect(here).to_have_value("I am Asha. I test.")


def test_back_and_a_reload_ask_before_typed_notes_are_lost(student, page, application):
    press(page, "Close")
    page.get_by_role("navigation", name="Main").get_by_role("link", name="Memory").click()
    expect(page.get_by_role("heading", name="Memory")).to_be_visible()
    page.go_back()
    press(page, "Notes and deadline")
    notes(page).press_sequentially("!")
    page.evaluate("history.forward()")
    press(page, "Keep editing")
    with page.expect_event("dialog") as asked:
        page.evaluate("setTimeout(() => location.reload())")
    assert asked.value.type == "beforeunload"
    asked.value.dismiss()
    assert "!" in notes(page).input_value()


def test_unsaved_wording_outlives_another_tab_of_the_page_and_a_reload(student, page):
    upload(student)
    version, words = evolve(student), page.get_by_label("In your own words")
    visit_as(page, student, "/resume")
    advice = page.get_by_role("group", name="Review").get_by_role("button", name="Advice")
    advice.click()
    page.get_by_role("button", name="Add the figure").first.click()
    words.fill("Cut the queue by 40%")
    press(page, "Versions")
    advice.click()
    expect(words).to_have_value("Cut the queue by 40%")
    page.reload()
    advice.click()
    press(page, "Save")
    expect(words).to_have_count(0)
    assert "Cut the queue by 40%" in [line["text"] for line in reload(student, version)["lines"]]
    assert "wording" not in page.evaluate("Object.keys(localStorage).join()")


def test_a_tab_that_follows_fast_typing_never_writes_it_back(student, page):
    visit_as(page, student, "/introduction")
    follower = other_tab(page)
    here, there = (tab.get_by_label("Your introduction") for tab in (page, follower))
    expect(there).to_be_visible()
    page.evaluate("window.echoes = 0; addEventListener('storage', () => window.echoes++)")
    text = "I am Asha, and I build small tools for my college. " * 6
    here.press_sequentially(text)
    expect(there).to_have_value(text)
    assert (here.input_value(), page.evaluate("window.echoes")) == (text, 0)
