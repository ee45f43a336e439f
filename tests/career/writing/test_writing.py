from playwright.sync_api import expect

from stepwell.documents.read import read_document
from tests.support.browser import visit_as
from tests.support.evolving import upload
from tests.support.gaps import analyse, posting_for
from tests.support.reading import edit, reading
from tests.support.reviews import FRESHER, accept
from tests.support.servers import ok

URL = "/api/written-resume"
RESUME = {
    "basics": {"name": "Nila #set Das", "email": "nila@example.com"},
    "education": [{"institution": "Lake College", "studyType": "B.Tech", "endDate": "2030"}],
    "projects": [
        {"name": "Marks sorter", "highlights": ["Sorted 60 marks sheets in Python"]},
        {"name": "Secret game", "keywords": ["Java"], "hidden": True},
    ],
}


def write(student, resume=RESUME, **more):
    return student.put(URL, json={"resume": resume, **more})


def memories(student):
    return ok(student.get("/api/memory", params={"kind": "ResumeRead"}))["items"]


def test_the_finished_pdf_is_the_resume_that_the_rest_reads(student):
    ok(write(student))
    assert reading(student)["resume"] is None
    for _ in range(2):
        ok(student.post(f"{URL}/finish"))
    pdf = read_document(student.get("/api/resume-reading/original").content)
    assert (pdf.pages, "Nila #set Das" in pdf.text, "Secret" in pdf.text) == (1, True, False)
    report = ok(analyse(student, posting_for(["Python", "Java"]), resume=None))
    assert (report["skills_found"], report["skills_missing"]) == (["Python"], ["Java"])
    assert [item["sentence"][:14] for item in memories(student)] == ["Wrote a resume"]

    assert ok(student.get(URL))["is_in_use"]
    ok(write(student, RESUME | {"skills": [{"keywords": ["C"]}]}))
    assert not ok(student.get(URL))["is_in_use"]


def test_a_later_correction_or_fix_can_be_brought_into_the_draft(student):
    ok(write(student, RESUME | {"skills": [{"keywords": ["python"]}]}))
    ok(student.post(f"{URL}/finish"))
    assert not ok(student.get(URL))["is_behind"]
    edit(student, "basics", phone="90000 11111")
    accept(student, "Capitals")
    assert ok(student.get(URL))["is_behind"]
    ok(student.post(f"{URL}/from-resume"))
    writing = ok(student.get(URL))
    assert (writing["is_behind"], writing["is_in_use"]) == (False, False)
    assert writing["draft"]["resume"] == RESUME | {
        "basics": RESUME["basics"] | {"phone": "90000 11111"},
        "skills": [{"keywords": ["Python"]}],
    }


def test_what_is_lacking_or_wrong_is_named_and_nothing_is_lost(student):
    ok(write(student, RESUME | {"education": []}))
    assert "your college or school" in student.post(f"{URL}/finish").json()["detail"]
    wrong = write(student, {"education": [{"endDate": "soon"}]})
    assert "education[0].endDate" in wrong.json()["detail"]
    assert write(student, {"basics": {"summary": "x" * 300_000}}).status_code == 413
    assert ok(student.get(URL))["draft"]["resume"]["projects"] == RESUME["projects"]


def test_a_stale_save_overwrites_nothing(student):
    first = ok(student.get(URL))["version"]
    ok(write(student, version=first))
    stale = write(student, {"basics": {"name": "Other"}}, version=first)
    assert (stale.status_code, stale.json()["stored"]["resume"]) == (409, RESUME)


def test_the_preview_says_what_fitting_cut(student):
    projects = [
        {"name": f"P{n}", "highlights": [f"Did {n}.{m}" for m in range(14)]} for n in range(6)
    ]
    ok(write(student, RESUME | {"projects": projects}))
    preview = ok(student.get(f"{URL}/preview"))
    assert len(preview["pages"]) == 1
    assert "Cut “Did 5.13” from P5" in preview["fitting"]
    ok(student.post(f"{URL}/finish"))
    assert read_document(student.get("/api/resume-reading/original").content).pages == 1
    assert reading(student)["resume"]["projects"] == projects


def test_a_draft_can_start_from_a_fixed_upload_and_goes_when_that_is_forgotten(student):
    upload(student, FRESHER.encode())
    accept(student, "declaration")
    ok(student.post(f"{URL}/from-resume"))
    writing = student.get(URL)
    assert writing.json()["replaces"]
    assert "Brightleaf" in writing.text and "hereby" not in writing.text
    ok(student.delete(f"/api/memory/{memories(student)[0]['id']}"))
    assert ok(student.get(URL))["draft"]["resume"] == {}


def test_a_first_year_writes_one_on_a_phone(student, page):
    def fill(button, **fields):
        for label, text in fields.items():
            page.get_by_label(label.replace("_", " ")).first.fill(text)
        page.get_by_role("button", name=button, exact=True).click()

    page.set_viewport_size({"width": 360, "height": 740})
    visit_as(page, student, "/gaps")
    page.get_by_role("link", name="Write one here").click()
    page.get_by_label("Full name").fill("Nila Das")
    page.reload()
    fill("Next", mail="nila@")
    expect(page.get_by_role("alert")).to_contain_text("E-mail must be")
    fill("Next", mail="nila@example.com")
    fill("Next", College_or_school="Lake College", Degree="B.Tech", End="may 2030", CGPA="8.2")
    expect(page.get_by_role("heading", name="What have you made?")).to_be_visible()
    fill("Save", Name="Marks sorter")
    page.get_by_role("button", name="Build a bullet").click()
    fill("Suggest wordings", make_or_do="marks sorter", With_what="python", How_big="60 sheets")
    fill("Use this bullet")
    for name in ("Quiz", "Secret game"):
        fill("Add a project")
        fill("Save", Name=name)
    fill("Move Quiz up")
    expect(page.get_by_role("listitem", name="Quiz").get_by_title("Move up")).to_have_count(0)
    fill("Hide Secret game")
    expect(page.get_by_text("Hidden")).to_be_visible()
    expect(page.get_by_role("img", name="Page 1 of your resume")).to_be_visible()

    fill("Skills")
    page.get_by_label("Group").fill("Languages")
    fill("Finish")
    expect(page.get_by_text("under Skills is not saved")).to_be_visible()
    fill("Make it my resume")
    with page.expect_download() as download:
        page.get_by_role("link", name="Download PDF").click()
    text = read_document(download.value.path().read_bytes()).text
    assert download.value.suggested_filename == "Nila-Das-resume.pdf"
    assert (
        text.index("May 2030")
        < text.index("CGPA 8.2")
        < text.index("Quiz")
        < text.index("Built a marks sorter (60 sheets)")
    )
    assert "Secret" not in text

    edit(student, "basics", email="nila.das@example.com")
    page.reload()
    fill("Make it my resume, with my corrections")
    expect(page.get_by_text("This is your resume now")).to_be_visible()
    assert "nila.das@" in reading(student)["original"]["text"]
