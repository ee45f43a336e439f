"""A badge's life: issued, perhaps revoked, perhaps forgotten."""

from collections.abc import Iterator
from datetime import timedelta

from joserfc.jwk import RSAKey
from sqlalchemy import delete, select

from stepwell.career.badges._first_wording import signed_brief
from stepwell.career.badges.credential import Issuer, badge_credential, sign
from stepwell.career.badges.facts import BadgeFacts
from stepwell.career.badges.tables import Badge, Revocation
from stepwell.career.reading.events import ResumeRead
from stepwell.db.base import new_id
from stepwell.errors import NotFound
from stepwell.features.services import Services
from stepwell.memory._losses import Item, Loss, goes_with, items_of_kind
from stepwell.memory.events import SkillVerified, VerificationWithdrawn
from stepwell.memory.memories import Watcher
from stepwell.memory.memory import Memory

LIFETIME = timedelta(days=730)
WORDING = 2


def issue_badge(
    memory: Memory,
    interview_id: str,
    facts: BadgeFacts,
    key: RSAKey,
    origin: str,
    institution: str | None,
) -> None:
    facts = facts.model_copy(update={"wording": WORDING})
    badge_id, issuer = new_id(), Issuer(origin, institution)
    expires_at = facts.earned_at + LIFETIME
    credential = badge_credential(badge_id, memory.student_id, facts, issuer, expires_at)
    badge = Badge(
        student_id=memory.student_id,
        id=badge_id,
        interview_id=interview_id,
        facts=facts.model_dump(mode="json"),
        origin=origin,
        institution=institution,
        credential=sign(credential, key, issuer),
        expires_at=expires_at,
    )
    badge.event_id = memory.record(verification_by(badge)).id
    memory.session.add(badge)


def verification_by(badge: Badge) -> SkillVerified:
    facts = BadgeFacts.model_validate(badge.facts)
    return SkillVerified(
        skill=facts.skill,
        source=f"badge:{badge.id}",
        detail=signed_brief(facts),
        expires_at=badge.expires_at,
    )


def withdrawal_of(badge: Badge) -> VerificationWithdrawn:
    return VerificationWithdrawn(skill=badge.facts["skill"], source=f"badge:{badge.id}")


def find_badge(services: Services, badge_id: str) -> Badge | None:
    """Whoever's it is."""
    with services.database.read() as session:
        return session.scalar(select(Badge).where(Badge.id == badge_id))


def revoke_badge(services: Services, badge_id: str, reason: str) -> None:
    found = find_badge(services, badge_id)
    if found is None:
        raise NotFound(f"No badge has the id {badge_id}. `stepwell badges list` shows the ids.")
    with services.memories.write(found.student_id) as memory:
        if badge := memory.get(Badge, badge_id):
            revoke(memory, badge, reason)


def revoke(memory: Memory, badge: Badge, reason: str) -> None:
    if badge.revoked_at is None:
        badge.revoked_at, badge.revoked_because = memory.now, reason
        memory.session.merge(Revocation(badge_id=badge.id, at=memory.now))
        _withdraw(memory, badge)


@goes_with(SkillVerified)
def _with_verification(memory: Memory, verified: Item[SkillVerified]) -> Iterator[Loss]:
    yield Loss(items=items_of_kind(memory, VerificationWithdrawn, source=verified.event.source))
    if memory.session.scalar(memory.select(Badge).filter_by(event_id=verified.id)):
        yield Loss(
            "Its badge is deleted, and a link that you shared stops working. "
            "Only a new exam can earn it back."
        )


@goes_with(ResumeRead)
def _with_upload(memory: Memory, read: Item[ResumeRead]) -> Iterator[Loss]:
    badges = memory.session.scalars(memory.select(Badge))
    if any(badge.facts["holder"] == read.event.name for badge in badges):
        yield Loss("Your badges were signed in this name, and keep it.")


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
    memory.record(withdrawal_of(badge), at=badge.revoked_at)
