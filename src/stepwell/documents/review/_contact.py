"""Whether an employer can reach the student, and what the template left behind."""

import re
from collections.abc import Iterator

from stepwell.documents.resume.addresses import EMAIL, URL, find_phone, network_of
from stepwell.documents.review._finding import Finding, Fix, Kind, Spot, Weight, removal
from stepwell.documents.review._subject import Subject, sign
from stepwell.text._wording import in_prose
from stepwell.text._words import key_of

_NO_PROFILE = re.compile(r"(?i)(?:https?://)?(?:www\.)?[\w.]+(?:/in|/u|/users?|/profile)?/?\.*")
_BRACKETED = re.compile(r"[\[<{][^\[\]<>{}]{2,40}[\]>}]")


def missing_contacts(subject: Subject) -> Iterator[Finding]:
    basics = subject.resume.basics
    if not basics.name:
        advice = "Hiring software files a resume under its name. Put yours alone on the first line."
        yield _absent("parsing", "high", "name", advice)
    advice = (
        "An employer who cannot reach you moves on to the next resume. Put it at the top, in full "
        "and as plain text."
    )
    if not basics.email and re.search(r"\w@|@\w+\.\w", subject.file.text):
        broken = "The file has one, but it is broken or incomplete. Keep it whole, on one line."
        yield _absent("contact", "medium", "readable e-mail address", broken)
    elif not basics.email:
        yield _absent("contact", "high", "e-mail address", advice)
    if not (basics.phone or any(find_phone(x.text) for x in subject.cells if len(x.text) < 40)):
        yield _absent("contact", "medium", "phone number", advice)
    if sign("casual_addresses").search(re.sub(r"[\d_]", " ", basics.email.partition("@")[0])):
        yield Finding(
            kind="contact",
            weight="medium",
            title="This e-mail address is for friends",
            advice="It is the first thing that a recruiter types. Use one made from your name.",
            marks=subject.mark(basics.email),
            faults=["casual"],
            needs_correction=True,
        )


def _absent(kind: Kind, weight: Weight, what: str, advice: str) -> Finding:
    return Finding(
        kind=kind,
        weight=weight,
        title=f"No {what} was found",
        advice=advice,
        faults=[f"missing {what}"],
        needs_correction=True,
    )


def placeholders(subject: Subject) -> Iterator[Finding]:
    own_name = key_of(subject.resume.basics.name).replace(" ", "")
    profiles = subject.resume.basics.profiles
    reached = {x.network for x in profiles if not _placeholder("url", x.url, own_name)} - {"Web"}
    strays = []
    for field, spot in subject.spots:
        left = _placeholder(field, spot.text[:600], own_name) if field != "image" else None
        # The rest of a real address may be on the next line.
        if (
            left
            and _NO_PROFILE.fullmatch(left)
            and f"{left.rpartition('.')[2].rstrip('/')}/\n" in subject.file.text
        ):
            continue
        if left and spot.part == "profiles" and spot.entry in reached:
            # A label that reads "github.com" is no link of its own.
            strays += [] if subject.mark(spot.text.partition("//")[2].rstrip("/")) else [spot]
        elif left:
            marks = subject.mark(spot.text, re.sub(r"^https?://(?:www\.)?", "", left))
            is_link = field == "url"
            hidden = f" It leads to {spot.text}." if is_link and not marks else ""
            yield Finding(
                kind="contact",
                weight="high",
                title=f"This {'link' if is_link else 'text'} is still the template's",
                advice="It shows that you did not check the page, and whoever follows it will not "
                f"find you.{hidden} Put in your own, or take it out.",
                where=spot.entry,
                marks=marks,
                faults=["placeholder", *([] if marks else [spot.text])],
                fixes=[_unlinking([spot])] if is_link else [],
                needs_correction=True,
            )
    if strays:
        yield Finding(
            kind="contact",
            weight="low",
            title="The template's links are still under yours",
            advice=f"Part of your header leads to {in_prose([spot.text for spot in strays])}, so a "
            "click can miss your profile. Check what each link points to, and not only its text.",
            faults=["stray_link"],
            fixes=[_unlinking(strays)],
        )


def _placeholder(field: str, text: str, own_name: str) -> str | None:
    addresses = [found[0] for found in (*EMAIL.finditer(text), *URL.finditer(EMAIL.sub(" ", text)))]
    for address in [text] if field == "url" else addresses:
        # A student who is called Jane Doe may have that address.
        named = sign("template_handles").search(re.sub(r"[_\d]+", "-", address))
        is_own = named and key_of(named[0]).replace(" ", "") in own_name
        is_bare = field == "url" and network_of(address) and _NO_PROFILE.fullmatch(address)
        if (named and not is_own) or is_bare:
            return address
    for bracketed in _BRACKETED.finditer(text):
        if sign("template_labels").search(bracketed[0]):
            return bracketed[0]
    found = sign("template_text").search(text)
    return found[0] if found else None


def _unlinking(spots: list[Spot]) -> Fix:
    return removal(f"Take out the link{'s' * (len(spots) > 1)}", spots)
