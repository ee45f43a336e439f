"""What is said into a real Chromium's microphone outlasts a failed upload and the clock."""

import pytest
from playwright.sync_api import expect

from stepwell.career.interview.tables import Interview
from stepwell.career.questions._bank import BUNDLED, load_bank
from tests.support.browser import go_away_and_back, open_page, visit_as
from tests.support.interviews import start
from tests.support.servers import ok
from tests.support.speech import ScriptedGroq, noise

UPLOADS = "**/api/transcriptions"


@pytest.fixture
def groq():
    with ScriptedGroq() as server:
        server.answer = 200, {"text": "and said.", "duration": 2}
        yield server


@pytest.fixture
def app(start_app, groq):
    return start_app(**groq.settings)


@pytest.fixture
def page(tmp_path):
    (wav := tmp_path / "noise.wav").write_bytes(noise(2))
    with open_page(
        "--use-fake-ui-for-media-stream",
        "--use-fake-device-for-media-stream",
        f"--use-file-for-fake-audio-capture={wav}",
    ) as page:
        yield page


def open_exam(app, student, page):
    """Its first question takes one term. Gives the exam's address in the API."""
    exam_id = start(student, "Python")["interview_id"]
    with app.services.memories.write(app.id_of()) as memory:
        exam = memory.get(Interview, exam_id)
        term = next(q for q in load_bank(BUNDLED / "python.toml").questions if q.kind == "term")
        exam.paper = [term.model_dump(mode="json", exclude_defaults=True), *exam.paper[1:]]
    visit_as(page, student, f"/interviews/{exam_id}")
    return f"/api/interviews/{exam_id}"


def speak(page, button):
    page.get_by_role("button", name=button).click()
    expect(page.get_by_label("Microphone level")).not_to_have_attribute("aria-valuenow", "0")


def without_the_servers_clock(page, exam):
    """Time then runs out in the page alone, so no answer races the server's seconds of grace."""
    page.route(f"**{exam}", lambda route: route.abort())


@pytest.mark.parametrize("label", ["Your answer", "Your introduction"])
def test_a_failed_upload_is_kept_and_its_words_are_added_to_those_typed(app, student, page, label):
    if label == "Your answer":
        open_exam(app, student, page)
    else:
        visit_as(page, student, "/introduction")
    page.get_by_label(label).fill("Typed")
    speak(page, "Answer aloud" if label == "Your answer" else "Speak")
    page.context.set_offline(True)
    page.get_by_role("button", name="Stop recording").click()
    expect(page.get_by_role("alert")).to_contain_text("not answering")
    with page.expect_download() as download:
        page.get_by_role("link", name="Download it").click()
    assert download.value.path().read_bytes().startswith(b"\x1a\x45\xdf\xa3")
    page.context.set_offline(False)

    go_away_and_back(page)
    page.get_by_role("button", name="Transcribe it").click()
    expect(page.get_by_label(label)).to_have_value("Typed and said.")
    expect(page.get_by_role("button", name="Transcribe it")).to_have_count(0)


def test_what_is_being_said_when_time_runs_out_is_part_of_the_answer(app, student, page):
    page.clock.install()
    exam = open_exam(app, student, page)
    page.get_by_label("Your answer").fill("Typed")
    speak(page, "Answer aloud")
    without_the_servers_clock(page, exam)
    # The page's clock stands still from here, so its patience does not race a busy machine.
    with page.expect_response("**/api/chat"):
        page.clock.pause_at(page.evaluate("Date.now()") / 1000 + 3600)
    assert ok(student.post(f"{exam}/end"))["review"][0]["answer"] == "Typed and said."


def test_speech_that_misses_the_end_is_offered_with_the_result(app, student, page):
    page.clock.install()
    exam = open_exam(app, student, page)
    page.get_by_label("Your answer").fill("Typed")
    speak(page, "Answer aloud")
    page.route(UPLOADS, lambda route: route.abort())
    app.advance(hours=1)
    page.clock.fast_forward("01:00:00")
    expect(page.get_by_role("heading", name="Not sent for question 1")).to_be_visible()
    page.unroute(UPLOADS)
    page.get_by_role("button", name="Transcribe it").click()
    expect(page.get_by_role("blockquote").filter(has_text="Typed and said.")).to_be_visible()
    assert not ok(student.get(exam))["review"][0]["answer"]


def test_a_transcription_that_hangs_does_not_cost_the_typed_answer(app, student, page):
    page.clock.install()
    exam = open_exam(app, student, page)
    page.get_by_label("Your answer").fill("Typed")
    speak(page, "Answer aloud")
    page.route(UPLOADS, lambda route: None)
    without_the_servers_clock(page, exam)
    with page.expect_response("**/api/chat"):
        page.clock.fast_forward("01:00:00")
    assert ok(student.post(f"{exam}/end"))["review"][0]["answer"] == "Typed"
    page.unroute(f"**{exam}")
    expect(page.get_by_role("button", name="Transcribe it")).to_be_visible()


def test_an_answer_that_arrives_too_late_is_offered_with_the_result(app, student, page):
    open_exam(app, student, page)
    page.get_by_label("Your answer").fill("Typed")
    app.advance(hours=1)
    page.get_by_role("button", name="Send answer").click()
    expect(page.get_by_role("heading", name="Not sent for question 1")).to_be_visible()
    expect(page.get_by_role("blockquote").filter(has_text="Typed")).to_be_visible()
