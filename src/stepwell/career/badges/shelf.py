"""Badges as their holder, a resume or an employer sees them."""

from datetime import datetime
from typing import Literal
from urllib.parse import urlsplit

from pydantic import BaseModel, Field

from stepwell.career.badges.credential import SELF_HOSTED, Issuer, signed_claims
from stepwell.career.badges.facts import BadgeFacts
from stepwell.career.badges.keys import signing_key
from stepwell.career.badges.tables import Badge
from stepwell.features.services import Services

Standing = Literal["valid", "expired", "revoked", "unsigned"]


class PublicBadge(BaseModel):
    id: str
    standing: Standing = Field(description="`unsigned`: this installation's key did not sign it.")
    holder: str
    skill: str
    score: int
    out_of: int
    attempt: int
    earned_at: datetime
    expires_at: datetime
    model_marked: bool
    proctored: bool = Field(description="Only that the client said it would report what it saw.")
    supervised_by: str | None = Field(None, description="Only for a supervised sitting.")
    marking: str
    conditions: list[str]
    issuer: str
    self_hosted_notice: str | None


class OwnBadge(PublicBadge):
    interview_id: str
    summary: str = Field(description='Such as "9 of 10 in an unsupervised, timed interview".')
    url: str | None = Field(description="The verification page, while the badge is shared.")
    revoked_because: str | None
    local_notice: str | None = Field(None, description="Set when no other computer can verify it.")


def live_badges(services: Services, student_id: str) -> list[OwnBadge]:
    """The newest valid badge for each skill, newest first. Call it outside a transaction."""
    newest: dict[str, OwnBadge] = {}
    for badge in own_badges(services, student_id):
        if badge.standing == "valid":
            newest.setdefault(badge.skill, badge)
    return list(newest.values())


def own_badges(services: Services, student_id: str) -> list[OwnBadge]:
    with services.memories.read(student_id) as memory:
        rows = memory.session.scalars(memory.select(Badge).order_by(Badge.expires_at.desc())).all()
    return [own_view(services, row) for row in rows]


def own_view(services: Services, badge: Badge) -> OwnBadge:
    here = Issuer((services.settings.public_url or badge.origin).rstrip("/"), badge.institution)
    return OwnBadge(
        **public_view(services, badge).model_dump(),
        interview_id=badge.interview_id,
        summary=BadgeFacts.model_validate(badge.facts).in_brief(),
        url=here.page(badge.id) if badge.shared else None,
        revoked_because=badge.revoked_because,
        local_notice=_local_notice(badge.origin),
    )


def _local_notice(origin: str) -> str | None:
    host = urlsplit(origin).hostname or ""
    if not (host in ("localhost", "::1") or host.startswith("127.") or host.endswith(".localhost")):
        return None
    return (
        f"This badge was signed at {host}, a loopback address that only this computer can reach. "
        "A badge site or an employer can read it, but cannot verify it."
    )


def public_view(services: Services, badge: Badge) -> PublicBadge:
    facts = BadgeFacts.model_validate(badge.facts)
    return PublicBadge(
        **facts.model_dump(exclude={"conditions"}),
        id=badge.id,
        standing=_standing(services, badge, facts),
        expires_at=badge.expires_at,
        proctored=facts.conditions.proctored,
        supervised_by=facts.conditions.supervised_by,
        marking=facts.marking_in_words(),
        conditions=facts.conditions.in_words(),
        issuer=Issuer(badge.origin, badge.institution).profile()["name"],
        self_hosted_notice=None if badge.institution else SELF_HOSTED,
    )


def _standing(services: Services, badge: Badge, facts: BadgeFacts) -> Standing:
    claims = signed_claims(badge.credential, signing_key(services.database))
    if not claims or not claims["jti"].endswith(badge.id):
        return "unsigned"
    subject = claims["credentialSubject"]
    signed = subject["identifier"][0]["identityHash"], claims["name"], subject["result"][0]["value"]
    if signed != (facts.holder, f"{facts.skill} interview", f"{facts.score}/{facts.out_of}"):
        return "unsigned"
    if badge.revoked_at:
        return "revoked"
    return "valid" if services.now() < badge.expires_at else "expired"
