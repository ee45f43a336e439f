"""The same facts in many layouts must give the same fields."""

import itertools

import pytest

from stepwell.documents.read import read_document
from stepwell.documents.resume.parse import parse_resume
from tests.support.resumes import ROLES, SKILLS, roles, skills, typeset

BULLETS = [
    "Built a refund service in Flask that settles four thousand requests a day for merchants "
    "across Kerala and Tamil Nadu with Redis as its queue",
    "Cut the nightly report from 50 minutes to 6",
]
LAB = "Ran weekly labs on data structures for 60 students"
FACTS = f"""
#let one = (org: "{ROLES[0][0]}", title: "{ROLES[0][1]}", at: "Kochi, India",
  when: "May 2025 – Jul 2025", did: list("{BULLETS[0]}", "{BULLETS[1]}"))
#let two = (org: "{ROLES[1][0]}", title: "{ROLES[1][1]}", at: "Aluva, Kerala",
  when: "Aug 2024 – Present", did: list("{LAB}"))
#let school = (org: "Periyar Institute of Technology", title: "B.Tech in Computer Science",
  at: "Aluva, Kerala", when: "2022 – 2026", did: list("CGPA: 8.7/10"))
#let name = text(22pt, weight: "bold")[Meera K. Nair]
#let mail = "meera.nair@example.com"
#let top = [#name \\ #mail | +91 98765 43210]
#let tools = [*Languages:* Python, C++, SQL \\ *Tools:* Git, Docker]
#let H(title) = block(above: 14pt, text(13pt, weight: "bold", title))
#set page(margin: 1.6cm)
#set text(10pt)
"""
ENTRIES = {
    "employer first": "[*#e.org* #h(1fr) #e.at \\ _#e.title _ #h(1fr) #e.when #e.did]",
    "title first": "[*#e.title* #h(1fr) #e.when \\ #e.org #h(1fr) #e.at #e.did]",
    "one line": "[*#e.title*, #e.org -- #e.at #h(1fr) #e.when #e.did]",
    "bars": "[*#e.org* | #e.title | #e.when #e.did]",
    "at": "[*#e.title* at #e.org (#e.when) #e.did]",
    "stacked": "[*#e.org* \\ #e.title \\ #e.at \\ #e.when #e.did]",
    "date above": "[#e.when \\ *#e.title* \\ #e.org, #e.at #e.did]",
    "dates in the margin": "grid(columns: (2cm, 1fr), gutter: 12pt, e.when, "
    "[*#e.title* \\ #e.org #e.did])",
    "side column": "grid(columns: (1fr, 3.4cm), gutter: 12pt, [*#e.org* \\ #e.title #e.did], "
    "align(right)[#e.at \\ #e.when])",
}
WORK, SCHOOL, TOOLS = (
    "#H[Experience] #E(one) #E(two)",
    "#H[Education] #E(school)",
    "#H[Skills] #tools",
)
PAGES = {
    "single": f"#align(center, top) {WORK} {SCHOOL} {TOOLS}",
    "justified capitals": "#set par(justify: true)\n#let H(t) = block(above: 14pt, "
    f"align(center, text(tracking: 3pt, upper(t))))\n#top {SCHOOL} {WORK} {TOOLS}",
    "left sidebar": f"#grid(columns: (4.6cm, 1fr), gutter: 20pt, [#H[Contact] #mail {TOOLS}], "
    f"[#name {WORK} {SCHOOL}])",
    "right sidebar": f"#top\n#grid(columns: (1fr, 4cm), gutter: 20pt, "
    f"[{WORK} {SCHOOL}], [{TOOLS}])",
    "headings in the margin": "#top\n#grid(columns: (2.6cm, 1fr), gutter: 16pt, [*Experience*], "
    "[#E(one) #E(two)], [*Education*], E(school), [*Skills*], tools)",
    "short pages": "#set page(height: 9cm, header: [Meera K. Nair, resume], numbering: "
    f'"1 / 1")\n#top {WORK} {SCHOOL} {TOOLS}',
}


def read(markup):
    return parse_resume(read_document(typeset(FACTS + markup)))


def assert_whole(resume):
    assert (resume.basics.name, resume.basics.email) == ("Meera K. Nair", "meera.nair@example.com")
    assert roles(resume) == ROLES
    assert [role.highlights for role in resume.work] == [BULLETS, [LAB]]
    dates = [(role.start_date, role.end_date) for role in resume.work]
    assert dates == [("2025-05", "2025-07"), ("2024-08", "")]
    assert [(e.institution, e.study_type, e.area, e.score) for e in resume.education] == [
        ("Periyar Institute of Technology", "B.Tech", "Computer Science", "CGPA: 8.7/10")
    ]
    assert skills(resume) == SKILLS


@pytest.mark.parametrize(("page", "entry"), list(itertools.product(PAGES, ENTRIES)))
def test_every_layout_gives_the_same_fields(page, entry):
    assert_whole(read(f"#let E(e) = block({ENTRIES[entry]})\n{PAGES[page]}"))


@pytest.mark.parametrize("entry", ["stacked", "title first"])
def test_roles_set_side_by_side_stay_whole(entry):
    grid = "#H[Experience] #grid(columns: (1fr, 1fr), gutter: 18pt, E(one), E(two))"
    assert_whole(read(f"#let E(e) = block({ENTRIES[entry]})\n#top {grid} {SCHOOL} {TOOLS}"))


def test_a_page_turned_on_its_side_is_read():
    page = f"#rotate(90deg, reflow: true, box(width: 17cm)[{PAGES['single']}])"
    assert_whole(read(f"#let E(e) = block({ENTRIES['title first']})\n{page}"))


@pytest.mark.parametrize("align", ["left", "center + horizon"])
def test_a_marks_table_with_wrapped_cells_gives_a_school_a_row(align):
    resume = read(f"""#align(center)[#text(18pt)[*CURRICULUM VITAE*]]
        *R. S. Karthik* \\ Email: karthik\\@example.com
        #H[Academic Qualifications]
        #table(columns: (3cm, 4cm, 2.5cm, 2cm, 2.4cm), align: {align},
          [*Examination*], [*Institution*], [*Board*], [*Year of Passing*], [*Percentage / CGPA*],
          [B.E. (ECE)], [Kaveri College of Engineering and Technology],
          [Anna University], [2026], [8.4],
          [Class XII], [Kendriya Vidyalaya], [CBSE], [2022], [93.2%],
          [Class X], [St. Mary's Matriculation School], [State Board], [2020], [95%])
        #H[Declaration] The above is true to the best of my knowledge.""")
    assert resume.basics.name == "R. S. Karthik"
    assert [(e.study_type, e.institution, e.end_date, e.score) for e in resume.education] == [
        ("B.E.", "Kaveri College of Engineering and Technology", "2026", "8.4"),
        ("Class XII", "Kendriya Vidyalaya", "2022", "93.2%"),
        ("Class X", "St. Mary’s Matriculation School", "2020", "95%"),
    ]
    assert [section.title for section in resume.sections] == ["Declaration"]


def test_a_letter_spaced_name_ligatures_and_links_are_plain_words_and_addresses():
    resume = read("""#text(20pt, tracking: 5pt)[SOFIA GRIFFITH] \\
        #link("mailto:sg@example.com")[Write to me] | #link("https://github.com/sofiag")[GitHub]
        #H[Skills] Airflow, Office, Traffic modelling""")
    assert (resume.basics.name, resume.basics.email) == ("SOFIA GRIFFITH", "sg@example.com")
    assert [(p.network, p.username) for p in resume.basics.profiles] == [("GitHub", "sofiag")]
    assert skills(resume) == ["Airflow", "Office", "Traffic modelling"]


def test_a_name_beside_contact_details_and_over_two_lines_is_found():
    resume = read("""#grid(columns: (1fr, auto), text(26pt)[Meera \\ Nair],
        align(right)[Kochi, Kerala \\ #mail \\ +91 98765 43210]) #H[Skills] #tools""")
    assert (resume.basics.name, resume.basics.phone) == ("Meera Nair", "+91 98765 43210")


def test_an_address_that_wraps_in_a_sidebar_is_rejoined():
    resume = read('#name #H[Contact] #"meera@example.c" \\ om #H[Skills] #tools')
    assert resume.basics.email == "meera@example.com"


def test_a_posting_keeps_headings_and_items_on_their_own_lines_and_rejoins_wrapped_ones():
    item = (
        "Experience with containerisation, internationalisation and observability in "
        "Kubernetes environments for cross-functional organisations"
    )
    document = read_document(
        typeset(f"""#set page(width: 7cm)\n#set par(justify: true)
        = Requirements\n- {item}\n- Python\n= Nice to have\n- Go""")
    )
    lines = [line for line in document.text.splitlines() if line]
    assert lines == ["Requirements", f"- {item}", "- Python", "Nice to have", "- Go"]


def test_columns_are_reported_and_flush_right_dates_are_not():
    def warnings(page):
        markup = f"{FACTS}#let E(e) = block({ENTRIES['title first']})\n{PAGES[page]}"
        return [warning.code for warning in read_document(typeset(markup)).warnings]

    assert (warnings("left sidebar"), warnings("single")) == (["columns"], [])
