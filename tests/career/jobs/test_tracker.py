import csv
import io
from datetime import timedelta

import pytest

from stepwell import limits
from stepwell.career.jobs.tracker.events import ApplicationMoved, ApplicationNoted
from tests.support.servers import ok


def paste(student, title="QA Intern"):
    posting = f"{title} at Kite\nRequirements\n- Python"
    return ok(student.post("/api/jobs", json={"posting": posting}))["job"]["id"]


def track(student, job_id, **change):
    ok(student.patch(f"/api/applications/{job_id}", json=change))
    return ok(student.get("/api/applications"))


def test_each_change_is_remembered_and_leaves_the_rest_alone(app, student):
    job_id = paste(student)
    assert track(student, job_id)[0]["status"] == "saved"
    track(student, job_id, notes="Ask Priya", deadline="2027-01-31")
    track(student, job_id, status="applied")
    [row] = tracked = track(student, job_id, status="offer")
    assert (row["status"], row["notes"], row["deadline"]) == ("offer", "Ask Priya", "2027-01-31")
    assert row["applied_at"]
    assert track(student, job_id, status="offer", notes="Ask Priya") == tracked
    with app.services.memories.write(app.id_of()) as memory:
        memory.rebuild()
    assert ok(student.get("/api/applications")) == tracked
    recalled = app.services.memories.recall(app.id_of(), "offer")
    assert [item.sentence for item in recalled] == ["Got an offer for QA Intern at Kite."]
    assert track(student, job_id, deadline=None)[0]["deadline"] is None


def test_home_lists_what_is_still_to_apply_for_within_two_weeks(app, student):
    today = app.services.now().date()
    for title, days, status in [
        ("Web Intern", 13, "saved"),
        ("QA Intern", 0, "saved"),
        ("Data Intern", 3, "applied"),
        ("Cloud Intern", 16, "saved"),
        ("Mobile Intern", -2, "saved"),
    ]:
        deadline = str(today + timedelta(days=days))
        track(student, paste(student, title), status=status, deadline=deadline)
    paste(student, "Design Intern")
    due = ok(student.get("/api/home"))["due_soon"]
    assert [each["role"] for each in due] == ["QA Intern at Kite", "Web Intern at Kite"]


@pytest.mark.parametrize(("kind", "left"), [(ApplicationNoted, [""]), (ApplicationMoved, [])])
def test_the_tracker_follows_what_is_forgotten(app, student, kind, left):
    track(student, paste(student), notes="Ask Priya")
    with app.services.memories.write(app.id_of()) as memory:
        memory.forget(*(stamp.id for _, stamp in memory.events(kind)))
    assert [row["notes"] for row in ok(student.get("/api/applications"))] == left


def test_an_application_outlives_its_posting_and_can_be_tracked_afresh(app, student):
    job_id = paste(student)
    track(student, job_id, notes="Old")
    ok(student.delete(f"/api/applications/{job_id}"))
    track(student, job_id)
    ok(student.delete(f"/api/jobs/{job_id}"))
    with app.services.memories.write(app.id_of()) as memory:
        memory.rebuild()
    [row] = track(student, job_id, status="rejected")
    assert (row["title"], row["listed"], row["notes"]) == ("QA Intern", False, "")


def test_the_csv_keeps_cells_as_text_and_the_nearest_deadline_first(student):
    track(student, paste(student, "Web Intern"), deadline="2027-02-01", notes='=1+1\n"नमस्ते", ok')
    track(student, paste(student))
    text = student.get("/api/applications.csv").content.decode("utf-8-sig")
    rows = list(csv.DictReader(io.StringIO(text)))
    assert [(row["Role"], row["Deadline"], row["Notes"]) for row in rows] == [
        ("Web Intern", "2027-02-01", '\'=1+1\n"नमस्ते", ok'),
        ("QA Intern", "", ""),
    ]


def test_the_date_applied_outlasts_every_change_of_status(app, student):
    job_id = paste(student)
    applied_at = track(student, job_id, status="applied")[0]["applied_at"]
    app.advance(days=2)
    for status in ("saved", "interviewing", "rejected", "applied"):
        assert track(student, job_id, status=status)[0]["applied_at"] == applied_at


def test_the_csv_gives_the_day_in_the_students_time_zone(app, student):
    now = app.services.now()
    evening = (now + timedelta(days=1)).replace(hour=20, minute=0)
    app.advance(seconds=(evening - now).total_seconds())
    track(student, paste(student), status="applied")
    for zone, days_later in [("UTC", 0), ("Asia/Kolkata", 1), ("Asia/Calcutta", 1)]:
        reply = student.get("/api/applications.csv", params={"time_zone": zone})
        [row] = csv.DictReader(io.StringIO(reply.content.decode("utf-8-sig")))
        assert row["Applied on"] == str(evening.date() + timedelta(days=days_later))
    for zone in ("Asia", "../UTC", "India"):
        refused = student.get("/api/applications.csv", params={"time_zone": zone})
        assert (refused.status_code, "time zone" in refused.json()["detail"]) == (422, True)


def test_limits_and_empty_postings_are_refused_by_name(student, monkeypatch):
    monkeypatch.setattr(limits, "ADDED_POSTINGS", 2)
    monkeypatch.setattr(limits, "TRACKED_APPLICATIONS", 1)
    first, second = paste(student), paste(student, "Web Intern")
    assert paste(student) == first
    track(student, first)
    refusals = {
        "track 1 applications": student.patch(f"/api/applications/{second}", json={}),
        "added 2 postings": student.post("/api/jobs", json={"posting": "Another intern"}),
        "no text": student.post("/api/match-job", json={"title": "", "description": " - "}),
    }
    for reason, reply in refusals.items():
        assert reason in reply.json()["detail"]
