import pytest

from stepwell.skills.eligibility_check import check_eligibility
from stepwell.skills.posting import read_posting

RESUME = {
    "basics": {"location": {"city": "Bangalore"}},
    "education": [
        {"studyType": "Class XII", "score": "96%", "endDate": "2023"},
        {"studyType": "B.Tech", "area": "CSE", "score": "CGPA 7.8/10", "endDate": "2027-05"},
    ],
    "languages": [{"language": "English"}],
}


def stated(line, resume=RESUME):
    conditions = read_posting(f"Requirements\n- {line}").eligibility
    checks = check_eligibility(conditions, resume)
    return {check.topic: check.status for check in checks if check.status != "not_stated"}


@pytest.mark.parametrize(
    ("line", "expected"),
    [
        ("Pursuing a Bachelor's or Master's in Computer Science", {"degree": "met"}),
        ("B.E./B.Tech in Information Technology or a related field", {"degree": "met"}),
        ("Enrolled in a PhD program", {"degree": "unmet"}),
        ("A degree in Mechanical Engineering", {"degree": "unknown"}),
        ("A bachelor's degree in Nursing", {"degree": "unknown"}),
        ("A degree in engineering", {"degree": "met"}),
        ("Graduating between December 2026 and June 2027", {"graduation_year": "met"}),
        ("Graduating between December 2027 and June 2028", {"graduation_year": "unknown"}),
        ("Graduating between May 2027 and June 2028", {"graduation_year": "met"}),
        ("You must be ok working on-site downtown Chicago some days", {"location": "unknown"}),
        ("2026 batch only", {"graduation_year": "unmet"}),
        ("Graduating in 2026 or later", {"graduation_year": "met"}),
        ("You graduate by 2028", {"graduation_year": "met"}),
        ("You graduate after 2027", {"graduation_year": "unmet"}),
        ("Minimum CGPA of 7.5", {"cgpa": "met"}),
        ("8+ CGPA", {"cgpa": "unmet"}),
        ("GPA of 3.5/4.0", {"cgpa": "unknown"}),
        ("At least 60% marks", {"cgpa": "unknown"}),
        ("Location: Bengaluru or Pune", {"location": "met"}),
        ("You must be based in Berlin", {"location": "unknown"}),
        ("This role is fully remote", {"location": "met"}),
        ("Location: Remote (US only)", {"location": "unknown"}),
        ("We cannot sponsor visas", {"work_permit": "unknown"}),
        ("Fluent in English; French is a plus", {"language": "met"}),
        ("Fluent in English and German", {"language": "unknown"}),
        ("No degree is needed", {}),
        ("A high degree of ownership, and MS Excel", {}),
    ],
)
def test_each_condition_is_held_against_the_resume(line, expected):
    assert stated(line) == expected


def test_what_the_resume_does_not_say_is_unknown():
    line = "A B.Tech student with a CGPA of 7, graduating in 2027"
    assert stated(line, {}) == dict.fromkeys(["degree", "graduation_year", "cgpa"], "unknown")


def test_what_the_posting_does_not_say_is_not_stated():
    checks = check_eligibility(read_posting("You know Python.").eligibility, RESUME)
    assert [check.status for check in checks] == ["not_stated"] * 5


def test_the_founders_degrees_are_not_a_condition():
    assert read_posting("About Acme\nWe are PhDs in physics, based in Pune.").eligibility == []


@pytest.mark.parametrize(
    ("title", "years"),
    [
        ("Intern, 2027 Graduates", [2027]),
        ("Intern (Class of 2028)", [2028]),
        ("Intern, 2026/2027 batch", []),
        ("Intern, Summer 2026", []),
    ],
)
def test_a_title_can_state_the_one_graduation_year(title, years):
    conditions = read_posting("You know Python.", title=title).eligibility
    assert [condition.latest_year for condition in conditions] == years


@pytest.mark.parametrize(
    ("text", "places"),
    [
        ("This role can be done remotely from anywhere in Canada.", ["Canada"]),
        ("You can work remotely across Europe, depending on the team.", ["Europe"]),
        ("This role is fully remote.\nYou must be based in Ireland.", ["Ireland"]),
        ("This role is fully remote.\nYou will meet a team that is based in Pune.", []),
        ("Mode: Remote (within India only)", ["India"]),
        ("Work from home, open to students residing in India only.", ["India"]),
        ("Mode of work: Remote", []),
        ("You can do this remote internship from home.", []),
    ],
)
def test_a_remote_role_keeps_the_country_that_it_requires(text, places):
    (where,) = read_posting(text).eligibility
    assert (where.remote, where.places) == (True, places)
    status = next(x.status for x in check_eligibility([where], RESUME) if x.topic == "location")
    assert status == ("unknown" if places else "met")
