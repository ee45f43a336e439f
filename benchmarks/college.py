"""The placement office's speed: python -m benchmarks.college [--postgres]

The cohort is made of copies of one real student's card, each with its own record and skills. It
has eight drives to come, and a tenth of it holds an offer.
"""

import argparse
import random
import statistics
import tempfile
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing
from datetime import date, timedelta
from types import SimpleNamespace

from sqlalchemy import insert, select, update

from benchmarks.ticks import median_seconds, tick_seconds
from stepwell.accounts.logins import start_login
from stepwell.accounts.tables import Student
from stepwell.career.reading._sample import SAMPLE_RESUME
from stepwell.college._tables import Cohort, DriveOffer, Membership
from stepwell.college.sharing._refreshing import monday_of
from stepwell.db.base import new_id, utc_now
from stepwell.features.request import COOKIE
from stepwell.server.features import open_services
from stepwell.settings import Settings
from tests.support.college import NOTICE, Office, take_seat
from tests.support.postgres import Postgres
from tests.support.servers import Server

SIZES = (300, 1_000, 3_000)
DRIVES, ROOM = 8, 120
MORE_SKILLS = ["Java", "Linux", "Kubernetes", "AWS", "C++", "Excel", "Tableau", "Go"]
LEVELS = ["weak", "fair", "strong"]
CHANCE = random.Random(1)


def office_of(site: SimpleNamespace, size: int) -> tuple[Office, str, list[str]]:
    """Also gives a drive's id and the students'."""
    office = Office(site, f"officer of {size}")
    office.member(f"model of {size}", SAMPLE_RESUME.read_bytes())
    rows = [
        f"{size}-{n},Student {n},{CHANCE.choice(['CSE', 'IT', 'CSE', 'ECE'])},2027,"
        f"{CHANCE.uniform(6, 9.8):.2f},{CHANCE.randint(55, 98)},{CHANCE.randint(55, 98)},0"
        for n in range(size)
    ]
    office.roster("\n".join(["Roll No,Name,Branch,Batch,CGPA,10th,12th,Backlogs", *rows]))
    for n in range(DRIVES):
        asked = "".join(f"- {skill}\n" for skill in CHANCE.sample(MORE_SKILLS, 5))
        drive = office.drive(n + 1, company=f"Company {n}", description=NOTICE + asked)
    ids, now = [new_id() for _ in range(size)], utc_now()
    with site.services.database.write() as session:
        own = select(Membership.__table__).filter_by(cohort_id=office.id)
        model = dict(session.execute(own).mappings().one())
        account = {"password_hash": "", "created_at": now}
        accounts = [{"id": x, "username": x, "username_key": x} | account for x in ids]
        session.execute(insert(Student), accounts)
        cards = [model | card_of(id_, f"{size}-{n}", model) for n, id_ in enumerate(ids)]
        session.execute(insert(Membership), cards)
        edition = session.get_one(Cohort, office.id).edition
        session.execute(update(Membership).filter_by(cohort_id=office.id).values(edition=edition))
        offer = {"drive_id": drive["id"], "pay": 5, "at": now}
        session.execute(insert(DriveOffer), [offer | {"student_id": x} for x in ids[::10]])
    return office, drive["id"], ids


def card_of(student_id: str, roll: str, model: dict) -> dict:
    def readiness() -> dict[str, str]:
        return {name: CHANCE.choice(LEVELS) for name in ("aptitude", "coding", "technical")}

    monday = monday_of(date.today())  # noqa: DTZ011
    return {
        "student_id": student_id,
        "roll_key": roll,
        "is_confirmed": True,
        "written": 0,
        "skills": model["skills"] | dict.fromkeys(CHANCE.sample(MORE_SKILLS, 3), "listed"),
        "readiness": readiness(),
        "history": {str(monday - timedelta(weeks=n)): readiness() for n in (0, 2, 5, 9)},
    }


def time_pages(office: Office, drive_id: str, size: int, tick: float) -> None:
    for name, path in {
        "cohort page": "",
        "eligibility": f"/drives/{drive_id}",
        "as XLSX": f"/students.xlsx?of=drive:{drive_id}:all",
    }.items():
        url = office.url + path
        seconds = median_seconds(lambda url=url: office.staff.get(url).raise_for_status(), runs=7)
        each = 1000 * seconds / size
        print(f"{size:5} students  {name:12}{seconds / tick:7.1f} ticks  {each:.3f} ms each")


def fill_a_room(site: SimpleNamespace, office: Office, ids: list[str], tick: float) -> None:
    """All at the same instant, which is harder than within a minute."""
    sitting, students = office.sitting(skill="Python"), [site.visitor() for _ in ids]
    with site.services.database.write() as session:
        for student, id_ in zip(students, ids, strict=True):
            student.cookies.set(COOKIE, start_login(session, id_, utc_now()))
    began = time.perf_counter()

    def start(student: object) -> tuple[int, float]:
        return take_seat(student, sitting).status_code, time.perf_counter() - began

    with ThreadPoolExecutor(len(students)) as pool:
        statuses, waits = zip(*pool.map(start, students), strict=True)
    seated = len(office.get(f"/sittings/{sitting['id']}")["seats"])
    print(
        f"{len(students)} start at once: {dict(Counter(statuses))}, {seated} seated, "
        f"median {statistics.median(waits):.1f} s, last {max(waits):.1f} s "
        f"({max(waits) / tick:.0f} ticks)"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--postgres", action="store_true")
    options, tick = parser.parse_args(), tick_seconds()
    print(f"tick {tick * 1000:.1f} ms")
    with ExitStack() as stack:
        home = stack.enter_context(tempfile.TemporaryDirectory())
        url = stack.enter_context(Postgres()).new_database() if options.postgres else None
        env = {"STEPWELL_HOME": home, "STEPWELL_DATABASE_URL": url or ""}
        env |= {"STEPWELL_JOB_SOURCES": "none", "STEPWELL_SENTENCE_MODEL": "off"}
        server = stack.enter_context(closing(Server(env))).start()
        services = stack.enter_context(
            closing(open_services(Settings(home=home, database_url=url)))
        )
        site = SimpleNamespace(
            services=services, student=server.student, visitor=server.visitor, now=utc_now
        )
        for size in SIZES:
            office, drive_id, ids = office_of(site, size)
            time_pages(office, drive_id, size, tick)
        fill_a_room(site, office, ids[:ROOM], tick)


if __name__ == "__main__":
    main()
