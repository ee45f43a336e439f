"""Writes the two messages. A sentence about the student quotes what it rests on."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import datetime

from pydantic import BaseModel, Field

from stepwell.career.badges.shelf import OwnBadge
from stepwell.career.pitch.script import fact, studies_of
from stepwell.career.resume.assembly import assemble
from stepwell.career.resume.draft import Draft
from stepwell.career.resume.proof import Proof, badge_line
from stepwell.career.resume.tailoring import Wanted
from stepwell.documents.resume._activities import Activity, activities, title_of
from stepwell.documents.resume.model import Project, Resume, Work
from stepwell.documents.review._bullet_faults import faults_of, has_result
from stepwell.skills.catalogue import IDEAS, catalogue
from stepwell.skills.posting import Posting
from stepwell.skills.resume_claims import read_claims
from stepwell.text._verbs import opening_verb
from stepwell.text._wording import in_prose, listed

_LONGEST_DEED = 45
_REQUEST = (
    "Would you be willing to refer me? I can send my resume, and I will understand if you would "
    "rather not."
)


class KitSentence(BaseModel):
    text: str = Field(description="A blank is in square brackets, and nothing else is.")
    source: str | None = Field(None, description="Where its facts are from. Null for a courtesy.")
    quote: str | None = Field(None, description="The words there.")


Letter = list[list[KitSentence]]


class Letters(BaseModel):
    cover_note: Letter = Field(description="Its paragraphs.")
    referral: Letter
    not_claimed: list[str] = Field(description="Required, but no deed or badge shows it.")
    notes: list[str] = Field(description="What would make them better.")


@dataclass(frozen=True)
class _Deed:
    entry: Activity
    bullet: str
    skills: dict[str, int]
    """Those of the posting that it shows, each with its weight."""


def write_letters(
    draft: Draft, proof: Proof, posting: Posting, reason: str, now: datetime
) -> Letters:
    resume, wanted = assemble(draft, proof).resume, Wanted(posting.requirements, draft.disowned)
    deeds = _best_deeds(list(_deeds(resume, wanted)))
    badges = [b for b in proof.badges if b.standing == "valid" and b.skill in wanted.weights][:2]
    basics, studies = resume.basics, studies_of(resume, now)
    name = KitSentence(
        text=fact(basics.name, "your name"), source="Your resume" if basics.name else None
    )
    course = KitSentence(
        text=studies.text, source="Your resume: Education" if studies.source else None
    )
    why = (
        KitSentence(text=_as_sentence(fact(reason)), source="Your own reason")
        if reason
        else KitSentence(text="[Why you want this role, in your own words.]")
    )
    role = f"the {fact(posting.title, 'name of the')} role"
    company = fact(posting.company, "the company")
    at = "" if posting.company and posting.company in (posting.title or "") else f" at {company}"
    applying = KitSentence(text=_as_sentence(f"I am applying for {role}{at}"), source="The posting")
    contact = " · ".join(filter(None, [basics.email, basics.phone]))
    cover = [
        [KitSentence(text=f"Dear {company} team," if posting.company else "Dear hiring team,")],
        [applying, course, why],
        [*(each for deed in deeds for each in _told(deed, deeds, posting)), *map(_proved, badges)],
        [KitSentence(text="My resume is attached. Thank you for your time.")],
        [name],
        [KitSentence(text=fact(contact), source="Your resume")] if contact else [],
    ]
    link = (
        [KitSentence(text=f"The posting: {fact(posting.url)}", source="The posting")]
        if posting.url
        else []
    )
    referral = [
        [KitSentence(text="Hello [their name],")],
        [KitSentence(text="[How you know them, or where you found them.]"), course, applying, why],
        [_told(deeds[0], deeds, posting)[-1]] if deeds else list(map(_proved, badges[:1])),
        [KitSentence(text=_REQUEST)],
        link,
        [KitSentence(text="Thank you,"), name],
    ]
    done = {claim.skill for claim in read_claims(resume.to_json()).claims if claim.used}
    shown = done.union(*map(catalogue().implied, done), (badge.skill for badge in badges)) - set(
        draft.disowned
    )
    unmet = [
        x
        for x in posting.requirements
        if x.importance == "required" and shown.isdisjoint(x.options)
    ]
    return Letters(
        cover_note=list(filter(None, cover)),
        referral=list(filter(None, referral)),
        not_claimed=[asked.in_words for asked in unmet],
        notes=_notes(deeds),
    )


def _as_sentence(text: str) -> str:
    return text[:1].upper() + text[1:] + "." * (not text.endswith((".", "!", "?")))


def _deeds(resume: Resume, wanted: Wanted) -> Iterator[_Deed]:
    """Bullets that say what the student did. A duty or a "we" cannot become an "I"."""
    for entry in activities(resume):
        is_project = isinstance(entry, Project)
        for bullet in [
            entry.description if isinstance(entry, Project) else entry.summary,
            *entry.highlights,
        ]:
            verb = opening_verb(bullet)
            is_own = (
                verb
                and verb[1] == "past"
                and bullet.split(" ")[1:2] not in (["by"], ["for"], ["on"], ["as"], ["in"])
            )
            if (
                not is_own
                or len(bullet.split()) > _LONGEST_DEED
                or any(x.name in ("duty", "we") for x in faults_of(bullet))
            ):
                continue
            # The reading of stance keeps out a skill that is denied, or someone else's.
            project = {
                "highlights": [bullet],
                "keywords": getattr(entry, "keywords", []) if is_project else [],
            }
            used = [claim.skill for claim in read_claims({"projects": [project]}).claims]
            yield _Deed(
                entry,
                bullet,
                {skill: weight for skill, weight in wanted.shown_by(used).items() if skill in used},
            )


def _best_deeds(deeds: list[_Deed]) -> list[_Deed]:
    """The second is from another entry if it can be, and is there for what the first lacks."""
    chosen: list[_Deed] = []
    while deeds and len(chosen) < 2:
        covered = {skill for deed in chosen for skill in deed.skills}

        def worth(deed: _Deed, covered: set[str] = covered) -> tuple[int, bool, bool]:
            new = sum(weight for skill, weight in deed.skills.items() if skill not in covered)
            return new, all(deed.entry is not x.entry for x in chosen), has_result(deed.bullet)

        chosen.append(max(deeds, key=worth))
        deeds = [deed for deed in deeds if deed is not chosen[-1]]
    return chosen


def _told(deed: _Deed, all_told: Sequence[_Deed], posting: Posting) -> list[KitSentence]:
    entry, earlier = deed.entry, all_told[: all_told.index(deed)]
    tools = [
        x
        for x in deed.skills
        if isinstance(entry, Project)
        and x.lower() not in deed.bullet.lower()
        and x in entry.keywords
    ]
    if earlier and earlier[0].entry is entry:
        where = "I also"
    elif isinstance(entry, Project):
        built = f", made with {listed(tools)}" if tools else ""
        where = f"In my project {fact(entry.name, 'its name')}{built}, I"
    else:
        employer = entry.name if isinstance(entry, Work) else entry.organization
        where = (
            f"At {fact(employer)}, I" if employer else f"As {fact(entry.position, 'your role')}, I"
        )
    bullet = fact(deed.bullet)
    told = KitSentence(
        text=_as_sentence(f"{where} {bullet[0].lower()}{bullet[1:]}"),
        source=f"Your resume: {title_of(entry)}",
        quote=deed.bullet,
    )
    skills = list(dict.fromkeys(skill for each in all_told for skill in each.skills))[:3]
    if earlier or not skills:
        return [told]
    quote = next(asked.quote for asked in posting.requirements if skills[0] in asked.options)
    asks = f"The role asks for {in_prose(list(map(_in_a_sentence, skills)))}."
    return [KitSentence(text=asks, source="The posting", quote=quote), told]


def _in_a_sentence(skill: str) -> str:
    known = catalogue().find(skill)
    return (
        skill[0].lower() + skill[1:]
        if known and known.kind in IDEAS and skill[1:2].islower()
        else skill
    )


def _proved(badge: OwnBadge) -> KitSentence:
    link = f" ({badge.url})" if badge.url and not badge.local_notice else ""
    text = f"In {badge.skill}, I scored {badge.summary}{link}."
    return KitSentence(text=text, source=f"Your {badge.skill} badge", quote=badge_line(badge))


def _notes(deeds: Sequence[_Deed]) -> list[str]:
    if not deeds:
        return [
            "No bullet on your resume says what you yourself did, so there is none to quote. "
            "The review can help you build one."
        ]
    if not any(deed.skills for deed in deeds):
        return [
            "None of your bullets names a skill that this posting asks for, so the best are used."
        ]
    return []
