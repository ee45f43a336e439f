"""What the student decided in one version is still decided in the next."""

import pytest

from stepwell.memory.events import ProjectFinished
from tests.support.evolving import RESUME, aim, changes, decide, evolve, reload, remember, upload
from tests.support.reading import edit

ROLE = RESUME["work"][0]


@pytest.mark.parametrize(
    ("part", "line", "fields"),
    [
        ("work", 1, {"name": "Mango Tutors"}),
        ("work", 1, {"name": "Mango Tutors", "position": "Trainee", "startDate": "2025-04"}),
        ("projects", 3, {"name": "Fest Designs"}),
    ],
)
def test_an_edited_line_outlives_a_correction_to_its_entry(student, part, line, fields):
    version = evolve(student)
    decide(student, version, version["lines"][line], text="Did 14 good things")
    edit(student, part, **fields)
    entry = evolve(student)["resume"][part][0]
    assert (entry["name"], entry["highlights"][0]) == (fields["name"], "Did 14 good things")


def test_an_edit_follows_a_respelt_employer_but_not_the_same_words_in_another_job(student):
    version = evolve(student)
    decide(student, version, version["lines"][1], text="Wrote 14 help pages")
    upload(student, RESUME | {"work": [ROLE | {"name": "Neem Learning Pvt Ltd"}]})
    assert evolve(student)["resume"]["work"][0]["highlights"][0] == "Wrote 14 help pages"
    other = {"name": "Quill", "position": "Writer", "highlights": ROLE["highlights"][:1]}
    upload(student, RESUME | {"work": [other]})
    assert evolve(student)["resume"]["work"] == [other]


def test_a_rejected_order_stays_rejected_when_the_employer_is_corrected(student):
    target = aim(student)
    version = evolve(student, target)
    (order,) = (each for each in changes(version, "order") if "bullets" in each["title"])
    decide(student, version, order, accepted=False)
    edit(student, "work", name="Mango Tutors")
    assert evolve(student, target)["resume"]["work"][0]["highlights"] == ROLE["highlights"]


def finish(app, skill, words, title="mess menu"):
    remember(app, ProjectFinished(skill=skill, title=title, description=words))


def test_a_finished_project_joins_its_namesake_on_the_resume(app, student):
    finish(app, "Docker", "Served 400 residents.\nPacked it into a container")
    version = evolve(student)
    (change,) = changes(version, "project")
    assert (change["title"], change["status"]) == ("Add your Docker work to Mess Menu", "proposed")
    joined = decide(student, version, change)["resume"]
    assert joined["projects"][1:] == [
        {
            "name": "Mess Menu",
            "keywords": ["Flask", "Docker"],
            "highlights": ["Served 400 residents", "Packed it into a container"],
        }
    ]
    upload(student, joined)
    assert changes(evolve(student), "project") == []


def test_each_step_built_on_one_project_is_decided_and_forgotten_by_itself(app, student):
    finish(app, "Docker", "Packed it into a container", "Blog")
    version = evolve(student)
    decide(student, version, changes(version, "project")[0], text="Boxed it up")
    finish(app, "Redis", "Cached its pages", "Blog")
    version = evolve(student)
    redis, docker = changes(version, "project")
    assert (redis["status"], docker["status"]) == ("proposed", "accepted")
    blog, *others = decide(student, version, redis)["resume"]["projects"]
    assert (blog["highlights"], others) == (["Cached its pages", "Boxed it up"], RESUME["projects"])
    with app.services.memories.write(app.id_of()) as memory:
        memory.forget(memory.events(ProjectFinished)[0][1].id)
    assert reload(student, version)["resume"]["projects"][0]["highlights"] == ["Boxed it up"]
