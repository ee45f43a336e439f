"""Slow work stays out of write transactions, and out of the web process."""

import json
import socket
from concurrent.futures import ThreadPoolExecutor

import pytest

from stepwell import limits
from stepwell.career.reading.events import ResumeRead
from stepwell.documents.read import read_document
from stepwell.errors import Conflict
from stepwell.memory.events import ProjectFinished
from stepwell.skills.mentions import find_mentions
from stepwell.skills.posting import read_posting
from tests.support import brief_writes
from tests.support.advice import ask
from tests.support.evolving import RESUME, upload
from tests.support.gaps import POSTING, aim_at, dispute
from tests.support.servers import ok


def run_code(app, _student):
    with app.services.judge.pool.turn("asha"):
        pass


def connect(app, _student):
    with socket.socket() as connection:
        connection.connect(("127.0.0.1", app.port))


SLOW = {
    "reads a document": lambda *_: read_document(b"Asha Rao"),
    "reads a posting": lambda *_: read_posting(POSTING),
    "finds skills": lambda *_: find_mentions("Python"),
    "asks a model": lambda app, _: ask(app.services.llm, "asha"),
    "uses HTTP": lambda _, student: student.get("/healthz"),
    "connects": connect,
    "uses a worker": lambda app, _: app.services.documents.run(len, ""),
    "uses the sandbox": run_code,
}


def test_the_suite_fails_a_write_that_does_anything_slow(app, student):
    student_id = app.id_of()
    for slow in SLOW.values():
        with pytest.raises(brief_writes.SlowWrite), app.services.memories.write(student_id):
            slow(app, student)
    assert len(brief_writes.breaches) == len(SLOW)
    brief_writes.breaches.clear()


def test_the_suite_fails_a_projection_that_finds_skills(app, student, monkeypatch):
    monkeypatch.setattr(ProjectFinished, "project", lambda self, *_: find_mentions(self.title))
    project = ProjectFinished(skill="Git", title="Git hooks", description="Wrote some.")
    with pytest.raises(brief_writes.SlowWrite, match="projection of ProjectFinished"):
        app.services.memories.revise(app.id_of(), lambda memory: memory.record(project))
    brief_writes.breaches.clear()


def test_the_web_process_reads_no_resume_and_no_posting(app, student, monkeypatch):
    searched = []

    def noting(function):
        def noted(text, *args, **kwargs):
            searched.append(text)
            return function(text, *args, **kwargs)

        return noted

    for name, deed in brief_writes.SLOW.items():
        if deed in ("reads a document", "finds skills"):
            brief_writes.replace_everywhere(name, noting, monkeypatch.setattr)
    upload(student)
    target = aim_at(student, POSTING + "\nFluent English is required.", resume=None)
    for page in (target, f"{target}/review", "/api/resume-reading", "/api/home"):
        ok(student.get(page))
    ok(dispute(student, target, "Python", "not_mine"))
    correction = {"part": "projects", "after": {"name": "Shop", "keywords": ["Redis"]}}
    ok(student.post("/api/resume-reading/corrections", json=correction))
    ok(student.post("/api/resume-reading/read-again"))
    ok(student.post("/api/match-job", json={"description": POSTING}))
    job = ok(student.post("/api/jobs", json={"posting": POSTING}))["job"]
    ok(student.post(f"/api/jobs/{job['id']}/target"))
    ok(student.post("/api/search-jobs", json={}))
    version = ok(student.post("/api/evolve-resume", json={}))
    address = f"/api/resume-versions/{version['id']}"
    edit = {"accepted": True, "text": "Built the help pages in React"}
    ok(student.put(f"{address}/changes/{version['lines'][0]['id']}", json=edit))
    ok(student.get(f"{address}/parse-check"))
    ok(student.post("/api/introductions", json={"text": "I build web apps in Python and SQL."}))
    ok(student.post("/api/introductions/better-version"))
    # A degree's name is looked up on the spot, and is cut to a fixed length first.
    assert [text for text in searched if text not in ({}, "B.Tech")] == []
    find_mentions("Rust")
    assert searched[-1] == "Rust"


def test_a_write_starts_again_if_the_resume_changed_while_its_skills_were_found(
    app, student, monkeypatch
):
    upload(student)
    memories, student_id = app.services.memories, app.id_of()
    worker = memories._worker

    def after_another_tab(student_id):
        monkeypatch.setattr(memories, "_worker", worker)
        newer = ResumeRead(resume=RESUME | {"skills": [{"keywords": ["Rust"]}]})
        memories.change(student_id, lambda memory: memory.record(newer))
        return worker(student_id)

    monkeypatch.setattr(memories, "_worker", after_another_tab)
    correction = {"part": "projects", "after": {"name": "Shop", "keywords": ["Redis"]}}
    ok(student.post("/api/resume-reading/corrections", json=correction))
    with memories.read(student_id) as memory:
        skills = {piece.skill for piece in memory.profile.evidence}
    assert ({"Rust", "Redis"} <= skills, "Java" in skills) == (True, False)
    assert len(ok(student.get("/api/resume-reading"))["corrections"]) == 1


def test_corrections_sent_together_are_each_saved_once(student):
    upload(student)

    def add(number):
        project = {"name": f"Project {'ABCDEFGH'[number] * 8}", "keywords": ["Redis"]}
        correction = {"part": "projects", "after": project}
        ok(student.post("/api/resume-reading/corrections", json=correction))

    with ThreadPoolExecutor(8) as tabs:
        list(tabs.map(add, range(8)))
    assert len(ok(student.get("/api/resume-reading"))["corrections"]) == 8


def test_a_write_whose_inputs_never_settle_gives_up_and_saves_nothing(app, student):
    numbers = iter(range(10 * limits.READ_QUEUE))

    def restless(memory):
        memory.record(ProjectFinished(skill="Git", title="Hooks", description="Wrote some."))
        memory.work_out(json.dumps, next(numbers))

    with pytest.raises(Conflict, match="kept changing"):
        app.services.memories.change(app.id_of(), restless)
    assert ok(student.get("/api/export"))["events"] == []
