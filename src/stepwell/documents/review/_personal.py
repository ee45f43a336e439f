"""What the old "bio-data" had, and most employers no longer want."""

import re
from collections.abc import Iterator
from functools import cache
from itertools import takewhile

from stepwell.documents._topics import known_section
from stepwell.documents.document import CELL_BREAK
from stepwell.documents.resume.addresses import EMAIL, URL
from stepwell.documents.resume.sections import OTHER_DETAILS
from stepwell.documents.review._finding import Finding, Fix, Mark, Spot, rewording
from stepwell.documents.review._subject import Subject, sign
from stepwell.text._lexicon import by_kind, words
from stepwell.text._sentences import split_sentences
from stepwell.text._verbs import opening_verb
from stepwell.text._wording import in_prose

_LONGEST_READ = 2_000
_SPOKEN = words("people", "spoken_languages")
_POSTCODE = re.compile(r"(?i)(?:\bpin(?: ?code)?\W*)?\b\d{3} ?\d{2,3}\b")
_PLACES_OF_DETAILS = ("sections", "skills", "basics", "education", "certificates")
_SIGNING_OFF = re.compile(
    r"(?i)\W*(?:place|date|signature|sign|yours \w+|name|station)\W*(?::|$)|\W*$|\(.{3,40}\)$"
)
_DETAIL_NAMES = {
    "family": "details of your family",
    "birth": "your age or date of birth",
    "marriage": "your marital status",
    "gender": "your gender",
    "faith": "your religion or community",
    "nationality": "your nationality",
    "number": "an identity number",
    "body": "details of your body",
    "address": "your full address",
}


@cache
def _details() -> re.Pattern[str]:
    return by_kind("review", "details")


def _is_customary(subject: Subject, what: str) -> bool:
    """Some countries expect it, and some employers ask."""
    if not subject.posting:
        return False
    places = [place for each in subject.posting.eligibility for place in each.places]
    where = " ".join(places) or subject.posting_text[:400]
    asked = sign(f"asks_for_{what}").search(subject.posting_text)
    return bool(asked or sign(f"countries_with_{what}").search(where))


def _detail_in(spot: Spot) -> re.Match[str] | None:
    """A label counts with its value after it, and not in "Gender classifier"."""
    text = spot.text.removeprefix("- ")[:_LONGEST_READ]
    is_loose = spot.part in ("sections", "basics") and _is_personal(spot.entry)
    for found in _details().finditer(text):
        before, after = text[: found.start()], text[found.end() :]
        opens = re.search(r"(?:^|[|,;•·(.] ?)$", before)
        is_labelled = re.match(r"(?: \|)? ?(?:[:=]|[-–—] )|\.? ?\d", after) or "/" in found[0]
        is_row = opens and after.startswith(CELL_BREAK) and spot.part == "sections"
        is_listed = is_loose and opens and spot.part == "sections"
        if (is_labelled and (opens or is_loose)) or is_row or is_listed:
            return found
    return None


def _is_personal(title: str) -> bool:
    is_loose = re.match(
        r"(?i)other details|$|.*\b(?:personal|bio.?data|family)\b(?! ?proj| ?skill| ?int| ?str)",
        title,
    )
    return bool(is_loose) or known_section(title) == "contact"


def personal_details(subject: Subject) -> Iterator[Finding]:
    kept = {"birth", "nationality"} if _is_customary(subject, "details") else set()
    found = [(x, match) for x in subject.spots_of(*_PLACES_OF_DETAILS) if (match := _detail_in(x))]
    stays = [spot for spot, match in found if match.lastgroup in kept]
    found = [(spot, match) for spot, match in found if spot not in stays]
    going = [spot for spot, _ in found]
    address = [spot for spot in _address_of(subject) if spot not in going]
    if not (found or address):
        return
    names = [str(match.lastgroup) for _, match in found] + ["address"] * bool(address)
    what = in_prose([_DETAIL_NAMES[name] for name in dict.fromkeys(names)])
    marks = [mark for spot, match in found for mark in _detail_mark(subject, spot, match)]
    changes = [*_clearing(subject, found, stays), *((spot, "") for spot in address)]
    yield Finding(
        kind="personal_details",
        weight="high" if set(names) - {"address", "nationality"} else "low",
        title="Personal details take the place of your work",
        advice=f"It gives {what}. None of that shows what you can do, it invites bias, and a "
        "resume is passed around. Your city, phone and e-mail are enough. An employer who needs "
        "more will ask on a form.",
        marks=marks + [mark for spot in address for mark in subject.mark(spot.text)],
        fixes=[rewording("Take out the personal details", changes)],
    )


def _address_of(subject: Subject) -> list[Spot]:
    """In its own fields, or left over from the top of the page."""
    at = subject.resume.basics.location
    fields = (
        [at.address, at.postal_code]
        if sign("streets").search(_POSTCODE.sub("", at.address))
        else []
    )
    loose = [
        x for x in subject.spots_of("sections") if x.entry == OTHER_DETAILS and len(x.text) < 120
    ]
    loose = [spot for spot in loose if sign("streets").search(spot.text) and not _useful(spot.text)]
    has_street = any(sign("streets").search(_POSTCODE.sub("", spot.text)) for spot in loose)
    is_address = has_street and any(_POSTCODE.search(spot.text) for spot in loose)
    return [Spot(part="basics", text=text) for text in fields if text] + loose * is_address


def _detail_mark(subject: Subject, spot: Spot, label: re.Match[str]) -> list[Mark]:
    cell = next(
        cell
        for cell in label.string.split(CELL_BREAK)
        if label[0] in cell or CELL_BREAK in label[0]
    )
    return subject.mark(spot.text, cell)


def _clearing(
    subject: Subject, found: list[tuple[Spot, re.Match[str]]], stays: list[Spot]
) -> Iterator[tuple[Spot, str]]:
    """A block of details goes whole, with its wrapped lines, but for what is of use."""
    titles = {spot.entry for spot, _ in found if spot.part == "sections"}
    blocks = sorted(title for title in titles if _is_personal(title) and title != OTHER_DETAILS)
    for spot, label in found:
        if spot.part == "basics":
            yield spot, spot.text[: label.start()].rstrip(" |,;(")
        elif spot.entry not in blocks:
            yield spot, _useful(spot.text)
    for title in blocks:
        lines = [x for x in subject.spots_of("sections") if x.entry == title and x not in stays]
        yield from ((spot, _useful(spot.text)) for spot in lines)
        kept = list(filter(None, (_useful(spot.text) for spot in lines)))
        if kept and not stays:
            heading = "Languages" if all(map(_SPOKEN.search, kept)) else OTHER_DETAILS
            yield Spot(part="sections", entry=title, text=title), heading


def _useful(line: str) -> str:
    """What is worth keeping of a line among personal details."""
    label = re.search(r"(?i)\b(?:languages?|linguistic|hobb|interests|strengths).*[:|–-] ?\w", line)
    has_tongues = len(_SPOKEN.findall(line)) > 1
    # A line of work may have been read into the block, if its own heading was missed.
    if opening_verb(line.removeprefix("- ")) and len(line.split()) > 5:
        return line
    if label or has_tongues or EMAIL.search(line) or URL.search(line) or _declares(line):
        rest = line[label.start() :] if label else line
        other = _details().search(rest) if label else None
        rest = rest[: other.start()] if other else rest
        return re.sub(r" \| (?:: ?(?:\| )?)?| ?: \| | : ", ": ", rest, count=1).strip(" |,;")
    return ""


def _declares(text: str) -> re.Match[str] | None:
    return sign("declarations").search(text[:_LONGEST_READ])


def photo(subject: Subject) -> Iterator[Finding]:
    image = (subject.resume.basics.model_extra or {}).get("image")
    if (subject.file.has_photo or image) and not _is_customary(subject, "photo"):
        yield Finding(
            kind="photo",
            weight="medium" if subject.file.has_photo else "low",
            title="It seems to have your photo",
            advice="A photo takes the best space on the page and invites bias, and some employers "
            "will not accept one. Leave it out unless the employer or your college asks for it.",
            fixes=[Fix(label="Print it without the photo")],
        )


def declaration(subject: Subject) -> Iterator[Finding]:
    said = [spot for _, spot in subject.spots if _declares(spot.text)]
    lines = subject.spots_of("sections")
    headed = [spot for spot in lines if re.match(r"(?i)\W*(?:self.)?decl[ae]ration", spot.entry)]
    if not (said or headed):
        return
    first = next((spot for spot in said if spot in headed), (said or headed)[0])
    name = subject.resume.basics.name.casefold()
    below = lines[lines.index(first) + 1 :] if first in lines else []
    signed = [
        spot
        for spot in below
        if spot.entry == first.entry
        and (_SIGNING_OFF.match(spot.text) or spot.text.casefold() == name)
    ]
    kept = "" if first in headed else _before_declaring(first.text)
    going = {spot.text: (spot, "") for spot in (*headed, *signed)} | {first.text: (first, kept)}
    yield Finding(
        kind="declaration",
        weight="medium",
        title="The declaration is not needed",
        advice="Sending a resume already says that it is true. The declaration, place, date and "
        "signature use several lines, and mark it as copied from an old format.",
        marks=subject.mark(first.text, first.text.removeprefix(kept).removeprefix("- ")),
        fixes=[rewording("Take out the declaration", going.values())],
    )


def _before_declaring(text: str) -> str:
    """With no heading of its own, it may have been read as the end of the line above."""
    sentences = split_sentences(text)
    return " ".join(takewhile(lambda sentence: not _declares(sentence), sentences))
