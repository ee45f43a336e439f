from tests.support.commands import stepwell
from tests.support.reviews import FRESHER, SOUND


def test_each_file_gets_its_findings_or_its_refusal(tmp_path):
    files = [tmp_path / name for name in ("fresher.txt", "empty.txt", "sound.txt")]
    for file, text in zip(files, (FRESHER, "", SOUND), strict=True):
        file.write_text(text, encoding="utf-16")
    (posting := tmp_path / "posting.txt").write_text("Intern\nRequirements\n- Python\n")
    done = stepwell("resume", "review", *files, "--posting", posting, "--json")
    fresher, empty, sound = done.rows
    assert (done.status, sound) == (2, {"file": str(files[2]), "findings": []})
    assert "refused" in empty
    assert {"buried_skill", "declaration"} <= {each["kind"] for each in fresher["findings"]}
    assert all(each["quote"] in FRESHER and each["advice"] for each in fresher["findings"])

    shown = stepwell("resume", "review", files[0], files[2])
    assert shown.status == 0
    assert "Try: Tested the admin pages" in shown.stdout
    assert "nothing to mark" in " ".join(shown.stdout.split())


def test_a_posting_that_cannot_be_read_is_named(tmp_path):
    done = stepwell("resume", "review", "any.txt", "--posting", tmp_path / "gone.txt")
    assert done.status == 2
    assert "gone.txt" in done.stderr
