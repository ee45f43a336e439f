import tomllib
from graphlib import TopologicalSorter
from urllib.parse import urlsplit

from stepwell.career.roadmap.syllabi import bundled_syllabi, prerequisites
from stepwell.content import CONTENT
from stepwell.skills.catalogue import catalogue

SYLLABI = bundled_syllabi()
RESOURCES = [resource for syllabus in SYLLABI.values() for resource in syllabus.resources]
PLATFORM_OF = {
    "youtube.com": "YouTube",
    "youtu.be": "YouTube",
    "nptel.ac.in": "NPTEL",
    "coursera.org": "Coursera",
    "udemy.com": "Udemy",
}


def tables(folder):
    return [tomllib.loads(file.read_text("utf-8")) for file in (CONTENT / folder).glob("*.toml")]


def test_skills_and_prerequisites_have_their_catalogue_names():
    named = set(SYLLABI).union(*(syllabus.prerequisites for syllabus in SYLLABI.values()))
    assert named - {skill.name for skill in catalogue()} == set()


def test_no_skill_is_written_in_two_files():
    assert sum(map(len, tables("syllabi"))) == len(SYLLABI) >= 140


def test_every_interview_and_every_prerequisite_has_a_syllabus():
    examined = {bank["skill"] for bank in tables("questions")}
    needed = examined.union(*(syllabus.prerequisites for syllabus in SYLLABI.values()))
    assert needed - set(SYLLABI) == set()


def test_prerequisites_and_implications_together_form_no_cycle():
    graph = {skill: prerequisites(skill) for skill in SYLLABI}
    order = list(TopologicalSorter(graph).static_order())
    assert order.index("Docker") < order.index("Kubernetes")


def test_each_has_hours_four_to_six_topics_a_project_and_an_address():
    for skill, syllabus in SYLLABI.items():
        assert 4 <= len(set(syllabus.syllabus)) == len(syllabus.syllabus) <= 6, skill
        assert 4 <= syllabus.hours <= 80, skill
        assert syllabus.project.endswith("."), skill
        addresses = [resource.url for resource in syllabus.resources]
        assert 1 <= len(set(addresses)) == len(addresses), skill


def test_an_address_is_on_the_platform_that_it_names():
    for resource in RESOURCES:
        address = urlsplit(resource.url)
        assert address.scheme in ("http", "https"), resource
        hosts = [host for host in PLATFORM_OF if f".{address.hostname}".endswith(f".{host}")]
        allowed = [PLATFORM_OF[host] for host in hosts] or ["Official docs", "Other"]
        assert resource.platform in allowed, resource


def test_an_address_is_free_or_paid_and_the_same_wherever_it_appears():
    prices = {}
    for resource in RESOURCES:
        assert resource.free is not None and not resource.is_search, resource
        assert prices.setdefault(resource.url, resource.free) == resource.free, resource
        assert not (resource.platform == "Coursera" and resource.free), resource
