import pytest

from stepwell.documents.spreadsheet import write_rows
from stepwell.errors import BadInput
from stepwell.student.account.roster import Enrolment, read_roster
from tests.support.commands import stepwell
from tests.support.servers import PASSWORD, ok

CLASS = [Enrolment("007", "Zoë Rao"), Enrolment("21CS02", "Kumar, Ravi")]
PLAIN = 'username,name\n007,Zoë Rao\n21CS02,"Kumar, Ravi"\n'


def enter(app, route, username, password=PASSWORD, **more):
    body = {"username": username, "password": password, **more}
    return app.visitor().post(f"/api/{route}", json=body)


@pytest.mark.parametrize(
    "saved",
    [
        PLAIN.encode(),
        PLAIN.replace("\n", "\r\n").encode("utf-8-sig"),
        PLAIN.replace("\n", "\r").encode("cp1252"),
        "Roll No.\tStudent Name\r\n007\tZoë Rao\r\n21CS02\tKumar, Ravi\r\n".encode("utf-16"),
        'sep=;\nBatch;;\n\nSl;NAME ;Reg No\n1;Zoë Rao;="007"\n;;\n2;Kumar, Ravi;21CS02'.encode(),
        'First name,Surname,Email,Login\nZoë,Rao,z,\'007\n"Kumar,",Ravi,r, 21CS02 '.encode(),
        (PLAIN + PLAIN).encode(),
        f"```\n{PLAIN}---,---\nTotal,2\n```".encode(),
    ],
    ids=[
        "plain",
        "excel",
        "old mac",
        "unicode text",
        "titled",
        "split names",
        "pasted twice",
        "footer",
    ],
)
def test_a_roster_reads_the_same_however_it_was_saved(saved):
    assert read_roster(saved) == CLASS


@pytest.mark.parametrize(
    ("saved", "cause"),
    [
        (b"roll no,name\n1,A\n2.10E+11,B\n", "Line 3: The spreadsheet turned its roll no into"),
        (b"roll no,name\n1,A\n,B\n", "Line 3: Its roll no is empty"),
        (b"roll no,name\n1,A\n1,B\n", "under another name"),
        (b"name,roll no\nKumar, Ravi,1\n", "more cells"),
        (b"asha,Asha Rao\n", "No column is headed"),
        (b"username\n", "no students"),
        (b"PK\x03\x04", "Save it as CSV"),
    ],
)
def test_a_doubtful_roster_is_refused_with_its_cause(saved, cause):
    with pytest.raises(BadInput, match=cause):
        read_roster(saved)


def test_written_cells_are_never_formulas():
    assert write_rows([["=1+1", " @x", "Zoë", None]]).decode("utf-8-sig") == (
        '"\'=1+1","\' @x","Zoë",""\r\n'
    )


def test_a_closed_college_runs_on_a_roster_and_an_admins_reset(start_app, tmp_path):
    app = start_app(signup="closed")
    assert enter(app, "signup", "stranger").status_code == 403
    (tmp_path / "class.csv").write_text(PLAIN, encoding="utf-8")
    made = stepwell("users", "roster", "class.csv", "-o", "passwords.csv", "--json").rows
    assert made[0]["password"] in (tmp_path / "passwords.csv").read_text(encoding="utf-8")
    overwriting = stepwell("users", "roster", "class.csv", "-o", "passwords.csv")
    assert (overwriting.status, overwriting.stderr) == (2, "passwords.csv: File exists.\n")
    again = stepwell("users", "roster", "class.csv", "--json").rows
    assert [row["password"] for row in again] == [None, None]

    signed_in = app.visitor()
    signed_in.cookies.update(enter(app, "login", "007", made[0]["password"]).cookies)
    assert ok(signed_in.get("/api/me"))["username"] == "007"
    [reset] = stepwell("users", "reset-password", "007", "--json").rows
    assert ok(signed_in.get("/api/me"))["username"] is None
    ok(enter(app, "login", "007", reset["password"]))

    assert stepwell("users", "remove", "21cs02", "--yes").status == 0
    assert [row["name"] for row in stepwell("users", "--json").rows] == ["Zoë Rao"]


def test_an_invitation_admits_one_person_until_it_expires(start_app):
    app = start_app(signup="invited")
    first, second = (
        r["invitation"] for r in stepwell("users", "invite", "--count", 2, "--json").rows
    )
    assert enter(app, "signup", "asha").status_code == 403
    ok(enter(app, "signup", "asha", invitation=f" {first.upper()} "))
    assert enter(app, "signup", "ravi", invitation=first).status_code == 403
    assert enter(app, "signup", "asha", invitation=second).status_code == 409
    app.advance(days=15)
    assert enter(app, "signup", "ravi", invitation=second).status_code == 403
    app.advance(days=-15)
    ok(enter(app, "signup", "ravi", invitation=second))


def test_changing_the_password_signs_out_every_other_device(app, student):
    other_device = app.visitor()
    other_device.cookies.update(enter(app, "login", "asha").cookies)
    change = {"password": "a wrong guess", "new_password": "a brand new one"}
    assert student.post("/api/account/password", json=change).status_code == 403
    ok(student.post("/api/account/password", json=change | {"password": PASSWORD}))
    assert ok(student.get("/api/me"))["username"] == "asha"
    assert ok(other_device.get("/api/me"))["username"] is None
    assert enter(app, "login", "asha").status_code == 401
    ok(enter(app, "login", "asha", "a brand new one"))
