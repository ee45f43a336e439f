"""Only what a student has done or listed is evidence."""

from datetime import UTC, datetime

import pytest

from stepwell.skills.fit import assess_resume
from stepwell.skills.posting import read_posting
from stepwell.skills.resume_claims import read_claims


def under(section, line):
    if section == "summary":
        return {"basics": {"summary": line}}
    if section == "project":
        return {"projects": [{"highlights": [line]}]}
    return {"sections": [{"title": section, "lines": [line]}]}


@pytest.mark.parametrize(
    ("section", "line", "shown"),
    [
        ("summary", "To work where I can use my Python skills and learn Docker.", {"Python"}),
        ("summary", "Seeking a role in data science using Python and SQL.", {"Python", "SQL"}),
        ("summary", "Aspiring DevOps engineer with hands-on experience in Linux.", {"Linux"}),
        ("summary", "I know Java. Kubernetes is next on my list.", {"Java"}),
        ("summary", "I know Java and would love a chance to try Kubernetes.", {"Java"}),
        ("summary", "Good at SQL, and keen on learning Docker.", {"SQL"}),
        ("summary", "I write Python, but Docker I have never used.", {"Python"}),
        ("summary", "Not only Python but also Java.", {"Python", "Java"}),
        ("summary", "My sister teaches Java, and I picked up Python.", {"Python"}),
        ("project", "Built it in Django; plan to move it to Kubernetes.", {"Django"}),
        ("project", "It aims to help farmers through a Django site.", {"Django"}),
        ("project", "A portal for students seeking rooms, written in PHP.", {"PHP"}),
        ("project", "Cut downtime to zero using Docker.", {"Docker"}),
        ("project", "Wrote SQL for a Kafka job that was built by my mentor.", {"SQL"}),
        ("project", "Led four teammates and wrote the Django code.", {"Django"}),
        ("project", "With a friend, built a game in Unity.", {"Unity"}),
        ("project", "Lets the manager upload files, which are parsed in Python.", {"Python"}),
        ("project", "Made a Flutter Hostel App.", {"Flutter"}),
        ("project", "Kept the books of Ruby Traders in Excel 2019.", {"Excel"}),
        ("Achievements", "Rank 912 in TS EAMCET, JEE Main and AP POLYCET", set()),
        ("Achievements", "First prize at Spark, a national level symposium", set()),
        ("Achievements", "Five stars in Java and C on a practice site", {"Java", "C"}),
        ("Activities", "Member of Team Swift, which races go-karts", set()),
        ("Personal details", "Nationality: German", set()),
        ("Personal details", "Languages known: Tamil and English", {"Tamil", "English"}),
        ("Hobbies", "Photography and blogging", set()),
        ("Future plans", "Docker and Kubernetes", set()),
    ],
)
def test_a_skill_counts_by_where_and_how_it_stands(section, line, shown):
    assert set(read_claims(under(section, line)).by_skill) == shown


def test_courses_that_are_still_to_come_are_not_evidence():
    degree = {"courses": ["Compilers"], "highlights": ["Incoming Courses: Machine Learning"]}
    assert set(read_claims({"education": [degree]}).by_skill) == {"Compilers"}


def test_subjects_at_school_are_not_read_as_their_namesakes():
    assert read_claims({"education": [{"studyType": "Class XII", "area": "PCB"}]}).claims == []


@pytest.mark.parametrize(
    ("section", "line"),
    [
        ("summary", "I am currently learning Flutter."),
        ("Areas of interest", "Android, Flutter"),
        ("Activities", "Took Flutter to three colleges"),
    ],
)
def test_a_doubtful_skill_is_a_question_and_not_evidence(section, line):
    posting = read_posting("Requirements\n- Flutter")
    report = assess_resume(posting, under(section, line), datetime.now(UTC))
    [asked] = report.requirements
    assert (report.score, asked.evidence, asked.doubt.quote) == (0, None, line)


def test_nothing_is_asked_about_a_skill_that_the_resume_shows_elsewhere():
    resume = under("Activities", "Took Flutter to three colleges")
    claims = read_claims(resume | {"skills": [{"keywords": ["Flutter"]}]})
    assert (list(claims.by_skill), claims.doubtful) == (["Flutter"], {})
