"""Postings as they arrive from chat groups, job boards and placement cells."""

import pytest

from stepwell.skills.fit import open_gaps
from stepwell.skills.mentions import find_mentions
from stepwell.skills.posting import read_posting

CHAT = """🚨 *Hiring Alert* 🚨
*Company:* Zephyr
*Role:* SDE Intern
*Skills:* C/C++/Java, DSA
*Good to have:* React
*Batch:* 2026/2027
*Eligibility:* B.E/B.Tech, 7+ CGPA
📍 Chennai
#hiring #python #jobs"""


def asked(text):
    return [
        x.in_words + "?" * (x.importance == "preferred") for x in read_posting(text).requirements
    ]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (CHAT, ["C or C++ or Java", "Data structures and algorithms", "React?"]),
        ("Role: Intern | Skills: SQL | Nice to have: Git | Stipend: 8k", ["SQL", "Git?"]),
        ("Skills\tJava, SQL\nGood to have\tAngular", ["Java", "SQL", "Angular?"]),
        ("Mandatory skills - Verilog\nDesirable - Perl scripting", ["Verilog", "Perl?"]),
        ("Primary skill: SQL\nSecondary skill: Airflow", ["SQL", "Airflow?"]),
        ("Must have:\n- Git\nIt'd be cool if you know:\n- Redis", ["Git", "Redis?"]),
        ("Skills (Mandatory):\nC#\nSkills (Optional):\nDocker", ["C#", "Docker?"]),
        ("Need SQL. Those with Docker will be given preference.", ["SQL", "Docker?"]),
        ("Need SQL. We'd be extra happy to see Docker.", ["SQL", "Docker?"]),
        ("Need SQL. Minitab will be considered an additional merit.", ["SQL", "Minitab?"]),
        ("Need SQL. We do not expect you to know dbt, though it would help.", ["SQL", "dbt?"]),
        ("Need SQL. Our backend is in Rust, but you won't be touching it.", ["SQL"]),
        ("Need SQL. You join a desk that hires Java and AWS engineers.", ["SQL"]),
        ("Need AutoCAD.\nCopy to: Notice board, GIS Lab", ["AutoCAD"]),
        ("Skills: AutoCAD, and measuring Airflow in ducts", ["AutoCAD"]),
        (
            "Skills: Git, C++, Redis\nDuties\n- Build REST APIs",
            ["Git", "C++", "Redis", "REST APIs?"],
        ),
        ("Stipend 13,500 + bus\nCandidate should know SCADA.", ["SCADA"]),
        ("Requirements:\nUnderstanding of the hiring process\nTally Prime", ["Tally"]),
        ("NOTICE\nSkills: SQL", ["SQL"]),
        ("About | Our Work | Donate\nThe intern will map tanks in QGIS.", ["QGIS"]),
        ("Need SQL.\n> Docker is\n> a plus.\n>\nSent from my Android phone", ["SQL", "Docker?"]),
        ("Must: SQL\nNice: Docker\n58 comments\nAsha Rao\nJava | AWS", ["SQL", "Docker?"]),
        ("Skills:\n* SQL\nNot essential, but useful:\n* Angular", ["SQL", "Angular?"]),
        ("Skills: SQL\nOther vacancies: AutoCAD draughtsman", ["SQL"]),
        ("Skills required\nMust know SCADA (ladder) and Modbus", ["SCADA", "Modbus"]),
        ("Need SQL. Knowing Tableau won't hurt.", ["SQL", "Tableau?"]),
        ("Skills: Canva, and a feel for TikTok trends and algorithms", ["Canva"]),
        ("Skills: Git; knowledge of computer science from a degree in computer science", ["Git"]),
        ("Must know: SQL\nGood to know: Selenium", ["SQL", "Selenium?"]),
        ("Desired candidate profile\n- AutoCAD", ["AutoCAD"]),
        ("Skill(s) required\nCSS\nEarn certifications in these skills\nLearn Python", ["CSS"]),
        ("Required:\n• Linux\nNot required:\n• Jenkins", ["Linux"]),
        ("Required:\n• One of these:\n  o Terraform\n  o Ansible", ["Terraform or Ansible"]),
        ("Must have: Excel, SQL, Power BI or Tableau", ["Excel", "SQL", "Power BI or Tableau"]),
        ("Must have: Excel, SQL, Power BI, or Tableau", ["Excel or SQL or Power BI or Tableau"]),
        ("Tools: Figma, Photoshop (any one)", ["Figma or Photoshop"]),
        ("Skills: Java/Python, HTML/CSS", ["Java or Python", "HTML", "CSS"]),
        ("You should know Kotlin (Java is also fine)", ["Kotlin or Java"]),
        ("flutter dev needed. react native folks pls dont apply", ["Flutter"]),
        ("Looking for an intern who knows Git, stipend 15k and AWS credits", ["Git"]),
        ("We need Python.\nEligibility: B.Tech", ["Python"]),
        ("Requirements\n- Python (or a strong desire to learn)", ["Python?"]),
        ("Requirements\n- Git\n- 20 hours a week, with high availability", ["Git"]),
        ("Company: Zephyr\nZephyr is a leader built on Azure.\nSkills: SQL", ["SQL"]),
        ("Skills: Git, SQL, Linux\nDuties\n- Give technical support", ["Git", "SQL", "Linux"]),
        ("Skills: coding skills in programming languages such as Java", ["Java or similar"]),
    ],
)
@pytest.mark.parametrize("recase", [str, str.upper])
def test_a_pasted_posting_asks_for_what_a_student_would_read(text, expected, recase):
    assert asked(recase(text)) == expected


def test_a_chat_message_gives_its_employer_and_conditions():
    posting = read_posting(CHAT)
    assert (posting.title, posting.company) == ("SDE Intern", "Zephyr")
    assert {(x.topic, x.importance) for x in posting.eligibility} == {
        (topic, "required") for topic in ("degree", "graduation_year", "cgpa", "location")
    }


@pytest.mark.parametrize(
    ("text", "field", "value"),
    [
        ("2026 grads only", "latest_year", 2026),
        ("Python interns, Pune based.", "places", ["Pune"]),
        ("Zephyr · Mumbai (Hybrid) · 2 days ago", "places", ["Mumbai"]),
        ("Zephyr || Skills: SQL || Location: Pune", "places", ["Pune"]),
        ("Need a tester. Remote.", "remote", True),
        ("Freshers with 65% and above", "minimum", 65),
        ("Qualification: any graduate", "flexible", True),
        ("Eligibility - B.Tech", "levels", ["bachelor"]),
    ],
)
def test_terse_conditions_are_read(text, field, value):
    [condition] = read_posting(text).eligibility
    assert getattr(condition, field) == value


def test_a_general_name_meets_a_choice_but_is_never_the_gap():
    postings = [read_posting(f"Skills: cloud platforms such as {x}") for x in ("AWS", "Azure")]
    gaps = open_gaps(postings, {})
    assert [(x.skill, x.alternatives, x.general) for x in gaps] == [
        ("AWS", [], "Cloud computing"),
        ("Azure", [], "Cloud computing"),
    ]


def test_a_quote_shows_where_it_was_cut():
    filler = "and so on " * 30
    [requirement] = read_posting(f"You know this {filler}with Docker {filler}too.").requirements
    assert requirement.quote[0] == requirement.quote[-1] == "…"
    assert "with Docker" in requirement.quote


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Amazon Web Services (AWS)", ["Amazon Web Services (AWS)"]),
        ("the Linux operating system", ["Linux operating system"]),
        ("tags php go python here", ["php", "go", "python"]),
        ("Skills\nspring java cloud", ["spring", "java", "cloud"]),
        ("we make Python go faster", ["Python"]),
        ("Django or React to get it done", ["Django", "React"]),
        ("React to feedback", []),
        ("design patterns unit testing", ["design patterns", "unit testing"]),
        ("a volunteer at Ruby Hall Clinic", []),
        ("our Scrum Master", []),
        ("learn about German culture", []),
    ],
)
def test_one_skill_is_one_mention_and_a_name_is_none(text, expected):
    assert [text[m.start : m.end] for m in find_mentions(text)] == expected
