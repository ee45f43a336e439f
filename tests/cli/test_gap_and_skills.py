from tests.support.commands import stepwell
from tests.support.gaps import SAMPLE_POSTING, SAMPLE_RESUME


def test_gap_prints_one_report_and_opens_no_database(tmp_path):
    [report] = stepwell("gap", SAMPLE_RESUME, SAMPLE_POSTING, "--json").rows
    assert report["name"] == "Meera Iyer"
    assert report["skills_missing"] == ["SQL", "Docker", "AWS"]
    assert not (tmp_path / "home").exists()


def test_gap_for_people_shows_quotes_and_eligibility():
    shown = stepwell("gap", SAMPLE_RESUME, SAMPLE_POSTING, env={"COLUMNS": 200}).stdout
    assert "You have packaged an application with Docker." in shown
    assert "CGPA: met" in shown


def test_gap_says_which_file_it_refused():
    done = stepwell("gap", SAMPLE_RESUME, "nowhere.txt", "--json")
    assert (done.status, done.rows[0]["file"]) == (2, "nowhere.txt")


def test_skills_gives_offsets_into_the_file_and_goes_on_after_a_refusal(tmp_path):
    text = "Café  🚀\r\n\r\n*  Knows C++"
    (tmp_path / "empty.txt").touch()
    (tmp_path / "notes.txt").write_bytes(text.encode())
    done = stepwell("skills", "empty.txt", "notes.txt", "--json")
    refused, read = done.rows
    assert (done.status, "refused" in refused) == (2, True)
    assert read["mentions"] == [{"skill": "C++", "start": text.index("C++"), "end": len(text)}]
