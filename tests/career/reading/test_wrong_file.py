import pytest

from tests.support.gaps import POSTING, RESUME, SAMPLE_POSTING, analyse
from tests.support.servers import ok

CHATTY_POSTING = (
    b"Data Intern\njobs@example.com\n\nYou will join our team. We use Rust, and you will too. "
    b"Send us your resume."
)


def upload(student, data):
    return student.post("/api/resume-reading", files={"resume": data})


@pytest.mark.parametrize("posting", [POSTING.encode(), CHATTY_POSTING, SAMPLE_POSTING.read_bytes()])
def test_a_posting_does_not_replace_the_resume(student, posting):
    ok(analyse(student))
    for reply in (upload(student, posting), analyse(student, resume=posting)):
        assert reply.status_code == 422
        assert "reads like a job posting" in reply.json()["detail"]
    assert ok(student.get("/api/targets"))["name"] == "Asha Rao"


@pytest.mark.parametrize(
    "resume",
    [
        b"Asha Rao\n\nQualifications\nB.Tech\n\nResponsibilities\n- Ran our club",
        RESUME + b"\nProjects\nQuiz\n- We built our app, we tested our app, and our class used it",
        RESUME + b"\nSummary\nYou need a tester? You found your tester. You and your team win.\n"
        b"\nEducation\nKaveri College, B.Tech, 2024 - 2028",
    ],
)
def test_a_resume_with_a_postings_words_is_taken(student, resume):
    ok(upload(student, resume))


def test_the_resume_is_not_taken_as_the_posting(student):
    assert "This file is your resume" in analyse(student, jd=RESUME).json()["detail"]
    assert not ok(student.get("/api/targets"))["has_resume"]
    ok(upload(student, RESUME))
    assert analyse(student, jd=RESUME, resume=None).status_code == 422


def test_a_stray_word_does_not_replace_the_resume(student):
    ok(analyse(student))
    assert "only a few words" in upload(student, b"hello").json()["detail"]
    assert ok(student.get("/api/targets"))["name"] == "Asha Rao"
