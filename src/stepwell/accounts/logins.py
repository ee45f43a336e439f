"""Server-side logins. Only a hash of each token is stored, so a backup cannot sign anyone in."""

import hashlib
import secrets
from datetime import datetime, timedelta

from sqlalchemy import bindparam, delete, select
from sqlalchemy.orm import Session

from stepwell.accounts.tables import Login, Student

LOGIN_LIFETIME = timedelta(days=30)
# Built once, as every request runs it.
_SIGNED_IN = (
    select(Student)
    .join(Login)
    .where(Login.token_hash == bindparam("token_hash"), Login.expires_at > bindparam("now"))
)


def digest(secret: str) -> str:
    return hashlib.sha256(secret.encode(errors="replace")).hexdigest()


def start_login(session: Session, student_id: str, now: datetime) -> str:
    session.execute(delete(Login).where(Login.student_id == student_id, Login.expires_at <= now))
    token = secrets.token_urlsafe(32)
    session.add(
        Login(student_id=student_id, token_hash=digest(token), expires_at=now + LOGIN_LIFETIME)
    )
    return token


def student_for(session: Session, token: str, now: datetime) -> Student | None:
    return session.scalar(_SIGNED_IN, {"token_hash": digest(token), "now": now})


def end_login(session: Session, token: str) -> None:
    session.execute(delete(Login).where(Login.token_hash == digest(token)))


def end_all_logins(session: Session, student_id: str) -> None:
    session.execute(delete(Login).where(Login.student_id == student_id))
