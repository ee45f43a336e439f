from typing import Any

from stepwell.career.badges.credential import Issuer, public_jwk, sign, status_credential
from stepwell.career.badges.issuing import find_badge
from stepwell.career.badges.keys import signing_key
from stepwell.career.badges.shelf import OwnBadge, own_view
from stepwell.career.badges.tables import Badge
from stepwell.errors import NotFound
from stepwell.features._transactions import reads
from stepwell.features.services import Services
from stepwell.memory.memory import Memory

_NOT_PUBLIC = "There is no badge at this address. It may be private, or it may have been deleted."


def _own(memory: Memory, badge_id: str) -> Badge:
    badge = memory.get(Badge, badge_id)
    if badge is None:
        raise NotFound("You have no such badge.")
    return badge


def shared_badge(services: Services, badge_id: str) -> Badge:
    badge = find_badge(services, badge_id)
    if badge is None or not badge.shared:
        raise NotFound(_NOT_PUBLIC)
    return badge


own_badge = reads(_own)


def share(services: Services, student_id: str, badge_id: str, shared: bool) -> OwnBadge:
    with services.memories.write(student_id) as memory:
        badge = _own(memory, badge_id)
        badge.shared = shared
    return own_view(services, badge)


def signed_status(services: Services, badge_id: str) -> str:
    badge = find_badge(services, badge_id)
    if badge is None:
        raise NotFound(_NOT_PUBLIC)
    issuer = Issuer(badge.origin, badge.institution)
    status = status_credential(badge.id, issuer, badge.revoked_at is not None, services.now())
    return sign(status, signing_key(services.database), issuer)


def published_key(services: Services, origin: str, thumbprint: str | None = None) -> dict[str, Any]:
    key = signing_key(services.database)
    if thumbprint not in (None, key.thumbprint()):
        raise NotFound("This installation has no such key.")
    return public_jwk(key, origin)
