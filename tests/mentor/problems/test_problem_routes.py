from tests.support.problems import TWO_SUM
from tests.support.servers import ok

PATH = "/api/problems/two_sum"


def standing(student):
    return next(p for p in ok(student.get("/api/problems")) if p["id"] == "two_sum")["standing"]


def submit(student, code):
    return ok(student.post("/api/submissions", json={"problem_id": "two_sum", "code": code}))


def test_the_list_follows_submissions_and_not_runs(app, student):
    assert ok(student.post(f"{PATH}/runs", json={"code": TWO_SUM}))["verdict"] == "accepted"
    assert standing(student) == "new"
    submit(student, "def two_sum(a, b): pass")
    assert standing(student) == "tried"
    submit(student, TWO_SUM)
    assert standing(student) == "solved"
    assert standing(app.student("ben")) == "new"


def test_hidden_cases_hints_and_the_reference_never_reach_the_browser(app, student):
    problem = app.services.problems.get("two_sum")
    code = "def two_sum(nums, target):\n    print(nums)\n    raise ValueError(nums)"
    run = ok(student.post(f"{PATH}/runs", json={"code": code}))
    seen = str([ok(student.get(PATH)), run, submit(student, code)])
    hidden = [case.call[8 : case.call.index("]") + 1] for case in problem.cases if case.hidden]
    secrets = [*hidden, *problem.hints, problem.reference.splitlines()[2].strip()]
    assert hidden
    assert [secret for secret in secrets if secret in seen] == []


def test_an_sql_problem_shows_its_example_tables(app, student):
    problem = next(p for p in app.services.problems if p.language == "sql")
    example = ok(student.get(f"/api/problems/{problem.id}"))["examples"][0]
    assert example["tables"][0]["rows"]
    assert example["expected_table"]["columns"]


def test_a_draft_outlives_a_restart_and_a_refused_save_and_is_private(app, student):
    ok(student.put(f"{PATH}/draft", json={"code": "first"}))
    ok(student.put(f"{PATH}/draft", json={"code": "# second"}))
    assert student.put(f"{PATH}/draft", json={"code": "#" * 70_000}).status_code == 413
    app.restart()
    assert ok(student.get(PATH))["draft"] == "# second"
    assert ok(app.student("ben").get(PATH))["draft"] is None


def test_with_no_draft_the_editor_opens_on_the_latest_attempt(student):
    submit(student, TWO_SUM)
    assert ok(student.get(PATH))["draft"] == TWO_SUM


def test_bad_requests_name_their_cause(student):
    assert student.get("/api/problems/nothing").status_code == 404
    reply = student.post(f"{PATH}/runs", json={"code": TWO_SUM, "input": "[1, 2"})
    assert reply.is_client_error
    assert "not valid Python" in reply.json()["detail"]


def test_a_student_with_too_many_runs_is_told_when_to_retry(start_app):
    app = start_app(sandbox_workers=4)
    student, turns = app.student(), app.services.judge.pool.turns
    owner = app.id_of()
    with turns.take(owner), turns.take(owner), turns.take(owner), turns.take(owner):
        reply = student.post(f"{PATH}/runs", json={"code": TWO_SUM})
    assert reply.status_code == 429
    assert int(reply.headers["Retry-After"]) > 0
