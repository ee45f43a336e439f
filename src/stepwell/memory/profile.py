"""The student as they stand now. Reading it costs the same however long their history is."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from datetime import datetime
from typing import Any, Generic, TypeVar, cast

from sqlalchemy import bindparam, delete, insert, or_, select
from sqlalchemy.orm import Session

from stepwell.errors import NotFound
from stepwell.memory.queries import STUDENT, own
from stepwell.memory.tables import ProfileEvidence, ProfileResume, ProfileTarget
from stepwell.skills.evidence import Evidence, Level, best_evidence, resume_evidence
from stepwell.skills.fit import Gap, open_gaps
from stepwell.skills.posting import Posting

_EVIDENCE = select(
    ProfileEvidence.skill, ProfileEvidence.level, ProfileEvidence.quote, ProfileEvidence.at
).where(
    ProfileEvidence.student_id == STUDENT,
    or_(ProfileEvidence.expires_at.is_(None), ProfileEvidence.expires_at > bindparam("now")),
)
_DROP_SOURCE = delete(ProfileEvidence).where(
    ProfileEvidence.student_id == STUDENT, ProfileEvidence.source == bindparam("source")
)
_SOURCES = select(ProfileEvidence.source).where(ProfileEvidence.student_id == STUDENT).distinct()
_TARGETS = own(ProfileTarget).order_by(ProfileTarget.at.desc(), ProfileTarget.id)


@dataclass(frozen=True)
class Target:
    """A posting that the student is aiming for."""

    id: str
    posting: Posting
    url: str | None
    at: datetime


def problem_source(problem_id: str) -> str:
    """What the evidence from solving a problem is filed under."""
    return f"problem:{problem_id}"


Value = TypeVar("Value")


class _ReadOnce(Generic[Value]):
    """Python 3.11's `cached_property` has one lock for all instances, so students would queue."""

    def __init__(self, read: Callable[["Profile"], Value]) -> None:
        self._read = read

    def __get__(self, profile: "Profile", _owner: type) -> Value:
        value = vars(profile)[self._read.__name__] = self._read(profile)
        return value


class Profile:
    """Values are read once and kept until a setter runs. Only events' projections call those."""

    def __init__(self, session: Session, student_id: str, now: datetime) -> None:
        self._session = session
        self._student_id = student_id
        self._now = now

    @_ReadOnce
    def _resume_row(self) -> ProfileResume | None:
        return self._session.scalars(own(ProfileResume), {"student": self._student_id}).first()

    @property
    def name(self) -> str | None:
        return self._resume_row.name if self._resume_row else None

    @property
    def resume(self) -> dict[str, Any] | None:
        """A JSON Resume document, with the student's corrections."""
        return self._resume_row.resume if self._resume_row else None

    @_ReadOnce
    def evidence(self) -> list[Evidence]:
        rows = self._session.execute(_EVIDENCE, {"student": self._student_id, "now": self._now})
        found = [
            Evidence(skill=skill, level=cast(Level, level), quote=quote, at=at)
            for skill, level, quote, at in rows
        ]
        # Sorted here, as the two databases collate differently.
        return sorted(found, key=lambda item: (item.skill, item.level, item.quote))

    @_ReadOnce
    def best(self) -> dict[str, Evidence]:
        """The strongest evidence for each skill, implied skills included."""
        return best_evidence(self.evidence, self._now)

    def has_solved(self, problem_id: str) -> bool:
        return problem_source(problem_id) in self._sources

    @_ReadOnce
    def _sources(self) -> set[str]:
        return set(self._session.scalars(_SOURCES, {"student": self._student_id}))

    @property
    def verified_skills(self) -> list[str]:
        return sorted({item.skill for item in self.evidence if item.level == "verified"})

    @_ReadOnce
    def targets(self) -> list[Target]:
        """Newest first."""
        rows = self._session.scalars(_TARGETS, {"student": self._student_id})
        return [
            Target(row.id, Posting.model_validate(row.posting), row.url, row.at) for row in rows
        ]

    @_ReadOnce
    def gaps(self) -> list[Gap]:
        """What the targets ask for and nothing shows, most important first."""
        return open_gaps([target.posting for target in self.targets], self.best)

    def target(self, target_id: str) -> Target:
        for target in self.targets:
            if target.id == target_id:
                return target
        raise NotFound("That posting is not one of your targets.")

    def target_text(self, target_id: str) -> str:
        key = (self._student_id, self.target(target_id).id)
        return self._session.get_one(ProfileTarget, key).text

    def set_resume(self, resume: dict[str, Any], at: datetime) -> None:
        """Replace the resume, and with it the name and the skills that it claims."""
        name = resume.get("basics", {}).get("name") or None
        self._session.merge(
            ProfileResume(student_id=self._student_id, name=name, resume=resume, at=at)
        )
        self.set_evidence("resume", resume_evidence(resume))

    def set_evidence(
        self, source: str, evidence: Iterable[Evidence], *, expires_at: datetime | None = None
    ) -> None:
        """Replace all that one source, such as "problem:two_sum", shows."""
        # Past the session, which on a replay would flush and search all its rows for each solve.
        connection = self._session.connection()
        connection.execute(_DROP_SOURCE, {"student": self._student_id, "source": source})
        first_of_each = {(item.skill, item.level): item for item in reversed(list(evidence))}
        shared = {"student_id": self._student_id, "source": source, "expires_at": expires_at}
        if rows := [shared | item.model_dump(exclude={"via"}) for item in first_of_each.values()]:
            connection.execute(insert(ProfileEvidence), rows)
        self.refresh()

    def set_target(
        self, target_id: str, text: str, url: str | None, posting: Posting, at: datetime
    ) -> None:
        self._session.merge(
            ProfileTarget(
                student_id=self._student_id,
                id=target_id,
                text=text,
                url=url,
                posting=posting.model_dump(mode="json"),
                at=at,
            )
        )
        self.refresh()

    def remove_target(self, target_id: str) -> None:
        self._session.execute(
            delete(ProfileTarget).where(
                ProfileTarget.student_id == self._student_id, ProfileTarget.id == target_id
            )
        )
        self.refresh()

    def refresh(self) -> None:
        for name, member in vars(Profile).items():
            if isinstance(member, _ReadOnce):
                vars(self).pop(name, None)
