"""An account is deleted while one of its requests is between two transactions."""

import threading
from contextlib import contextmanager
from itertools import count

import pytest

from stepwell.accounts.logins import start_login
from stepwell.accounts.students import create_student
from stepwell.features.request import COOKIE
from tests.support.evolving import upload
from tests.support.gaps import POSTING, analyse
from tests.support.practice import RETURNS_EARLY

REQUESTS = {
    "interview": lambda c: c.post("/api/chat", json={"skill": "Git"}),
    "analysis": analyse,
    "posting": lambda c: c.post("/api/jobs", json={"posting": POSTING}),
    "search": lambda c: c.post("/api/search-jobs", json={}),
    "resume": lambda c: c.post("/api/evolve-resume", json={}),
    "introduction": lambda c: c.post("/api/introductions", json={"text": "I study Python."}),
    "submission": lambda c: c.post(
        "/api/submissions", json={"problem_id": "two_sum", "code": RETURNS_EARLY}
    ),
    "export": lambda c: c.get("/api/export"),
}


class Deleter:
    """Deletes the account just before a request's nth transaction."""

    def __init__(self, services):
        self.services, self.student_id, self.left = services, None, None
        for name in ("read", "write"):
            setattr(services.database, name, self.watching(getattr(services.database, name)))

    def watching(self, begin):
        @contextmanager
        def transaction():
            if self.left is not None and threading.current_thread().name.startswith("AnyIO"):
                self.left -= 1
                if self.left < 0:
                    self.left = None
                    self.services.memories.erase(self.student_id)
            with begin() as session:
                yield session

        return transaction


def signed_in(app, username):
    """With no password to hash, as one is needed for every transaction."""
    with app.services.database.write() as session:
        student = create_student(session, username, "", app.now())
        token = start_login(session, student.id, app.now())
    client = app.visitor()
    client.cookies.set(COOKIE, token)
    return client, student.id


@pytest.mark.parametrize("name", REQUESTS)
def test_a_request_whose_account_goes_midway_is_no_server_error(app, name):
    deleter, statuses = Deleter(app.services), []
    for nth in count():
        client, deleter.student_id = signed_in(app, f"student{nth}")
        upload(client)
        deleter.left = nth
        reply = REQUESTS[name](client)
        if deleter.left is not None:
            assert reply.is_success, reply.text
            break
        statuses.append(reply.status_code)
    assert 401 in statuses
    assert max(statuses) < 500, statuses


@pytest.mark.parametrize(("is_deleted", "status"), [(True, 401), (False, 500)])
def test_only_a_deleted_account_excuses_a_crash(app, student, monkeypatch, is_deleted, status):
    def crash(services, student_id):
        if is_deleted:
            services.memories.erase(student_id)
        raise LookupError

    monkeypatch.setattr("stepwell.career.resume.routes.shelf_of", crash)
    assert student.get("/api/resume-versions").status_code == status
