"""Checking who someone is, at a pace that makes guessing useless."""

from stepwell import limits
from stepwell.accounts.invitations import use_invitation
from stepwell.accounts.logins import end_login, start_login
from stepwell.accounts.passwords import generate_password, hash_password, password_matches
from stepwell.accounts.rates import Rate
from stepwell.accounts.students import (
    create_student,
    find_student,
    named_student,
    set_password,
    username_key,
)
from stepwell.accounts.tables import Student
from stepwell.errors import Forbidden, NotSignedIn
from stepwell.features.services import Services

_PER_ACCOUNT = Rate("sign-in attempts", *limits.SIGN_INS_PER_ACCOUNT)
_PER_ADDRESS = Rate("sign-ins from this network", *limits.SIGN_INS_PER_ADDRESS)


def check_password(services: Services, username: str, password: str) -> Student | None:
    """The account, if the password is its own. Each miss counts against that username."""
    services.rates.spend(_PER_ACCOUNT, username_key(username))
    with services.database.read() as session:
        student = find_student(session, username)
    if not password_matches(password, student.password_hash if student else None):
        return None
    services.rates.clear(_PER_ACCOUNT, username_key(username))
    return student


def sign_in(services: Services, username: str, password: str, address: str) -> tuple[Student, str]:
    services.rates.spend(_PER_ADDRESS, address)
    student = check_password(services, username, password)
    if student is None:
        raise NotSignedIn("That username and password do not match. Check both and try again.")
    with services.database.write() as session:
        return student, start_login(session, student.id, services.now())


def sign_up(
    services: Services, username: str, password: str, address: str, invitation: str = ""
) -> tuple[Student, str]:
    if services.settings.signup == "closed":
        raise Forbidden("Sign-up is closed here. Ask whoever runs this Stepwell for an account.")
    services.rates.spend(_PER_ADDRESS, address)
    password_hash = hash_password(password)
    with services.database.write() as session:
        if services.settings.signup == "invited":
            use_invitation(session, invitation, services.now())
        student = create_student(session, username, password_hash, services.now())
        return student, start_login(session, student.id, services.now())


def sign_out(services: Services, token: str) -> None:
    with services.database.write() as session:
        end_login(session, token)


def change_password(services: Services, student: Student, current: str, new: str) -> str:
    """Ends every login, and returns the token of a fresh one."""
    if check_password(services, student.username, current) is None:
        raise Forbidden("That is not your present password.")
    password_hash = hash_password(new)
    with services.database.write() as session:
        set_password(session, student.id, password_hash)
        return start_login(session, student.id, services.now())


def reset_password(services: Services, username: str) -> str:
    """An admin's reset. It also lifts the throttle that a forgetful student has run into."""
    password = generate_password()
    password_hash = hash_password(password)
    with services.database.write() as session:
        set_password(session, named_student(session, username).id, password_hash)
    services.rates.clear(_PER_ACCOUNT, username_key(username))
    return password
