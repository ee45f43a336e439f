import pypdfium2

from stepwell.documents.read import read_document
from stepwell.student.transfer.importing import import_file
from tests.support.evolving import RESUME, address, choose, decide, evolve, reload, upload
from tests.support.reading import save
from tests.support.resumes import typeset
from tests.support.servers import PASSWORD, ok


def test_each_format_downloads_in_the_chosen_look(student):
    version = choose(student, evolve(student), template="classic", paper="letter")
    pdf, word, data = (
        student.get(f"{address(version)}/files/{k}") for k in ("pdf", "docx", "json")
    )
    assert pdf.headers["content-disposition"].endswith("Asha-Rao-resume.pdf")
    assert pypdfium2.PdfDocument(pdf.content)[0].get_size() == (612, 792)
    assert "Secretary of the quiz club" in read_document(word.content).text
    assert data.json() == RESUME
    [picture] = ok(student.get(f"{address(version)}/preview"))["pages"]
    assert picture.startswith("data:image/png;base64,iVBOR")


def test_a_failed_render_names_its_cause_and_leaves_the_versions_untouched(student):
    version = evolve(student)
    version = decide(student, version, version["lines"][1], text="Wrote \U0003134a pages")
    shelf = ok(student.get("/api/resume-versions"))
    for path in ("files/pdf", "preview", "parse-check"):
        refused = student.get(f"{address(version)}/{path}")
        assert refused.is_client_error and "U+3134A" in refused.json()["detail"]
    assert (reload(student, version), ok(student.get("/api/resume-versions"))) == (version, shelf)
    assert student.get(f"{address(version)}/files/docx").is_success


def test_the_parse_check_shows_what_was_read_back(student):
    check = ok(student.get(f"{address(evolve(student))}/parse-check"))
    assert (check["name"], check["roles"]) == ("Asha Rao", ["Web Intern at Neem Learning"])
    assert (check["skills"], check["problems"]) == (["Java", "Python", "Git"], [])


def test_the_parse_check_names_what_did_not_come_back(student):
    upload(student, RESUME | {"skills": [{"name": "Tools", "keywords": ["Git; Make"]}]})
    check = ok(student.get(f"{address(evolve(student))}/parse-check"))
    assert check["problems"] == ["The skill “Git; Make” was not read as written."]


def test_a_skill_that_was_added_by_hand_is_not_blamed_on_the_parser(student):
    save(student, "skills", after={"name": "Other skills", "keywords": ["Linux"]})
    problems = ok(student.get("/api/resume-reading/parse-check"))["problems"]
    assert problems == ["The skill “Linux” is not in this file's text."]


def test_the_uploads_own_problems_are_named(student):
    picture = (
        '#image(bytes(range(64)), format: (encoding: "luma8", width: 8, height: 8), width: 14cm)'
    )
    words = "Asha Rao\n\n= Education\nB.Tech, Kaveri Institute of Technology, 2024 to 2028\n\n"
    upload(student, typeset(words + "= Skills\nPython, Git, Docker, Linux, Java\n\n" + picture))
    problems = " ".join(ok(student.get("/api/resume-reading/parse-check"))["problems"])
    assert all(part in problems for part in ("image", "No e-mail address", "No phone number"))


def test_versions_and_their_edits_move_with_an_export(app, student):
    version = evolve(student)
    version = decide(student, version, version["lines"][1], text="Wrote 14 help pages")
    export = student.get("/api/export").content
    ok(student.request("DELETE", "/api/account", json={"password": PASSWORD}))
    elsewhere = app.student("asha-at-college")
    import_file(app.services, export, "asha-at-college")
    assert reload(elsewhere, version) == version
