from tests.support.commands import stepwell
from tests.support.practice import CORRECT, SYNTAX_ERROR, hint, insights, next_problem, submit
from tests.support.servers import PASSWORD, ok


def test_an_exported_history_gives_the_same_insights_once_imported(student, tmp_path):
    *_, rushed = [submit(student, SYNTAX_ERROR, 5, 1) for _ in range(4)]
    ok(student.post(f"/api/submissions/{rushed['id']}/dismissals", json={"pattern": "rushing"}))
    hint(student)
    submit(student, CORRECT)
    before = insights(student), next_problem(student)
    (tmp_path / "export.json").write_bytes(student.get("/api/export").content)
    ok(student.request("DELETE", "/api/account", json={"password": PASSWORD}))

    [account] = stepwell("import", "export.json", "--json").rows

    ok(student.post("/api/login", json={key: account[key] for key in ("username", "password")}))
    assert before[0]["weak_areas"]
    assert (insights(student), next_problem(student)) == before
