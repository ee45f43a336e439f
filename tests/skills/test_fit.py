from datetime import UTC, datetime

from stepwell.skills.evidence import Evidence, best_evidence
from stepwell.skills.fit import assess, open_gaps, scores
from stepwell.skills.posting import Posting, read_posting
from stepwell.skills.requirement import Requirement

NOW = datetime(2027, 1, 1, tzinfo=UTC)
POSTING = read_posting("Requirements\n- Python\n- MySQL or MongoDB\nNice to have\n- Docker")


def having(**levels):
    pieces = [Evidence(skill=skill, level=level, quote="Shown.") for skill, level in levels.items()]
    return best_evidence(pieces, NOW)


def test_score_weighs_importance_and_strength_weighs_evidence_too():
    report = assess(POSTING, having(Python="used", Docker="verified"), NOW)
    assert report.score == round(100 * (3 + 1) / 7)
    assert report.strength == round(100 * (3 * 0.6 + 1 * 1.0) / 7)


def test_any_evidence_for_everything_scores_100():
    report = assess(POSTING, having(Flask="listed", MongoDB="listed", Docker="listed"), NOW)
    assert (report.score, report.strength, report.skills_missing) == (100, 40, [])
    assert report.skills_found == ["Python", "MongoDB", "Docker"]


def test_an_unmet_choice_is_a_single_gap():
    assert assess(POSTING, having(Python="used"), NOW).skills_missing == ["MySQL", "Docker"]


def test_rounding_never_hides_a_gap():
    met = [Requirement(skill="Git", importance="required", quote="Git")] * 100
    unmet = Requirement(skill="Go", importance="preferred", quote="Go")
    assert scores([*met, unmet], having(Git="verified"), NOW) == (99, 99)


def test_a_posting_with_no_known_skill_has_no_score():
    nurse = "Staff Nurse\nRequirements\n- Wound care and triage\n- Excellent communication skills"
    report = assess(read_posting(nurse), having(Python="used"), NOW)
    assert (report.score, report.strength, report.skills_missing) == (None, None, [])
    assert report.reasoning.startswith("No skills recognised")


def test_the_reasoning_says_what_to_lead_with_and_where_to_start():
    posting = read_posting("Requirements\n- Django\n- Git\n- Python\n- SQL")
    assert assess(posting, having(Python="used", Git="listed"), NOW).reasoning == (
        "You show 2 of 4 required skills. Lead with Python, which your resume shows in use."
        " A recruiter would look for Django and SQL and find no evidence."
        " Start with Django: you already have Python to build on."
        " Git is only listed: name a project in which you used it."
    )


def test_gaps_merge_over_targets_with_the_most_wanted_first():
    other = read_posting("Requirements\n- Git\n- MongoDB\nNice to have\n- Docker")
    gaps = open_gaps([POSTING, other], having(Python="used"))
    assert [(gap.options, gap.importance, gap.targets) for gap in gaps] == [
        (["MongoDB"], "required", 2),
        (["Git"], "required", 1),
        (["Docker"], "preferred", 2),
    ]


def test_an_unrecognised_term_goes_once_it_counts_under_its_catalogue_name():
    added = Requirement(skill="Kubernetes", importance="required", quote="k8s", accepted=True)
    posting = Posting(requirements=[added], unrecognised=["k8s", "Zorblax"])
    assert assess(posting, {}, NOW).unrecognised.posting == ["Zorblax"]
