"""The many ways in which students set out the same few facts. Everyone here is invented."""

import pytest

from stepwell.documents.read import read_document
from stepwell.documents.resume.parse import parse_resume
from tests.support.cases import as_word
from tests.support.resumes import roles

TOP = "Asha Rao\nasha@example.com\n\n"
END = "\n\nSKILLS\nPython, SQL"


def parse(text):
    return parse_resume(read_document(text.encode()))


def under(heading, text):
    return parse(f"{TOP}{heading}\n{text}{END}")


@pytest.mark.parametrize(
    "text",
    [
        "1. Bus Finder\n- Shows the nearest bus\n2. Crop Watch\n- Spots leaf disease",
        "a) Bus Finder\nA site that shows the nearest bus.\nb) Crop Watch\nIt spots leaf disease.",
        "➢ Bus Finder\n• Flask and SQLite backend\n➢ Crop Watch\n• Leaf photo classifier",
        "- Bus Finder\n  - Live arrival times\n  - Route map\n- Crop Watch\n  - Leaf photos",
        "• Bus Finder: shows the nearest college bus\n• Crop Watch: spots disease in leaf photos",
        "Bus Finder - a site that shows the nearest bus\nCrop Watch - an app that spots disease",
        "• Bus Finder\nshows the nearest college bus\n• Crop Watch\nspots leaf disease",
        "• Bus Finder\nHTML, CSS and Flask\n• Crop Watch\nPython and OpenCV",
        "Title : Bus Finder\nRole : Developer\nTeam size : 3\nTitle : Crop Watch\nRole : Tester",
        "Project 1:\nBus Finder\nTools: Flask\nProject 2:\nCrop Watch\nTools: OpenCV",
        "Project 1\nTitle: Bus Finder\nTools: Flask\nProject 2\nTitle: Crop Watch\nTools: OpenCV",
        "Mini Project: Bus Finder\nIt shows the nearest bus.\nMain Project: Crop Watch",
        "Major Project\nBus Finder\n- Shows the nearest bus\nMinor Project\nCrop Watch\n- Spots it",
        "Semester 4:\n• Bus Finder\nSemester 5:\n• Crop Watch",
        "Using Java\n1. Bus Finder\nUsing Python\n1. Crop Watch",
        "Done in college -\n• Bus Finder\nDone on my own -\n• Crop Watch",
        "I have done these projects:\n• Bus Finder\n• Crop Watch",
        "Bus Finder\nCrop Watch",
        "Bus Finder\nTechnologies Used:\nFlask\nKey Features:\n- Route map\n"
        "Crop Watch\nTechnologies Used:\nOpenCV\nKey Features:\n- Leaf photos",
        "S.No\tProject Title\tTechnology\n1\tBus Finder\tFlask\n2\tCrop Watch\tOpenCV",
        "Jan 2025\nBus Finder\n- Shows the nearest bus\nMar 2025\nCrop Watch\n- Spots disease",
    ],
)
def test_two_projects_are_two_however_they_are_set_out(text):
    assert [x.name for x in under("PROJECTS", text).projects] == ["Bus Finder", "Crop Watch"]


@pytest.mark.parametrize(
    "text",
    [
        "Intern - Data Science\nTamarind Works\nMay 2025 - Jul 2025",
        "Intern, Quality Control Department\nTamarind Works, Pune\nMay 2025 - Jul 2025",
        "Intern (Payments Team) | Tamarind Works | May 2025",
        "Trainee - Boiler Section\nTamarind Works\nMay 2025 - Jul 2025",
        "Intern | Fraud Detection | Tamarind Works    May 2025",
        "Tamarind Works\nIntern - Packaging and Dispatch\nMay 2025 - Jul 2025",
        "Research Intern, Speech Lab\nTamarind Works\nMay 2025",
        "Completed a 4 week internship at Tamarind Works on web design.",
        "• Undergone in-plant training at Tamarind Works for 15 days.",
        "Organization : Tamarind Works\nDomain : Embedded systems\nDuration : 15 days",
        "2nd May      Intern\n2025 -       Tamarind Works\n"
        "30th June    Wrote the billing reports.\n2025",
        "Intern       May\nTamarind Works      2025 -\nWrote the billing reports.    July 2025",
        "SOFTWARE INTERN – TAMARIND WORKS – 05/05/2025 – 25/07/2025 – KOCHI, INDIA",
        "[ 05/05/2025 – 25/07/2025 ] Software intern\nTamarind Works\nCity: Kochi | Country: India",
    ],
)
def test_one_internship_has_one_employer(text):
    assert [name.lower() for name, _ in roles(under("INTERNSHIP", text))] == ["tamarind works"]


@pytest.mark.parametrize(
    "text", ["Fresher", "No work experience yet.", "[Company Name] [Job Title]\n[Dates From]–[To]"]
)
def test_a_lack_of_jobs_is_no_job_and_its_words_are_kept(text):
    resume = under("EXPERIENCE", text)
    assert (resume.work, resume.sections[0].lines) == ([], text.splitlines())


@pytest.mark.parametrize(
    ("heading", "text"),
    [
        (
            "PROJECTS AND INTERNSHIPS",
            "• Bus Finder using Flask\n• Summer internship at Tamarind Works\n• Crop Watch",
        ),
        (
            "INTERNSHIP / PROJECT DETAILS",
            "Internship:\nTamarind Works, May 2025\n- Wrote reports\n"
            "Projects:\nBus Finder\n- Shows buses\nCrop Watch\n- Spots disease",
        ),
        (
            "TRAINING & PROJECTS",
            "Trainee, Tamarind Works    May 2025\n- Wrote reports\n"
            "Bus Finder\n- Shows buses\nCrop Watch\n- Spots disease",
        ),
        (
            "WORK AND PROJECTS",
            "Web Developer, Tamarind Works    2025\n- Wrote reports\n"
            "Expense Manager    2024\n- Splits bills\nCrop Watch    2024\n- Spots disease",
        ),
    ],
)
def test_a_shared_heading_holds_both_jobs_and_projects(heading, text):
    resume = under(heading, text)
    assert ([x.name for x in resume.work], len(resume.projects)) == (["Tamarind Works"], 2)


@pytest.mark.parametrize(
    "text",
    [
        "INTERNSHIP AT TAMARIND WORKS\n- Wrote reports\n\nMINI PROJECT ON CROP WATCH\n- Spots it",
        "Internship: Data Intern at Tamarind Works\nAcademic Project: Crop Watch",
        "INTERNSHIP (Tamarind Works)\n- Wrote reports\n\nPROJECT (Crop Watch)\n- Spots disease",
        'Summer Training - Tamarind Works\n\nFinal Year Project "Crop Watch"\n- Spots disease',
    ],
)
def test_an_entry_may_be_named_in_its_heading(text):
    resume = under("EDUCATION", f"B.Sc, Nizam College, 2024\n\n{text}")
    assert [x.name.lower() for x in resume.work] == ["tamarind works"]
    assert [x.name.lower().strip('"') for x in resume.projects] == ["crop watch"]


@pytest.mark.parametrize(
    ("study", "job", "project"),
    [
        ("EDUCATON", "WORK EXPERINCE", "PROJECT'S"),
        ("ACADEMIC CREDENTAILS", "INDUSTRIAL VISITS AND TRAININGS", "PROJECT WORKS DONE"),
        ("MY STUDIES SO FAR", "WHERE I INTERNED", "THINGS I HAVE MADE"),
        ("SCHOLASTIC PURSUITS", "CORPORATE STINTS", "HANDS-ON WORK"),
        ("Eduction Detail", "Intership", "Acedemic Projcts"),
    ],
)
def test_headings_may_be_misspelt_or_invented(study, job, project):
    resume = parse(
        f"{TOP}{study}\nB.Sc in Physics, Nizam College, 2021 - 2024\n\n{job}\n"
        f"Data Intern, Tamarind Works    May 2023 - Jul 2023\n- Wrote reports\n\n{project}\n"
        f"Bus Finder\n- A Flask site that shows the nearest bus{END}"
    )
    assert [x.institution for x in resume.education] == ["Nizam College"]
    assert roles(resume) == [("Tamarind Works", "Data Intern")]
    assert [x.name for x in resume.projects] == ["Bus Finder"]


@pytest.mark.parametrize(
    "text",
    [
        "B.Tech\nMarigold College, Tenkasi\n8.125\nXII\nRiverbend School, Ambur\n78",
        "B.Tech | Marigold College | Tenkasi | 8.125\nXII | Riverbend School | Ambur | 78",
        "B.Tech, Tenkasi\nMarigold College (8.125)\nXII, Ambur\nRiverbend School (78)",
        "B.Tech - Marigold College - 2027 - 8.125\nXII - Riverbend School - 2023 - 78",
        "Marigold College    Tenkasi\nB.Tech 8.125\nRiverbend School    Ambur\nXII 78.0",
        "UG : Marigold College\nB.Tech, CGPA 8.125\nPlus Two : Riverbend School, 78%",
        "Undergraduate | Marigold College\nB.Tech 8.125/10\nHigh School | Riverbend School\n78%",
        "College\nMarigold College\nB.Tech, 8.125\n\nSchool\nRiverbend School\nXII, 78",
        "Degree = B.Tech\nCollege Name = Marigold College\nUniversity = Westmere University\n"
        "CGPA = 8.125\nDegree = XII\nSchool Name = Riverbend School\nMarks = 78",
        "B.Tech, 8.125 CGPA\nMarigold College\n(Affiliated to Westmere University)\n"
        "XII, 78%\nRiverbend School\nState Board",
        "Westmere University\nMarigold College\nB.Tech, CGPA 8.125\nRiverbend School\nXII, 78%",
        "B.Tech from Marigold College under Westmere University with 8.125 CGPA.\n"
        "Passed XII from Riverbend School with 78% marks.",
        "B.Tech\nMarigold College\nCourses\nAlgorithms\nGrade\n8.125\n"
        "XII\nRiverbend School\nPercentage\n78",
        "Course    Institute      Year    Marks\nB.Tech    Marigold       2027    8.125\n"
        "          College\nXII       Riverbend      2023    78\n          School",
        "| Course | Institute | Year | Marks |\n|--|--|--|--|\n"
        "| B.Tech | Marigold | 2027 | 8.125 |\n"
        "| | College | | |\n| XII | Riverbend School | 2023 | 78 |",
    ],
)
def test_a_degree_and_a_school_keep_their_own_names_and_marks(text):
    college, school = under("EDUCATION", text).education
    assert (college.institution, school.institution) == ("Marigold College", "Riverbend School")
    assert (college.study_type, college.area, school.area) == ("B.Tech", "", "")
    assert "8.125" in college.score
    assert "78" in school.score


@pytest.mark.parametrize(
    "degree",
    [
        "B Tech", "B. Tech.", "BTech", "B_Tech", "B.E", "BE", "B-E", "B.Engg", "B.Sc(Hons)", "M-Sc",
        "B.C.A.", "Bachelor's of Technology", "Batchelor of Engineering", "B.Pharm", "BBA", "B.Voc",
        "M.C.A", "B/Tech", "Bachelore of Science",
    ],
)  # fmt: skip
def test_a_degree_is_known_however_it_is_spelt(degree):
    [entry] = under("EDUCATION", f"{degree} in Physics\nMarigold College\n2023 - 2027").education
    assert (entry.institution, entry.area) == ("Marigold College", "Physics")
    assert entry.study_type[0] == degree[0]


@pytest.mark.parametrize(
    "label", ["Courses", "Relevant Coursework", "Field of study", "Achievements/Tasks", "Location"]
)
def test_a_templates_label_is_no_subject(label):
    [entry] = under("EDUCATION", f"B.Tech\nMarigold College\n2023 - 2027\n{label}").education
    assert entry.area == ""


@pytest.mark.parametrize(
    "top",
    [
        "RESUME FOR INTERNSHIP\nAsha Rao",
        "Student Profile\nAsha Rao",
        "Mechanical Resume\nAsha Rao",
        "Professional Bio Data\nAsha Rao",
        "Campus Placement 2027\nAsha Rao",
        "Asha Rao D/o Mohan Rao",
        "D/O\nMohan Rao\nName: Asha Rao",
        "Father: Mohan Rao\nAsha Rao",
        "Father's Name : Mohan Rao    Name : Asha Rao",
        "Name of the Father\tMohan Rao\nName of the Candidate\tAsha Rao",
        "1. Name : Ms. Asha Rao\n2. Guardian : Mohan Rao",
        "Mr. Mohan Rao (Father)\nAsha Rao",
        "Contact\nar7@example.com\nTop Skills\nGit\nCertifications\nCloud Basics\nAsha Rao\n"
        "Aspiring Analyst | B.Tech 2027\nTenkasi, Tamil Nadu, India\nEducation\nNizam College",
    ],
)
def test_the_name_is_the_students_own(top):
    assert parse(f"{top}{END}").basics.name == "Asha Rao"


def test_a_word_table_may_merge_a_cell_down_and_leave_one_empty():
    resume = parse_resume(
        read_document(
            as_word(
                "Asha Rao\n# Education\n| Course | Institution | Board | Year | Marks |\n"
                "| B.Sc<br>Physics | Marigold Arts<br>College | | 2027 | |\n"
                "| XII | Riverbend School | CBSE | 2023 | 78% |"
            )
        )
    )
    assert [(x.institution, x.area, x.end_date, x.score) for x in resume.education] == [
        ("Marigold Arts College", "Physics", "2027", ""),
        ("Riverbend School", "", "2023", "78%"),
    ]


def parse_word(source):
    return parse_resume(read_document(as_word(source)))


@pytest.mark.parametrize(
    "text",
    [
        "| 1 | Bus Finder | Flask |\n| 2 | Crop Watch | OpenCV |",
        "| Bus Finder | A site that shows the nearest bus. |\n"
        "| Crop Watch | It spots leaf disease in photos. |",
        "- **Bus Finder**\n- Shows the nearest bus\n- **Crop Watch**\n- Spots leaf disease",
        "**Academic**\n**Bus Finder**\n- Shows buses\n**Personal**\n**Crop Watch**\n- Spots it",
    ],
)
def test_projects_in_word_tables_and_under_bold_labels(text):
    resume = parse_word(f"Asha Rao\n# Projects\n{text}\n# Skills\nPython")
    assert [x.name for x in resume.projects] == ["Bus Finder", "Crop Watch"]


def test_a_marks_table_may_have_its_titles_down_the_side():
    resume = parse_word(
        "Asha Rao\n# Education\n| Qualification | B.Tech | HSC |\n"
        "| Institution | Marigold College | Riverbend School |\n| Year | 2027 | 2023 |"
    )
    assert [(x.study_type, x.institution, x.end_date) for x in resume.education] == [
        ("B.Tech", "Marigold College", "2027"),
        ("HSC", "Riverbend School", "2023"),
    ]


def test_an_employers_address_may_stand_between_it_and_the_title():
    resume = parse_word(
        "Asha Rao\n# Work experience\n**Tamarind Works**\nAddress: 4 Mill Road, Kochi\n"
        "**Software intern**\n[ 05/05/2025 – 25/07/2025 ]\n- Wrote reports"
    )
    assert roles(resume) == [("Tamarind Works", "Software intern")]


def test_lists_side_by_side_are_each_read_under_their_own_title():
    resume = parse_word(
        "Asha Rao\n| **Skills** | **Projects** |\n"
        "| - Python<br>- SQL | - Bus Finder<br>- Crop Watch |"
    )
    assert resume.skills[0].keywords == ["Python", "SQL"]
    assert [x.name for x in resume.projects] == ["Bus Finder", "Crop Watch"]


@pytest.mark.parametrize("heading", ["skills", "Skills", "Technical skills"])
def test_the_only_skills_heading_ends_a_project_however_plainly_it_is_typed(heading):
    school = "EDUCATION\nB.Tech, Neem College, 2028"
    project = "PROJECTS\nBus Finder | Python, SQLite\n- Shows the nearest bus"
    resume = parse(f"{TOP}{school}\n\n{project}\n\n{heading}\nGit, C++\n\nHOBBIES\nChess")
    assert [x.keywords for x in resume.projects] == [["Python", "SQLite"]]
    assert [word for group in resume.skills for word in group.keywords] == ["Git", "C++"]


def test_a_tool_named_twice_in_a_project_is_kept_once():
    text = "Bus Finder | Python, SQLite\n- Shows the nearest bus\nTools: Python, Git"
    assert under("PROJECTS", text).projects[0].keywords == ["Python", "SQLite", "Git"]
