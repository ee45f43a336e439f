import io

import pytest
from PIL import Image
from playwright.sync_api import expect

from stepwell.career.reading.events import ResumeRead
from stepwell.career.reading.tables import ResumeFile
from tests.support.browser import visit_as
from tests.support.resumes import TEXT, text_as_pdf
from tests.support.scripted_model import ScriptedModel
from tests.support.servers import ok

URL = "/api/resume-reading"


def upload(student, data=TEXT, name="cv.txt"):
    return student.post(URL, files={"resume": (name, data)})


def correct(student, part, before=None, after=None):
    return student.post(f"{URL}/corrections", json={"part": part, "before": before, "after": after})


def reading(student):
    return ok(student.get(URL))


def profile_of(app):
    with app.services.memories.read(app.id_of()) as memory:
        return memory.profile.name, set(memory.profile.best)


def test_an_upload_feeds_the_profile_and_names_the_skills_that_are_not_known(app, student):
    assert reading(student)["resume"] is None
    ok(upload(student, TEXT.replace("Git,", "Git, Zorblax,")))
    name, skills = profile_of(app)
    assert name == "Meera K. Nair"
    assert {"Flask", "Docker"} <= skills
    assert reading(student)["unrecognised"] == ["Zorblax"]


def test_the_original_can_be_seen_and_downloaded_by_its_owner_alone(app, student):
    pdf = text_as_pdf()
    ok(upload(student, pdf, "मीरा cv.pdf"))
    assert reading(student)["original"]["filename"] == "मीरा cv.pdf"
    download = student.get(f"{URL}/original")
    assert download.content == pdf
    assert download.headers["content-disposition"].startswith("attachment")
    picture = Image.open(io.BytesIO(student.get(f"{URL}/original/pages/1").content)).convert("L")
    assert picture.getextrema() == (0, 255)
    assert student.get(f"{URL}/original/pages/2").status_code == 404
    assert app.student("ravi").get(f"{URL}/original").status_code == 404


def test_corrections_outlast_a_new_upload_and_a_rebuild_and_can_be_undone(app, student):
    ok(upload(student))
    resume = reading(student)["resume"]
    ok(correct(student, "basics", resume["basics"], resume["basics"] | {"name": "Meera Nair"}))
    ok(correct(student, "skills", resume["skills"][1], {"name": "Tools", "keywords": ["Git"]}))
    ok(correct(student, "work", resume["work"][1]))
    ok(correct(student, "projects", after={"name": "Chess bot", "keywords": ["Rust"]}))
    ok(upload(student, TEXT.replace("Git,", "Git, Linux,").replace("98765", "91234")))
    with app.services.memories.write(app.id_of()) as memory:
        memory.rebuild()
    name, skills = profile_of(app)
    assert (name, skills & {"Docker", "Linux", "Rust"}) == ("Meera Nair", {"Linux", "Rust"})
    now = reading(student)
    assert (now["resume"]["basics"]["phone"], len(now["resume"]["work"])) == ("+91 91234 43210", 1)
    ok(student.delete(f"{URL}/corrections/{now['corrections'][0]['id']}"))
    assert profile_of(app)[0] == "Meera K. Nair"


@pytest.mark.parametrize(
    ("send", "status", "cause"),
    [
        (lambda s: upload(s, b""), 422, "empty"),
        (lambda s: upload(s, b"%PDF-1.7 and no more"), 422, "damaged"),
        (lambda s: correct(s, "work", after={"startDate": "May"}), 422, "startDate"),
        (lambda s: correct(s, "work", after={"name": ""}), 422, "at least one"),
        (lambda s: correct(s, "work", {"name": "Gone"}, {"name": "Back"}), 409, "no longer"),
        (lambda s: correct(s, "work", after={"name": "x" * 300_000}), 413, "characters"),
    ],
)
def test_a_refusal_names_its_cause_and_changes_nothing(student, send, status, cause):
    ok(upload(student))
    before = reading(student)
    reply = send(student)
    assert reply.status_code == status
    assert cause in reply.json()["detail"]
    assert reading(student) == before


def test_forgetting_an_upload_removes_its_file_and_its_fields(app, student):
    ok(upload(student))
    ok(upload(student))
    with app.services.memories.write(app.id_of()) as memory:
        ((_, stamp),) = memory.events(ResumeRead)
        memory.forget(stamp.id)
        assert memory.session.scalars(memory.select(ResumeFile)).all() == []
    assert reading(student)["resume"] is None


def missed(kind, name, quote, title=""):
    return {"kind": kind, "name": name, "title": title, "quote": quote}


def test_only_quoted_suggestions_are_offered_and_they_count_once_accepted(start_app):
    club = "Secretary of the robotics club"
    proposals = [
        missed("role", "Robotics Club", club, "secretary"),
        missed("role", "Google", "Intern at Google", "Intern"),
        missed("role", "robotics club", club, "President"),
        missed("skill", "Kubernetes", club),
        missed("skill", "C", "Python, C++, SQL"),
        missed("skill", "Docker", "Git, Docker"),
    ]
    with ScriptedModel() as model:
        model.reply({"missed": proposals})
        student = start_app(**model.settings).student()
        ok(upload(student))
        (suggestion,) = ok(student.post(f"{URL}/suggestions"))
    assert suggestion["quote"] == club
    assert len(reading(student)["resume"]["work"]) == 2
    ok(student.post(f"{URL}/corrections", json=suggestion["correction"]))
    assert reading(student)["resume"]["work"][2] == {
        "name": "robotics club",
        "position": "Secretary",
    }


def test_with_no_model_no_suggestions_are_offered(student):
    ok(upload(student))
    assert not reading(student)["can_suggest"]
    assert "model" in student.post(f"{URL}/suggestions").json()["detail"]


def test_a_student_uploads_corrects_and_uploads_again_in_the_browser(student, page):
    def choose(text):
        file = {"name": "cv.pdf", "mimeType": "application/pdf", "buffer": text_as_pdf(text)}
        page.get_by_label("Drop your resume here").set_input_files(file)

    visit_as(page, student, "/resume/read")
    choose(TEXT)
    expect(page.get_by_alt_text("Page 1 of cv.pdf")).to_have_js_property("naturalWidth", 1200)
    page.get_by_role("button", name="Edit Software Intern").click()
    page.get_by_label("Job title").fill("Backend <b>Intern</b>")
    page.get_by_role("button", name="Save").click()
    page.get_by_role("button", name="Upload a new resume").click()
    choose(TEXT.replace("Git,", "Git, Zorblax,"))
    expect(page.get_by_text("Not recognised: Zorblax")).to_be_visible()
    expect(page.get_by_role("heading", name="Backend <b>Intern</b>")).to_be_visible()
    page.get_by_role("button", name="Undo: Corrected job title").click()
    expect(page.get_by_role("heading", name="Software Intern")).to_be_visible()
