import pytest

from stepwell.documents.read import read_document
from stepwell.documents.resume.dates import take_period
from stepwell.documents.resume.parse import parse_resume
from tests.support.resumes import ROLES, TEXT, roles, skills


def parse(text):
    return parse_resume(read_document(text.encode()))


def under(heading, text):
    return parse(f"Asha Rao\nasha@example.com\n\n{heading}\n{text}")


def test_a_plain_resume_gives_every_field():
    resume = parse(TEXT).to_json()
    assert resume["basics"] == {
        "name": "Meera K. Nair",
        "email": "meera.nair@example.com",
        "phone": "+91 98765 43210",
        "summary": "Final-year student who likes building dependable back ends.",
        "location": {"city": "Kochi", "region": "Kerala"},
    }
    assert [(w["name"], w["position"]) for w in resume["work"]] == ROLES
    assert resume["education"][0]["score"] == "CGPA: 8.7/10"
    assert resume["projects"][0]["keywords"] == ["Python", "Redis"]
    assert resume["sections"] == [
        {"title": "Positions of Responsibility", "lines": ["- Secretary of the robotics club"]}
    ]


@pytest.mark.parametrize(
    ("top", "name"),
    [
        ("CURRICULUM VITAE\nA. P. J. Kumar", "A. P. J. Kumar"),
        ("Resume\nName : Lakshmi S", "Lakshmi S"),
        ("Resume of Tenzin", "Tenzin"),
        ("Software Engineer\nJosé de la Cruz", "José de la Cruz"),
        ("Jane O'Neil-Smith, PhD", "Jane O'Neil-Smith"),
        ("Ravi Teja | ravi@example.com | 9876543210", "Ravi Teja"),
        ("Indian Institute of Technology Bombay\nRavi Teja", "Ravi Teja"),
        ("अनन्या शर्मा", "अनन्या शर्मा"),
        ("Иван Петров", "Иван Петров"),
        ("someone@example.com", ""),
    ],
)
def test_the_name_is_found_and_never_made_up(top, name):
    assert parse(f"{top}\n\nSkills\nPython").basics.name == name


@pytest.mark.parametrize(
    "header",
    [
        "Data Analyst at Zephyr (Jun 2024 - Aug 2024)",
        "Data Analyst @ Zephyr, Jun 2024 - Aug 2024",
        "Zephyr, Pune - Data Analyst\nJune '24 to Aug '24",
        "Zephyr (Remote)\nData Analyst\n06/2024 – 08/2024",
        "Jun - Aug 2024    Data Analyst, Zephyr, Austin, TX",
        "Zephyr · Full-time\nData Analyst\nJun 2024 - Aug 2024 · 3 mos",
        "Company: Zephyr\nRole: Data Analyst\nDuration: June 2024 to August 2024",
        "• Data Analyst, Zephyr    Jun 2024 - Aug 2024",
        "Zephyr: Data Analyst, 2024-06 - 2024-08",
        "Data Analyst (Zephyr)    Jun 2024 - Aug 2024",
        "Data Analyst / Zephyr / Jun 2024 - Aug 2024",
        "Data Analyst    Zephyr    Pune, India    Jun 2024 - Aug 2024",
        "Data Analyst\nJun 2024 - Aug 2024\nZephyr, Springfield, IL",
    ],
)
@pytest.mark.parametrize("body", ["\n- Cleaned sales data", "\nCleaned the sales data daily.", ""])
def test_a_role_is_read_however_its_header_is_written(header, body):
    second = header.replace("Zephyr", "Quill").replace("Data Analyst", "Web Developer")
    resume = under("Work Experience", f"{header}{body}\n{second}{body}")
    assert roles(resume) == [("Zephyr", "Data Analyst"), ("Quill", "Web Developer")]
    assert {(role.start_date, role.end_date) for role in resume.work} == {("2024-06", "2024-08")}


@pytest.mark.parametrize(
    ("text", "employer", "title"),
    [
        ("Director, Product Marketing, Hooli    2016", "Hooli", "Director, Product Marketing"),
        ("Hooli    2016\nManager - Payments", "Hooli", "Manager - Payments"),
        ("Hooli Corp\nPlatform Team\nEngineer    2016", "Hooli Corp", "Engineer"),
        ("Hooli    Daejeon\nEngineer    2016", "Hooli", "Engineer"),
        (
            "College of Art, Tarn\nWriting Center Peer    2016",
            "College of Art, Tarn",
            "Writing Center Peer",
        ),
        ("Engineer\nHead Start Inc\n2016", "Head Start Inc", "Engineer"),
        ("March 20XX – Current\nOffice Manager, Nod", "Nod", "Office Manager"),
        (
            "Quill\nIntern    2015\n- Tested\nHooli\nThreat Hunting    2016",
            "Hooli",
            "Threat Hunting",
        ),
    ],
)
def test_teams_places_and_unusual_titles_are_not_taken_for_the_employer(text, employer, title):
    assert roles(under("Experience", f"{text}\n- Did the work"))[-1] == (employer, title)


def test_a_marks_table_needs_no_heading_and_a_roll_number_is_no_phone():
    resume = parse("Rahul\n190050001\nExam\tInstitute\tYear\tCPI\nB.Tech\tIIT Bombay\t2023\t9.1")
    assert (resume.basics.phone, resume.education[0].institution) == ("", "IIT Bombay")


def test_an_employer_set_like_the_headings_is_no_heading():
    resume = parse(
        "Asha\n**Summary**\nKeen.\n**Experience**\n**Zephyr**\nIntern, 2024\n- Tested\n"
        "**Education**\nB.Sc, Nizam College\n**Skills**\nPython"
    )
    assert roles(resume) == [("Zephyr", "Intern")]


def test_subheadings_and_dates_within_a_role_do_not_end_it():
    resume = under(
        "Experience",
        "Worked as an Intern at Zephyr from May 2023 to July 2023.\nKey achievements:\n"
        "- Ran the 2019 - 2020 migration\nSenior Analyst Quill Corp 2022\no Wrote reports",
    )
    assert roles(resume) == [("Zephyr", "Intern"), ("Quill Corp", "Senior Analyst")]
    assert [role.highlights for role in resume.work] == [
        ["Ran the 2019 - 2020 migration"],
        ["Wrote reports"],
    ]


def test_a_faculty_under_its_university_is_not_another_school():
    (school,) = under(
        "Education", "University of Tarn, Albany, NY\nRoss School of Business\nBBA, 2020"
    ).education
    assert (school.institution, school.study_type) == ("University of Tarn", "BBA")


def test_headings_may_all_end_in_a_colon():
    resume = under("PROJECTS:", "Chat App\n- Sends messages\nACHIEVEMENTS:\n- Won a quiz")
    assert [section.title for section in resume.sections] == ["ACHIEVEMENTS"]


def test_roles_with_no_dates_are_still_roles():
    resume = under("Experience", "Barista, Bean Co\n- Made coffee\nTutor, Kumon\n- Taught maths")
    assert roles(resume) == [("Bean Co", "Barista"), ("Kumon", "Tutor")]


@pytest.mark.parametrize("banner", ["Zephyr", "Zephyr, Pune    2020 - 2024"])
def test_one_employer_covers_the_roles_under_it(banner):
    resume = under(
        "Experience",
        f"{banner}\nSenior Engineer, Payments    2022 - 2024\n- Led it\n"
        "Engineer    2020 - 2022\n- Built it\nQuill\nIntern    2019\n- Tested it",
    )
    assert roles(resume) == [
        ("Zephyr", "Senior Engineer, Payments"),
        ("Zephyr", "Engineer"),
        ("Quill", "Intern"),
    ]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (
            "B.Tech (CSE), NIT Trichy, 2021-25, CGPA 8.9\nClass XII, DAV Public School, 2021, 94%",
            [("NIT Trichy", "B.Tech", "CGPA 8.9"), ("DAV Public School", "Class XII", "94%")],
        ),
        (
            "• MCA from Osmania University with 78%\n• B.Sc from Nizam College with 8.1 CGPA",
            [("Osmania University", "MCA", "78%"), ("Nizam College", "B.Sc", "8.1 CGPA")],
        ),
        (
            "Stanford\nMaster of Science in Statistics, 2024\n\nPurdue\nBS, Physics, 2022",
            [("Stanford", "Master of Science", ""), ("Purdue", "BS", "")],
        ),
        (
            "Tufts University    Medford, MA\nB.A. History    2020\nB.S. Biology\nMinor in Art",
            [("Tufts University", "B.A.", "")],
        ),
        (
            "| Degree | Institute | CPI | Year |\n|--|--|--|--|\n"
            "| M.Tech | IIT Delhi | 9.1 | 2025 |",
            [("IIT Delhi", "M.Tech", "9.1")],
        ),
        (
            "Rao Junior College, Hyderabad\nIntermediate (MPC)    2020 - 2022\nPercentage: 96%\n"
            "Little Flower High School\nSSC    2020\nGPA: 9.8",
            [
                ("Rao Junior College", "Intermediate", "Percentage: 96%"),
                ("Little Flower High School", "SSC", "GPA: 9.8"),
            ],
        ),
    ],
)
def test_schools_degrees_and_marks(text, expected):
    found = under("Education", text).education
    assert [(entry.institution, entry.study_type, entry.score) for entry in found] == expected


@pytest.mark.parametrize(
    "text",
    [
        "Python, C++, CI/CD and Node.js.",
        "Python • C++ • CI/CD • Node.js",
        "- Python\n- C++\n- CI/CD\n- Node.js",
        "Languages\nPython, C++\nTools\nCI/CD; Node.js",
        "Languages : Python, C++\nTools - CI/CD, Node.js",
        "Languages\tPython, C++\nTools\tCI/CD, Node.js",
    ],
)
def test_skills_are_split_however_they_are_listed(text):
    assert skills(under("TECHNICAL SKILLS", text)) == ["Python", "C++", "CI/CD", "Node.js"]


def test_headings_may_share_a_line_with_their_section():
    resume = parse("Asha Rao\nEDUCATION: B.Sc, Nizam College, 2024\nSKILLS: Python, SQL")
    assert (resume.education[0].institution, skills(resume)) == ("Nizam College", ["Python", "SQL"])


def test_projects_keep_their_tools_and_addresses():
    first, second = under(
        "Projects",
        "Chat App (React, Firebase)\n- Sends messages\n- github.com/asha/chat\n"
        "Weather Bot\nTech stack: Python, Flask\nBuilt a bot that warns farmers of rain.",
    ).projects
    assert (first.name, first.keywords) == ("Chat App", ["React", "Firebase"])
    assert first.url == "https://github.com/asha/chat"
    assert (second.name, second.keywords) == ("Weather Bot", ["Python", "Flask"])
    assert second.description == "Built a bot that warns farmers of rain."


def test_personal_details_with_no_field_are_kept_as_text():
    resume = under("Personal Details", "Date of Birth : 12/03/2004\nMobile : 98765 43210")
    assert resume.basics.phone == "98765 43210"
    assert resume.sections[0].lines == ["Date of Birth : 12/03/2004"]


@pytest.mark.parametrize(
    ("text", "start", "end"),
    [
        ("Sept. 2021 – till date", "2021-09", ""),
        ("2019-23", "2019", "2023"),
        ("2019-08", "", "2019-08"),
        ("Nov - Feb 2024", "2023-11", "2024-02"),
        ("15th May 2023 to 30th June 2023", "2023-05", "2023-06"),
        ("03/04/2024", "", "2024"),
        ("Summer 2025", "", "2025"),
    ],
)
def test_dates(text, start, end):
    period, rest = take_period(text)
    assert (period.start, period.end, rest) == (start, end, "")
