from datetime import UTC, datetime

import pytest
from hypothesis import given
from hypothesis import strategies as st

from stepwell.career.jobs.listing import Listing, id_from
from stepwell.career.jobs.ranking.demand import MATCH_SCORE
from stepwell.career.jobs.ranking.duplicates import merge_duplicates
from stepwell.career.jobs.ranking.entry import Entry
from stepwell.career.jobs.ranking.order import rank
from stepwell.career.jobs.ranking.seeker import Seeker
from stepwell.career.jobs.reading import Reading, read_listing
from stepwell.skills.evidence import Evidence
from stepwell.skills.fit import scores
from stepwell.skills.posting import Posting
from stepwell.skills.requirement import Requirement
from tests.support.job_sources import RESUME

NOW = datetime(2026, 3, 10, tzinfo=UTC)
HELD = ["Python", "SQL", "Git", "Flask"]
BEST = {skill: Evidence(skill=skill, level="listed", quote="") for skill in HELD}
LACKED = ["Docker", "Rust", "Redis"]


def entry(title, skills=HELD, more="", *, board="acme", closed=False, asked=None, **facts):
    text = "Requirements\n" + "".join(f"- Experience with {s}\n" for s in skills) + more
    key = id_from(title, text, str(board), str(facts))
    facts = {"origin": "ashby", "company": "Acme", "url": f"https://a.example/{key}"} | facts
    listing = Listing(id=key, title=title, text=text, **facts)
    reading = Reading(posting=Posting(requirements=asked), warnings=[]) if asked else None
    closed_at = NOW if closed else None
    return Entry(
        listing, reading or read_listing(listing), seen_at=NOW, board_id=board, closed_at=closed_at
    )


def ranked(entries, best=BEST, **wishes):
    return rank(entries, Seeker(best, RESUME, NOW, **wishes))


def order(entries, best=BEST, **wishes):
    return [each.listing.title for each in ranked(entries, best, **wishes).here.top(99)]


requirements = st.lists(
    st.builds(
        Requirement,
        skill=st.sampled_from(HELD + LACKED),
        alternatives=st.lists(st.sampled_from(HELD + LACKED), max_size=1),
        importance=st.sampled_from(["required", "preferred"]),
        quote=st.just(""),
    ),
    min_size=3,
    max_size=9,
)


@given(requirements)
def test_a_single_skill_never_outranks_a_rich_match(asked):
    best = BEST | {"Java": Evidence(skill="Java", level="verified", quote="")}
    entries = [entry("Software Intern", ["Java"]), entry("Legal Intern", asked=asked)]
    if scores(asked, best, NOW)[0] >= MATCH_SCORE:
        assert order(entries, best) == ["Legal Intern", "Software Intern"]


@given(st.lists(requirements, max_size=4))
def test_what_to_learn_next_agrees_with_the_engines_scores(postings):
    entries = [entry("Backend Intern", asked=asked) for asked in postings]
    unlocks = ranked(entries).demand.unlocks(9)
    for skill in LACKED:
        after = BEST | {skill: Evidence(skill=skill, level="listed", quote="")}
        turned = sum(
            0 < scores(asked, BEST, NOW)[0] < MATCH_SCORE <= scores(asked, after, NOW)[0]
            for asked in postings
        )
        assert len(unlocks.get(skill, [])) == turned


def test_only_open_listings_that_suit_the_student_count_towards_learning():
    near = ["Python", "Docker", "Rust"]
    entries = [
        entry("Backend Intern", near),
        entry("Backend Intern", near, closed=True),
        entry("Backend Intern", near, "- You are pursuing a PhD"),
        entry("Backend Intern", near, "A registration fee applies."),
        entry("Investment Intern", near),
    ]
    assert ranked(entries).demand.unlocks(9) == {"Docker": entries[:1], "Rust": entries[:1]}


def test_barred_listings_and_then_suspect_ones_come_last_however_well_they_fit():
    entries = [
        entry("Scam Intern", more="A registration fee applies."),
        entry("PhD Intern", more="- You are pursuing a PhD in Physics"),
        entry("Intern, 2026 Graduates", HELD[:3]),
        entry("Weak Intern", LACKED, "- A bachelor's degree in Law"),
    ]
    assert order(entries) == ["Weak Intern", "PhD Intern", "Intern, 2026 Graduates", "Scam Intern"]


def test_proof_and_a_wanted_role_each_lift_a_listing():
    entries = [entry("Data Intern", ["SQL", "Git"]), entry("Data Intern II", ["Python", "Git"])]
    proved = BEST | {"Python": Evidence(skill="Python", level="verified", quote="")}
    assert order(entries)[0] == "Data Intern"
    assert order(entries, proved)[0] == "Data Intern II"
    entries = [entry("Backend Intern"), entry("Marketing Intern")]
    assert order(entries, roles=["growth marketing"])[0] == "Marketing Intern"


@pytest.mark.parametrize(
    ("wishes", "expected"),
    [
        ({"places": "Bangalore"}, "Bengaluru, Remote, Remote APAC"),
        ({"places": "India", "remote": "on_site"}, "Bengaluru, Pune"),
        ({"places": "India", "remote": "remote"}, "Remote, Remote APAC"),
        ({"places": "remote"}, "Remote, Remote APAC, Remote US"),
        ({"places": "Indianapolis", "remote": "on_site"}, "Indianapolis"),
    ],
)
def test_places_and_remote_work_filter_the_list(wishes, expected):
    places = ["Bengaluru", "Pune", "Indianapolis", "Remote", "Remote APAC", "Remote US"]
    entries = [entry(place, location=place, remote="Remote" in place) for place in places]
    assert ", ".join(order(entries, **wishes)) == expected


@pytest.mark.parametrize(
    ("query", "expected"),
    [
        ("front-end developer internships", ["Frontend Engineering Intern"]),
        ("k8s", ["Kubernetes Intern", "Platform Intern"]),
        ("java", []),
    ],
)
def test_search_words_find_titles_first_and_then_skills(query, expected):
    entries = [
        entry("Frontend Engineering Intern", ["JavaScript"]),
        entry("Platform Intern", ["Kubernetes", "Git", "SQL"]),
        entry("Kubernetes Intern", ["Git", "Rust"]),
    ]
    assert order(entries, query=query) == expected


def test_one_posting_from_several_sources_is_one_but_another_city_is_another_job():
    pune = entry("QA Intern", location="Pune", url="https://boards.greenhouse.io/acme/jobs/7")
    berlin = entry("QA Intern", location="Berlin")
    web = {"board": None, "origin": "serper"}
    by_link = entry("Tester", url="https://acme.example/jobs?gh_jid=7&utm_source=x", **web)
    by_name = entry("QA Internship", company="ACME Pvt Ltd", location="Berlin, Germany", **web)
    merged = merge_duplicates([pune, berlin, by_link, by_name])
    assert merged.entries == [pune, berlin]
    assert merged.twins == {pune.listing.id: [by_link], berlin.listing.id: [by_name]}


def test_a_closed_listing_does_not_hide_the_same_job_posted_again():
    entries = [entry("QA Intern", closed=True), entry("QA Intern", ["Git"])]
    assert merge_duplicates(entries).entries == entries


def test_listings_in_the_students_field_follow_their_scores():
    entries = [
        entry("Software Intern", [*HELD, "Docker"]),
        entry("Platform Intern", HELD[:3]),
        entry("Legal Intern", HELD),
    ]
    assert order(entries) == ["Platform Intern", "Software Intern", "Legal Intern"]
