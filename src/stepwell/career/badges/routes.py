from typing import Any

from fastapi import APIRouter, Request, Response
from pydantic import BaseModel

from stepwell.career.badges.credential import Issuer, public_jwk, sign, status_credential
from stepwell.career.badges.issuing import find_badge
from stepwell.career.badges.keys import signing_key
from stepwell.career.badges.shelf import OwnBadge, PublicBadge, own_badges, own_view, public_view
from stepwell.career.badges.tables import Badge
from stepwell.errors import NotFound
from stepwell.features.request import AppServices, CurrentStudent, public_url
from stepwell.features.services import Services
from stepwell.memory.memory import Memory

router = APIRouter(tags=["badges"])

_NOT_PUBLIC = "There is no badge at this address. It may be private, or it may have been deleted."


class SignedCredential(Response):
    media_type = "application/vc+jwt"


class BadgeSharing(BaseModel):
    shared: bool


def _own(memory: Memory, badge_id: str) -> Badge:
    badge = memory.get(Badge, badge_id)
    if badge is None:
        raise NotFound("You have no such badge.")
    return badge


def _shared(services: Services, badge_id: str) -> Badge:
    badge = find_badge(services, badge_id)
    if badge is None or not badge.shared:
        raise NotFound(_NOT_PUBLIC)
    return badge


def _download(badge: Badge) -> SignedCredential:
    disposition = f'attachment; filename="badge-{badge.id}.jwt"'
    return SignedCredential(badge.credential, headers={"content-disposition": disposition})


@router.get("/api/badges")
def list_badges(student: CurrentStudent, services: AppServices) -> list[OwnBadge]:
    return own_badges(services, student.id)


@router.put("/api/badges/{badge_id}/sharing")
def share_badge(
    badge_id: str, body: BadgeSharing, student: CurrentStudent, services: AppServices
) -> OwnBadge:
    with services.memories.write(student.id) as memory:
        badge = _own(memory, badge_id)
        badge.shared = body.shared
    return own_view(services, badge)


@router.get("/api/badges/{badge_id}/credential", response_class=SignedCredential)
def own_credential(badge_id: str, student: CurrentStudent, services: AppServices) -> Response:
    with services.memories.read(student.id) as memory:
        return _download(_own(memory, badge_id))


@router.get("/api/public/badges/{badge_id}")
def verify_badge(badge_id: str, services: AppServices) -> PublicBadge:
    return public_view(services, _shared(services, badge_id))


@router.get("/api/public/badges/{badge_id}/credential", response_class=SignedCredential)
def shared_credential(badge_id: str, services: AppServices) -> Response:
    return _download(_shared(services, badge_id))


@router.get("/api/public/badges/{badge_id}/status", response_class=SignedCredential)
def badge_status(badge_id: str, services: AppServices) -> Response:
    """One bit, for whoever holds the credential. It names nobody, so it needs no sharing."""
    badge = find_badge(services, badge_id)
    if badge is None:
        raise NotFound(_NOT_PUBLIC)
    issuer = Issuer(badge.origin, badge.institution)
    status = status_credential(badge.id, issuer, badge.revoked_at is not None, services.now())
    return SignedCredential(sign(status, signing_key(services.database), issuer))


@router.get("/api/public/issuer")
def issuer_profile(request: Request, services: AppServices) -> dict[str, Any]:
    return Issuer(public_url(request, services), services.settings.institution).profile()


@router.get("/api/public/keys/{thumbprint}")
def public_key(thumbprint: str, request: Request, services: AppServices) -> dict[str, Any]:
    key = signing_key(services.database)
    if thumbprint != key.thumbprint():
        raise NotFound("This installation has no such key.")
    return public_jwk(key, public_url(request, services))


@router.get("/.well-known/jwks.json")
def public_keys(request: Request, services: AppServices) -> dict[str, Any]:
    return {"keys": [public_jwk(signing_key(services.database), public_url(request, services))]}
