"""Branch, backlogs and school marks, as campus drives state them."""

import pytest

from stepwell.skills.eligibility_check import check_eligibility
from stepwell.skills.posting import read_posting


def student(area="CSE (AI & ML)", note="Backlogs: Nil"):
    return {
        "education": [
            {"studyType": "B.Tech", "area": area, "score": "CGPA 7.4", "highlights": [note]},
            {"studyType": "Intermediate", "area": "MPC", "score": "680/1000"},
            {"studyType": "SSC", "institution": "Model Senior Secondary School", "score": "82%"},
        ]
    }


def verdicts(line, resume):
    checks = check_eligibility(read_posting(f"Eligibility\n- {line}").eligibility, resume)
    return {check.topic: check.status for check in checks if check.status != "not_stated"}


@pytest.mark.parametrize(
    ("line", "tenth", "twelfth", "college"),
    [
        ("60% in 10th and 12th", "met", "met", None),
        ("X: 80%, XII: 70%", "met", "unmet", None),
        ("85% in Class 10, 65% in Class 12 and 7 CGPA", "unmet", "met", "met"),
        ("70% throughout", "met", "unmet", "unknown"),
        ("70% or 7 CGPA in 10th, 12th and graduation", "met", "unmet", "met"),
        ("10th & 12th - 75% and above; CGPA 7.5", "met", "unmet", "unmet"),
        ("Minimum 65% (6.5 CGPA) aggregate", None, None, "met"),
        ("60% in 10+2", None, "met", None),
        ("At least 75% attendance in college", None, None, None),
    ],
)
def test_each_mark_is_held_against_its_own_stage(line, tenth, twelfth, college):
    found = verdicts(line, student())
    assert [found.get(topic) for topic in ("class_x", "class_xii", "cgpa")] == [
        tenth,
        twelfth,
        college,
    ]


@pytest.mark.parametrize(
    ("line", "note", "status"),
    [
        ("No active backlogs", "Backlogs: Nil", "met"),
        ("No active backlogs", "1 active backlog", "unmet"),
        ("No active backlogs", "2 backlogs, all cleared", "met"),
        ("No active backlogs", "Class representative", "unknown"),
        ("Up to 2 live backlogs allowed", "Current arrears: 2", "met"),
        ("Students with backlogs can apply", "3 backlogs", "met"),
        ("No history of arrears", "No standing arrears", "unknown"),
        ("No history of arrears", "History of arrears: 1", "unmet"),
        ("Students with backlogs are not eligible", "No backlogs", "met"),
        ("You keep the product backlog in order", "No backlogs", None),
    ],
)
def test_backlogs_are_counted(line, note, status):
    assert verdicts(line, student(note=note)).get("backlogs") == status


@pytest.mark.parametrize(
    ("line", "area", "status"),
    [
        ("B.Tech (Mech/Civil) only", "Computer Engineering", "unmet"),
        ("B.Tech (Mech/Civil) only", "Mechanical Engineering", "met"),
        ("B.Tech (Mech/Civil) only", "Automobile Engineering", "unknown"),
        ("Branches: CSE, IT and allied", "AI & DS", "met"),
        ("Branches: CSE, IT", "Electrical and Electronics Engineering", "unmet"),
        ("Only circuit branches may apply", "ECE", "met"),
        ("B.E., all branches", "Civil Engineering", "met"),
        ("B.E., all branches except Civil", "Civil Engineering", "unmet"),
        ("CSE students with backlogs are not eligible", "CSE", "met"),
    ],
)
def test_a_branch_is_ruled_out_only_by_a_closed_list(line, area, status):
    assert verdicts(line, student(area))["degree"] == status


@pytest.mark.parametrize(
    ("line", "skills", "status"),
    [
        ("CSE or IT branches only", [], "unmet"),
        ("Only CSE, IT and ECE", [], "unmet"),
        ("CSE / IT / AI & ML streams", [], "unmet"),
        ("Open for CSE/IT 2027 batch", [], "unknown"),
        ("Applicants must be from CSE or allied disciplines", [], "unknown"),
        ("All branches except Computer Science", [], "met"),
        ("CSE branches only, strong in machine learning", ["Machine learning"], "unmet"),
        ("Machine learning, data science", ["Machine learning", "Data science"], None),
        ("Experience with event streams and machine learning", ["Machine learning"], None),
    ],
)
def test_a_list_of_branches_is_a_condition_and_no_skill(line, skills, status):
    posting = read_posting(f"Data Intern\nRequirements\n- Git\n- {line}")
    assert [each.skill for each in posting.requirements] == ["Git", *skills]
    assert verdicts(line, student("Civil Engineering")).get("degree") == status


@pytest.mark.parametrize(
    ("score", "status"),
    [
        ("Till the 4th sem: 9.1 CGPA", "met"),
        ("CGPA: 7.69%", "met"),
        ("6,5 / 10", "unmet"),
        ("Marks: 518", "unknown"),
        (None, "unknown"),
    ],
)
def test_only_the_degrees_own_mark_meets_a_cgpa(score, status):
    education = [
        {"studyType": "B-TECH", "score": score, "endDate": "2027"},
        {"studyType": "Diploma", "score": "5.9 CGPA", "endDate": "2024"},
        {"institution": "Model School", "score": "9.8 CGPA", "endDate": "2021"},
    ]
    assert verdicts("7 CGPA", {"education": education}) == {"cgpa": status}


def test_two_schools_two_years_apart_are_class_x_and_xii():
    education = [
        {"institution": "Lakeside Higher Secondary School", "score": "71%", "endDate": "2023"},
        {"studyType": "High School", "score": "88%", "endDate": "2021"},
    ]
    found = verdicts("75% in 10th and 12th", {"education": education})
    assert found == {"class_x": "met", "class_xii": "unmet"}


@pytest.mark.parametrize(
    ("lines", "topic", "status"),
    [
        ("A history of arrears can apply but no standing arrears", "backlogs", "met"),
        ("Students with a history of arrears are not eligible", "backlogs", "unknown"),
        ("Branches: all except Civil\n- CGPA: 8+ for other branches, 7+ for IT", "degree", "met"),
        ("CGPA: 8+ for non-CS branches, 7+ for CSE/IT", "cgpa", "unknown"),
        ("CGPA: 7 for CSE, 6.5 for others", "cgpa", "met"),
        ("CGPA: 8.5 for CSE, 8 for others", "cgpa", "unmet"),
        ("Fluent in English (no need to speak French!)", "language", "met"),
    ],
)
def test_an_exception_within_a_rule_is_not_the_rule(lines, topic, status):
    resume = student(area="ECE") | {"languages": [{"language": "English"}]}
    assert verdicts(lines, resume)[topic] == status
