import threading

from sqlalchemy import select, update

from stepwell.career.jobs.boards.refresh import AT_ONCE
from stepwell.career.jobs.search.searching import JobsSearched
from stepwell.career.jobs.tables import BoardListing
from stepwell.db.base import Base
from stepwell.memory.events import DemandMeasured, SkillVerified
from tests.support.job_sources import (
    Reply,
    ashby_job,
    greenhouse_job,
    hit,
    lever_job,
    search,
    settled,
    student_with_resume,
    titles,
)
from tests.support.scripted_model import ScriptedModel
from tests.support.servers import PASSWORD, ok, wait_until


def events(app, kind):
    with app.services.memories.read(app.id_of()) as memory:
        return [event for event, _ in memory.events(kind)]


def verify(app, skill):
    with app.services.memories.write(app.id_of()) as memory:
        memory.record(SkillVerified(skill=skill, source=f"badge:{skill}", detail="9 of 10"))


def by_name(results):
    return {source["name"]: source for source in results["sources"]}


def test_nothing_is_called_before_a_search_and_then_every_source_answers(sources, open_site):
    sources.boards = {
        ("ashby", "acme"): [ashby_job(1), ashby_job(2, "Internal Auditor"), "junk"],
        ("greenhouse", "kite"): [greenhouse_job(1, skills=["Python", "Tableau", "Excel"])],
        ("lever-eu", "wren"): [lever_job(1, skills=["React", "CSS", "Sass"])],
    }
    hits = [
        hit("Backend Intern at Acme", "https://jobs.example/ashby/1?utm_source=google"),
        hit("Summer Intern at Lark", "https://lark.example/1"),
    ]
    sources.serper = lambda _: Reply({"organic": hits})
    app, student = open_site(serper=True)
    assert ok(student.get("/api/jobs"))["searched_at"] is None
    ok(student.get("/api/job-queries"))
    assert student.post("/api/job-boards", json={"address": "jobs.lever.co/x"}).status_code == 409
    assert sources.calls == []

    results = search(student)
    jobs = {job["title"]: job for job in results["jobs"]}
    assert list(jobs) == ["Backend Intern", "Summer Intern", "Data Intern", "Frontend Intern"]
    assert [job["score"] for job in jobs.values()] == [67, 100, 33, 0]
    assert [job["rough"] for job in jobs.values()] == [False, True, False, False]
    assert jobs["Backend Intern"]["sources"] == ["Ashby", "Web search"]
    assert all(source["ok"] for source in results["sources"])
    assert "Skipped 1 malformed listing." in by_name(results)["ashby"]["message"]

    calls = len(sources.calls)
    search(student)
    assert len(sources.calls) == calls
    assert len(events(app, JobsSearched)) == 1
    assert search(student_with_resume(app, "ravi"))["total"] == 4
    assert {call.path for call in sources.calls[calls:]} == {"/serper/search"}


def test_results_arrive_as_boards_answer_and_the_roadmap_hears_unprompted(sources, open_site):
    slow = Reply({"jobs": [ashby_job(2, "API Intern", ["Git", "Docker", "Rust"])]})
    slow.after = threading.Event()
    sources.boards = {("ashby", "acme"): [ashby_job(1)], ("ashby", "slow"): slow}
    app, student = open_site()
    assert ok(student.post("/api/search-jobs"))["refreshing"]
    early = wait_until(lambda: (r := ok(student.get("/api/jobs")))["jobs"] and r)
    assert (early["refreshing"], by_name(early)["ashby"]["pending"]) == (True, 1)
    slow.after.set()
    [measured] = wait_until(lambda: events(app, DemandMeasured))
    assert measured.unlocks == {"Docker": 1, "Rust": 1}
    assert settled(student)["learn_next"]["unlocks"][0]["jobs"][0]["title"] == "API Intern"
    assert len(events(app, DemandMeasured)) == 1


def test_a_listing_closes_when_it_leaves_but_not_when_its_board_fails(sources, open_site):
    stays, goes = ashby_job(1), ashby_job(2, "QA Intern")
    sources.boards = {("ashby", "acme"): [stays, goes], ("lever", "wren"): [lever_job(1)]}
    app, student = open_site()
    leaver = next(job for job in search(student)["jobs"] if job["title"] == "QA Intern")
    ok(student.patch(f"/api/applications/{leaver['id']}", json={}))

    def later(jobs):
        sources.boards["ashby", "acme"] = jobs
        app.advance(hours=7)
        return search(student)

    failed = later(Reply(status=500))
    assert [source["ok"] for source in failed["sources"]] == [False, True]
    assert "Acme: It is having trouble (HTTP 500)." in by_name(failed)["ashby"]["message"]
    assert (failed["total"], failed["closed"]) == (3, [])

    garbled = later([stays | {"title": None}, ashby_job(9, "Chef")])
    assert "Backend Intern" in titles(garbled["jobs"])
    [closed] = garbled["closed"]
    assert (closed["id"], closed["last_seen_at"]) == (leaver["id"], leaver["last_seen_at"])
    assert ok(student.get("/api/applications"))[0]["closed"]
    assert later([stays, goes])["closed"] == []


def test_a_host_is_asked_for_a_few_boards_at_once_and_obeyed_when_it_says_wait(sources, open_site):
    busy = Reply(status=429, headers={"Retry-After": "3600"}, after=threading.Event())
    sources.boards = {("ashby", f"firm{n}"): busy for n in range(20)}
    app, student = open_site()
    ok(student.post("/api/search-jobs"))
    wait_until(lambda: len(sources.calls) >= AT_ONCE)
    busy.after.set()
    assert "No source answered" in settled(student)["note"]
    app.advance(minutes=30)
    search(student)
    assert len(sources.calls) == sources.most_at_once == AT_ONCE


def test_few_results_for_a_place_are_admitted_with_links_to_the_job_sites(sources, open_site):
    sources.boards = {("ashby", "acme"): [ashby_job(1)], ("lever", "wren"): [lever_job(1)]}
    _, student = open_site()
    ok(student.put("/api/job-preferences", json={"places": "Chennai", "roles": ["C++ & Qt"]}))
    results = search(student)
    assert results["jobs"] == []
    assert results["note"].startswith("No internships in Chennai.")
    assert titles(results["elsewhere"]) == ["Backend Intern", "Frontend Intern"]
    links = {link["site"]: link["url"] for link in results["site_links"]}
    assert links["Indeed"] == "https://in.indeed.com/jobs?q=C%2B%2B+%26+Qt+internship&l=Chennai"
    assert titles(search(student, location="Germany")["jobs"]) == ["Frontend Intern"]


def test_with_no_source_on_the_search_says_so(student):
    assert "No job source is turned on" in ok(student.post("/api/search-jobs", json={}))["note"]


def test_a_listing_has_one_score_and_an_interview_lifts_it_as_promised(sources, open_site):
    sources.boards = {("ashby", "acme"): [ashby_job(1)]}
    app, student = open_site()
    [job] = search(student)["jobs"]
    detail = ok(student.get(f"/api/jobs/{job['id']}"))
    asked = {"title": job["title"], "description": detail["text"]}
    reports = [
        detail["match"],
        ok(student.post("/api/match-job", json=asked)),
        ok(student.post(f"/api/jobs/{job['id']}/target")),
        ok(student.post("/api/analyze-gap", data={"jd": detail["text"]})),
    ]
    assert {(each["score"], each["strength"]) for each in [job, *reports]} == {(67, 27)}
    assert ok(student.get("/api/check-user"))["gaps"] == ["Docker"]
    assert settled(student)["jobs"][0]["target_id"] == job["id"]

    for action, figures in [("prove", (67, 47)), ("learn", (100, 80))]:
        steps = ok(student.get(f"/api/jobs/{job['id']}"))["match"]["next_steps"]
        step = next(step for step in steps if step["action"] == action)
        verify(app, step["skill"])
        [lifted] = settled(student)["jobs"]
        assert (lifted["score"], lifted["strength"]) == (step["score"], step["strength"]) == figures


def test_requirements_are_extracted_once_and_again_only_for_a_new_engine(sources, open_site):
    sources.boards = {("lever", "wren"): [lever_job(1)]}
    app, student = open_site()
    search(student)

    def tamper(**values):
        with app.services.database.write() as session:
            session.execute(update(BoardListing).values(**values))

    tamper(reading={"posting": {}, "warnings": []})
    app.advance(hours=7)
    assert search(student)["jobs"][0]["score"] is None
    tamper(engine="older", reading={"a shape": "that is no longer read"})
    app.restart()
    assert settled(student)["jobs"][0]["score"] == 33


def test_a_student_edits_only_their_own_list_of_companies(sources, open_site):
    sources.boards = {("ashby", "acme"): [ashby_job(1)]}
    app, student = open_site()
    sources.boards["lever", "wren"] = [lever_job(1)]
    search(student)
    ok(student.post("/api/job-boards", json={"address": "https://jobs.lever.co/wren/1"}))
    ok(student.put("/api/job-boards/ashby:acme", json={"followed": False}))
    mistyped = student.post("/api/job-boards", json={"address": "jobs.lever.co/wern"})
    assert "no such board" in mistyped.json()["detail"]
    assert titles(settled(student)["jobs"]) == ["Frontend Intern"]
    assert titles(search(student_with_resume(app, "ravi"))["jobs"]) == ["Backend Intern"]


def test_queries_follow_the_memory_until_the_student_writes_their_own(sources, open_site):
    app, student = open_site(serper=True)
    verify(app, "Java")
    ok(student.put("/api/job-preferences", json={"places": "Bombay", "remote": "remote"}))
    written = ok(student.get("/api/job-queries"))
    assert written["made_by"] == "rules"
    assert written["queries"] == ["software engineering internship Java Python"]
    search(student)
    assert sources.calls[-1].body["q"] == f"remote {written['queries'][0]} Mumbai"
    ok(student.put("/api/job-preferences", json={"queries": ["game intern", " "]}))
    search(student)
    assert sources.calls[-1].body["q"] == "game intern"


def test_a_model_writes_the_queries_unless_it_invents_a_skill(sources, open_site):
    with ScriptedModel() as model:
        model.reply({"queries": ["Flask backend intern"]})
        model.reply({"queries": ["Kubernetes intern"]})
        app, student = open_site(serper=True, **model.settings)
        search(student)
        assert sources.calls[-1].body["q"] == "Flask backend intern"
        assert ok(student.get("/api/job-queries"))["made_by"] == "model"
        verify(app, "Git")
        written = ok(student.get("/api/job-queries"))
    assert written["made_by"] == "rules"
    assert written["message"]


def test_a_failing_web_search_is_named_and_keeps_its_last_results(sources, open_site):
    sources.serper = lambda _: Reply({"organic": [hit("QA Intern", "https://a.example/1")]})
    app, student = open_site(serper=True)
    search(student)
    sources.serper = lambda _: Reply({"message": "Not enough credits"}, 400)
    app.advance(hours=7)
    results = search(student)
    assert titles(results["jobs"]) == ["QA Intern"]
    assert not by_name(results)["serper"]["ok"]
    assert "no credits" in by_name(results)["serper"]["message"]


def test_what_a_student_pastes_or_searches_for_is_theirs_and_goes_with_them(sources, open_site):
    sources.serper = lambda _: Reply({"organic": [hit("Zebra Intern", "https://a.example/1")]})
    app, student = open_site(serper=True)
    text = "Zebra Intern at Zoo\nRequirements\n- Python\nPay a registration fee of Rs 500."
    pasted = ok(student.post("/api/jobs", json={"posting": text}))["job"]
    assert pasted["warnings"] == [{"sign": "fee", "quote": "Pay a registration fee of Rs 500."}]
    jobs = search(student, query="zebra")["jobs"]
    assert len(jobs) == 2
    other = app.student("ravi")
    for job in jobs:
        assert other.get(f"/api/jobs/{job['id']}").status_code == 404
        assert other.patch(f"/api/applications/{job['id']}", json={}).status_code == 404
        ok(student.patch(f"/api/applications/{job['id']}", json={"deadline": "2027-01-01"}))
    assert "Zebra" in student.get("/api/export").text
    ok(student.request("DELETE", "/api/account", json={"password": PASSWORD}))
    with app.services.database.read() as session:
        rows = [session.execute(select(table)).all() for table in Base.metadata.sorted_tables]
    assert "zebra" not in repr(rows).lower()


def test_a_refresh_outlives_a_crash_and_another_process_sees_it(sources, start_server, tmp_path):
    held = Reply({"jobs": [ashby_job(1)]}, after=threading.Event())
    sources.boards = {("ashby", "acme"): held}
    env = {f"STEPWELL_{k.upper()}": v for k, v in sources.settings(tmp_path).items() if v}
    first = start_server(**env)
    student = first.student()
    ok(student.post("/api/search-jobs"))
    wait_until(lambda: sources.calls)
    first.kill()
    held.after.set()
    first.launch()
    elsewhere = start_server(**env).visitor()
    elsewhere.cookies = student.cookies
    assert titles(settled(elsewhere)["jobs"]) == ["Backend Intern"]


def test_a_match_credits_the_best_option_and_offers_each_interview_once(open_site):
    app, student = open_site()
    verify(app, "Java")
    text = "Intern\nRequirements\n- Python or Java\n- Algorithms\n- You know data structures"
    added = ok(student.post("/api/jobs", json={"posting": text}))
    assert added["job"]["matched"] == [{"skill": "Java", "level": "verified", "imported": False}]
    [step] = added["match"]["next_steps"]
    assert (step["skill"], step["score"]) == ("Data structures and algorithms", 100)
