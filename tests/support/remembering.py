"""Puts events into a student's memory, with or without a running app."""

from stepwell.accounts.students import create_student
from stepwell.memory.events import ProjectFinished


def new_student(services, username="asha"):
    with services.database.write() as session:
        return create_student(session, username, "no password", services.now()).id


def remember(services, student_id, description, skill="Python"):
    with services.memories.write(student_id) as memory:
        return memory.record(ProjectFinished(skill=skill, title="Demo", description=description)).id


def forget(services, student_id, event_id):
    with services.memories.write(student_id) as memory:
        memory.forget(event_id)
