import textwrap

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from stepwell.career.gaps.sample import SAMPLE_POSTING
from stepwell.skills.catalogue import catalogue
from stepwell.skills.outline import clean_lines
from stepwell.skills.posting import read_posting

SAMPLE = SAMPLE_POSTING.read_text(encoding="utf-8")


def asked(text, **known):
    """Requirements in short: "Python | Java", and "Go?" when it is only preferred."""
    return [
        " | ".join(each.options) + "?" * (each.importance == "preferred")
        for each in read_posting(text, **known).requirements
    ]


def asked_by(line):
    return asked(f"Requirements\n- {line}")


@pytest.mark.parametrize(
    ("line", "expected"),
    [
        ("Python and SQL", ["Python", "SQL"]),
        ("Python or Java", ["Python | Java"]),
        ("One of Python, Java or Go, and Docker", ["Python | Java | Go", "Docker"]),
        ("Docker and either React or Angular", ["Docker", "React | Angular"]),
        ("At least one of Python, Java, C++", ["Python | Java | C++"]),
        ("TypeScript, React, and Node.js or Next.js", ["TypeScript", "React", "Node.js | Next.js"]),
        ("Python or Java, SQL, Git", ["Python | Java", "SQL", "Git"]),
        ("C/C++ and HTML/CSS", ["C | C++", "HTML", "CSS"]),
        ("Java, C/C++, Python or Go", ["Java | C | C++ | Python | Go"]),
        ("Concepts such as recursion and caching", ["Recursion", "Caching"]),
        ("Unix/Linux, Git", ["Unix | Linux", "Git"]),
        ("Java (Spring Boot) or Python (Django)", ["Java | Python"]),
        ("MySQL, PostgreSQL or similar", ["MySQL | PostgreSQL"]),
        ("Cloud platforms such as AWS and Azure", ["AWS | Azure | Cloud computing"]),
        ("Cloud platforms (AWS, Azure, GCP)", ["AWS | Azure | Google Cloud"]),
        ("Python libraries like pandas or NumPy", ["Python", "pandas | NumPy"]),
        ("Our stack (TypeScript, React, Redis)", ["TypeScript", "React", "Redis"]),
        ("One of the following:\n- Kotlin\n- Swift\n- Flutter", ["Kotlin | Swift | Flutter"]),
    ],
)
def test_a_choice_is_one_requirement(line, expected):
    assert asked_by(line) == expected


@pytest.mark.parametrize(
    ("line", "expected"),
    [
        ("Docker is a plus", ["Docker?"]),
        ("Docker, Redis and Kafka are a plus", ["Docker?", "Redis?", "Kafka?"]),
        ("Python and SQL, Linux is a plus", ["Python", "SQL", "Linux?"]),
        ("Python required, Docker preferred", ["Python", "Docker?"]),
        ("Python is required and Docker is a plus", ["Python", "Docker?"]),
        ("Python (Django a plus)", ["Python", "Django?"]),
        ("Python; experience with Kafka would be nice", ["Python", "Kafka?"]),
        ("SQL, ideally PostgreSQL", ["SQL", "PostgreSQL?"]),
        ("Rust is nice to have. Go is a plus.", ["Rust?", "Go?"]),
        ("Bonus: Terraform", ["Terraform?"]),
        ("Kubernetes is not required, but helps", ["Kubernetes?"]),
        ("Python, and a willingness to learn Rust", ["Python", "Rust?"]),
    ],
)
def test_a_wish_reaches_only_its_own_clause(line, expected):
    assert asked_by(line) == expected


@pytest.mark.parametrize(
    ("line", "expected"),
    [
        ("No Java needed", []),
        ("No prior experience with Docker or Kubernetes is required", []),
        ("You don't need to know Rust", []),
        ("Knowledge of SQL is not required", []),
        ("Python is a must; no SQL experience needed", ["Python"]),
        ("No degree needed, but you know Python", ["Python"]),
        ("We use Python, not Java", ["Python"]),
        ("Deploys with no downtime using Docker", ["Docker"]),
        ("Not only Python but also SQL", ["Python", "SQL"]),
        ("Tools including but not limited to Docker and Git", ["Docker", "Git"]),
    ],
)
def test_what_is_not_needed_is_not_asked_for(line, expected):
    assert asked_by(line) == expected


def test_the_sample_is_read_whole():
    posting = read_posting(SAMPLE)
    assert (posting.title, posting.company) == ("Backend Engineering Intern", "Kestrel Freight")
    assert asked(SAMPLE) == [
        "Python", "REST APIs", "Flask | Django | FastAPI", "SQL", "Docker",
        "Data structures and algorithms", "Git",
        "AWS | Google Cloud | Cloud computing?", "Linux?", "React?",
    ]  # fmt: skip
    assert posting.requirements[4].quote == "You have packaged an application with Docker."
    assert posting.soft_skills == ["Communication"]


def test_blurb_and_benefits_ask_for_nothing():
    text = """About us
We bring computer vision to farms, on Kubernetes.
What you bring
- Python
Perks
- A Figma licence, and time to learn Rust"""
    assert asked(text) == ["Python"]


def test_a_posting_with_no_headings_is_all_requirements_but_its_blurb():
    text = "We are a computer vision company. You need Python and SQL. Docker is a plus."
    assert asked(text) == ["Python", "SQL", "Docker?"]


def test_headings_may_share_a_line_with_their_lists():
    text = "Must have: Python, SQL\nGood to have: Docker\nBenefits: Figma licence"
    assert asked(text) == ["Python", "SQL", "Docker?"]


def test_headings_are_found_inside_a_single_paragraph():
    text = "About Acme: we love Kafka. Requirements: SQL. Nice to have: Docker. Perks: AWS credit."
    assert asked(text) == ["SQL", "Docker?"]


@pytest.mark.parametrize(
    "text",
    [
        "About us\nWe sell tea.\nWe are looking for an intern who knows Docker.",
        "Responsibilities\n- Deploy with Docker",
        "You will use Docker. We offer lunch and AWS vouchers.",
    ],
)
def test_with_no_list_of_requirements_the_tools_of_the_job_are_required(text):
    assert asked(text) == ["Docker"]


def test_a_list_pasted_without_its_bullets_keeps_its_items_apart():
    text = """Qualifications
Solid experience of building and running all sorts of things in Python
Docker is a plus
Git"""
    assert asked(text) == ["Python", "Git", "Docker?"]


def test_the_employer_is_a_skill_only_when_the_requirements_ask_for_it():
    text = "About Snowflake: at Snowflake we love data.\nRequirements\n- SQL, to use at Snowflake"
    assert asked(text) == ["SQL"]
    assert asked(text + "\n- Experience with Snowflake") == ["SQL", "Snowflake"]
    assert asked("You will build Figma with us, in TypeScript.", company="Figma") == ["TypeScript"]


def test_the_subjects_of_a_degree_are_not_gaps():
    assert asked_by("A degree in Statistics, Physics or Robotics, with strong Python") == ["Python"]


def test_a_tool_in_the_title_is_required():
    assert asked("Join us.", title="Android Intern (Spring 2027)") == ["Android"]


def test_a_skill_counts_once_at_its_highest_importance():
    text = "Your tasks\n- Write Python and Go\nNice to have\n- Python\nRequirements\n- Python"
    assert asked(text) == ["Python", "Go?"]


def test_an_unknown_term_in_a_list_of_skills_is_reported():
    posting = read_posting("Requirements\n- Experience with Docker, Zorblax, Redis and Kafka")
    assert posting.unrecognised == ["Zorblax"]


@pytest.mark.parametrize(
    ("text", "title", "company"),
    [
        ("Job title: Data Analyst\nCompany: Tiffin Labs", "Data Analyst", "Tiffin Labs"),
        ("ABOUT ACME\nAcme is hiring a motivated design intern.", "Design intern", "Acme"),
        ("Firmware Intern\nAt Volt, we make meters.", "Firmware Intern", "Volt"),
        ("Web Intern\nNeem Tech Pvt. Ltd.\n\nSkills: SQL", "Web Intern", "Neem Tech Pvt. Ltd."),
        ("Web Intern\nNeem Data Works Inc.\n\nSkills: SQL", "Web Intern", "Neem Data Works Inc."),
        ("Web Intern\nJoin Our Software Team.\n\nSkills: SQL", "Web Intern", None),
        ("About the role\nDocker is a plus.", None, None),
    ],
)
def test_title_and_company_are_guessed(text, title, company):
    posting = read_posting(text)
    assert (posting.title, posting.company) == (title, company)


def wrapped(text, width):
    return "\n".join(textwrap.fill(line, width) for line in text.splitlines())


@pytest.mark.parametrize(
    "saved",
    [
        str.upper,
        str.lower,
        str.title,
        lambda text: text.replace("\n", "\r\n"),
        lambda text: text.replace("\n", "\r"),
        lambda text: text.replace("\n", "\n\n"),
        lambda text: text.replace("\n\n", "\n"),
        lambda text: text.replace(" ", "\u00a0"),
        lambda text: text.replace("- ", "•\t"),
        lambda text: text.replace("- ", "•\n"),
        lambda text: text.replace("\n- ", "\n"),
        lambda text: "\ufeff" + text.replace("Docker", "Doc\u00adker"),
        lambda text: text.replace("Nice to have", "## **Nice to have**"),
        lambda text: wrapped(text, 60),
        lambda text: wrapped(text, 72),
    ],
)
def test_the_same_posting_saved_another_way_reads_the_same(saved):
    def conditions(text):
        found = read_posting(text).eligibility
        return [each.model_dump(exclude={"quote", "places"}) for each in found]

    assert asked(saved(SAMPLE)) == asked(SAMPLE)
    assert conditions(saved(SAMPLE)) == conditions(SAMPLE)


PIECES = st.sampled_from(
    [
        *[
            "Python",
            "Go",
            "C++",
            ".NET",
            "SQL",
            "React",
            "AWS",
            "Docker",
            "English",
            "teamwork",
            "testing",
            "cloud",
        ],
        *("or", "and", "no", "such as", "one of", "is a plus", "ideally", "not required", "etc."),
        *("Requirements:", "Nice to have", "About Acme", "Benefits", "Location:", "degree in"),
        *("CGPA", "7.5", "/", "0", "%", "graduating", "2027", "visa sponsorship", "§", ":"),
        *("\n", "\n- ", "\r\n", ",", ".", "(", ")", ";"),
    ]
)


@settings(max_examples=400)
@given(st.lists(PIECES | st.text(max_size=6), max_size=40).map(" ".join))
def test_any_text_gives_distinct_known_requirements_that_quote_it(text):
    posting = read_posting(text)
    words = " ".join(" ".join(clean_lines(text)).split())
    choices = [frozenset(each.options) for each in posting.requirements]
    assert len(set(choices)) == len(choices)
    for each in posting.requirements:
        assert len(set(each.options)) == len(each.options)
        assert all(catalogue()[option].kind != "soft" for option in each.options)
        assert all(word.strip(",") in words for word in each.quote.split())
    assert read_posting(text) == posting


@pytest.mark.parametrize(
    ("line", "expected"),
    [
        ("Experience with Python (2 years preferred)", ["Python"]),
        ("Experience with Python (other languages are a plus)", ["Python"]),
        ("Experience with Python (preferred)", ["Python?"]),
        ("Willing to use Go or C (we can teach you these 2)", ["Go | C?"]),
        ("An object-oriented language, such as Java or C++", ["Java | C++ | Programming"]),
        ("Knowledge of object-oriented programming", ["Object-oriented design"]),
    ],
)
def test_words_that_only_describe_a_requirement_do_not_change_it(line, expected):
    assert asked(f"Requirements\n- {line}") == expected


@pytest.mark.parametrize(
    ("line", "expected"),
    [
        ("Data orchestration tools (Airflow, Dagster)", ["Airflow | Dagster"]),
        ("Schedulers and other tools (Airflow, Dagster, Prefect)", ["Airflow | Dagster | Prefect"]),
        ("Developer tools (Git, Docker, Postman)", ["Git", "Docker", "Postman"]),
        ("Simulators such as Drake/Gazebo/MuJoCo", ["Gazebo | MuJoCo"]),
        ("For a frontend internship: you know React", ["Frontend development?", "React?"]),
        ("Strong Python, all majors welcome", ["Python"]),
        ("You follow fantasy sports and DFS", []),
        ("Knowledge of BFS and DFS", ["Graph algorithms"]),
    ],
)
def test_examples_and_other_peoples_lines_are_not_all_required(line, expected):
    assert asked_by(line) == expected


def test_a_firms_own_stack_is_only_preferred_when_nothing_is_asked_for():
    story = "We sell banks a whole payments stack, from Django services to Redis queues."
    assert asked(story) == ["Django?", "Redis?"]
    assert asked(f"{story}\nYou should know SQL.") == ["SQL"]
