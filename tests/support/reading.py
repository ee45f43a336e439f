"""Uploading a resume and correcting it, as the reading page does."""

from stepwell.career.reading.events import ResumeRead
from stepwell.memory.tables import StoredEvent
from tests.support.servers import ok

URL = "/api/resume-reading"


def reading(student):
    return ok(student.get(URL))


def save(student, part, before=None, after=None):
    ok(student.post(f"{URL}/corrections", json={"part": part, "before": before, "after": after}))


def edit(student, part, index=0, **fields):
    entries = reading(student)["resume"][part]
    entry = entries if part == "basics" else entries[index]
    save(student, part, entry, entry | fields)


def undo(student, correction_id):
    ok(student.delete(f"{URL}/corrections/{correction_id}"))


def standings(student):
    return [correction["standing"] for correction in reading(student)["corrections"]]


def rebuild(app):
    app.services.memories.change(app.id_of(), lambda memory: memory.rebuild())


def misread(app, **parts):
    """Makes the latest upload one that the first release read, and read like this."""

    def misreading(memory):
        row = memory.get(StoredEvent, memory.events(ResumeRead, 1)[0][1].id)
        data = {key: value for key, value in row.data.items() if key not in ("reader", "again")}
        row.data = data | {"resume": data["resume"] | parts}
        memory.rebuild()

    app.services.memories.change(app.id_of(), misreading)
