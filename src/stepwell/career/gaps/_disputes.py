"""The student overrules a report. memory/_disputes.py works out what follows."""

from collections.abc import Iterable, Sequence
from typing import Annotated

from pydantic import BaseModel, Field

from stepwell import limits
from stepwell._faults import NOT_BLANK
from stepwell.db.base import new_id
from stepwell.errors import BadInput, Conflict, NotFound
from stepwell.memory._disputes import IMPORTANCE_CLAIMED, Dispute, DisputeClaim, concerned
from stepwell.memory._targets import Target
from stepwell.memory.event import Event, Stamp
from stepwell.memory.memory import Memory
from stepwell.skills.catalogue import catalogue
from stepwell.text._words import key_of

SkillName = Annotated[str, Field(min_length=1, max_length=limits.SHORT_TEXT_CHARS), NOT_BLANK]


class NewDispute(BaseModel):
    skill: SkillName
    claim: DisputeClaim
    alternatives: list[SkillName] = Field(
        [], max_length=100, description="The rest of a choice, to dispute it as a whole."
    )


class ReadingDisputed(Event):
    """`quote` is the evidence, or the posting's words, that the claim overrules."""

    dispute_id: str
    claim: DisputeClaim
    skill: str
    alternatives: list[str] = Field(default_factory=list)
    quote: str
    target_id: str | None = None
    title: str | None = None

    def sentence(self) -> str:
        names, posting = " or ".join(self.about_skills()), self.title or "a posting"
        return {
            "not_asked": f"Said that {posting} does not ask for {names}.",
            "not_mine": f"Disputed having {names}.",
            "optional": f"Said that {names} is optional for {posting}.",
            "required": f"Said that {names} is required for {posting}.",
            "no_condition": f"Said that {posting} has no such condition as “{self.quote}”.",
        }[self.claim]

    def about_skills(self) -> Sequence[str]:
        return [] if self.claim == "no_condition" else [self.skill, *self.alternatives]

    def project(self, memory: Memory, stamp: Stamp) -> None:
        memory.profile.set_dispute(Dispute(id=self.dispute_id, at=stamp.at, **self.model_dump()))


class DisputeUndone(Event):
    dispute_id: str
    skill: str

    def sentence(self) -> str:
        return f"Took back a dispute about {self.skill or 'who may apply'}."

    def about_skills(self) -> Sequence[str]:
        return [self.skill] if self.skill else []

    def project(self, memory: Memory, stamp: Stamp) -> None:
        memory.profile.remove_dispute(self.dispute_id)


def dispute(memory: Memory, target_id: str, wanted: NewDispute) -> None:
    """Saying the same again changes nothing."""
    if wanted.claim == "not_mine":
        _disown(memory, target_id, wanted)
    elif wanted.claim == "no_condition":
        _strike_condition(memory, target_id, wanted.skill)
    else:
        _overrule(memory, target_id, wanted)


def undo_dispute(memory: Memory, dispute_id: str) -> None:
    held = next((each for each in memory.profile.disputes if each.id == dispute_id), None)
    if held is None:
        raise NotFound("There is no such dispute. It may have been undone already.")
    skill = "" if held.claim == "no_condition" else held.skill
    memory.record(DisputeUndone(dispute_id=held.id, skill=skill))


def _strike_condition(memory: Memory, target_id: str, topic: str) -> None:
    target, as_read = memory.profile.target(target_id), memory.profile.posting_as_read(target_id)
    if all(each.topic != topic for each in as_read.eligibility):
        raise NotFound(f"This report has no condition on “{topic}”. Reload it and choose one.")
    if found := next((each for each in target.posting.eligibility if each.topic == topic), None):
        _record(memory, "no_condition", [topic], found.quote, target)


def _disown(memory: Memory, target_id: str, wanted: NewDispute) -> None:
    profile = memory.profile
    asked = profile.target(target_id).posting.requirements
    if wanted.alternatives:
        raise BadInput("Name one skill at a time that you do not have.")
    options = (option for each in asked for option in each.options)
    skill = _among(wanted.skill, [*options, *profile.best, *profile.disowned])
    # Proof earned since an earlier dispute is disputed afresh.
    if skill in profile.best or skill not in profile.disowned:
        shown = profile.best.get(skill)
        quote = shown.quote if shown else profile.claims.doubtful.get(skill, "")
        _record(memory, "not_mine", [skill], quote)


def _overrule(memory: Memory, target_id: str, wanted: NewDispute) -> None:
    target, as_read = memory.profile.target(target_id), memory.profile.posting_as_read(target_id)
    known = [option for asked in as_read.requirements for option in asked.options]
    if wanted.claim == "not_asked":
        known += as_read.unrecognised
    names = list(dict.fromkeys(_among(n, known) for n in (wanted.skill, *wanted.alternatives)))
    earlier = {each.claim: each for each in target.disputes if each.names == set(names)}
    importance = IMPORTANCE_CLAIMED.get(wanted.claim)
    for contrary in earlier.keys() - {wanted.claim} if importance else ():
        undo_dispute(memory, earlier[contrary].id)
    found = concerned(set(names), memory.profile.target(target_id).posting.requirements)
    found = [asked for asked in found if asked.importance != importance]
    is_term = wanted.claim == "not_asked" and names[0] in target.posting.unrecognised
    if wanted.claim not in earlier and (found or is_term):
        _record(memory, wanted.claim, names, found[0].quote if found else "", target)


def _among(given: str, names: Iterable[str]) -> str:
    """The report's own name for a skill that was given in any case, or by an alias."""
    by_key = {key_of(name): name for name in reversed(list(names))}
    known = catalogue().find(given)
    if name := by_key.get(key_of(given)) or (known and by_key.get(key_of(known.name))):
        return name
    raise NotFound(f"This report has no skill named “{given}”. Reload it and choose one.")


def _record(
    memory: Memory, claim: DisputeClaim, names: list[str], quote: str, target: Target | None = None
) -> None:
    if len(memory.profile.disputes) >= limits.DISPUTES:
        raise Conflict(f"You have {limits.DISPUTES} disputes, the most allowed. Undo one first.")
    memory.record(
        ReadingDisputed(
            dispute_id=new_id(),
            claim=claim,
            skill=names[0],
            alternatives=names[1:],
            quote=quote,
            target_id=target.id if target else None,
            title=target.posting.title if target else None,
        )
    )
