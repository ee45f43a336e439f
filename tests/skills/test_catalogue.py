import pytest

from stepwell.skills.catalogue import Catalogue, Needs, catalogue
from stepwell.skills.mentions import find_mentions


def test_it_covers_every_field_in_depth():
    assert len(catalogue()) >= 1200
    for field in ("computing", "data", "cloud", "security", "electronics", "design", "business"):
        assert sum(skill.field == field for skill in catalogue()) >= 80, field


def test_every_implication_names_another_skill_by_its_canonical_name():
    names = {skill.name for skill in catalogue()}
    for skill in catalogue():
        assert set(skill.implies) <= names, skill.name
        assert skill.name not in catalogue().implied(skill.name)


def test_every_plain_spelling_is_found_whole_in_a_sentence():
    for spelling in set(catalogue().spellings.values()):
        if spelling.skill and spelling.needs is Needs.NOTHING:
            found = find_mentions(f"We value {spelling.text} here.", job_titles=True)
            assert [mention.skill for mention in found] == [spelling.skill.name], spelling.text


@pytest.mark.parametrize(
    ("written", "name"),
    [
        ("postgres", "PostgreSQL"),
        ("NODEJS", "Node.js"),
        ("node-js", "Node.js"),
        ("golang", "Go"),
        ("OOP", "Object-oriented design"),
        ("hash table", "Hash tables"),
        ("data visualization", "Data visualisation"),
        ("c++", "C++"),
    ],
)
def test_a_skill_is_found_by_any_spelling(written, name):
    assert catalogue().find(written).name == name


def test_implications_are_transitive_and_conservative():
    assert {"React", "JavaScript"} <= catalogue().implied("Next.js")
    assert "Python" in catalogue().implied("Flask")
    assert "SQL" not in catalogue().implied("Django")
    assert "Docker" not in catalogue().implied("Kubernetes")
    assert catalogue().implied("Basket weaving") == frozenset()


def test_two_skills_cannot_share_a_spelling():
    with pytest.raises(ValueError, match="'k8s' twice"):
        Catalogue([("cloud", "[tool]\nKubernetes: k8s\nKustomize: k8s")])
