"""Requirements that the rules missed. They count only once the student accepts them."""

from collections.abc import Iterable, Iterator, Sequence

from pydantic import BaseModel, Field

from stepwell import limits
from stepwell.career.gaps._disputes import SkillName
from stepwell.career.gaps.targets import store_target, words_of
from stepwell.errors import BadInput, Conflict, NotFound
from stepwell.memory._targets import Target
from stepwell.memory.event import Event, Stamp
from stepwell.memory.memory import Memory
from stepwell.skills.catalogue import canonical, catalogue
from stepwell.skills.evidence import Evidence
from stepwell.skills.outline import clean_lines, outline
from stepwell.skills.posting import Posting
from stepwell.skills.requirement import Importance, Requirement
from stepwell.text._sentences import quote_around
from stepwell.text._words import has_phrase, key_of

_MOST_ACCEPTED = 30


class SuggestedRequirement(BaseModel):
    skill: SkillName
    importance: Importance
    quote: str = Field(min_length=1, max_length=2 * limits.SHORT_TEXT_CHARS)


class ListedTermCounted(Event):
    """The resume lists a term that the catalogue lacks, and a target now asks for it."""

    skill: str

    def sentence(self) -> str:
        return f"Counted {self.skill}, which the resume lists, as a skill."

    def about_skills(self) -> Sequence[str]:
        return [self.skill]

    def project(self, memory: Memory, stamp: Stamp) -> None:
        evidence = Evidence(skill=self.skill, level="listed", quote=self.skill)
        memory.profile.set_evidence(f"term:{self.skill}", [evidence])


def _checked(
    suggestion: SuggestedRequirement, words: str, posting: Posting
) -> SuggestedRequirement:
    """The suggestion under its canonical name, if the posting's `words` bear it out."""
    known = catalogue().find(suggestion.skill)
    skill = canonical(suggestion.skill)
    is_typed = suggestion.quote == suggestion.skill
    if not has_phrase(words, suggestion.quote):
        raise BadInput(
            f"The posting does not have the words “{suggestion.skill}”. Use its own."
            if is_typed
            else "That quote is not in the posting."
        )
    names = [skill, *known.aliases] if known else [skill]
    # A known skill may be described in other words. An unknown one has only its quote to go on.
    is_described = known is not None and (is_typed or len(suggestion.quote.split()) >= 3)
    if not (is_described or any(has_phrase(key_of(suggestion.quote), name) for name in names)):
        raise BadInput(f"That quote does not name {skill}.")
    if known and known.kind in ("soft", "spoken"):
        raise BadInput(f"{skill} is not scored, as no resume can prove it.")
    if any(key_of(o) == key_of(skill) for asked in posting.requirements for o in asked.options):
        raise Conflict(f"{skill} already counts for this posting.")
    return suggestion.model_copy(update={"skill": skill})


def sound(
    suggestions: Iterable[SuggestedRequirement], text: str, posting: Posting
) -> list[SuggestedRequirement]:
    kept: dict[str, SuggestedRequirement] = {}
    words = words_of(text)
    for suggestion in suggestions:
        try:
            suggestion = _checked(suggestion, words, posting)
        except (BadInput, Conflict):
            continue
        kept.setdefault(key_of(suggestion.skill), suggestion)
    return list(kept.values())


def unrecognised_terms(text: str, posting: Posting) -> Iterator[SuggestedRequirement]:
    """The terms that stand among the posting's skills, each with the sentence that lists it."""
    lines = clean_lines(text) if posting.unrecognised else []
    statements = sorted(
        outline(lines), key=lambda each: (each.part != "required", each.part in ("aside", "blurb"))
    )
    for term in posting.unrecognised:
        statement = next((each for each in statements if term in each.text), None)
        at = statement.text.index(term) if statement else 0
        yield SuggestedRequirement.model_construct(
            skill=term,
            importance="required" if statement and statement.part == "required" else "preferred",
            quote=quote_around(statement.text, at, at + len(term)) if statement else term,
        )


def struck_out(target: Target) -> set[str]:
    """The keys of the names that the student says the posting does not ask for."""
    disputes = (each for each in target.disputes if each.claim == "not_asked")
    return {key_of(name) for each in disputes for name in each.names}


def accept(memory: Memory, target_id: str, suggestion: SuggestedRequirement) -> None:
    posting = memory.profile.target(target_id).posting
    if sum(asked.accepted for asked in posting.requirements) >= _MOST_ACCEPTED:
        raise Conflict(f"A target takes {_MOST_ACCEPTED} added requirements. Remove one first.")
    words = memory.work_out(words_of, memory.profile.target_text(target_id))
    suggestion = _checked(suggestion, words, posting)
    as_read = memory.profile.posting_as_read(target_id).requirements
    if key_of(suggestion.skill) in struck_out(memory.profile.target(target_id)):
        raise Conflict(f"You have disputed {suggestion.skill} for this posting. Undo that instead.")
    listed = map(key_of, memory.profile.claims.unrecognised)
    if key_of(suggestion.skill) in listed and suggestion.skill not in memory.profile.best:
        memory.record(ListedTermCounted(skill=suggestion.skill))
    added = Requirement(**dict(suggestion), accepted=True)
    _set_requirements(memory, target_id, [*as_read, added])


def withdraw(memory: Memory, target_id: str, skill: str) -> None:
    held = memory.profile.posting_as_read(target_id).requirements
    kept = [asked for asked in held if not (asked.accepted and asked.skill == skill)]
    if len(kept) == len(held):
        raise NotFound("You have not added that requirement to this posting.")
    _set_requirements(memory, target_id, kept)


def _set_requirements(memory: Memory, target_id: str, requirements: list[Requirement]) -> None:
    posting = memory.profile.posting_as_read(target_id)
    posting.requirements = requirements
    store_target(memory, target_id, memory.profile.target_text(target_id), posting.url, posting)
