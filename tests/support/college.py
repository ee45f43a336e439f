"""A placement office, and its students."""

import csv
import io
import json
import zipfile
from datetime import timedelta

from openpyxl import Workbook, load_workbook

from stepwell.memory._targets import local_date
from stepwell.student.account._staff import set_staff
from tests.support.evolving import evolve, upload
from tests.support.servers import ok

NOTICE = """Data Engineer at Lantern Grocers
Eligibility
- B.Tech in CSE or IT, 2027 batch
- CGPA of 7 and above
- 60% in Class X and XII
- No active backlogs
CTC: 8 LPA
Requirements
- Python and SQL
- Docker
"""
ROSTER = """Roll No,Name,Branch,Batch,CGPA,10th %,12th %,Backlogs
007,Asha Rao,CSE,2023-27,8.2,91,88,0
008,Ravi Kumar,Mechanical,2023-27,6.4,70,65,2
009,Meena Iyer,IT,2023-27,7.5,80,,0
"""


def resume_of(name, skills="Python, SQL", cgpa="8.2/10", branch="Computer Science"):
    return (
        f"{name}\nstudent@example.org\n\nEducation\nKaveri Institute of Technology\n"
        f"B.Tech in {branch}, 2023 - 2027\nCGPA: {cgpa}\n\nSkills\n{skills}\n"
    ).encode()


def day(app, ahead):
    return (local_date(app.now()) + timedelta(days=ahead)).isoformat()


def workbook(rows, mend=lambda sheet: None):
    book = Workbook()
    for row in rows:
        book.active.append(row)
    mend(book.active)
    book.save(saved := io.BytesIO())
    return saved.getvalue()


def csv_rows(data):
    return list(csv.reader(io.StringIO(data.decode("utf-8-sig"))))


def xlsx_cells(data):
    return [list(row) for row in load_workbook(io.BytesIO(data)).active.iter_rows()]


def text_of(data):
    """A reply, with every archive in it unpacked."""
    if not data.startswith(b"PK"):
        return data.decode("utf-8", "replace")
    archive = zipfile.ZipFile(io.BytesIO(data))
    return "\n".join(f"{name}\n{text_of(archive.read(name))}" for name in archive.namelist())


def counts(figures):
    return {figure["label"]: figure["count"] for figure in figures}


def staff_account(app, username="tpo"):
    client = app.student(username)
    set_staff(app.services, username, True)
    return client


class Office:
    def __init__(self, app, username="tpo", name="Batch of 2027"):
        self.app, self.staff = app, staff_account(app, username)
        made = ok(self.staff.post("/api/cohorts", json={"name": name}))
        self.id, self.code = made["id"], made["join_code"]
        self.url = f"/api/cohorts/{self.id}"

    def get(self, path="", **params):
        return ok(self.staff.get(self.url + path, params=params))

    def post(self, path, **body):
        return self.staff.post(self.url + path, json=body)

    def send_sheet(self, path, data, **options):
        data = data.encode() if isinstance(data, str) else data
        form = {"file": ("list", data), "options": (None, json.dumps(options))}
        return self.staff.post(self.url + path, files=form)

    def roster(self, data=ROSTER, **options):
        return ok(self.send_sheet("/roster", data, apply=True, **options))

    def join(self, client, **more):
        return ok(client.post("/api/memberships", json={"join_code": self.code, **more}))

    def member(self, username, resume=None):
        client = self.app.student(username)
        if resume:
            upload(client, resume)
        self.join(client)
        return client

    def drive(self, ahead=10, **details):
        usual = {"company": "Lantern", "title": "Data Engineer", "description": NOTICE}
        return ok(self.post("/drives", **usual | {"date": day(self.app, ahead)} | details))

    def assign(self, kind, ahead=5, **wish):
        return ok(self.post("/assignments", kind=kind, due=day(self.app, ahead), **wish))

    def try_sitting(self, bank=None, **wish):
        usual = {"skill": "Docker", "room": "Lab 2", "institution": "Kaveri Institute"}
        form = {"options": (None, json.dumps(usual | wish))}
        return self.staff.post(
            f"{self.url}/sittings", files=form | ({"bank": bank} if bank else {})
        )

    def sitting(self, **wish):
        return ok(self.try_sitting(**wish))

    def listed(self, of, **filters):
        listing = self.get("/students", of=of, **filters)
        return [dict(zip(listing["columns"], row, strict=True)) for row in listing["rows"]]

    def card(self, username):
        return self.get("/student", username=username)


def college_of(student):
    return ok(student.get("/api/college"))


def try_applying(student, drive, version=None):
    body = {"version_id": (version or evolve(student))["id"]}
    return student.put(f"/api/college/drives/{drive['id']}/application", json=body)


def apply_to(student, drive, version=None):
    ok(try_applying(student, drive, version))


def take_seat(student, sitting):
    return student.post("/api/college/seats", json={"code": sitting["code"], "proctored": True})


def figures_in(reply):
    """Every figure anywhere in a page's JSON."""
    if isinstance(reply, dict) and {"of", "count"} <= reply.keys():
        yield reply
    elif isinstance(reply, dict | list):
        for part in reply.values() if isinstance(reply, dict) else reply:
            yield from figures_in(part)
