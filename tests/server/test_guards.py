import socket

import pytest

from stepwell import limits
from stepwell.server import pages
from tests.support.servers import PASSWORD, ok

SIGN_UP = {"username": "asha", "password": PASSWORD}
AS_JSON = {"Content-Type": "application/json"}


def test_writes_from_another_site_are_refused(app):
    client = app.visitor()
    for headers in (
        {"Origin": "https://other.example"},
        {"Origin": "null"},
        {"Origin": "http://127.0.0.1:1"},
        {"Sec-Fetch-Site": "cross-site"},
        {"Sec-Fetch-Site": "same-site"},
    ):
        assert client.post("/api/signup", json=SIGN_UP, headers=headers).status_code == 403
    own = {"Origin": app.url, "Sec-Fetch-Site": "same-origin"}
    ok(client.post("/api/signup", json=SIGN_UP, headers=own))


def test_only_known_host_names_are_answered(start_app):
    client = start_app(public_url="https://careers.college.example").visitor()
    statuses = {
        host: client.get("/healthz", headers={"Host": host}).status_code
        for host in ("localhost:8000", "[::1]:80", "careers.college.example", "rebound.example")
    }
    assert list(statuses.values()) == [200, 200, 200, 403]


@pytest.mark.parametrize(
    ("body", "status", "cause"),
    [
        (b'{"username": ', 400, "not valid JSON"),
        (b'{"username": "asha"}', 422, "password"),
        (b'{"username": "\\ud83d", "password": "long enough"}', 422, "half of an emoji"),
        (b"[" * 100_000, 400, "body"),
        (b"", 422, "request body"),
    ],
    ids=["cut off", "missing field", "lone surrogate", "deeply nested", "empty"],
)
def test_bad_json_gets_a_problem_document_that_names_the_cause(app, body, status, cause):
    reply = app.visitor().post("/api/signup", content=body, headers=AS_JSON)
    assert reply.headers["content-type"] == "application/problem+json"
    assert (reply.status_code, reply.json()["status"]) == (status, status)
    assert cause in reply.json()["detail"]


def test_an_oversized_body_is_refused_before_it_is_sent(app):
    with socket.create_connection(("127.0.0.1", app.port), timeout=30) as connection:
        connection.sendall(
            b"POST /api/signup HTTP/1.1\r\nHost: localhost\r\nContent-Length: 9999999999\r\n\r\n"
        )
        assert connection.recv(100).startswith(b"HTTP/1.1 413")


def test_a_body_of_undeclared_length_is_cut_off_at_the_limit(app):
    chunks = iter([b" " * limits.JSON_BODY_BYTES, b"{}"])
    assert app.visitor().post("/api/signup", content=chunks, headers=AS_JSON).status_code == 413


def test_pages_load_under_a_strict_policy_and_unknown_routes_are_404(app):
    client = app.visitor()
    page = client.get("/roadmap")
    policy = page.headers["content-security-policy"]
    assert '<div id="root">' in page.text
    assert "default-src 'none'" in policy and "unsafe" not in policy
    assert client.get("/api/nothing").json()["status"] == 404
    assert client.get("/assets/%2e%2e/index.html").status_code == 404
    assert client.get("/api/login").status_code == 405


def test_a_missing_web_app_says_how_to_build_it(app, monkeypatch, tmp_path):
    monkeypatch.setattr(pages, "STATIC", tmp_path)
    assert "python run.py" in app.visitor().get("/").json()["detail"]
