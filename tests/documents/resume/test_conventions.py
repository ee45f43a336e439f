"""Wording and tables from job boards, placement cells and home-made resumes."""

import pytest

from stepwell.documents.read import read_document
from stepwell.documents.resume.parse import parse_resume
from tests.support.resumes import roles, typeset

TOP = "Asha Rao\nasha@example.com\n\n"
WHEN = "Jun 2024 - Aug 2024"


def parse(text):
    return parse_resume(read_document((TOP + text).encode()))


def parse_typeset(markup):
    preamble = "#set page(margin: 1.5cm)\n#set text(10pt)\n#text(20pt)[Asha Rao]\n\n"
    return parse_resume(read_document(typeset(preamble + markup)))


def schools(resume):
    return [school.institution for school in resume.education]


@pytest.mark.parametrize(
    "heading", ["Where I've worked", "INTERNSHIP / TRAINING :-", "My work", "Practical Training"]
)
def test_work_is_found_under_a_homely_heading(heading):
    assert roles(parse(f"{heading}\nAnalyst at Zephyr\n{WHEN}")) == [("Zephyr", "Analyst")]


@pytest.mark.parametrize(
    ("text", "title"),
    [
        (f"Organization\tDesignation\tPeriod\nZephyr\tAnalyst\t{WHEN}", "Analyst"),
        (f"Company\tZephyr\nRole\tPersonal Shopper\nDuration\t{WHEN}", "Personal Shopper"),
        (f"Analyst\nZephyr-Pune\n{WHEN}", "Analyst"),
        (f"Analyst\nZephyr / Pune / {WHEN}", "Analyst"),
        (f"Zephyr as Project Intern\t{WHEN}", "Project Intern"),
        (f"Zephyr, Singapore\t{WHEN}\nData Scientist (Intern)", "Data Scientist (Intern)"),
        (f"Member Technical Staff at Zephyr\n{WHEN}", "Member Technical Staff"),
        (f"Placement Student (Zephyr)\n{WHEN}", "Placement Student"),
    ],
)
def test_the_employer_is_told_from_what_stands_beside_it(text, title):
    assert roles(parse(f"Experience\n{text}")) == [("Zephyr", title)]


@pytest.mark.parametrize(
    ("line", "school"),
    [
        ("Completed B.Com from Periyar College in 2023", "Periyar College"),
        ("B.Com from Periyar College with first class in 2023.", "Periyar College"),
        ("MSc Interaction Design, Aalto\n2019 - 2021", "Aalto"),
        ("B.Tech in IT, Minor in Finance\n2019 - 2023", ""),
    ],
)
def test_a_school_is_named_without_the_words_around_it(line, school):
    assert schools(parse(f"Education\n{line}")) == [school]


def test_a_job_at_a_dot_com_is_not_an_address():
    text = b"Asha Rao\nDesigner @ Zephyr.com\nasha@example.com"
    assert parse_resume(read_document(text)).basics.email == "asha@example.com"


def test_years_beside_a_skill_are_its_level():
    [skill] = parse("Skills\n- Kotlin (2 years)").skills
    assert (skill.name, skill.level) == ("Kotlin", "2 years")


def test_a_marks_table_keeps_its_records_when_dates_and_names_wrap():
    resume = parse_typeset(r"""= Education
        #table(columns: 4, align: center + horizon, inset: 8pt,
        [*Year*], [*Degree*], [*Institute*], [*CGPA / \ Percentage*],
        [2024 -- \ 2026], [M.Tech], [NIT Calicut], [9.0],
        [2019 -- \ 2023], [B.Tech], [College of Engineering \ Trivandrum], [8.6])""")
    assert schools(resume) == ["NIT Calicut", "College of Engineering Trivandrum"]
    assert [school.end_date for school in resume.education] == ["2026", "2023"]


def test_a_margin_of_employers_and_dates_is_read_across():
    resume = parse_typeset(r"""= Experience
        #grid(columns: (4cm, 1fr), gutter: 16pt,
        [*Zephyr* \ Munich \ 2024 -- 2025], [*Analyst* #list[Built a report][Ran the desk]],
        [*Kestrel* \ Berlin \ 2022 -- 2023], [*Tester* #list[Wrote the plan][Led a review]])""")
    assert roles(resume) == [("Zephyr", "Analyst"), ("Kestrel", "Tester")]


def test_a_heading_that_wraps_in_the_margin_is_one_heading():
    resume = parse_typeset(r"""#grid(columns: (4cm, 1fr), gutter: 12pt,
        [*EDUCATION AND \ TRAINING*], [], [2019 -- 2023], [B.Tech \ Periyar University])""")
    assert schools(resume) == ["Periyar University"]
