"""Writes the two messages. A sentence about the student quotes what it rests on."""

from collections.abc import Iterator, Sequence
from datetime import datetime

from pydantic import BaseModel, Field

from stepwell.career.badges.shelf import OwnBadge
from stepwell.career.kit._deeds import Deed, best_deeds
from stepwell.career.pitch.script import fact, studies_of
from stepwell.career.resume.assembly import assemble
from stepwell.career.resume.draft import Draft
from stepwell.career.resume.proof import Proof, badge_line
from stepwell.career.resume.tailoring import Wanted, skills_in
from stepwell.documents.resume._activities import title_of
from stepwell.documents.resume.model import Project, Resume, Work
from stepwell.documents.review._capitals import with_small_slips_mended
from stepwell.skills.catalogue import IDEAS, catalogue
from stepwell.skills.posting import Posting
from stepwell.skills.resume_claims import read_claims
from stepwell.text._wording import listed

_REQUEST = (
    "Would you be willing to refer me? I can send my resume, and I will understand if you would "
    "rather not."
)
_POSTING, _RESUME = "The posting", "Your resume"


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


def write_letters(
    draft: Draft, proof: Proof, posting: Posting, reason: str, now: datetime
) -> Letters:
    resume, wanted = assemble(draft, proof).resume, Wanted(posting.requirements, draft.disowned)
    deeds = best_deeds(resume, wanted)
    badges = [b for b in proof.badges if b.standing == "valid" and b.skill in wanted.weights][:2]
    told, proved = list(_told(deeds)), list(map(_proved, badges))
    basics, studies = resume.basics, studies_of(resume, now)
    course = _said(studies.text, f"{_RESUME}: Education" if studies.source else None)
    name = _said(fact(basics.name, "your name"), _RESUME if basics.name else None)
    contact = " · ".join(filter(None, [basics.email, basics.phone]))
    applying, why = _applying(posting), _why(reason)
    cover = [
        [_said(f"Dear {fact(posting.company) or 'hiring'} team,")],
        [applying, course, why],
        [*_asked_for(deeds, posting), *told, *proved],
        [_said("My resume is attached. Thank you for your time.")],
        [name],
        [_said(fact(contact), _RESUME)] if contact else [],
    ]
    referral = [
        [_said("Hello [their name],")],
        [_said("[How you know them, or where you found them.]"), course, applying, why],
        (told + proved)[:1],
        [_said(_REQUEST)],
        [_said(f"The posting: {fact(posting.url)}", _POSTING)] if posting.url else [],
        [_said("Thank you,")],
        [name],
    ]
    return Letters(
        cover_note=list(filter(None, cover)),
        referral=list(filter(None, referral)),
        not_claimed=_not_claimed(resume, badges, posting, draft.disowned),
        notes=list(_notes(deeds, posting)),
    )


def _said(text: str, source: str | None = None, quote: str | None = None) -> KitSentence:
    return KitSentence(text=text, source=source, quote=quote)


def _as_sentence(text: str) -> str:
    return text[:1].upper() + text[1:] + "." * (not text.endswith((".", "!", "?")))


def _applying(posting: Posting) -> KitSentence:
    is_named = not posting.company or posting.company in (posting.title or "")
    at = "" if is_named else f" at {fact(posting.company)}"
    role = fact(posting.title, "name of the")
    return _said(_as_sentence(f"I am applying for the {role} role{at}"), _POSTING)


def _why(reason: str) -> KitSentence:
    if not reason:
        return _said("[Why you want this role, in your own words.]")
    return _said(_as_sentence(with_small_slips_mended(fact(reason))), "Your own reason")


def _asked_for(deeds: Sequence[Deed], posting: Posting) -> list[KitSentence]:
    required = [asked for asked in posting.requirements if asked.importance == "required"]
    quotes = {
        x: asked.quote
        for deed in deeds
        for x in deed.skills
        for asked in required
        if x in asked.options
    }
    names = list(map(_in_a_sentence, quotes))[:3]
    quote = " … ".join(dict.fromkeys(list(quotes.values())[:3]))
    return [_said(f"The role asks for {listed(names)}.", _POSTING, quote)] if names else []


def _in_a_sentence(skill: str) -> str:
    known = catalogue().find(skill)
    is_common = known and known.kind in IDEAS and skill[1:2].islower()
    return skill[0].lower() + skill[1:] if is_common else skill


def _told(deeds: Sequence[Deed]) -> Iterator[KitSentence]:
    for index, deed in enumerate(deeds):
        opening = "I also" if index and deeds[0].entry is deed.entry else _where(deed)
        bullet = fact(deed.bullet)
        text = _as_sentence(f"{opening} {bullet[0].lower()}{bullet[1:]}")
        yield _said(text, f"{_RESUME}: {title_of(deed.entry)}", deed.bullet)


def _where(deed: Deed) -> str:
    entry = deed.entry
    if isinstance(entry, Project):
        # The skill may be among the project's tools, and not in the bullet.
        needs_tools = set(deed.skills) - skills_in(deed.bullet)
        tools = f" ({fact(', '.join(entry.keywords))})" if needs_tools else ""
        return f"In my project {fact(entry.name, 'its name')}{tools}, I"
    employer = entry.name if isinstance(entry, Work) else entry.organization
    return f"At {fact(employer)}, I" if employer else f"As {fact(entry.position, 'your role')}, I"


def _proved(badge: OwnBadge) -> KitSentence:
    link = f" ({badge.url})" if badge.url and not badge.local_notice else ""
    text = f"In {badge.skill}, I scored {badge.summary}{link}."
    return _said(text, f"Your {badge.skill} badge", badge_line(badge))


def _not_claimed(
    resume: Resume, badges: Sequence[OwnBadge], posting: Posting, disowned: Sequence[str]
) -> list[str]:
    done = {claim.skill for claim in read_claims(resume.to_json()).claims if claim.used}
    shown = done.union(*map(catalogue().implied, done), (x.skill for x in badges)) - set(disowned)
    required = (asked for asked in posting.requirements if asked.importance == "required")
    return [asked.in_words for asked in required if shown.isdisjoint(asked.options)]


def _notes(deeds: Sequence[Deed], posting: Posting) -> Iterator[str]:
    if not deeds:
        yield "No bullet says enough of what you yourself did. Build one under Review or Write."
    elif not any(deed.skills for deed in deeds):
        yield "None of your bullets names a skill that this posting asks for, so the best are used."
    if not (posting.company and posting.title):
        what = "title" if posting.company else "employer's name"
        yield f"The {what} was not found in the posting. Add it with Edit details, in Skill gaps."
