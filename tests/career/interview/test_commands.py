import json

import pytest

from stepwell.career.questions._bank import BUNDLED
from tests.support.commands import stepwell

ASKED = {"question": "What is a cache?", "reference": "A cache stores recent results for reuse."}
LINES = [
    json.dumps(ASKED | {"answer": answer}, ensure_ascii=False)
    for answer in ("It saves results so that they’re reused.\u2028", "What is a cache?")
]


@pytest.mark.parametrize(("encoding", "newline"), [("utf-8", "\n"), ("utf-16", "\r\n")])
def test_mark_gives_each_line_a_score_however_the_file_was_saved(tmp_path, encoding, newline):
    file = tmp_path / "answers.jsonl"
    file.write_bytes(newline.join([*LINES, "", ""]).encode(encoding))
    done = stepwell("interview", "mark", file, "--json")
    assert done.status == 0
    assert [(row["passed"], row["score"] > 0.6) for row in done.rows] == [(True,) * 2, (False,) * 2]


def test_mark_refuses_a_bad_line_and_goes_on(tmp_path):
    file = tmp_path / "answers.jsonl"
    file.write_text("\n".join(["{oops", json.dumps(ASKED), LINES[0]]), encoding="utf-8")
    done = stepwell("interview", "mark", file, "--json")
    assert done.status == 2
    assert "not a JSON object" in done.rows[0]["refused"]
    assert '"answer" is missing' in done.rows[1]["refused"]
    assert done.rows[2]["passed"]


def test_check_names_the_question_and_the_fault_in_a_teachers_bank(tmp_path):
    sound = (BUNDLED / "docker.toml").read_text(encoding="utf-8")
    (tmp_path / "a.toml").write_text(sound, encoding="utf-8-sig", newline="\r\n")
    (tmp_path / "b.toml").write_text(sound.replace("\nreference", "\nrefrence", 1), "utf-8")
    done = stepwell("interview", "check", tmp_path, "--json")
    assert done.status == 1
    assert done.rows[0]["faults"] == []
    assert done.rows[1]["faults"][0].startswith("b.toml: question docker-")
    assert "reference" in done.rows[1]["faults"][0]
