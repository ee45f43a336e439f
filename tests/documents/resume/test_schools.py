"""One student's schooling, set out in many ways. She and her schools are invented."""

import re

import pytest

from stepwell.documents.read import read_document
from stepwell.documents.resume._degrees import level_of
from stepwell.documents.resume.parse import parse_resume
from tests.support.cases import as_word
from tests.support.resumes import typeset

COLLEGE = "Tungha College of Engineering"
JUNIOR = "Sarayu Junior College"
SCHOOL = "Lotus Valley School"
DEGREE = f"B.Tech in Civil Engineering, {COLLEGE}, 2022 - 2026, CGPA 8.1"
ALL = [
    ("bachelor", COLLEGE, "2026", "8.1"),
    ("twelfth", JUNIOR, "2022", "91"),
    ("tenth", SCHOOL, "2020", "88"),
]


def as_pdf(source):
    """Typesets the markup that `as_word` takes."""
    out = []
    for row in source.splitlines():
        row = re.sub(r"[@/+\[\]~_]", r"\\\g<0>", row).replace("**", "*").replace("<br>", r" \ ")
        cells = row.strip("|").split("|") if row.startswith("|") else []
        if cells:
            listed = ", ".join(f"[{cell.strip()}]" for cell in cells)
            out.append(f"#table(columns: (1fr,) * {len(cells)}, {listed})")
        else:
            out.append(re.sub("^# ", "= ", row) + "\n")
    return typeset("#set text(9pt)\n#show table: set block(spacing: 0pt)\n" + "\n".join(out))


def as_text(source):
    rows = [x[2:].upper() if x.startswith("# ") else x.strip("| ") for x in source.splitlines()]
    return "\n".join(rows).replace("**", "").replace("<br>", ", ").encode()


@pytest.fixture(params=[as_text, as_word, as_pdf])
def read(request):
    def resume(education, after=""):
        source = f"**Asha Rao**\nasha@example.com\n# Education\n{education}\n# Skills\nPython, SQL"
        return parse_resume(read_document(request.param(f"{source}\n{after}")))

    return resume


def facts(resume):
    return [
        (level_of(x.study_type), x.institution, x.end_date[:4], mark[0] if mark else "")
        for x in resume.education
        for mark in [re.search(r"\d[\d.]*", x.score)]
    ]


@pytest.mark.parametrize(
    "education",
    [
        f"{DEGREE}\nCBSE Senior Secondary (12th), 2022\n{JUNIOR}\n91%\n"
        f"CBSE High School (10th), 2020\n{SCHOOL}\n88%",
        f"{DEGREE}\nHSC, {JUNIOR}, 2022, 91% SSC, {SCHOOL}, 2020, 88%",
        f"**Graduation Details**\n{COLLEGE}\nB.E. in Civil (2022-2026)\n8.1 CGPA\n"
        f"**Intermediate Details**\n{JUNIOR}\n2022, 91%\n**SSC Details**\n{SCHOOL}\n2020, 88%",
        f"{COLLEGE}, Pune B.Tech - Civil Engineering\n(2022-2026) - 8.1 CGPA\n"
        f"{JUNIOR}, Karvel Higher Secondary Certificate (HSC)\n(2020-2022) - 91 %\n"
        f"{SCHOOL}, Karvel Secondary School Certificate (SSC)\n(2020) - 88 %",
        "| Board | Tenure | Educational institution | CGPA/Percentage |\n"
        f"| B.Tech | 2022 - 2026 | {COLLEGE} | 8.1 |\n| Class XII | May 2022 | {JUNIOR} | 91% |\n"
        f"| Class X | May 2020 | {SCHOOL} | 88% |",
        "| Course | Studied at | Year | Marks |\n"
        f"| UG (B.E.) | {COLLEGE} | 2026 | 8.1 |\n| HSC | {JUNIOR} | 2022 | 91% |\n"
        f"| SSLC | {SCHOOL} | 2020 | 88% |",
        "| Course (Year) | Institution | Board | Marks |\n"
        f"| B.Tech (2026) | {COLLEGE} | JNTU | 8.1 |\n| XII (2022) | {JUNIOR} | CBSE | 91% |\n"
        f"| X (2020) | {SCHOOL} | CBSE | 88% |",
        f"| B.Tech | {COLLEGE} | 2026 | 8.1 |\n| 12th | {JUNIOR} | 2022 | 91% |\n"
        f"| 10th | {SCHOOL} | 2020 | 88% |",
        f"| 2022 - 2026 | **B.Tech, Civil**<br>{COLLEGE}<br>CGPA 8.1 |\n"
        f"| 2020 - 2022 | **Intermediate**<br>{JUNIOR}<br>91% |\n"
        f"| 2020 | **SSC**<br>{SCHOOL}<br>88% |",
        f"| **{COLLEGE}**<br>B.Tech, Civil<br>2022 - 2026<br>CGPA 8.1 "
        f"| **{JUNIOR}**<br>Class XII<br>2022<br>91% | **{SCHOOL}**<br>Class X<br>2020<br>88% |",
        f"- Pursuing B.Tech (Civil) from {COLLEGE} (2022-2026) with 8.1 CGPA.\n"
        f"- Passed 12th from {JUNIOR} in 2022 with 91% marks.\n"
        f"- Passed 10th from {SCHOOL} in 2020 with 88% marks.",
        f"- B.Tech (Civil)\n- {COLLEGE}\n- 2022-2026\n- CGPA: 8.1\n- Intermediate\n- {JUNIOR}\n"
        f"- 2020-2022\n- 91%\n- SSC\n- {SCHOOL}\n- 2020\n- 88%",
        f"**Bachelor of Technology**\nVindhya Technical University\n{COLLEGE}\n2022-2026\n"
        f"CGPA 8.1\n**Class XII**\nState Board\n{JUNIOR}\n2022\n91%\n"
        f"**Class X**\nCBSE\n{SCHOOL}\n2020\n88%",
        f"**College**\n{COLLEGE}\nB.Tech, 2026, CGPA 8.1\n**Schooling**\n"
        f"12th - {JUNIOR} - 91% - 2022\n10th - {SCHOOL} - 88% - 2020",
        f"B.Tech: {COLLEGE} (2022-26) CGPA-8.1\nXII: {JUNIOR} (2022) 91%\nX: {SCHOOL} (2020) 88%",
        f"{COLLEGE} 2022-2026\nB.Tech Civil 8.1 CGPA\n{JUNIOR} 2022\nXII (CBSE) 91%\n"
        f"{SCHOOL} 2020\nX (CBSE) 88%",
        f"{DEGREE}\nSubjects: MS Excel, Surveying, MS Project\nI completed my 12th at {JUNIOR} in "
        f"2022 with 91%. I completed my 10th at {SCHOOL} in 2020 with 88%.",
        f"2026\nCivil Engineering B.E\n{COLLEGE}\n8.1\n2022\nH.S.C\n{JUNIOR}\n91\n2020\nS.S.L.C\n"
        f"{SCHOOL}\n88",
        f"**{COLLEGE}**\nB.Tech, 2026\nCGPA 8.1\n**{JUNIOR}**\n"
        "Board of Intermediate Education, 2022\n91%\n"
        f"**{SCHOOL}**\nBoard of Secondary Education, 2020\n88%",
        f"1. B.Tech from {COLLEGE}\nYear of passing: 2026\nAggregate: 8.1\n2. 12th from {JUNIOR}\n"
        f"Year of passing: 2022\nAggregate: 91%\n3. 10th from {SCHOOL}\nYear of passing: 2020\n"
        "Aggregate: 88%",
    ],
    ids=lambda text: re.sub(r"\W+", "-", text.replace(DEGREE, ""))[:30],
)
def test_each_level_has_its_school_year_and_mark(read, education):
    assert facts(read(education)) == ALL


@pytest.mark.parametrize(
    "marks",
    [
        "HSC: 91% | SSLC: 88%",
        "Class XII - 91%, Class X - 88%",
        "12th (CBSE): 91% 10th (CBSE): 88%",
        "XII: 91% / X: 88%",
        "Scored 91% in 12th and 88% in 10th",
        "Class 12: 91%\nClass 10: 88%",
        "91% (Class XII), 88% (Class X)",
        "Intermediate - 91 & Matriculation - 88",
    ],
)
@pytest.mark.parametrize("school", ["", f"{SCHOOL}\n", f"{SCHOOL}, "])
def test_two_levels_with_two_marks_are_two_entries(read, marks, school):
    name = school.strip(", \n")
    assert facts(read(f"{DEGREE}\n{school}{marks}")) == [
        ALL[0],
        ("twelfth", name, "", "91"),
        ("tenth", name, "", "88"),
    ]


@pytest.mark.parametrize(
    "education",
    [
        f"VINDHYA UNIVERSITY\n**B.Tech Civil**\n**{COLLEGE}**\n2026, CGPA 8.1",
        f"**Vindhya University**\nB.Tech Civil, 2026, CGPA 8.1\n**{COLLEGE}**",
        f"**Under Graduation**\n{DEGREE}",
        f"{DEGREE}\n**Technical Proficiency**\nMS Excel, MS Word, Tally",
        f"{DEGREE}\nB.Tech Honours in Structures",
        f"{DEGREE}\n- Class representative of B.Tech Civil, 2023 - 2024",
        f"{DEGREE}\n**Tungha College Dean's List, 2023 - 2024**",
        f"{DEGREE}\n# Academic and Sports Achievements\nEditor, School Magazine, 2021",
        f"**Vindhya University**\nB.Tech Civil\n**{COLLEGE}**\n2022 - 2026\nCGPA 8.1",
        f"{DEGREE}\nSemester 1: 7.9 (2023)\nSemester 2: 8.3 (2023)",
        f"Bachelor's of Engg. in Civil\n{COLLEGE}, 2022 - 2026\nCGPA 8.1",
        f"B.Tech in Civil\nDepartment of Civil Engineering,\n{COLLEGE}\n"
        "Affiliated to Vindhya University\n2022 - 2026\nCGPA 8.1",
    ],
    ids=lambda text: re.sub(r"\W+", "-", text.replace(DEGREE, ""))[:30],
)
def test_one_degree_is_one_entry(read, education):
    resume = read(education)
    assert facts(resume) == ALL[:1]
    assert resume.education[0].area.startswith("Civil")


def test_two_levels_at_one_school_are_two_entries(read):
    resume = read(f"{DEGREE}\n12th and 10th standard from {SCHOOL}")
    assert facts(resume) == [ALL[0], ("twelfth", SCHOOL, "", ""), ("tenth", SCHOOL, "", "")]


def test_a_degrees_own_project_does_not_end_the_schools(read):
    resume = read(
        f"{DEGREE}\n**Final Year Project:** Solar Dryer\n"
        f"HSC, {JUNIOR}, 2022, 91%\nSSC, {SCHOOL}, 2020, 88%"
    )
    assert facts(resume) == ALL
    assert [x.name for x in resume.projects] == ["Solar Dryer"]


def test_two_degrees_of_one_level_stay_two(read):
    resume = read(f"{DEGREE}\nB.Sc in Data Science, Vindhya Open University")
    assert [x.area for x in resume.education] == ["Civil Engineering", "Data Science"]


@pytest.mark.parametrize(
    "after",
    [
        f"# Projects\n**Bus Finder**\n- Shows the nearest bus\n**{JUNIOR}, Pune - 12th**\n"
        f"2020 - 2022\n- 91% in Boards\n**{SCHOOL}, Pune - 10th**\n2020\n- 88% in Boards",
        f"# Projects\n**Bus Finder**\n- Shows the nearest bus\n# Hobbies\nChess\n{JUNIOR}\n"
        f"Intermediate, 2022, 91%\n{SCHOOL}\nSSC, 2020, 88%",
        f"HSC, 2022\n{JUNIOR}\n91%\nSSC, 2020\n{SCHOOL}\n88%\n# Projects\n**Bus Finder**\n- A map",
    ],
    ids=["projects", "hobbies", "skills"],
)
def test_a_school_under_another_heading_is_still_a_school(read, after):
    resume = read(DEGREE, after)
    assert facts(resume) == ALL
    assert [x.name for x in resume.projects] == ["Bus Finder"]


@pytest.mark.parametrize(
    "after",
    [
        f"# Achievements\n- Class X topper, {SCHOOL}, 2020",
        f"# Experience\nMaths Tutor, Class X, {SCHOOL}, 2023 - 2024\n- Taught algebra",
        f"# Projects\n**Bus Finder**\nM.Tech thesis, {COLLEGE}, 2025",
        f"# References\nDr. Leela Menon\nPh.D., {COLLEGE}, 2009",
        "# Certifications\nDiploma in Tally, Sarayu Institute, 2021",
    ],
    ids=lambda text: text.split()[1],
)
def test_a_mention_of_a_class_or_degree_is_no_school(read, after):
    assert facts(read(DEGREE, after)) == ALL[:1]


def test_a_cgpa_given_only_in_the_summary_is_the_degrees(read):
    resume = read(f"B.Tech, {COLLEGE}, 2026", "# Summary\nCivil student with a CGPA of 8.1.")
    assert facts(resume) == ALL[:1]


@pytest.mark.parametrize(
    "top",
    [
        "Asha Rao SOFTWARE DEVELOPER",
        "Asha Rao web developer trainee",
        "Asha Rao Full Stack Developer",
        "Asha Rao Mechanical Engineering Student",
        "Asha Rao Aspiring Data Analyst",
        "Python Developer\nAsha Rao",
        "Asha Rao Fresher",
        "Asha Rao Data Science",
        "Asha Rao BCA",
        "Machine Learning\nAsha Rao",
    ],
)
@pytest.mark.parametrize("address", ["asharao7@example.com", "linkedin.com/in/asha-rao-77"])
def test_a_name_has_no_headline_in_it(top, address):
    source = f"{top}\nKarvelpatti, Sarayur\n{address}\n# Education\n{DEGREE}\n# Skills\nSQL"
    assert parse_resume(read_document(as_text(source))).basics.name == "Asha Rao"


def test_backlogs_and_courses_below_class_x_are_the_degrees(read):
    degree, tenth = read(
        f"{DEGREE}\nSSC, {SCHOOL}, 2020, 88%\n- Active backlogs: 1\n- Incoming Courses: Surveying"
    ).education
    assert degree.highlights == ["Active backlogs: 1", "Incoming Courses: Surveying"]
    assert not tenth.highlights
