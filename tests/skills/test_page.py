"""The job, apart from the page that it was copied with."""

from datetime import date

import pytest

from stepwell.skills._survey import survey
from stepwell.skills.posting import read_posting

TODAY = date(2026, 12, 27)
PAGE = """Jobs
Courses
Java course
Login
Web Intern
Lantern Foods
Pune
3 days left
About the job
We are a leader in machine learning, and our customers love us.
Requirements
- You know PHP and Zorblax
Apply at https://example.com/jobs/7.
Perks
- A laptop with Ubuntu
Picked for you
Android Intern
2 days ago
Kotlin Developer
Applications closed
5 days ago
"""


def test_a_whole_page_gives_its_own_job():
    posting = read_posting(PAGE, today=TODAY)
    assert (posting.title, posting.company) == ("Web Intern", "Lantern Foods")
    assert [asked.skill for asked in posting.requirements] == ["PHP"]
    assert posting.unrecognised == ["Zorblax"]
    assert (posting.url, posting.deadline) == ("https://example.com/jobs/7", date(2026, 12, 30))
    assert not posting.says_closed


@pytest.mark.parametrize(
    "top",
    [
        "Courses\nAutoCAD\nHome > Internships\nWeb Intern\nLantern Foods\nPune",
        "Lantern Foods\nOur Brands\nCareers\nWeb Intern\nPune · Engineering",
        "Lantern Foods (Goa) needs a Web Intern from March, for twelve weeks in all.",
        "M/s. Lantern Foods, Salem, have offered two seats for the post of Web Intern.",
    ],
)
def test_the_employer_is_found_wherever_the_page_puts_it(top):
    posting = read_posting(f"{top}\nRequirements\n- PHP")
    assert (posting.title, posting.company) == ("Web Intern", "Lantern Foods")
    assert [asked.skill for asked in posting.requirements] == ["PHP"]


def test_a_board_may_name_only_the_field_of_work():
    posting = read_posting("Web Design\nLantern Foods\nPune\nStart Date\nImmediately\nSkills: PHP")
    assert (posting.title, posting.company) == ("Web Design", "Lantern Foods")


def test_skills_outside_the_job_are_listed_apart_and_not_lost():
    found = survey(PAGE)
    assert [PAGE[m.start : m.end] for m in found.mentions] == ["PHP"]
    assert {m.skill for m in found.elsewhere} >= {"Java", "Ubuntu", "Android", "Kotlin"}


@pytest.mark.parametrize(
    ("line", "deadline"),
    [
        ("Last date to apply: 15th Jan", date(2027, 1, 15)),
        ("Deadline: 20 December", date(2026, 12, 20)),
        ("APPLY BY\n9 Feb' 27", date(2027, 2, 9)),
        ("Applications close on March 3, 2027 at 5 pm", date(2027, 3, 3)),
        ("Register before 2 Jan, 11:59 PM", date(2027, 1, 2)),
        ("Stipend ₹8,000. Apply by 03/04/2027", date(2027, 4, 3)),
        ("Apply by 01/25/2027", date(2027, 1, 25)),
        ("Apply by 2027-02-01", date(2027, 2, 1)),
        ("Apply by 03/04/2027", None),
        ("Apply by 31 February 2027", None),
        ("You start on 5 January 2027", None),
        ("Apply now if you can join by 5 January 2027", None),
        ("Apply if you are graduating by May 2027", None),
    ],
)
def test_a_deadline_is_read_but_never_guessed(line, deadline):
    assert read_posting(f"Skills: SQL\n{line}", today=TODAY).deadline == deadline


@pytest.mark.parametrize(
    ("line", "closed"),
    [
        ("No longer accepting applications", True),
        ("Update: this position has been filled.", True),
        ("The form will close once the position has been filled.", False),
        ("You will work on closed loop control.", False),
    ],
)
def test_a_posting_can_say_that_it_is_closed(line, closed):
    assert read_posting(f"Skills: SQL\n{line}").says_closed is closed


@pytest.mark.parametrize(
    ("line", "terms"),
    [
        ("Zorblax", ["Zorblax"]),
        ("Six months of experience with Zorblax", ["Zorblax"]),
        ("Working knowledge of slump tests", ["slump tests"]),
        ("Zorblax is a plus", ["Zorblax"]),
        ("A positive attitude and a strong work ethic", []),
        ("Available in Pune from January", []),
        ("No knowledge of Zorblax is needed", []),
    ],
)
def test_what_looks_like_a_requirement_is_never_dropped(line, terms):
    assert read_posting(f"Requirements\n- {line}").unrecognised == terms


@pytest.mark.parametrize(
    ("chips", "skills"),
    [
        ("pythonmysqldocker", ["Python", "MySQL", "Docker"]),
        ("CC++ZorblaxGo", ["C", "C++", "Go"]),
        ("JavaScript", ["JavaScript"]),
        ("PostgreSQL", ["PostgreSQL"]),
    ],
)
def test_tags_with_nothing_between_them_are_told_apart(chips, skills):
    assert [asked.skill for asked in read_posting(f"Key skills\n{chips}").requirements] == skills


def test_a_byline_gives_the_town_and_a_link_needs_no_scheme():
    posting = read_posting(
        "Hi all, Lantern Foods is hiring!\n0 Yrs | Unpaid | Pune\nSkills: SQL\n"
        "Register here: example.com/web-27"
    )
    assert (posting.company, posting.url) == ("Lantern Foods", "https://example.com/web-27")
    assert [each.places for each in posting.eligibility] == [["Pune"]]


@pytest.mark.parametrize(
    ("lead", "is_to_apply"),
    [
        ("Link:", True),
        ("Google form -", True),
        ("Send in your application through", True),
        ("Students of all branches may fill in this form by Friday:", True),
        ("To read about our health cover and paid leave, follow this link:", False),
        ("If you need any adjustment at the interview, send us the Access Request Form", False),
        ("We build application backends for large banks, as told in the press at", False),
    ],
)
def test_only_an_address_to_apply_at_is_the_postings_link(lead, is_to_apply):
    posting = read_posting(f"Web Intern\nSkills: SQL\n{lead} https://example.com/x\nGood luck!")
    assert posting.url == ("https://example.com/x" if is_to_apply else None)
