"""Tables and narrow columns in typeset files, with and without rules."""

import docx
import pytest

from stepwell.documents.read import read_document
from stepwell.documents.resume.parse import parse_resume
from tests.support.resumes import roles, saved, typeset

SCHOOLS = [
    "Marigold Institute of Engineering and Research",
    "Riverbend Junior College of Science",
    "Saint Brigid Memorial English Medium School",
]


def parse(markup):
    preamble = "#set page(margin: 1.5cm)\n#set text(10pt)\n#text(20pt)[Asha Rao]\n\n"
    return parse_resume(read_document(typeset(f"{preamble}{markup}\n= Skills\nPython, SQL")))


@pytest.mark.parametrize("stroke", ["0.5pt", "none", "(y: 0.5pt)"])
@pytest.mark.parametrize("align", ["left + top", "center + horizon", "left + bottom"])
@pytest.mark.parametrize("inset", ["3pt", "7pt"])
def test_wrapped_cells_stay_in_their_records(stroke, align, inset):
    resume = parse(f"""= Education
        #table(columns: (1.2cm, 2.8cm, 4cm, 2.4cm, 2cm, 2.2cm), stroke: {stroke}, align: {align},
        inset: {inset}, [*Sr. No.*], [*Examination Passed*], [*Name of the Institution*],
        [*Board / University*], [*Year of Passing*], [*Marks Obtained*],
        [1], [Bachelor of Engineering (Civil)], [{SCHOOLS[0]}], [Westmere University], [2027],
        [8.35 CGPA], [2], [HSC], [{SCHOOLS[1]}], [State Board], [March 2023], [81.2%],
        [3], [SSC], [{SCHOOLS[2]}], [CBSE], [2021], [88%])""")
    assert [(x.institution, x.end_date[:4], x.score) for x in resume.education] == [
        (SCHOOLS[0], "2027", "8.35 CGPA"),
        (SCHOOLS[1], "2023", "81.2%"),
        (SCHOOLS[2], "2021", "88%"),
    ]


@pytest.mark.parametrize("stroke", ["0.5pt", "none"])
@pytest.mark.parametrize("titles", ["", "[*Course*], [*Institution*], [*University*],"])
def test_a_table_needs_neither_titles_nor_years(stroke, titles):
    resume = parse(f"""= Education
        #table(columns: (2cm, 4cm, 3cm), stroke: {stroke}, inset: 6pt, {titles}
        [B.E.], [{SCHOOLS[0]}], [Westmere], [HSC], [{SCHOOLS[1]}], [State Board],
        [SSC], [{SCHOOLS[2]}], [CBSE])""")
    assert [x.institution for x in resume.education] == SCHOOLS


@pytest.mark.parametrize("stroke", ["0.5pt", "none"])
def test_jobs_and_projects_may_be_tables(stroke):
    resume = parse(f"""#set table(stroke: {stroke}, inset: 6pt)
        = Internships
        #table(columns: (3cm, 3cm, 2cm, 6cm), [*Company*], [*Role*], [*Duration*], [*Work done*],
        [Tamarind Works Private Limited], [Design Intern], [May 2025 -- Jul 2025],
        [Drew the parts of a pump and checked them against the shop's gauges.],
        [Zephyr], [Trainee], [4 weeks], [Timed each station of the line.])
        = Projects
        #table(columns: (3cm, 9cm), [*Title*], [Bus Finder], [*Description*],
        [Shows the nearest college bus on a map, and warns when it is running late or is full.],
        [*Title*], [Crop Watch], [*Description*], [Spots disease in photographs of leaves.])""")
    assert roles(resume) == [
        ("Tamarind Works Private Limited", "Design Intern"),
        ("Zephyr", "Trainee"),
    ]
    assert [x.name for x in resume.projects] == ["Bus Finder", "Crop Watch"]


@pytest.mark.parametrize("width", ["1.1cm", "1.7cm", "2.4cm"])
@pytest.mark.parametrize("side", ["left", "right"])
@pytest.mark.parametrize(
    "when", ["May 2025 -- July 2025", "12 May 2025 to 11 July 2025", "05/2025 - Present"]
)
def test_dates_may_wrap_in_a_narrow_column(width, side, when):
    def entry(title, employer, dates):
        cells = [
            f"[{dates}]",
            f"[*{title}* \\ {employer} \\ Wrote the billing reports for a team.]",
        ]
        widths = [width, "1fr"]
        if side == "right":
            cells, widths = cells[::-1], widths[::-1]
        return f"#grid(columns: ({', '.join(widths)}), gutter: 14pt, {', '.join(cells)})\n"

    second = entry("Trainee", "Zephyr", when.replace("2025", "2024"))
    resume = parse(f"= Experience\n{entry('Data Intern', 'Tamarind Works', when)}{second}")
    assert roles(resume) == [("Tamarind Works", "Data Intern"), ("Zephyr", "Trainee")]
    assert [role.start_date for role in resume.work] == ["2025-05", "2024-05"]


@pytest.mark.parametrize("width", ["3cm", "4cm", "5.2cm"])
@pytest.mark.parametrize("mark", ["*", ""])
@pytest.mark.parametrize("is_school_first", [True, False])
def test_a_name_may_wrap_in_a_side_panel(width, mark, is_school_first):
    def entry(school, degree, year):
        rows = [f"{mark}{school}{mark}", degree]
        return " \\ ".join([*(rows if is_school_first else rows[::-1]), year]) + "\n\n"

    college = "Smt. Leelavati Gokhru College of Engineering and Technology"
    panel = entry(college, "B.E. Civil", "2023 -- 2027") + entry(SCHOOLS[2], "SSC", "2021")
    resume = parse(f"""#grid(columns: ({width}, 1fr), gutter: 20pt, [= Education\n{panel}],
        [= Projects\n*Bus Finder*\n- Shows the nearest college bus\n- Warns when it is late])""")
    assert [x.institution for x in resume.education] == [college, SCHOOLS[2]]


def test_a_cell_merged_downwards_covers_each_of_its_rows():
    word = docx.Document()
    word.add_paragraph("Asha Rao")
    word.add_heading("Education")
    table = word.add_table(3, 4)
    rows = [
        ("Class", "School", "Year", "Marks"),
        ("XII", "Riverbend School", "2023", "81%"),
        ("X", "", "2021", "88%"),
    ]
    for row, texts in zip(table.rows, rows, strict=True):
        for cell, text in zip(row.cells, texts, strict=True):
            cell.text = text
    table.cell(1, 1).merge(table.cell(2, 1))
    resume = parse_resume(read_document(saved(word)))
    assert [(x.study_type, x.institution) for x in resume.education] == [
        ("XII", "Riverbend School"),
        ("X", "Riverbend School"),
    ]
