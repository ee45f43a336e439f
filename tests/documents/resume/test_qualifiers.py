"""Words that limit a claim must outlive the reading, and other papers must not pass as resumes."""

import json

import pytest

from stepwell.documents.read import read_document
from stepwell.documents.resume.parse import parse_resume
from stepwell.errors import BadInput

DEGREE = "EDUCATION\nB.Tech in Civil Engineering, Marigold College, 2023 - 2027\n"


def parse(text):
    return parse_resume(read_document(f"Asha Rao\nasha@example.com\n\n{text}".encode()))


@pytest.mark.parametrize(
    "label", ["Incoming Courses", "Planned coursework", "Courses (ongoing)", "Upcoming subjects"]
)
@pytest.mark.parametrize("listing", [": Surveying, Hydrology", "\n- Surveying\n- Hydrology"])
def test_courses_not_yet_taken_keep_their_label(label, listing):
    [entry] = parse(f"{DEGREE}Coursework: Statics\n{label}{listing}").education
    assert (entry.courses, entry.highlights) == (["Statics"], [f"{label}: Surveying, Hydrology"])


def test_a_second_label_on_a_line_keeps_its_own_items():
    resume = parse(f"{DEGREE}Courses: Statics; Next term: Surveying, Hydrology\nSKILLS\n"
                   "Languages: C, Java | Still learning: Go, Rust")  # fmt: skip
    assert resume.education[0].courses == ["Statics"]
    assert resume.education[0].highlights == ["Next term: Surveying, Hydrology"]
    assert [(x.name, x.keywords) for x in resume.skills] == [
        ("Languages", ["C", "Java"]),
        ("Still learning", ["Go", "Rust"]),
    ]


@pytest.mark.parametrize(
    ("header", "words"),
    [
        ("Intern, Zephyr    Jun 2025 (2 weeks)", "Jun 2025 (2 weeks)"),
        ("Intern, Zephyr    Jun - Jul 2025 (10 days)", "Jun - Jul 2025 (10 days)"),
        ("Intern (2 weeks), Zephyr    Jun 2025", "Jun 2025 (2 weeks)"),
        ("Intern, Zephyr\nJun 2025 | two weeks", "Jun 2025 (two weeks)"),
        ("Intern, Zephyr\nDuration: 15 days", "15 days"),
        ("Intern, Zephyr    Jun 2027 (expected)", "Jun 2027 (expected)"),
        ("Intern, Zephyr    Starting Jun 2027", "Starting Jun 2027"),
        ("Intern, Zephyr    Jun 2027 (upcoming)", "Jun 2027 (upcoming)"),
    ],
)
def test_what_limits_a_date_stays_with_it(header, words):
    [role] = parse(f"EXPERIENCE\n{header}\n- Wrote reports").work
    assert (role.position, role.name, role.date_text) == ("Intern", "Zephyr", words)


@pytest.mark.parametrize(
    ("text", "field", "word"),
    [
        ("UPCOMING INTERNSHIP\nIntern, Zephyr, 2027", "work", "upcoming"),
        ("VIRTUAL INTERNSHIPS\nIntern, Zephyr, 2025", "work", "virtual"),
        ("EXPERIENCE\nIntern, Zephyr, 2025 (unpaid, part-time)", "work", "unpaid"),
        ("ONGOING PROJECTS\nBus Finder\n- Shows buses", "projects", "ongoing"),
        ("PROJECTS\nBus Finder (in progress)\n- Shows buses", "projects", "in progress"),
        ("PROJECTS\nTeam Projects\n- Bus Finder", "projects", "team"),
        ("PROJECTS\nBus Finder\nTools to be used: Go, Redis", "projects", "to be used"),
        ("CERTIFICATIONS (IN PROGRESS)\n- Cloud Basics", "certificates", "in progress"),
        ("CERTIFICATIONS\n- Cloud Basics, Expected May 2027", "certificates", "expected"),
        ("CERTIFICATIONS\n- Cloud Basics (4 hours)", "certificates", "4 hours"),
        ("SKILLS\nC\nUPCOMING SKILLS\nGo, Rust", "skills", "upcoming"),
        (f"{DEGREE}CGPA: 8.1 (till 4th semester)", "education", "till 4th semester"),
        (f"{DEGREE}CGPA: 8.1, 2 active backlogs", "education", "2 active backlogs"),
        (f"{DEGREE}Backlogs: 1", "education", "backlogs: 1"),
        ("EDUCATION\nB.Tech (discontinued), Marigold College, 2022", "education", "discontinued"),
    ],
)
def test_a_qualifier_stays_with_its_entry(text, field, word):
    assert word in json.dumps(parse(text).to_json()[field]).lower()


@pytest.mark.parametrize(
    ("text", "paper"),
    [
        (
            "WESTMERE UNIVERSITY\nGRADE CARD\nName: Asha Rao\nCourse Code    Course    Grade\n"
            "PH101    Optics    A\nSGPA 8.1",
            "a marks sheet",
        ),
        (
            "STATE BOARD\nAsha Rao\nRoll No 4417\nEnglish    81    A2\nPhysics    74    B1\n"
            "Chemistry    90    A1\nResult: PASS",
            "a marks sheet",
        ),
        ("ADMIT CARD\nAsha Rao\nExam Centre: Hall 4\nReporting time 9 am", "an admit card"),
        ("This is to certify that Asha Rao has successfully completed a course.", "a certificate"),
        ("Dear Asha,\nWe are pleased to offer you a post.\nDate of joining: 1 June", "an offer"),
    ],
)
def test_another_paper_is_refused_by_its_name(text, paper):
    with pytest.raises(BadInput, match=f"{paper}.* not a resume"):
        parse_resume(read_document(text.encode()))


def test_a_resume_that_lists_its_semesters_is_not_refused():
    resume = parse(
        f"Roll No: 4417\n{DEGREE}SGPA by semester\nSem 1    8    20\nSem 2    9    22\n"
        "Sem 3    8    21\nCredits earned: 63"
    )
    assert resume.education[0].institution == "Marigold College"
