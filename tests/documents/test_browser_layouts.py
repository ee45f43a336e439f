"""Resume builders print from a browser, which draws bullets as shapes and grids out of order."""

import pytest

from stepwell.documents.read import read_document
from stepwell.documents.resume.parse import parse_resume
from tests.support.browser import open_page
from tests.support.resumes import ROLES, SKILLS, roles, skills

BULLETS = [
    "Built a refund service in Flask that settles four thousand requests a day in rural Kerala.",
    "Cut the nightly report from 50 minutes to 6.",
]
DID = f"<ul><li>{BULLETS[0]}<li>{BULLETS[1]}</ul>"


def entry(name, title, when, place, more=""):
    left, right = f"<b>{name}</b><br>{title}", f"<b>{when}</b><br>{place}"
    return f"<article><div class=head><div>{left}</div><div>{right}</div></div>{more}</article>"


def section(title, *items):
    return f"<section><h2>{title}</h2><div class=items>{''.join(items)}</div></section>"


def skill(name, keywords):
    return f"<article><b>{name}</b><br>Advanced<br><small>{keywords}</small></article>"


TOP = """<header><div><h1>Meera K. Nair</h1>Backend developer<br>
    <small>Kochi, Kerala &emsp; +91 98765 43210 &emsp; meera.nair@example.com</small></div>
    <div class=handles>meeran<br>mnair</div></header>"""
MAIN = (
    section("Summary", "Final-year student who likes building dependable back ends. " * 3)
    + section(
        "Experience",
        entry(*ROLES[0], "May 2025 to July 2025", "Kochi, India", DID),
        entry(*ROLES[1], "August 2024 to Present", "Aluva, Kerala", DID),
    )
    + section("Education", entry("Anna University", "Chennai", "2022 to 2026", "B.Tech in IT"))
    + section(
        "Projects",
        entry("Bus Tracker", "Team Lead", "", "", "<p>Shows live arrival times for the shuttle."),
        entry("Mess Menu", "Developer", "", "", "<p>Lets a hostel vote on what it will be served."),
    )
)
SIDE = (
    section("Profiles", "<article>meeran<br><small>GitHub</small></article>" * 2)
    + section("Skills", skill("Backend", "Python, C++, SQL"), skill("Tools", "Git, Docker"))
    + section("Certifications", *(entry(f"Cloud {n}", "NPTEL", "2024", "") for n in ("I", "II")))
    + section("Languages", "<article><b>Malayalam</b><br>Native</article>")
)
BASE = """body{font:13px/1.5 sans-serif;margin:0} h1{font-size:21px;margin:0} p,ul{margin:4px 0}
    h2{font-size:13px;margin:10px 0 4px} .items{display:grid;gap:10px 24px} .handles{display:none}
    .head{display:flex;justify-content:space-between} .head>:last-child{text-align:right}
    header{display:flex;justify-content:space-between;grid-column:1/-1}"""
SIDEBAR = """body{display:grid;grid-template-columns:1fr 2fr;gap:0 28px} aside{grid-row:2}
    aside .head{display:block} aside .head>:last-child{text-align:left}"""
RAIL = "section{display:grid;grid-template-columns:1fr 4fr;margin-top:12px} h2{margin:0}"
GRID = "aside .items,main section:last-child .items{grid-template-columns:1fr 1fr}"
STYLES = {
    "plain": "",
    "no bold": "*{font-weight:400}",
    "handles beside the name": ".handles{display:block}",
    "sidebar": SIDEBAR,
    "sidebar, no bold": SIDEBAR + "*{font-weight:400}",
    "sidebar on the right": SIDEBAR + "body{grid-template-columns:2fr 1fr} aside{grid-column:2}",
    "sidebar over two pages": SIDEBAR + "body{font-size:17px;line-height:2.1} h2{font-size:19px}"
    "h1{font-size:30px}",
    "header in the sidebar": SIDEBAR + "header{grid-column:1} main{grid-row:1/3;grid-column:2}"
    "body{grid-template-rows:auto 1fr}",
    "margin headings": RAIL,
    "margin headings and grids": RAIL + GRID,
    "margin headings and grids, no bold": RAIL + GRID + "*{font-weight:400}",
    "centred headings and grids": GRID + "h2{text-align:center}",
    "roles in a grid": "section:nth-child(2) .items{grid-template-columns:1fr 1fr}"
    ".head{display:block} .head>:last-child{text-align:left}",
    "small capitals": "h2{font-variant:small-caps;letter-spacing:2px;font-size:16px}",
}


@pytest.fixture(scope="module")
def printed():
    files = {}
    with open_page() as page:
        for name, style in STYLES.items():
            page.goto("about:blank")
            page.set_content(f"<style>{BASE}{style}</style>{TOP}<main>{MAIN}</main><aside>{SIDE}")
            files[name] = page.pdf(margin=dict.fromkeys(["top", "bottom", "left", "right"], "1cm"))
    return files


@pytest.mark.parametrize("style", STYLES)
def test_every_style_sheet_gives_the_same_fields(printed, style):
    document = read_document(printed[style])
    resume = parse_resume(document)
    assert (resume.basics.name, resume.basics.email) == ("Meera K. Nair", "meera.nair@example.com")
    assert roles(resume) == ROLES, document.text
    assert [role.highlights for role in resume.work] == [BULLETS, BULLETS], document.text
    assert [school.institution for school in resume.education] == ["Anna University"], document.text
    assert skills(resume) == SKILLS, document.text
    assert [project.name for project in resume.projects] == ["Bus Tracker", "Mess Menu"]
