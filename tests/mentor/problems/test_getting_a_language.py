"""A language that is still to be prepared, or that cannot be had here."""

import threading

import pytest
from playwright.sync_api import expect

from stepwell.cli.checkup import check_up
from stepwell.judge._language import Readiness
from stepwell.judge.languages.java import _jdk
from stepwell.judge.languages.javascript._language import LANGUAGE as JavaScript
from tests.support.browser import visit_as
from tests.support.commands import stepwell
from tests.support.practice import CORRECT, submit
from tests.support.servers import ok


@pytest.fixture
def no_jdk(monkeypatch):
    monkeypatch.setattr(_jdk, "candidate_homes", list)


@pytest.fixture
def finish_preparing(monkeypatch):
    """Holds JavaScript's preparation half way, until this is called."""
    begun, done = threading.Event(), threading.Event()
    prepare, readiness = JavaScript.prepare, JavaScript.readiness

    def held(self):
        begun.set()
        done.wait()
        prepare(self)

    def so_far(self):
        state = "preparing" if begun.is_set() else "unprepared"
        return readiness(self) if done.is_set() else Readiness(state=state, progress=0.5)

    monkeypatch.setattr(JavaScript, "prepare", held)
    monkeypatch.setattr(JavaScript, "readiness", so_far)
    yield done.set
    done.set()


def test_progress_shows_a_run_waits_and_python_works_meanwhile(start_app, finish_preparing, page):
    student = start_app(sandbox_workers=1).student()
    visit_as(page, student, "/practice/two_sum?language=javascript")
    progress = page.get_by_role("progressbar", name="Preparing JavaScript")
    expect(progress).to_have_attribute("aria-valuenow", "50")
    page.get_by_role("button", name="Run", exact=True).click()
    expect(page.get_by_text("Your code will run as soon as that is done")).to_be_visible()
    assert submit(student, CORRECT)["verdict"] == "accepted"
    finish_preparing()
    expect(page.get_by_role("heading", name="Wrong answer")).to_be_visible()
    expect(progress).to_have_count(0)


def test_with_no_jdk_the_page_the_api_and_the_doctor_say_how_to_get_one(no_jdk, app, page, student):
    visit_as(page, student, "/practice/two_sum?language=java")
    expect(page.get_by_text("adoptium.net")).to_be_visible()
    body = {"problem_id": "two_sum", "code": "class Solution {}", "language": "java"}
    refused = student.post("/api/submissions", json=body)
    assert (refused.status_code, "adoptium.net" in refused.json()["detail"]) == (503, True)
    assert ok(student.get("/api/submissions?problem_id=two_sum")) == []
    findings = check_up(app.services.settings, everything=False)
    java = next(finding for finding in findings if finding.check == "Java")
    assert (java.state, "adoptium.net" in java.message) == ("off", True)


def test_the_commands_list_the_languages_and_what_each_problem_takes():
    names = [row["name"] for row in stepwell("languages", "--json").rows]
    assert names == ["python", "c", "cpp", "java", "javascript", "sql"]
    rows = {
        row["id"]: (row["io"], row["languages"])
        for row in stepwell("problems", "list", "--json").rows
    }
    assert rows["bill_total"] == ("stdin", names[:5])
    assert rows["two_sum"] == ("function", ["python", "cpp", "java", "javascript"])
    assert rows["books_on_loan"][1] == ["sql"]
