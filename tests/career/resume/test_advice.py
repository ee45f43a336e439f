import pytest

from stepwell.career.resume.advice import advise


@pytest.mark.parametrize(
    ("bullet", "kinds"),
    [
        ("Cut the nightly report from 50 minutes to 6", []),
        ("Taught 30 students", []),
        ("Mentored four juniors in I/O scheduling", []),
        ("Sped up Redis 40%", []),
        ("Responsible for 12 servers", ["weak_verb"]),
        ("I helped with the website", ["weak_verb", "no_outcome", "first_person"]),
        ("Moved the site to Python 3.12 and HTML5 on EC2 in 2024", ["no_outcome"]),
        ("Printed 3D models", ["no_outcome"]),
        ("Built 3 " + "very " * 30 + "long things", ["too_long"]),
    ],
)
def test_each_fault_of_a_bullet_is_found(bullet, kinds):
    assert [advice.kind for advice in advise(bullet)] == kinds


@pytest.mark.parametrize(
    ("bullet", "question"),
    [
        ("Optimised the search query", "How long did it take before"),
        ("Trained a classifier for leaf disease", "How accurate"),
        ("Organised the college hackathon", "How many people took part"),
    ],
)
def test_the_question_fits_the_missing_figure(bullet, question):
    assert question in advise(bullet)[0].text
