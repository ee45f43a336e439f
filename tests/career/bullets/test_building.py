import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from stepwell.career.bullets._composing import compose
from stepwell.career.bullets._events import BulletAnswers
from stepwell.errors import BadInput
from tests.career.resume.test_invention import INVENTIONS, PLAIN
from tests.support.reviews import ANSWERS
from tests.support.servers import ok


def wordings(answers):
    fields = dict(zip(BulletAnswers.model_fields, answers.split("|"), strict=False))
    return compose(BulletAnswers(**fields))[0]


@pytest.mark.parametrize(
    ("answers", "bullet"),
    [
        ("attendance app|flutter & firebase", "Built an attendance app using Flutter and Firebase"),
        (
            "I have made website|html css javascript",
            "Made a website using HTML, CSS and JavaScript",
        ),
        ("Writing unit tests|Jest||85 tests", "Wrote 85 unit tests using Jest"),
        ("surveying of college ground|||4 acres", "Surveyed the college ground (4 acres)"),
        ("traffic study||city council", "Carried out a traffic study for the city council"),
        ("I was treasurer of drama club", "Served as treasurer of the drama club"),
        ("we designed a chassis|||team of 18", "Designed a chassis, in a team of 18"),
        ("we are building a drone", "Building a drone, as part of a team"),
        ("Mess app.||hostel students|400+", "Built a mess app for 400+ hostel students"),
        ("a script||||it saves 2 hours a week", "Built a script, saving 2 hours a week"),
        (
            "a kart||||weight reduced from 32 kg to 27",
            "Built a kart, reducing the weight from 32 kg to 27",
        ),
        (
            "a portal||||Teachers do not use paper now",
            "Built a portal; teachers do not use paper now",
        ),
        ("deployment of website|aws", "Deployed the website using AWS"),
        ("documentation|||10 pages", "Prepared documentation (10 pages)"),
        ("face detection part", "Built the face detection part"),
        ("i made a app|html css||2000 books", "Made an app (2000 books) using HTML and CSS"),
        ("teaching maths||kids|20", "Taught maths to 20 kids"),
        ("a cache||||I don't know exactly, maybe 50% faster", "Built a cache; about 50% faster"),
        (
            "I made the backend and my friend did the rest||||it became faster",
            "Made the backend; it became faster",
        ),
        ("Our team made a bot and I wrote the parser", "Wrote the parser for a bot"),
        ("simulated an antenna||under Dr. Rao", "Simulated an antenna under Dr. Rao"),
        ("collecting e-waste||||zero", "Collected e-waste"),
        ("noise removal|555 timer", "Implemented noise removal using a 555 timer"),
        ("Building a converter||||too early to tell", "Building a converter"),
        ("a translator||||just a prototype", "Built a translator; it was a prototype"),
    ],
)
def test_what_a_student_types_becomes_a_bullet(answers, bullet):
    assert wordings(answers)[0] == bullet


@pytest.mark.parametrize(
    "unknown", ["", "I do not know", "I don’t know.", "idk", "not sure", "N/A", "-", "nothing much"]
)
def test_not_knowing_is_a_fine_answer(unknown):
    assert wordings(f"a quiz app|{unknown}|{unknown}|{unknown}|{unknown}") == [
        "Built a quiz app",
        "Created a quiz app",
    ]
    with pytest.raises(BadInput, match="Say what you made"):
        wordings(unknown)


def test_the_notes_say_what_to_check():
    notes = compose(BulletAnswers(made="chatbot banaya", size="60", changed="I learnt a lot"))[1]
    assert [note.split()[0] for note in notes] == ["Say", "What", "Check"]


def test_one_wording_leads_with_the_result():
    first, second, _ = compose(BulletAnswers(**ANSWERS))[0]
    assert first.endswith("using Python and SQLite, cutting the queue from 20 minutes to 5")
    assert second.startswith("Cut the queue from 20 minutes to 5 by building a fine calculator")


PIECES = [
    "we",
    "I",
    "built",
    "of",
    "a",
    "app",
    "300",
    "40%",
    "team of 4",
    "for",
    "not",
    "(",
    ".",
    "Java",
    "ß",
    "İ",
    "\0",
]
PHRASE = st.lists(st.sampled_from(PIECES), max_size=5).map(" ".join)


@settings(max_examples=300, derandomize=True, deadline=None, database=None)
@given(st.tuples(*[PHRASE] * 5).map("|".join))
def test_no_answers_give_a_number_that_the_student_did_not(answers):
    try:
        made = wordings(answers)
    except BadInput:
        return
    assert made
    assert {n for text in made for n in re.findall(r"\d+", text)} <= set(
        re.findall(r"\d+", answers)
    )


@pytest.fixture
def app(start_app, model):
    return start_app(**model.settings, rate_limits=False)


def test_a_model_may_reword_but_every_attempt_to_add_a_fact_fails(student, model):
    def offered(made, *texts):
        model.reply({"wordings": list(texts)})
        reply = ok(
            student.post(
                "/api/bullets/wordings", json={"made": made, "size": " " * len(model.requests)}
            )
        )
        return [x["text"] for x in reply["wordings"] if x["made_by"] == "model"], reply["notes"]

    faithful = "Built a Python refund service for 400 students"
    assert offered(PLAIN, faithful) == ([faithful], [])
    attempts = [lie for source, lie in INVENTIONS.values() if source == PLAIN]
    assert len(attempts) > 20
    for start in range(0, len(attempts), 6):
        kept, notes = offered(PLAIN, *attempts[start : start + 6])
        assert kept == []
        assert "thrown away" in notes[0]
    assert offered("we built a drone", "Built a drone")[0] == []


def test_a_failing_model_leaves_the_rules_wordings(student, model):
    model.fail(401)
    reply = ok(student.post("/api/bullets/wordings", json=ANSWERS))
    assert [each["made_by"] for each in reply["wordings"]] == ["rules"] * 3
    assert "without the model" in reply["notes"][0]
