import gzip
import json
from datetime import UTC, datetime, timedelta

import pytest
from pydantic import SecretStr

from stepwell import limits
from stepwell.career.jobs.download import FetchFailed
from stepwell.career.jobs.sources.ashby import Ashby
from stepwell.career.jobs.sources.greenhouse import Greenhouse
from stepwell.career.jobs.sources.lever import PAGE_SIZE, Lever
from stepwell.career.jobs.sources.serper import Serper
from stepwell.career.jobs.sources.source import Ask
from tests.support.job_sources import SERPER_KEY, Reply, ashby_job, greenhouse_job, hit, lever_job

NOW = datetime(2026, 3, 10, tzinfo=UTC)
BOARDS = {
    "greenhouse": (Greenhouse, greenhouse_job, "absolute_url"),
    "lever": (Lever, lever_job, "hostedUrl"),
    "ashby": (Ashby, ashby_job, "jobUrl"),
}
each_board = pytest.mark.parametrize("name", BOARDS)


def read(sources, name, jobs, etag=None):
    sources.boards[name, "acme"] = jobs
    return BOARDS[name][0](f"{sources.url}/{name}").fetch(Ask("acme", NOW, "Acme", etag=etag))


def google(sources, words="python internship", key=SERPER_KEY, **ask):
    return Serper(f"{sources.url}/serper", SecretStr(key)).fetch(Ask(words, NOW, **ask))


@each_board
def test_a_board_gives_its_internships_with_their_requirements_as_text(sources, name):
    job = BOARDS[name][1]
    jobs = [job(1, "QA Intern", ["Selenium"]), job(2, "Internal Auditor")]
    [listing] = read(sources, name, jobs).listings
    assert (listing.title, listing.company, listing.posted_at.month) == ("QA Intern", "Acme", 3)
    assert "Requirements\n- " in listing.text
    assert "Selenium" in listing.text
    assert "<" not in listing.text


@each_board
def test_an_empty_board_is_no_failure(sources, name):
    assert read(sources, name, []).listings == []


@each_board
def test_malformed_listings_are_counted_and_the_rest_are_kept(sources, name):
    _, job, link = BOARDS[name]
    broken = [None, 7, {}, job(2, None), job(3) | {link: "javascript:alert(1)"}, job([4])]
    batch = read(sources, name, [*broken, job(1)])
    assert (len(batch.listings), batch.skipped, len(batch.unreadable_ids)) == (1, 6, 2)


def test_odd_optional_fields_cost_a_listing_nothing_else(sources):
    odd = {"publishedAt": "soon", "location": None, "secondaryLocations": 3, "address": []}
    html = "<script>steal()</script><p onclick='x()'>Py\ud800thon\0</p>"
    job = ashby_job(1, "QA\0 \ud800Intern", descriptionHtml=html, **odd)
    [listing] = read(sources, "ashby", [job]).listings
    assert (listing.title, listing.posted_at, listing.location) == ("QA Intern", None, "")
    assert "steal" not in listing.model_dump_json()


@each_board
@pytest.mark.parametrize(
    ("reply", "reason"),
    [
        (Reply(status=404), "no such board"),
        (Reply(status=503), "HTTP 503"),
        (Reply(status=429), "slow down"),
        (Reply("<html>Maintenance</html>"), "not a list of jobs"),
        (Reply({"error": "oops"}), "not a list of jobs"),
        (Reply("[" * 100_000), "not a list of jobs"),
        (Reply("[", headers={"Content-Length": 500}), "cut off"),
        ([None, {}], "None of its 2 listings"),
    ],
)
def test_a_failing_board_gives_its_reason(sources, name, reply, reason):
    with pytest.raises(FetchFailed, match=reason):
        read(sources, name, reply)


def test_lever_is_read_page_by_page(sources):
    batch = read(sources, "lever", [lever_job(n) for n in range(2 * PAGE_SIZE + 1)])
    assert len(batch.listings) == 2 * PAGE_SIZE + 1
    assert [call.query["skip"] for call in sources.calls] == ["0", "100", "200"]


def test_an_unlisted_ashby_job_is_left_out(sources):
    assert read(sources, "ashby", [ashby_job(1, isListed=False)]).listings == []


def test_ashbys_remote_flag_is_believed_only_when_the_words_agree(sources):
    said = ["We are fully remote.", "Hybrid, with remote Fridays.", "Free lunch."]
    jobs = [ashby_job(n, more=words, isRemote=True) for n, words in enumerate(said)]
    assert [each.remote for each in read(sources, "ashby", jobs).listings] == [True, False, False]


def test_an_unchanged_board_is_not_downloaded_again(sources):
    jobs = [ashby_job(1)]
    assert read(sources, "ashby", jobs, read(sources, "ashby", jobs).etag).unchanged


def test_a_zipped_reply_is_read_and_capped_by_its_unzipped_size(sources, monkeypatch):
    monkeypatch.setattr(limits, "BOARD_BYTES", 100 * limits.KB)

    def zipped(padding):
        body = json.dumps({"jobs": [ashby_job(1)]}) + " " * padding
        return Reply(gzip.compress(body.encode()), headers={"Content-Encoding": "gzip"})

    assert len(read(sources, "ashby", zipped(0)).listings) == 1
    with pytest.raises(FetchFailed, match="over the limit of 100 KB"):
        read(sources, "ashby", zipped(5 * limits.MB))


def test_a_server_that_drips_its_reply_is_timed_out(sources, monkeypatch):
    monkeypatch.setattr(limits, "FETCH_SECONDS", 0.3)
    with pytest.raises(FetchFailed, match="too long"):
        read(sources, "ashby", Reply(drip=True))


def test_serper_hits_are_postings_and_not_search_pages(sources):
    hits = [
        hit("Kite hiring ML Intern in Pune, India | LinkedIn", "https://a.example/1"),
        hit("QA Intern at Kite - Lever", "https://a.example/2", date="3 days ago"),
        hit("Kite - Web Intern - Remote", "https://a.example/3"),
        hit("2026 Summer Internship", "https://www.kite.example/4"),
        hit("312 Python Internships in Pune", "https://a.example/5"),
        hit("Python Intern", "https://a.example/python-intern-jobs-in-pune"),
        hit("Senior Engineer at Kite", "https://a.example/6", "Mentor our interns."),
        hit("Web Intern", "javascript:alert(1)"),
    ]
    sources.serper = lambda _: Reply({"organic": hits})
    batch = google(sources, place="Pune")
    assert [(each.title, each.company) for each in batch.listings] == [
        ("ML Intern", "Kite"),
        ("QA Intern", "Kite"),
        ("Web Intern", "Kite"),
        ("2026 Summer Internship", "kite.example"),
    ]
    assert batch.listings[1].posted_at == NOW - timedelta(days=3)
    assert batch.skipped == 1
    assert sources.calls[0].body.items() >= {"q": "python internship Pune", "gl": "in"}.items()


def test_serper_is_paged_until_a_page_is_short(sources):
    hits = [hit("QA Intern", f"https://a.example/{n}") for n in range(13)]
    sources.serper = lambda body: Reply({"organic": hits[10 * body["page"] - 10 :][:10]})
    assert len(google(sources, pages=5).listings) == 13
    assert len(sources.calls) == 2


def test_a_query_that_a_free_account_may_not_send_is_sent_again_plain(sources):
    refusal = Reply({"message": "Query pattern not allowed for free accounts"}, 400)
    sources.serper = lambda body: refusal if "site:" in body["q"] else Reply({})
    assert google(sources, '"python intern" site:a.example').listings == []
    assert sources.calls[-1].body["q"] == "python intern"


@pytest.mark.parametrize(
    ("key", "reply", "reason"),
    [
        ("wrong", None, "Check SERPER_API_KEY"),
        (SERPER_KEY, Reply({"message": "Not enough credits"}, 400), "no credits"),
        (SERPER_KEY, Reply({}, 429), "slow down"),
        (SERPER_KEY, Reply({"organic": "?"}), "not a list"),
    ],
)
def test_serpers_errors_are_explained(sources, key, reply, reason):
    sources.serper = lambda _: reply
    with pytest.raises(FetchFailed, match=reason):
        google(sources, key=key)
