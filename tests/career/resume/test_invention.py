import pytest

from stepwell.career.resume.invention import find_invention
from stepwell.memory.events import VerificationWithdrawn
from tests.support.evolving import (
    RESUME,
    aim,
    changes,
    decide,
    evolve,
    import_mastery,
    reload,
    remember,
    upload,
)

PLAIN = "Made a refund service in Python for 400 students"
BUILT = "Built a refund service in Python for 400 students"
INVENTIONS = {
    "a percentage": (PLAIN, f"{BUILT}, cutting costs 30%"),
    "a bigger count": (PLAIN, BUILT.replace("400", "4,000")),
    "a plus sign": (PLAIN, BUILT.replace("400", "400+")),
    "a number in words": (PLAIN, BUILT.replace("a refund service", "three refund services")),
    "a vague amount": (PLAIN, f"{BUILT} and thousands of refunds"),
    "money": (PLAIN, BUILT.replace("400 students", "$400 refunds")),
    "digits of another script": (PLAIN, f"{BUILT} in ३ services"),
    "a duration": (PLAIN, f"{BUILT} in a weekend"),
    "a year": (PLAIN, f"{BUILT} in 2023"),
    "a month": (PLAIN, f"{BUILT} in May"),
    "a skill": (PLAIN, BUILT.replace("Python", "Python and Kubernetes")),
    "a skill from another entry": (PLAIN, f"{BUILT} with Git"),
    "a narrower skill": (PLAIN, BUILT.replace("Python", "Django")),
    "an unknown tool": (PLAIN, f"{BUILT} with zorblax"),
    "a look-alike letter": (PLAIN, f"{BUILT} with Dоcker"),
    "an employer": (PLAIN, f"{BUILT} at Google"),
    "an employer in lower case": (PLAIN, f"{BUILT} at infosys"),
    "a title": (PLAIN, f"As engineer, {BUILT.lower()}"),
    "a title made from a verb": ("Developed a shop", "Developer of a shop"),
    "seniority": ("Was an analyst for the library", "Was a senior analyst for the library"),
    "a degree": (PLAIN, f"{BUILT} for my PhD"),
    "a school": (PLAIN, f"{BUILT} at Stanford"),
    "a certificate": (PLAIN, BUILT.replace("in Python", "in certified Python")),
    "an award": (PLAIN, BUILT.replace("a refund", "an award-winning refund")),
    "a patent": (PLAIN, BUILT.replace("a refund", "a patented refund")),
    "a place": (PLAIN, f"{BUILT} in London"),
    "a link": (PLAIN, f"{BUILT} at refunds.example.com"),
    "leadership": (PLAIN, BUILT.replace("Built", "Led")),
    "an outcome": (PLAIN, f"{BUILT}, improving satisfaction"),
    "praise": (PLAIN, BUILT.replace("a refund", "a scalable refund")),
    "production use": (PLAIN, f"{BUILT} in production"),
    "sole credit": ("Helped build a shop", "Built a shop"),
    "a dropped team": ("Built a shop with my team", "Built a shop"),
    "a dropped estimate": ("Served about 400 users", "Served 400 users"),
    "a dropped ceiling": ("Served up to 400 users", "Served to 400 users"),
    "a dropped prototype": ("Built a prototype of a shop", "Built a shop"),
    "a plan as a deed": ("Planned to deploy the shop", "Deployed the shop"),
    "a dropped denial": ("Built a shop but did not deploy it", "Built and deployed a shop"),
    "a moved denial": ("Tested the shop, not the app", "Tested the app, not the shop"),
    "swapped counts": ("Ran 3 labs for 60 students", "Ran 60 labs for 3 students"),
    "swapped percentages": ("Cut cost 5% and time 50%", "Cut cost 50% and time 5%"),
    "a change of direction": ("Cut the wait by 50 minutes", "Cut the wait to 50 minutes"),
    "a reversed move": ("Moved from MySQL to Redis", "Moved from Redis to MySQL"),
    "ownership": ("Worked on a compiler", "Built a compiler"),
    "nothing at all": (PLAIN, " "),
}
FAITHFUL = [
    (PLAIN, BUILT),
    ("Responsible for testing the login page", "Tested the login page"),
    ("I used JS to make a quiz app", "Built a quiz application in JavaScript"),
    ("Helped with fixing 12 bugs", "Assisted in resolving 12 bugs"),
    (
        "For 2000 learners, I rewrote search in React.js",
        "Rebuilt search in React for 2,000 learners",
    ),
    ("Wrote an API in Flask", "Developed an API in Python and Flask"),
    ("Cut the report from 50 minutes to 6", "Reduced the report from 50 minutes to 6"),
    ("Load time was reduced by 30% with caching", "Cut load time 30% through caching"),
    ("Set up CI with GitHub Actions", "Using GitHub Actions, set up CI"),
    ("Cleaned up the data that was in 3 tables", "Cleaned the data in 3 tables"),
]


@pytest.fixture
def app(start_app, model):
    return start_app(**model.settings, rate_limits=False)


def rewriting(choose):
    """Plays a model that rewrites each line as `choose(line)` says, or leaves it."""

    def respond(request):
        texts = [(line["id"], choose(line)) for line in request.data["lines"]]
        return {"rewrites": [{"id": number, "text": text} for number, text in texts if text]}

    return respond


def test_no_kind_of_invention_reaches_a_resume_even_if_all_is_accepted(student, model):
    cases = INVENTIONS | {"faithful": (PLAIN, BUILT)}
    model.respond_with(rewriting(lambda line: cases[line["part"]][1]))
    kinds = list(INVENTIONS)
    for start in range(0, len(kinds), 15):
        batch = kinds[start : start + 15]
        projects = [{"name": kind, "highlights": [cases[kind][0]]} for kind in [*batch, "faithful"]]
        upload(student, {"projects": projects, "skills": RESUME["skills"]})
        version = evolve(student)
        for change in version["changes"]:
            version = decide(student, version, change)
        projects[-1]["highlights"] = [BUILT]
        assert version["resume"]["projects"] == projects
        assert len(version["discarded"]) == len(batch)


@pytest.mark.parametrize(("source", "rewrite"), FAITHFUL)
def test_a_faithful_rewrite_passes(source, rewrite):
    assert find_invention(source, rewrite) is None


@pytest.mark.parametrize("kind", ["a skill", "a title", "a degree"])
def test_the_reason_names_what_was_added(kind):
    assert kind in find_invention(*INVENTIONS[kind])


def test_a_summary_may_name_proved_skills_but_not_lend_them_its_years():
    def check(rewrite):
        source = "Student with 2 years of Python."
        return find_invention(source, rewrite, skills=["Docker"], is_summary=True)

    assert check("Student with 2 years of Python. Skills in Docker.") is None
    assert "another skill" in check("Student with 2 years of Python and Docker.")
    assert "a skill" in check("Student with 2 years of Python. Skills in Rust.")


def test_a_rewrite_waits_for_the_student_and_an_accepted_one_is_never_swapped(app, student, model):
    better = "Built a report in SQL that 40 tutors read each week"
    model.respond_with(rewriting(lambda line: "SQL" in line["text"] and better))
    version = evolve(student)
    [change] = version["changes"]
    assert (change["status"], change["made_by"], version["resume"]) == ("proposed", "model", RESUME)
    decide(student, version, change)

    model.respond_with(rewriting(lambda x: "SQL" in x["text"] and better.replace("Built", "Wrote")))
    assert better in evolve(student, aim(student))["resume"]["work"][0]["highlights"]
    assert "asha@example.com" not in model.requests[-1].text


def test_a_summary_loses_a_skill_whose_proof_is_withdrawn(app, student, model):
    import_mastery(app, "Docker")
    model.respond_with(
        rewriting(lambda x: x["part"] == "Summary" and x["text"] + " Skills in Docker.")
    )
    version = evolve(student, aim(student))
    version = decide(student, version, changes(version, "rewrite")[0])
    assert version["resume"]["basics"]["summary"].endswith("Skills in Docker.")
    remember(app, VerificationWithdrawn(skill="Docker", source="import:Docker"))
    assert "Docker" not in str(reload(student, version)["resume"])


@pytest.mark.parametrize("reply", ["{}", '{"rewrites": [{"id": 0, "te'])
def test_a_useless_reply_costs_only_the_rewrites(app, student, model, reply):
    import_mastery(app, "Docker")
    model.reply(reply)
    version = evolve(student)
    assert version["model_failure"] and version["made_by"] == "rules"
    assert [change["kind"] for change in version["changes"]] == ["skill"]
    assert version["resume"]["work"] == RESUME["work"]
