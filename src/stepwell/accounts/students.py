"""Making and finding accounts. A student is their generated id; a username only signs them in."""

import unicodedata
from datetime import datetime

from sqlalchemy import select
from sqlalchemy.exc import IntegrityError
from sqlalchemy.orm import Session

from stepwell import limits
from stepwell.accounts.tables import Student
from stepwell.errors import BadInput, Conflict

# Indic and Persian spelling needs these two invisible joiners.
_JOINERS = "\u200c\u200d"


def username_key(username: str) -> str:
    folded = unicodedata.normalize("NFKC", username).casefold()
    return " ".join(folded.translate(dict.fromkeys(map(ord, _JOINERS))).split())


def find_student(session: Session, username: str) -> Student | None:
    return session.scalar(select(Student).where(Student.username_key == username_key(username)))


def create_student(session: Session, username: str, password_hash: str, now: datetime) -> Student:
    username = " ".join(username.split())
    if not username_key(username) or len(username) > limits.USERNAME_CHARS:
        raise BadInput(f"Choose a username of 1 to {limits.USERNAME_CHARS} characters.")
    if any(not char.isprintable() and char not in _JOINERS for char in username):
        raise BadInput("The username has an invisible character in it. Type it again.")
    student = Student(
        username=username,
        username_key=username_key(username),
        password_hash=password_hash,
        created_at=now,
    )
    try:
        with session.begin_nested():
            session.add(student)
    except IntegrityError:
        raise Conflict("That username is taken. Sign in, or choose another.") from None
    return student
