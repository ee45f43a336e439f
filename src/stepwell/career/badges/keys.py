"""The installation's signing key, made when it is first needed."""

from functools import lru_cache

from joserfc.jwk import RSAKey
from sqlalchemy.orm import Session

from stepwell.career.badges.tables import SigningKey
from stepwell.db.database import Database

_NAME = "badges"


def signing_key(database: Database) -> RSAKey:
    """Call it outside a transaction. Of two processes that race, the first one's key is kept."""
    with database.read() as session:
        stored = session.get(SigningKey, _NAME)
    if stored is None:
        pem = RSAKey.generate_key(2048).as_pem(private=True).decode()
        with database.write() as session:
            insert = database.insert(SigningKey).values(name=_NAME, private_pem=pem)
            session.execute(insert.on_conflict_do_nothing())
            stored = session.get_one(SigningKey, _NAME)
    return _parsed(stored.private_pem)


def stored_key(session: Session) -> RSAKey | None:
    """None if this installation has never signed anything."""
    stored = session.get(SigningKey, _NAME)
    return _parsed(stored.private_pem) if stored else None


@lru_cache(maxsize=2)
def _parsed(pem: str) -> RSAKey:
    return RSAKey.import_key(pem)
