from tests.support.commands import stepwell
from tests.support.resumes import TEXT, text_as_pdf


def test_each_file_gets_a_line_and_a_refusal_stops_nothing(tmp_path):
    (tmp_path / "empty.pdf").touch()
    (tmp_path / "misnamed.txt").write_bytes(text_as_pdf())
    done = stepwell("resume", "read", tmp_path / "empty.pdf", tmp_path / "misnamed.txt", "--json")
    refused, read = done.rows
    assert done.status == 2
    assert "empty" in refused["refused"]
    assert read["resume"]["basics"]["name"] == "Meera K. Nair"


def test_without_json_the_fields_are_shown_as_written(tmp_path):
    (tmp_path / "cv.txt").write_text(TEXT.replace("Docker", "[red]Docker"), encoding="utf-8")
    done = stepwell("resume", "read", tmp_path / "cv.txt")
    assert done.status == 0
    assert "keywords: Git, [red]Docker" in done.stdout
