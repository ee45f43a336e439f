import copy
import json
from contextlib import closing
from datetime import UTC, datetime

import pytest
from hypothesis import given
from hypothesis import settings as examples
from hypothesis import strategies as st

from stepwell.accounts.tables import Student
from stepwell.errors import BadInput
from stepwell.memory.tables import StoredEvent
from stepwell.server.features import open_services
from stepwell.student.transfer.importing import import_file
from stepwell.student.transfer.reading import read_histories
from tests.support.commands import stepwell
from tests.support.mangling import mangled
from tests.support.prototypes import PATTERNS, STRINGS, USERS
from tests.support.servers import ok

NOW = datetime(2026, 6, 1, tzinfo=UTC)


def load(app, content, into=None):
    return import_file(app.services, json.dumps(content).encode(), into)[0]


def sign_in(app, username, password):
    client = app.visitor()
    ok(client.post("/api/login", json={"username": username, "password": password}))
    return client


def counts(services):
    with services.database.read() as session:
        return session.query(Student).count(), session.query(StoredEvent).count()


def test_the_command_gives_each_string_to_the_last_name_before_it(app, tmp_path):
    (tmp_path / "memory.json").write_text(json.dumps(STRINGS))
    asha, priya, wang = stepwell("import", "memory.json", "--json").rows
    assert [row["name"] for row in (asha, priya, wang)] == ["Asha Rao", "प्रिया शर्मा", "王芳"]
    assert asha["skipped"] == 1

    known = ok(sign_in(app, "asha_rao", asha["password"]).get("/api/check-user"))
    assert (known["gaps"], known["verified_skills"]) == (["PostgreSQL"], ["Docker"])
    known = ok(sign_in(app, priya["username"], priya["password"]).get("/api/check-user"))
    assert (known["name"], known["gaps"]) == ("प्रिया शर्मा", ["Zorblax"])

    again = stepwell("import", "memory.json", "--json").rows
    assert [(row["added"], "password" in row) for row in again] == [(0, False)] * 3


def test_a_users_record_wins_over_the_strings_and_its_mastery_earns_no_badge(app):
    (jose,) = load(app, USERS)
    student = sign_in(app, jose.username, jose.password)
    known = ok(student.get("/api/check-user"))
    assert (known["name"], known["verified_skills"]) == ("José García", ["SQL"])
    assert known["roadmap"][0]["topic"] == "Pods and services"
    assert ok(student.get("/api/badges")) == []
    export = student.get("/api/export").text
    assert "Verified SQL: Mastered in an earlier Stepwell (imported)" in export
    assert "javascript:" not in export
    assert USERS["users"]["jos_garc_a"]["password_hash"] not in export


def test_the_old_mentors_patterns_reach_the_insights(app):
    (imported,) = load(app, PATTERNS)
    student = sign_in(app, "student_1", imported.password)
    assert ok(student.get("/api/insights"))["weak_areas"][0]["pattern"] == "rushing"
    first = ok(student.get("/api/export"))["events"][0]
    assert first["at"] == "2026-03-21T18:27:50.961448Z"


def test_an_account_with_the_same_username_is_left_alone_unless_it_is_named(app):
    namesake = app.student("student_1")
    assert load(app, PATTERNS)[0].username == "student_1_2"
    assert ok(namesake.get("/api/check-user"))["is_new"]
    assert load(app, PATTERNS, into="student_1")[0].added == 4
    with pytest.raises(BadInput, match="one student"):
        load(app, STRINGS, into="student_1")


def test_a_later_file_adds_what_is_new_and_not_what_was_forgotten(app):
    (jose,) = load(app, USERS)
    student = sign_in(app, jose.username, jose.password)
    (item,) = ok(student.get("/api/memory?kind=SkillVerified"))["items"]
    ok(student.delete(f"/api/memory/{item['id']}"))
    later = copy.deepcopy(USERS)
    later["users"]["jos_garc_a"]["verified_skills"].append("Git")
    assert load(app, later)[0].added == 1
    assert ok(student.get("/api/check-user"))["verified_skills"] == ["Git"]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_a_file_saved_on_windows_reads_the_same(encoding):
    text = json.dumps(USERS, ensure_ascii=False, indent=2).replace("\n", "\r\n")
    clean = json.dumps(USERS).encode()
    assert read_histories(text.encode(encoding), NOW) == read_histories(clean, NOW)


def test_a_name_with_detached_accents_is_the_same_name():
    files = (f'["CANDIDATE_NAME: {name}"]'.encode() for name in ("Jos\u00e9", "Jose\u0301"))
    joined, detached = (read_histories(file, NOW) for file in files)
    assert joined == detached


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "empty"),
        (json.dumps(STRINGS).encode()[:-9], "not whole JSON"),
        pytest.param(b"[" * 100_000, "not whole JSON", id="deep"),
        (b'["CANDIDATE_NAME: \\ud800"]', "not whole JSON"),
        (bytes(range(32)) * 9, "not text"),
        (b'{"basics": {"name": "A resume"}}', "not a Stepwell export"),
        (b'["Gap Identified: Rust"]', "names no student"),
        (json.dumps([*STRINGS, 7]).encode(), "damaged at 9"),
        (b'{"users": {"a": {"name": "A"}, "b": {"gaps": 3}}}', "damaged at b.gaps"),
        (b'{"users": {"a": {}}}', "damaged at a"),
        (b'{"a": {"user_id": "a", "last_active": "Tuesday"}}', "damaged at a.last_active"),
    ],
)
def test_a_damaged_file_is_refused_with_its_cause(data, cause):
    with pytest.raises(BadInput, match=cause):
        read_histories(data, NOW)


def test_the_command_refuses_a_damaged_file_with_status_two(settings, tmp_path):
    (tmp_path / "cut.json").write_text(json.dumps(USERS)[:200])
    done = stepwell("import", "cut.json", "--json")
    assert (done.status, list(done.rows[0])) == (2, ["file", "refused"])


def test_any_mangled_file_is_refused_whole_or_imported_once(settings):
    with closing(open_services(settings)) as services:

        @examples(max_examples=120)
        @given(st.sampled_from([STRINGS, USERS, PATTERNS]).flatmap(mangled))
        def check(content):
            data, before = json.dumps(content).encode(), counts(services)
            try:
                import_file(services, data)
            except BadInput:
                assert counts(services) == before
            else:
                once = counts(services)
                import_file(services, data)
                assert counts(services) == once

        check()
