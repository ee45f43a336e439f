from datetime import UTC, datetime, timedelta

import pytest

from stepwell.skills.evidence import Evidence, best_evidence, credit, resume_evidence
from stepwell.skills.resume_claims import read_claims

NOW = datetime(2027, 1, 1, tzinfo=UTC)


def levels(resume):
    return {piece.skill: piece.level for piece in resume_evidence(resume)}


def proof(skill, level, days_ago=0):
    return Evidence(skill=skill, level=level, quote="Shown.", at=NOW - timedelta(days=days_ago))


def test_a_skill_in_use_outranks_one_that_is_listed():
    resume = {
        "skills": [{"name": "Tools", "keywords": ["Python", "Docker"]}],
        "projects": [{"highlights": ["Won a prize. Built it in Python."], "endDate": "2026-04"}],
    }
    assert levels(resume) == {"Python": "used", "Docker": "listed"}
    python, docker = resume_evidence(resume)
    assert (python.quote, python.at.month) == ("Built it in Python.", 4)
    assert docker.quote == "Tools: Python, Docker"


def test_in_a_list_of_skills_a_plain_word_is_a_skill():
    resume = {"skills": [{"keywords": ["go", "excel", "C (basic)"]}, {"name": "R"}]}
    assert set(levels(resume)) == {"Go", "Excel", "C", "R"}


@pytest.mark.parametrize(
    "summary",
    [
        "I know Python. I have no experience with Docker or Kubernetes.",
        "Good at Python but not familiar with Docker.",
        "I have never used Docker, only Python.",
        "I write Python and haven't worked with Docker yet.",
        "Python programmer, eager to learn Docker.",
        "Python, with no Docker experience.",
    ],
)
def test_a_denied_or_wished_for_skill_does_not_count(summary):
    assert set(levels({"basics": {"summary": summary}})) == {"Python"}


def test_a_list_can_deny_too():
    groups = [
        {"keywords": ["Python", "Docker (no experience)"]},
        {"name": "Want to learn", "keywords": ["Rust"]},
        {"name": "No experience with", "keywords": ["Java"]},
        {"name": "Kafka", "level": "None"},
    ]
    assert set(levels({"skills": groups})) == {"Python"}


def test_employers_and_hobbies_are_not_skills():
    resume = {
        "work": [{"name": "Docker", "position": "Machine Learning Intern"}],
        "sections": [{"title": "Hobbies", "lines": ["Photography"]}],
    }
    assert levels(resume) == {"Machine learning": "used"}


def test_listed_terms_that_the_catalogue_lacks_are_reported():
    resume = {"skills": [{"name": "Tools", "keywords": ["Git", "Zorblax", "SQL (advanced)"]}]}
    assert read_claims(resume).unrecognised == ["Zorblax"]


def test_a_skill_shows_what_it_implies_but_does_not_verify_it():
    best = best_evidence([proof("React", "verified")], NOW)
    assert (best["JavaScript"].level, best["JavaScript"].via) == ("practised", "React")


def test_a_whole_and_its_parts_show_each_other():
    whole = "Data structures and algorithms"
    assert best_evidence([proof(whole, "verified")], NOW)["Algorithms"].level == "verified"
    parts = [proof("Hash tables", "practised"), proof("Algorithms", "listed")]
    assert best_evidence(parts, NOW)[whole].level == "listed"
    assert whole not in best_evidence(parts[:1], NOW)


@pytest.mark.parametrize(("days", "worth"), [(0, 1), (180, 1), (910, 0.7), (40_000, 0.4)])
def test_old_proof_fades_towards_a_bare_claim(days, worth):
    assert credit(proof("SQL", "verified", days), NOW) == pytest.approx(worth)


def test_recent_use_outranks_long_past_practice():
    best = best_evidence([proof("SQL", "practised", 3000), proof("SQL", "used")], NOW)
    assert best["SQL"].level == "used"


def test_an_implied_skill_cites_the_same_evidence_in_whatever_order_it_came():
    pieces = [proof("Flask", "used"), proof("Django", "used")]
    assert best_evidence(pieces, NOW) == best_evidence(pieces[::-1], NOW)
    assert best_evidence(pieces, NOW)["Python"].via == "Django"


@pytest.mark.parametrize(
    ("line", "shown"),
    [
        ("Summarised notes with the Gemini API", "Large language models"),
        ("Automated data cleaning for weather feeds", "Data processing"),
        ("Wrote the tests with OpenAI Codex", "AI coding assistants"),
    ],
)
def test_work_shows_the_wider_skill_that_it_is_a_case_of(line, shown):
    best = best_evidence(resume_evidence({"projects": [{"highlights": [line]}]}), NOW)
    assert best[shown].level == "used"
