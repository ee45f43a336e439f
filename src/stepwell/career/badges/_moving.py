"""An imported badge stands again only if this installation signed every word of it."""

from typing import Any

from joserfc.jwk import RSAKey
from sqlalchemy import select

from stepwell.career.badges.credential import Issuer, badge_credential, signed_claims
from stepwell.career.badges.facts import BadgeFacts
from stepwell.career.badges.issuing import verification_by, withdrawal_of
from stepwell.career.badges.keys import stored_key
from stepwell.career.badges.tables import Badge, Revocation
from stepwell.db.base import new_id
from stepwell.memory._moving import Arrival, PastEvent, checks_imports
from stepwell.memory.events import SkillVerified, VerificationWithdrawn
from stepwell.memory.profile import IMPORTED_SOURCE

_STILL_COUNTS = "The skill still counts, and is marked as imported."


@checks_imports
def admit_badges(arrival: Arrival) -> None:
    key, verifications = stored_key(arrival.session), arrival.of_kind(SkillVerified)
    offered, arrival.rows[Badge] = arrival.rows[Badge], []
    for values in {values["id"]: values for values in offered}.values():
        badge = Badge(**values)
        name = f"{BadgeFacts.model_validate(badge.facts).skill} badge"
        verified = verifications.get(badge.event_id)
        if not (key and verified and _is_signed(badge, key) and _tells_of(verified, badge)):
            arrival.skip(name, f"This Stepwell cannot check its signature. {_STILL_COUNTS}")
        elif arrival.session.scalar(select(Badge.id).filter_by(id=badge.id)):
            arrival.skip(name, f"An account here still holds it. {_STILL_COUNTS}")
        else:
            verified.source, verified.imported = verification_by(badge).source, False
            arrival.rows[Badge].append(values)
            _keep_revoked(arrival, values)


def _is_signed(badge: Badge, key: RSAKey) -> bool:
    claims = signed_claims(badge.credential, key) or {}
    facts, issuer = BadgeFacts.model_validate(badge.facts), Issuer(badge.origin, badge.institution)
    said = badge_credential(badge.id, "", facts, issuer, badge.expires_at)
    # The subject's id follows from the account, which is a new one.
    said["credentialSubject"]["id"] = claims.get("sub")
    return all(claims.get(name) == value for name, value in said.items())


def _tells_of(verified: SkillVerified, badge: Badge) -> bool:
    true = verification_by(badge)
    return verified == true.model_copy(
        update={"source": IMPORTED_SOURCE + true.source, "imported": True}
    )


def _keep_revoked(arrival: Arrival, values: dict[str, Any]) -> None:
    """The file may be from before the revocation, or have had it cut out."""
    revocation = arrival.session.get(Revocation, values["id"])
    if revoked_at := values.get("revoked_at") or (revocation and revocation.at):
        values["revoked_at"] = revoked_at
        withdrawal = withdrawal_of(Badge(**values))
        for told in arrival.of_kind(VerificationWithdrawn).values():
            if told.source == IMPORTED_SOURCE + withdrawal.source:
                told.source = withdrawal.source
        about = [p for p in arrival.events if getattr(p.event, "source", "") == withdrawal.source]
        # A history that joins another is put in order of time.
        if isinstance(about[-1].event, SkillVerified) or about[-1].at < max(p.at for p in about):
            arrival.events.append(PastEvent(new_id(), arrival.now, withdrawal))
