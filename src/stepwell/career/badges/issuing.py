"""A badge's life: issued, perhaps revoked, perhaps forgotten."""

from datetime import timedelta

from joserfc.jwk import RSAKey
from sqlalchemy import delete, select

from stepwell.career.badges.credential import Issuer, badge_credential, sign
from stepwell.career.badges.facts import BadgeFacts
from stepwell.career.badges.tables import Badge
from stepwell.db.base import new_id
from stepwell.errors import NotFound
from stepwell.features.services import Services
from stepwell.memory.events import SkillVerified, VerificationWithdrawn
from stepwell.memory.memories import Watcher
from stepwell.memory.memory import Memory

LIFETIME = timedelta(days=730)


def issue_badge(
    memory: Memory,
    interview_id: str,
    facts: BadgeFacts,
    key: RSAKey,
    origin: str,
    institution: str | None,
) -> None:
    badge_id, issuer = new_id(), Issuer(origin, institution)
    expires_at = facts.earned_at + LIFETIME
    credential = badge_credential(badge_id, memory.student_id, facts, issuer, expires_at)
    verified = SkillVerified(
        skill=facts.skill,
        source=f"badge:{badge_id}",
        detail=facts.in_brief(),
        expires_at=expires_at,
    )
    memory.session.add(
        Badge(
            student_id=memory.student_id,
            id=badge_id,
            interview_id=interview_id,
            event_id=memory.record(verified).id,
            facts=facts.model_dump(mode="json"),
            origin=origin,
            institution=institution,
            credential=sign(credential, key, issuer),
            expires_at=expires_at,
        )
    )


def find_badge(services: Services, badge_id: str) -> Badge | None:
    """Whoever's it is."""
    with services.database.read() as session:
        return session.scalar(select(Badge).where(Badge.id == badge_id))


def revoke_badge(services: Services, badge_id: str, reason: str) -> None:
    found = find_badge(services, badge_id)
    if found is None:
        raise NotFound(f"No badge has the id {badge_id}. `stepwell badges list` shows the ids.")
    with services.memories.write(found.student_id) as memory:
        badge = memory.get(Badge, badge_id)
        if badge and badge.revoked_at is None:
            badge.revoked_at, badge.revoked_because = memory.now, reason
            _withdraw(memory, badge)


class ForgetBadges(Watcher):
    """Forgetting a verification deletes its badge. Forgetting a revocation does not undo it."""

    def forgetting(self, memory: Memory) -> None:
        memory.session.execute(
            delete(Badge).where(
                Badge.student_id == memory.student_id, Badge.event_id.in_(memory.erased)
            )
        )
        revoked = memory.select(Badge).where(Badge.revoked_at.is_not(None))
        on_record = {event.source for event, _ in memory.events(VerificationWithdrawn)}
        for badge in memory.session.scalars(revoked).all():
            if f"badge:{badge.id}" not in on_record:
                _withdraw(memory, badge)


def _withdraw(memory: Memory, badge: Badge) -> None:
    withdrawn = VerificationWithdrawn(skill=badge.facts["skill"], source=f"badge:{badge.id}")
    memory.record(withdrawn, at=badge.revoked_at)
