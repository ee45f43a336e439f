from stepwell.career.interview.clock import grant_extra_time
from tests.support.college import college_of, counts, day
from tests.support.papers import item_of, sit
from tests.support.plans import make_plan, read_plan, tasks_of
from tests.support.practice import CORRECT, RETURNS_EARLY, submit
from tests.support.servers import ok


def start(student, assignment):
    return ok(student.post(f"/api/college/assignments/{assignment['id']}/paper"))


def page_of(office, assignment):
    return office.get(f"/assignments/{assignment['id']}")


def assigned_in_plan(student):
    return [task for task in tasks_of(read_plan(student)) if "Your college" in task["reason"]]


def test_set_work_is_planned_before_its_date_until_it_is_done(app, office, trio):
    asha = trio[0]
    make_plan(app, asha, rounds=["hr"])
    office.assign("problems", problems=["two_sum"])
    test = office.assign("aptitude", topic="trains")
    tasks = assigned_in_plan(asha)
    assert [task["link"] for task in tasks] == ["/practice/two_sum", f"/college#{test['id']}"]
    assert max(task["date"] for task in tasks).isoformat() <= day(app, 5)
    submit(asha, CORRECT)
    sit(app, asha, start(asha, test), username="007")
    assert assigned_in_plan(asha) == []
    assert [each["is_wanted"] for each in college_of(trio[1])["assignments"]] == [True, True]


def test_the_class_sits_one_paper_and_staff_see_what_it_missed(app, office, trio):
    asha, ravi, _ = trio
    test = office.assign("aptitude")
    papers = start(asha, test), start(ravi, test)
    assert papers[0]["questions"] == papers[1]["questions"]
    third = item_of(app, papers[0], 3, "007").question
    sit(app, asha, papers[0], knows=lambda item: item.question != third, username="007")
    app.advance(days=7)  # Ravi's clock runs out with nothing answered.
    assert start(ravi, test)["marks"] == 0
    page = page_of(office, test)
    assert counts(page["figures"]) == {"Finished": 2, "Not finished": 1, "Everyone": 3}
    worst = page["questions"][0]
    assert (worst["text"], worst["missed"]["count"], worst["tried"]) == (third.text, 2, 2)
    assert [row["Marks"] for row in office.listed(worst["missed"]["of"])] == [9, 0]
    assert office.get("/assignments")[0]["finished"] == 2


def test_problems_count_an_earlier_solve_but_not_an_earlier_failure(app, office, trio):
    asha, ravi, meena = trio
    submit(asha, CORRECT)
    submit(ravi, RETURNS_EARLY)
    problems = office.assign("problems", 0, problems=["two_sum"])
    submit(meena, RETURNS_EARLY)
    states = lambda: [row["State"] for row in office.listed(f"assignment:{problems['id']}:all")]  # noqa: E731
    assert states() == ["Finished", "Not done", "Begun"]
    app.advance(days=2)
    submit(meena, CORRECT)
    assert states()[2] == "Finished late"


def test_a_mock_is_in_the_students_language_and_with_their_extra_time(app, office, trio):
    asha, ravi, _ = trio
    formats = ok(asha.get("/api/assessments"))["formats"]
    coding = next(f for f in formats if any(s["problems"] and not s["sql"] for s in f["sections"]))
    mock = office.assign("mock", format=coding["id"])
    with app.services.memories.write(app.id_of("008")) as memory:
        grant_extra_time(memory, 50)
    usual, longer = start(asha, mock), start(ravi, mock)
    assert longer["sections"][0]["seconds"] == 1.5 * usual["sections"][0]["seconds"]
    last = sum(section["questions"] for section in usual["sections"])
    hers, his = item_of(app, usual, last, "007"), item_of(app, longer, last, "008")
    assert hers.problem_id == his.problem_id and (hers.language, his.language) == ("python", "java")


def test_a_forgotten_test_takes_its_result_along_and_a_second_try_says_so(app, office, trio):
    asha, test = trio[0], office.assign("aptitude")
    sit(app, asha, start(asha, test), username="007")
    assert page_of(office, test)["finished"] == 1
    [item] = ok(asha.get("/api/memory", params={"kind": "PaperFinished"}))["items"]
    ok(asha.delete(f"/api/memory/{item['id']}"))
    assert page_of(office, test)["finished"] == 0
    sit(app, asha, start(asha, test), username="007")
    assert office.card("007")["work"][0]["result"] == "10 of 10, at try 2"


def test_work_that_cannot_be_set_says_why(app, office):
    for wish, why in (
        ({"kind": "problems"}, "at least one"),
        ({"kind": "problems", "problems": ["nothing"]}, "no problem called"),
        ({"kind": "mock"}, "no such test"),
        ({"kind": "aptitude", "due": day(app, -1)}, "has passed"),
    ):
        assert why in office.post("/assignments", **{"due": day(app, 1)} | wish).json()["detail"]
    assert office.get("/assignments") == []
