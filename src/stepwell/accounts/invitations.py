"""Codes that each let one person sign up."""

from datetime import datetime

from sqlalchemy import delete
from sqlalchemy.orm import Session

from stepwell.accounts.logins import digest
from stepwell.accounts.passwords import generate_password
from stepwell.accounts.tables import Invitation
from stepwell.errors import Forbidden


def _hash(code: str) -> str:
    return digest("".join(filter(str.isalnum, code.lower())))


def invite(session: Session, expires_at: datetime) -> str:
    code = generate_password()
    session.add(Invitation(code_hash=_hash(code), expires_at=expires_at))
    return code


def use_invitation(session: Session, code: str, now: datetime) -> None:
    used = session.scalar(
        delete(Invitation)
        .where(Invitation.code_hash == _hash(code), Invitation.expires_at > now)
        .returning(Invitation.code_hash)
    )
    if used is None:
        raise Forbidden("Sign-up needs an invitation code, and this one is wrong, used or expired.")
