from datetime import date

import pytest

from stepwell.skills.eligibility_check import check_eligibility
from stepwell.skills.posting import read_posting

TODAY = date(2027, 1, 10)
PROJECT = {"name": "Mess menu", "highlights": ["Built the frontend in React"]}
WEB_INTERN = {"name": "Kadam Labs", "position": "Frontend Intern", "endDate": "2026-07"}
SALES_INTERN = {
    "name": "Tilak Foods",
    "position": "Sales Intern",
    "endDate": "2026-07",
    "highlights": ["Built a React page and a Python script to track calls"],
}


def student(starts="2024-08", ends="2028-05", **sections):
    return {"education": [{"studyType": "B.Tech", "startDate": starts, "endDate": ends}]} | sections


def check(topic, line, resume):
    conditions = read_posting(f"Requirements\n- {line}").eligibility
    checks = check_eligibility(conditions, resume, today=TODAY)
    return next((each for each in checks if each.topic == topic), None)


@pytest.mark.parametrize(
    ("line", "status"),
    [
        ("Only pre-final year students may apply", "met"),
        ("Open to 2nd and 3rd year students", "met"),
        ("Students in their second year or above", "met"),
        ("You are in your penultimate year of study", "met"),
        ("You must be a current student", "met"),
        ("Currently in school", "met"),
        ("Final-year students only", "unknown"),
        ("Open to 2nd year students only", "unmet"),
        ("Only first and second year students may apply", "unmet"),
        ("We are looking for second-year students", "unknown"),
        ("Only second-year B.Tech or final-year M.Sc students", "unknown"),
        ("You must be a second-year student or a senior", "unknown"),
        ("Third-year students are not eligible", "unknown"),
        ("A third-year PhD student", "unknown"),
        ("You will be returning to university after the internship", "unknown"),
    ],
)
def test_a_third_year_of_four_is_held_against_the_years_asked_for(line, status):
    assert check("enrolment", line, student()).status == status


def test_a_graduate_is_not_a_student_unless_recent_ones_will_do():
    graduate = student("2022-08", "2026-05")
    assert check("enrolment", "You must be a current student", graduate).status == "unmet"
    either = "A current student or a recent graduate"
    assert check("enrolment", either, graduate).status == "met"
    assert check("enrolment", either, student("2019-08", "2023-05")).status == "unknown"


def test_a_year_that_has_only_just_ended_shuts_nobody_out():
    line = "Only pre-final year students may apply"
    assert check("enrolment", line, student("2023-12", "2027-12")).status == "unknown"
    found = check("enrolment", line, student("2023-08", "2027-05"))
    assert found.status == "unmet"
    assert found.explanation.endswith("you are in your final year.")


def test_the_year_of_study_is_unknown_without_a_graduation_date():
    found = check("enrolment", "Final-year students only", {})
    assert (found.status, found.explanation) == (
        "unknown",
        "No graduation date was found on your resume.",
    )


@pytest.mark.parametrize(
    ("topic", "line"),
    [
        ("enrolment", "Be ready to discuss your final year project"),
        ("enrolment", "Last year our students shipped ten features"),
        ("enrolment", "Currently enrolled in a B.Tech"),
        ("experience", "No prior internship is needed"),
        ("experience", "Previous internships or personal projects in Python"),
        ("experience", "Keen to gain work experience"),
        ("experience", "0-1 years of experience"),
    ],
)
def test_a_line_that_shuts_nobody_out_has_no_row(topic, line):
    assert check(topic, line, student()) is None


def test_a_project_does_not_meet_a_call_for_an_internship():
    line = "Previous internship experience"
    found = check("experience", line, student(projects=[PROJECT]))
    assert found.status == "unknown"
    assert "no internship or job" in found.explanation
    assert check("experience", line, student(work=[SALES_INTERN])).status == "met"


def test_an_internship_that_has_not_ended_is_left_to_check():
    ongoing = {"name": "Kadam Labs", "position": "Software Intern", "startDate": "2026-12"}
    found = check("experience", "Completed one internship", student(work=[ongoing]))
    assert found.status == "unknown"
    assert "no end date" in found.explanation


@pytest.mark.parametrize("kind", ["frontend development", "software development"])
def test_an_internship_of_one_kind_is_met_by_a_role_with_such_a_title(kind):
    line = f"A prior internship in {kind}"
    assert check("experience", line, student(work=[SALES_INTERN])).status == "unknown"
    found = check("experience", line, student(work=[SALES_INTERN, WEB_INTERN]))
    assert found.status == "met"
    assert "Kadam Labs" in found.explanation


def test_years_of_experience_are_left_to_the_student_to_check():
    found = check("experience", "2+ years of professional experience", student(work=[WEB_INTERN]))
    assert found.status == "unknown"
    assert found.explanation.startswith("It asks for 2 years of experience.")
