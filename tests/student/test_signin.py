import pytest
from sqlalchemy import select

from stepwell.accounts.tables import Login, Student
from tests.support.servers import PASSWORD, ok


def post(client, route, username="asha", password=PASSWORD):
    return client.post(f"/api/{route}", json={"username": username, "password": password})


def test_a_login_outlasts_a_restart_and_ends_at_sign_out(app, student):
    app.restart()
    assert ok(student.get("/api/me"))["username"] == "asha"
    stolen = app.visitor()
    stolen.cookies.update(student.cookies)
    ok(student.post("/api/logout"))
    assert ok(stolen.get("/api/me"))["username"] is None


def test_a_login_expires(app, student):
    app.advance(days=31)
    assert ok(student.get("/api/me"))["username"] is None


def test_the_cookie_is_hidden_from_scripts_and_secure_under_https(app):
    plain = post(app.visitor(), "signup").headers["set-cookie"].lower()
    assert "httponly" in plain and "samesite=lax" in plain and "secure" not in plain
    behind_tls = app.visitor()
    behind_tls.headers["X-Forwarded-Proto"] = "https"
    assert "secure" in post(behind_tls, "login").headers["set-cookie"].lower()


def test_neither_the_password_nor_the_token_is_stored(app, student):
    with app.services.database.read() as session:
        assert session.scalar(select(Student.password_hash)).startswith("$argon2id$")
        assert session.scalar(select(Login.token_hash)) != student.cookies["stepwell_login"]


@pytest.mark.parametrize(
    ("signed_up", "typed"), [("Asha", " asha "), ("आशा", "आशा"), ("Zoë", "Zoe\u0308"), ("李", "李")]
)
def test_a_username_matches_however_it_is_typed(app, signed_up, typed):
    ok(post(app.visitor(), "signup", signed_up))
    assert ok(post(app.visitor(), "login", typed))["username"] == signed_up
    assert post(app.visitor(), "signup", typed).status_code == 409


@pytest.mark.parametrize(
    ("username", "password", "cause"),
    [(" ", PASSWORD, "username"), ("a\0b", PASSWORD, "invisible"), ("asha", "short", "password")],
)
def test_a_bad_sign_up_names_the_cause(app, username, password, cause):
    reply = post(app.visitor(), "signup", username, password)
    assert reply.status_code == 422
    assert cause in reply.json()["detail"]


def test_a_wrong_password_and_an_unknown_name_look_the_same(app, student):
    wrong = post(app.visitor(), "login", password="not the password")
    unknown = post(app.visitor(), "login", "nobody")
    assert (wrong.status_code, wrong.json()) == (401, unknown.json())


def test_guessing_is_throttled_for_a_while_and_for_that_account_only(app, student):
    app.student("ravi")
    guesser = app.visitor()
    statuses = [post(guesser, "login", password=f"guess {n}").status_code for n in range(11)]
    assert statuses == [401] * 10 + [429]
    assert int(post(guesser, "login").headers["retry-after"]) > 0
    ok(post(guesser, "login", "ravi"))
    app.advance(minutes=6)
    ok(post(guesser, "login"))


def test_rate_limits_can_be_turned_off(start_server):
    guesser = start_server(STEPWELL_RATE_LIMITS="off").visitor()
    assert {post(guesser, "login").status_code for _ in range(12)} == {401}
