from datetime import date

import pytest

from stepwell import limits
from stepwell.college.cohorts._listing import Listing, file_of
from stepwell.college.sheets._cells import mark_in, pay_in, year_in
from stepwell.college.sheets._headings import holds
from stepwell.college.sheets._results import read_results
from stepwell.college.sheets._roster import read_class_list
from stepwell.errors import BadInput, TooLarge
from tests.support.college import ROSTER, csv_rows, workbook, xlsx_cells

ROWS = [line.split(",") for line in ROSTER.splitlines()]
ASHA = {
    "branch": "Computer science",
    "year": 2027,
    "cgpa": [8.2, 10],
    "class_x": [91, 100],
    "class_xii": [88, 100],
    "backlogs": 0,
}


def read(data, **chosen):
    listed, preview = read_class_list(data.encode() if isinstance(data, str) else data, chosen)
    return [(each.roll, each.name, each.record) for each in listed], preview


def doubts(preview):
    return [f"{doubt.where}: {doubt.why}" for doubt in preview.doubts]


def test_a_clean_list_gives_each_record():
    students, preview = read(ROSTER)
    assert students[0] == ("007", "Asha Rao", ASHA)
    assert "class_xii" not in students[2][2] and doubts(preview) == []


def as_an_office_formats_it(sheet):
    sheet.merge_cells("A1:H1")
    for cells in ("A2:A3", "B2:B3", "C2:C3", "D2:D3", "E2:E3", "F2:G2", "H2:H3", "D4:D6"):
        sheet.merge_cells(cells)
    for row in range(4, 7):
        sheet[f"A{row}"].number_format = "000"
        sheet[f"F{row}"].number_format = sheet[f"G{row}"].number_format = "0%"


SAME = {
    "semicolons": ROSTER.replace(",", ";").replace(".", ",").encode("cp1252"),
    "tabs in UTF-16": ROSTER.replace(",", "\t").replace("\n", "\r\n").encode("utf-16"),
    "capitals": ROSTER.upper(),
    "small letters": ROSTER.lower(),
    "a title and a footer": f"Kaveri, Mysuru\nClass list\n\n{ROSTER}\nTotal,3\n,,Principal",
    "units in the cells": ROSTER.replace("8.2,91,88,0", "8.2/10,91%,440/500,NIL"),
    "fractions": ROSTER.replace("91,88", "0.91,0.88"),
    "dates": ROSTER.replace("2023-27", "30/06/2027"),
    "a repeated row and heading": ROSTER + "".join(ROSTER.splitlines(keepends=True)[:2]),
    "a plain workbook": workbook(ROWS),
    "a formatted workbook": workbook(
        [
            ["Kaveri Institute of Technology"],
            ["Roll No", "Name", "Branch", "Passing", "CGPA", "School marks", None, "Backlogs"],
            [None, None, None, None, None, "Class X", "Class XII"],
            [7, "Asha Rao", "C.S.E.", date(2027, 6, 30), 8.2, 0.91, 0.88, 0],
            [8, "Ravi Kumar", "ME", None, 6.4, 0.7, 0.65, 2],
            [9, "Meena Iyer", "Info. Tech.", None, 7.5, 0.8, "NA", "Nil"],
        ],
        as_an_office_formats_it,
    ),
}


@pytest.mark.parametrize("form", SAME)
def test_a_list_as_people_save_it_reads_as_the_clean_one(form):
    students, preview = read(SAME[form])
    assert (students, doubts(preview)) == (read(ROSTER)[0], [])


def test_a_title_or_a_row_between_stands_in_for_a_column():
    students, _ = read(
        "Department of Civil Engineering\nBatch 2022-26\nReg No,Name\n1,Asha\nMECHANICAL\n2,Ravi"
    )
    assert [record for _, _, record in students] == [
        {"branch": "Civil engineering", "year": 2026},
        {"branch": "Mechanical engineering", "year": 2026},
    ]


@pytest.mark.parametrize(
    ("row", "why"),
    [
        ("010,Dev,CSE,2027,82,70,70,0", "CGPA is 82, which is not a mark out of 10"),
        (",Dev,CSE,2027,8,70,70,0", "Its Roll No is empty"),
        ("7,Dev,CSE,2027,8,70,70,0", "7 is listed already, as Asha Rao (row 2)"),
        ("2.1E+11,Dev,CSE,2027,8,70,70,0", "The spreadsheet turned its Roll No into 2.1E+11"),
        ("010,Dev,CSE,soon,8,70,70,0", "Batch is “soon”"),
        ("010,Dev,CSE,2027,8,70,70,yes", "Backlogs is “yes”. Give the number"),
        ("010,Rao,Dev,CSE,2027,8,70,70,0", "It has more cells than there are headings"),
    ],
)
def test_a_doubtful_row_is_named_and_left_out(row, why):
    students, preview = read(ROSTER + row)
    assert len(students) == 3
    [doubt] = doubts(preview)
    assert doubt.startswith(f"Row 5: {why}")


def test_a_roll_number_is_not_given_to_the_second_of_two_because_the_first_is_doubtful():
    students, preview = read("Roll,Name,CGPA\n1,Asha,82\n1,Ravi,7")
    assert students == [] and len(preview.doubts) == 2


def test_a_remark_in_place_of_a_mark_is_no_mark_and_is_noted():
    [(_, _, record)], preview = read("Roll No,CGPA,12th\n1,7.1,Diploma")
    assert record == {"cgpa": [7.1, 10]}
    assert preview.notes == ["Row 2: 12th is “Diploma”, so it is left empty."]


def test_a_year_of_study_is_not_taken_for_a_year_of_passing():
    students, preview = read("Roll No,Year\n1,III\n2,IV")
    assert [record for _, _, record in students] == [{}, {}]
    assert "not a year of passing" in preview.notes[0]


def test_staff_can_say_what_a_column_holds():
    sheet = "Token,Name,Score\nA1,Asha,8.1"
    assert "Choose one" in read(sheet)[1].problem
    assert read(sheet, Token="roll", Score="cgpa")[0] == [("A1", "Asha", {"cgpa": [8.1, 10]})]


@pytest.mark.parametrize(
    ("heading", "kind"),
    [
        ("Father's Name", None),
        ("Name as per SSC", "name"),
        ("SSC Year of Passing", None),
        ("10th CGPA", "class_x"),
        ("Inter / Diploma %", "class_xii"),
        ("Sem 5 SGPA", None),
        ("CGPA (upto 6th Sem)", "cgpa"),
        ("History of Arrears", "all_backlogs"),
        ("Dead Backlogs", None),
        ("Total Pending Backlogs", "backlogs"),
        ("Attendance %", None),
        ("S.No", None),
        ("H.T.No", "roll"),
    ],
)
def test_a_heading_says_what_its_column_holds(heading, kind):
    assert holds(heading) == kind


@pytest.mark.parametrize(
    "cell",
    ["2027", "2027.0", "2023-27", "2023 – 2027", "Jun-27", "30/06/27", "2027-06-30", "46568"],
)
def test_a_year_of_passing_in_any_spelling(cell):
    assert year_in(cell, "Batch") == 2027


def test_a_marks_scale_comes_from_the_cell_the_heading_or_the_class():
    assert mark_in("9.2", "10th %") == [9.2, 10]
    assert mark_in("3.6", "GPA (out of 4)") == [3.6, 4]
    assert read("Roll,GPA\n1,3.5\n2,3.9\n3,2.8")[0][0][2]["cgpa"] == [3.5, 4]
    assert read("Roll,GPA\n1,3.5\n2,7.9\n3,2.8")[0][0][2]["cgpa"] == [3.5, 10]


def test_pay_is_in_lakhs_and_a_months_is_refused():
    assert [pay_in(x, "CTC", "LPA") for x in ("4.5", "4,5 LPA", "Rs. 4,50,000")] == [4.5] * 3
    for cell in ("25000", "30k", "4-6"):
        with pytest.raises(BadInput):
            pay_in(cell, "CTC", "LPA")


def test_results_are_read_in_an_offices_words_and_a_blank_is_no_rejection():
    sheet = "Roll,Status\n1,SHORTLISTED\n2,Not Selected\n3,AB\n4,on-hold\n5,\n6,maybe"
    results, preview = read_results(sheet.encode(), {}, "LPA")
    assert [each.outcome for each in results] == ["through", "out", "absent", "waiting"]
    assert [doubt.where for doubt in preview.doubts] == ["Row 6", "Row 7"]
    [by_name], _ = read_results(b"Roll,Name,Status\n,Asha Rao,Selected", {}, "LPA")
    assert (by_name.keys, by_name.name) == ([], "Asha Rao")


@pytest.mark.parametrize(
    ("data", "why"),
    [
        (b"", "empty"),
        (b"PK\x03\x04 cut short", "damaged"),
        (b"\xd0\xcf\x11\xe0 old", "Save it as .xlsx"),
        (b"1,2\n3,4", "Add a heading row"),
        (b"Roll No,Name\n", "no students"),
    ],
)
def test_a_file_that_cannot_be_used_says_why(data, why):
    with pytest.raises(BadInput, match=why):
        read(data)


def test_a_list_over_the_limit_is_refused():
    with pytest.raises(TooLarge):
        read("Roll\n" + "1\n" * (limits.ROSTER_ROWS + 100))


def test_an_exported_cell_is_never_a_formula():
    texts = ["=1+1", "+91", "@SUM(A1)", "007", "#N/A", "bell\a"]
    listing = Listing(title="", columns=[f"={n}" for n in range(7)], rows=[[*texts, 8.5]])
    headings, row = xlsx_cells(file_of(listing, "xlsx"))
    assert [cell.value for cell in row] == [*texts[:-1], "bell", 8.5]
    assert {cell.data_type for cell in headings + row[:-1]} == {"s"}
    assert csv_rows(file_of(listing, "csv"))[1][:4] == ["'=1+1", "'+91", "'@SUM(A1)", "007"]
