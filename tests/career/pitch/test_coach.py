import json

import pytest

from stepwell import limits
from stepwell.memory.events import ProjectFinished, SkillVerified
from tests.support.gaps import POSTING, SAMPLE_RESUME, analyse
from tests.support.practice import CORRECT, submit
from tests.support.scripted_model import ScriptedModel
from tests.support.servers import ok

WHOLE = {
    "studies": "I'm in my third year of B.Tech at Kaveri Institute.",
    "skills": "I mostly use Python, SQL and React.",
    "project": "I built an app that lets our hostel rate its meals.",
    "experience": "Last summer I interned at Neem Learning.",
    "strength": "My strength is patience. For example, I traced one bug for three days.",
    "goal": "Now I'm looking for a backend internship.",
}
TEXT = " ".join(WHOLE.values())


def practise(student, text, seconds=None):
    return ok(student.post("/api/introductions", json={"text": text, "seconds": seconds}))


def better(student):
    version = ok(student.post("/api/introductions/better-version"))
    return version | {line["topic"]: line["text"] for line in version["lines"]}


def test_each_item_quotes_its_words_and_typing_earns_the_same_as_speech(student):
    typed, spoken = practise(student, TEXT), practise(student, TEXT, seconds=25)
    assert {item["topic"]: item["quote"] for item in typed["checklist"]} == WHOLE
    assert spoken["checklist"] == typed["checklist"]
    aloud, written = (attempt["delivery"] for attempt in spoken["attempts"])
    assert (written["words"], written["length"], written["pace"]) == (55, "short", None)
    assert (aloud["pace"]["words_a_minute"], aloud["pace"]["verdict"]) == (132, "good")


def test_progress_is_remembered_compared_and_can_be_forgotten(app, student):
    for text in ("Um, hello.", "Um, uh, hello.", "Um, uh, hello."):
        practise(student, text)
    progress = practise(student, WHOLE["studies"] + " " + WHOLE["goal"])
    assert progress["changes"] == [
        "New since last time: your studies, a goal.",
        "Missing 3 times in a row: your skills, a project, experience, a strength with proof.",
        "Filler words went down from 2 to 0.",
    ]
    assert ok(student.get("/api/introductions")) == progress
    with app.services.memories.write(app.id_of()) as memory:
        memory.forget(progress["attempts"][0]["id"])
    left = ok(student.get("/api/introductions"))["attempts"]
    assert [attempt["text"] for attempt in left] == ["Um, uh, hello.", "Um, hello."]


def test_bad_input_is_refused_and_costs_no_attempt(student):
    for body, cause in (
        ({"text": " … "}, "no words"),
        ({"text": "a" * (limits.INTRODUCTION_CHARS + 1)}, "text"),
        ({"text": TEXT, "seconds": 0}, "seconds"),
    ):
        refusal = student.post("/api/introductions", json=body)
        assert refusal.is_client_error and cause in refusal.json()["detail"]
    assert ok(student.get("/api/introductions"))["attempts"] == []


def test_with_nothing_in_memory_every_line_is_a_blank_whatever_was_said(student):
    practise(student, TEXT)
    version = better(student)
    assert version["made_by"] == "rules" and len(version["lines"]) == 7
    assert all("[" in line["text"] and not line["source"] for line in version["lines"])
    unfilled = practise(student, " ".join(line["text"] for line in version["lines"]))
    assert unfilled["attempts"][0]["covered"] == []


def test_an_exercises_topics_do_not_crowd_out_the_resumes_skills(student):
    ok(analyse(student, POSTING, SAMPLE_RESUME.read_bytes()))
    submit(student, CORRECT)
    assert "Arrays" not in better(student)["skills"]


def test_the_better_version_follows_memory_and_passes_its_own_checklist(app, student):
    ok(analyse(student, POSTING, SAMPLE_RESUME.read_bytes()))
    version = better(student)
    assert version["greeting"] == "Hello, I'm Meera Iyer."
    assert "B.Tech in Computer Science at Kaveri Institute of Technology" in version["studies"]
    assert "Mess Menu. I built a REST API in Python and Flask" in version["project"]
    assert "Web Developer Intern at Neem Learning. I rebuilt" in version["experience"]
    assert "Data Intern role at Tiffin Labs" in version["goal"]
    assert "[a strength]" in version["strength"] and "Docker" not in version["skills"]

    with app.services.memories.write(app.id_of()) as memory:
        memory.record(SkillVerified(skill="Docker", source="badge:1", detail="9 of 10"))
        story = "Loaded [all] match scores with Python. It took a week."
        memory.record(ProjectFinished(skill="SQL", title="Cricket", description=story))
    version = better(student)
    assert version["skills"].startswith("My skills include Docker, SQL, Python")
    assert version["project"].endswith("Cricket. I loaded (all) match scores with Python.")
    said = practise(student, " ".join(line["text"] for line in version["lines"]))
    assert said["attempts"][0]["covered"] == list(WHOLE)
    assert said["attempts"][0]["delivery"]["length"] == "good"


@pytest.mark.parametrize(
    ("opening", "ending", "fault"),
    [
        ("I've also worked", "each week.", None),
        ("I worked", "each week, and doubled sales with Kubernetes.", "added a skill"),
        ("I work", "each week.", "into the present"),
    ],
)
def test_a_models_line_is_kept_only_if_it_invents_nothing(start_app, opening, ending, fault):
    line = (
        f"{opening} as a Web Developer Intern at Neem Learning, where I rebuilt the course"
        f" search page in React, which 2,000 learners use {ending}"
    )
    filled_blank = {"topic": "strength", "text": "One of my strengths is leadership."}
    with ScriptedModel() as model:
        model.reply({"lines": [{"topic": "experience", "text": line}, filled_blank]})
        student = start_app(**model.settings).student()
        ok(analyse(student, POSTING, SAMPLE_RESUME.read_bytes()))
        version = better(student)
        assert "Meera" not in model.requests[-1].text
    assert version["made_by"] == ("rules" if fault else "model")
    assert (version["experience"] == line) == (fault is None)
    assert fault in version["notice"] if fault else version["notice"] is None
    assert "[a strength]" in version["strength"]


@pytest.mark.parametrize(
    ("end", "opening"), [("2999", "I'm studying"), ("2020-05", "I studied"), ("", "My course is")]
)
def test_the_degree_is_named_in_the_tense_that_its_dates_allow(student, end, opening):
    education = [
        {"studyType": "Class XII", "institution": "Hill School", "endDate": "2016"},
        {"studyType": "Study abroad", "institution": "Kobe", "startDate": "2019"},
        {"studyType": "BCA", "institution": "Riverside", "endDate": end},
    ]
    resume = {"basics": {"name": "Asha Rao"}, "education": education}
    ok(analyse(student, resume=json.dumps(resume).encode()))
    assert better(student)["studies"] == f"{opening} BCA at Riverside."


def test_a_failing_model_leaves_the_plain_version_and_says_so(start_app):
    with ScriptedModel() as model:
        model.fail(401)
        student = start_app(**model.settings).student()
        ok(analyse(student))
        version = better(student)
    assert version["made_by"] == "rules" and "not rephrased" in version["notice"]
    assert version["skills"] == "My skills include Python and Git."
