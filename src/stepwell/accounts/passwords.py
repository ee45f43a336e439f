"""Argon2id hashes."""

import secrets
import threading
import unicodedata

from pwdlib.hashers.argon2 import Argon2Hasher

from stepwell import limits
from stepwell.errors import BadInput

# OWASP's setting. With two at a time, a class signing in together cannot exhaust memory.
_hasher = Argon2Hasher(time_cost=2, memory_cost=19 * 1024, parallelism=1)
_turns = threading.Semaphore(2)


def _as_typed_anywhere(password: str) -> str:
    return unicodedata.normalize("NFKC", password)


def hash_password(password: str) -> str:
    if not limits.PASSWORD_MIN_CHARS <= len(password) <= limits.PASSWORD_CHARS:
        raise BadInput(
            f"Choose a password of {limits.PASSWORD_MIN_CHARS} to {limits.PASSWORD_CHARS} "
            "characters."
        )
    with _turns:
        return _hasher.hash(_as_typed_anywhere(password))


def password_matches(password: str, password_hash: str | None) -> bool:
    with _turns:
        if password_hash is None:
            # The same work as for a real account, so that timing does not tell who has one.
            _hasher.hash(password)
            return False
        return _hasher.verify(_as_typed_anywhere(password), password_hash)


def generate_password() -> str:
    letters = "abcdefghjkmnpqrstuvwxyz23456789"
    return "-".join("".join(secrets.choice(letters) for _ in range(4)) for _ in range(4))
