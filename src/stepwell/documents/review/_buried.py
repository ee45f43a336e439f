"""What a target requires and the student has, but a reader in a hurry would miss."""

from collections.abc import Iterator

from stepwell.documents.review._finding import Edit, Finding, Fix, Mark, Spot
from stepwell.documents.review._subject import Subject
from stepwell.skills.catalogue import catalogue
from stepwell.skills.mentions import find_mentions
from stepwell.skills.requirement import Requirement
from stepwell.skills.resume_claims import Claim
from stepwell.text._words import has_phrase, key_of


def buried_skills(subject: Subject) -> Iterator[Finding]:
    if subject.posting is None:
        return
    lists = key_of(" , ".join(spot.text for spot in subject.spots_of("skills")))
    for asked in subject.posting.requirements:
        if asked.importance == "required" and (finding := _buried(subject, asked, lists)):
            yield finding


def _buried(subject: Subject, asked: Requirement, lists: str) -> Finding | None:
    written = _as_written(asked)
    said = {skill: _as_a_name(skill, words) for skill, words in written.items()}
    listed, shown = subject.listed.by_skill, subject.shown.by_skill
    names = [*said.values(), *written.values()]
    if any(_is_named(lists, name) for name in names) or asked.general in listed:
        return None
    for skill, words in said.items():
        if claim := listed.get(skill):
            why, is_grave = "Your list has it under another name", False
        elif claim := shown.get(skill):
            why, is_grave = "You have it, but not in your list of skills", True
        elif claim := _implying(skill, [*shown.values(), *listed.values()]):
            why, is_grave = f"Your {claim.skill} shows it, but the resume never says so", False
        else:
            continue
        edit = Edit(does="add_skill", at=Spot(part="skills"), new=words)
        return Finding(
            kind="buried_skill",
            weight="high" if is_grave else "medium",
            title=f"The posting asks for “{words}”, and you bury it",
            advice=f"{why}. A recruiter, or their software, looks there for the posting's own "
            f"words: “{asked.quote}”",
            marks=_marks(subject, claim),
            faults=[skill],
            fixes=[
                Fix(
                    label=f"Add “{words}” to your skills",
                    after=words,
                    edits=[edit],
                    for_target=True,
                )
            ],
        )
    return None


def _as_written(asked: Requirement) -> dict[str, str]:
    mentions = find_mentions(asked.quote, expected=True)
    return {
        skill: next((asked.quote[m.start : m.end] for m in mentions if m.skill == skill), skill)
        for skill in (asked.skill, *asked.alternatives)
    }


def _as_a_name(skill: str, words: str) -> str:
    # A phrase that merely points to the skill would not do in a list.
    is_name = catalogue().find(words) and key_of(words) != key_of(skill) and words != words.lower()
    return words if is_name else skill


def _is_named(lists: str, words: str) -> bool:
    """ "ReactJS" and "REST API" would be found by a search for "React" and "REST APIs"."""
    squeezed = key_of(words).replace(" ", "").removesuffix("js").removesuffix("s")
    return has_phrase(lists, words) or (
        len(squeezed) > 3 and squeezed in lists.replace(" ", "") and squeezed != "java"
    )


def _implying(skill: str, claims: list[Claim]) -> Claim | None:
    """Only a thing that is searched for by name. Nobody lists "Databases" beside MySQL."""
    known = catalogue().find(skill)
    if known is None or known.kind not in ("language", "framework", "tool", "platform"):
        return None
    return next((claim for claim in claims if skill in catalogue().implied(claim.skill)), None)


def _marks(subject: Subject, claim: Claim) -> list[Mark]:
    for _, spot in subject.spots:
        is_source = spot.text in claim.quote or claim.quote.strip("…") in spot.text
        mentions = find_mentions(spot.text, expected=True) if is_source else []
        for mention in mentions:
            if mention.skill == claim.skill:
                return subject.mark(spot.text, spot.text[mention.start : mention.end])
    return []
