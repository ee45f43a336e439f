from playwright.sync_api import expect

from tests.support.browser import visit_as
from tests.support.servers import ok, wait_until
from tests.support.speech import spoken, whisper_model, with_microphone


def test_a_typed_introduction_gets_quotes_blanks_and_progress(student, page):
    visit_as(page, student, "/introduction")
    box = page.get_by_label("Your introduction")
    box.fill("Um, I built a <b>bus</b> tracker.")
    page.get_by_role("button", name="Get feedback").click()
    expect(page.get_by_role("heading", name="You covered 1 of 6")).to_be_visible()
    expect(page.get_by_role("blockquote").first).to_have_text("Um, I built a <b>bus</b> tracker.")
    expect(page.get_by_role("mark").first).to_have_text("[your name]")
    page.reload()
    page.get_by_role("button", name="Edit my last one").click()
    box.fill(f"{box.input_value()} I am a student at Riverside.")
    page.get_by_role("button", name="Get feedback").click()
    expect(page.get_by_text("New since last time: your studies.")).to_be_visible()


def test_a_spoken_introduction_is_corrected_first_and_gets_a_pace(start_app, tmp_path):
    student = start_app(whisper_model=whisper_model()).student()
    wav = spoken(
        "I am a student at the city college. I want to work on the web.", tmp_path / "a.wav"
    )
    with with_microphone(wav) as page:
        visit_as(page, student, "/introduction")
        page.get_by_role("button", name="Speak").click()
        expect(page.get_by_text("0:07", exact=True)).to_be_visible()
        page.get_by_role("button", name="Stop recording").click()
        box = page.get_by_label("Your introduction")
        assert "student" in wait_until(box.input_value)
        assert ok(student.get("/api/introductions"))["attempts"] == []
        box.fill(corrected := f"Hello. {box.input_value()}")
        page.get_by_role("button", name="Get feedback").click()
        expect(page.get_by_text("words a minute. Aim for")).to_be_visible()
    assert ok(student.get("/api/introductions"))["attempts"][0]["text"] == corrected


def test_the_outline_becomes_a_draft_and_a_replaced_draft_comes_back(student, page):
    ok(student.post("/api/introductions", json={"text": "Hello there."}))
    visit_as(page, student, "/introduction")
    expect(page.get_by_role("heading", name="An outline to fill in")).to_be_visible()
    box = page.get_by_label("Your introduction")
    box.fill("My own words")
    for replace in ("Start again", "Use it as my draft"):
        page.get_by_role("button", name=replace).dblclick()
        expect(box).not_to_have_value("My own words")
        page.get_by_role("button", name="Bring back my draft").click()
        expect(box).to_have_value("My own words")
