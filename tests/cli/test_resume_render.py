import json
from pathlib import Path

from stepwell.documents.read import read_document
from tests.support.commands import stepwell
from tests.support.evolving import RESUME
from tests.support.gaps import SAMPLE_RESUME


def test_a_json_resume_is_rendered_however_it_was_saved():
    Path("cv.json").write_text(json.dumps(RESUME, indent=2), encoding="utf-16", newline="\r\n")
    assert stepwell("resume", "render", "cv.json", "-o", "out.pdf").status == 0
    assert read_document(Path("out.pdf").read_bytes()).lines[0].text == "Asha Rao"


def test_what_read_prints_can_be_rendered():
    Path("cv.json").write_text(stepwell("resume", "read", SAMPLE_RESUME, "--json").stdout)
    done = stepwell("resume", "render", "cv.json", "-o", "cv.docx", "--paper", "letter", "--json")
    assert done.rows == [{"file": "cv.json", "output": "cv.docx"}]
    assert "Neem Learning" in read_document(Path("cv.docx").read_bytes()).text


def test_an_invalid_file_is_refused_by_field_and_the_old_pdf_stays():
    Path("cv.json").write_text(json.dumps({"work": [{}, {"startDate": "last May"}]}))
    Path("cv.pdf").write_text("earlier")
    done = stepwell("resume", "render", "cv.json")
    assert (done.status, "work[1].startDate" in done.stderr) == (2, True)
    assert Path("cv.pdf").read_text() == "earlier"
