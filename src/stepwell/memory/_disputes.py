"""What follows when a student overrules the reading of a posting, or of themselves."""

from collections.abc import Iterable, Mapping, Sequence
from datetime import datetime
from typing import Literal

from pydantic import BaseModel, Field

from stepwell.skills.catalogue import catalogue
from stepwell.skills.evidence import Evidence, best_evidence
from stepwell.skills.posting import Posting
from stepwell.skills.requirement import Requirement
from stepwell.text._words import key_of

DisputeClaim = Literal["not_asked", "not_mine", "optional", "required", "no_condition"]
IMPORTANCE_CLAIMED = {"optional": "preferred", "required": "required"}
# Each skill that the student says they lack, and when they said so.
Disowned = Mapping[str, datetime]


class Dispute(BaseModel, from_attributes=True):
    id: str
    claim: DisputeClaim
    skill: str = Field(description="For `no_condition`, the topic of the condition.")
    alternatives: list[str] = Field(description="The rest of a choice that is disputed as a whole.")
    quote: str = Field(description="The words that the overruled reading rested on.")
    target_id: str | None = Field(description="Null for `not_mine`, which holds for every target.")
    at: datetime

    @property
    def names(self) -> set[str]:
        return {self.skill, *self.alternatives}


def concerned(names: set[str], requirements: Sequence[Requirement]) -> list[Requirement]:
    """The choices that hold all the names or, if a new reading has split them up, each name's."""
    whole = [asked for asked in requirements if names <= set(asked.options)]
    return whole or [asked for asked in requirements if not names.isdisjoint(asked.options)]


def overruled(posting: Posting, disputes: Iterable[Dispute]) -> tuple[Posting, list[Dispute]]:
    """The posting as the student reads it, and the disputes that still find something in it."""
    requirements, unrecognised, standing = posting.requirements, posting.unrecognised, []
    eligibility = posting.eligibility
    for dispute in disputes:
        if dispute.claim == "no_condition":
            left = [each for each in eligibility if each.topic != dispute.skill]
            if left != eligibility:
                standing.append(dispute)
            eligibility = left
            continue
        keys = set(map(key_of, dispute.names))
        is_term = any(key_of(term) in keys for term in posting.unrecognised)
        if is_term or concerned(dispute.names, posting.requirements):
            standing.append(dispute)
        found = concerned(dispute.names, requirements)
        changed = (_overrule(asked, dispute) if asked in found else asked for asked in requirements)
        requirements = _each_once(filter(None, changed))
        if dispute.claim == "not_asked":
            unrecognised = [term for term in unrecognised if key_of(term) not in keys]
    kept = {"requirements": requirements, "unrecognised": unrecognised, "eligibility": eligibility}
    return posting.model_copy(update=kept), standing


def _overrule(asked: Requirement, dispute: Dispute) -> Requirement | None:
    if dispute.claim in IMPORTANCE_CLAIMED:
        return asked.model_copy(update={"importance": IMPORTANCE_CLAIMED[dispute.claim]})
    left = [name for name in (asked.skill, *asked.alternatives) if name not in dispute.names]
    if not left:
        return None
    general = None if asked.general in dispute.names else asked.general
    return asked.model_copy(update={"skill": left[0], "alternatives": left[1:], "general": general})


def _each_once(requirements: Iterable[Requirement]) -> list[Requirement]:
    """A choice that loses an option may become one that is there already. Required comes first."""
    kept: dict[frozenset[str], Requirement] = {}
    for asked in sorted(requirements, key=lambda asked: asked.importance != "required"):
        kept.setdefault(frozenset(asked.options), asked)
    return list(kept.values())


def may_show(piece: Evidence, skill: str, disowned: Disowned) -> bool:
    """Only proof earned in Stepwell after the dispute shows a skill that the student disowned."""
    if skill not in disowned:
        return True
    is_earned = piece.level in ("practised", "verified")
    return is_earned and (piece.at is None or piece.at > disowned[skill])


def best_undisputed(
    evidence: Iterable[Evidence], disowned: Disowned, now: datetime
) -> dict[str, Evidence]:
    """As `best_evidence`, but nothing follows to a disowned skill, or onwards through one."""
    pieces = [piece for piece in evidence if may_show(piece, piece.skill, disowned)]
    best = best_evidence(pieces, now)
    if not disowned:
        return best
    in_question = set(disowned).union(*map(catalogue().implied, disowned))
    reaches = [(piece, _reach(piece, piece.skill, disowned)) for piece in pieces]

    def settle(skill: str, parts: Sequence[Evidence] = ()) -> None:
        shown_by = [piece for piece, reach in reaches if skill in reach]
        best.pop(skill, None)
        if found := best_evidence([*shown_by, *parts], now).get(skill):
            best[skill] = found

    for skill in in_question & best.keys():
        settle(skill)
    for whole in catalogue().composites:
        if whole.name in best and not in_question.isdisjoint(whole.implies):
            parts = [best[part] for part in whole.implies if part in best]
            if len(parts) < len(whole.implies):
                del best[whole.name]
            else:
                settle(whole.name, [part for part in parts if may_show(part, whole.name, disowned)])
    return best


def _reach(piece: Evidence, skill: str, disowned: Disowned) -> set[str]:
    if not may_show(piece, skill, disowned):
        return set()
    known = catalogue().find(skill)
    onwards = (_reach(piece, implied, disowned) for implied in (known.implies if known else ()))
    return {skill}.union(*onwards)
