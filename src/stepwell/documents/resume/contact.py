"""The ways to reach the person, and whatever else the top of the page says."""

import re
from itertools import pairwise

from stepwell.documents.document import Line, Link
from stepwell.documents.resume._names import DOCUMENT_TITLE, could_be_name
from stepwell.documents.resume.addresses import (
    CONTACT_LABEL,
    EMAIL,
    NETWORKS,
    URL,
    Links,
    find_phone,
    full_url,
    network_of,
)
from stepwell.documents.resume.model import Basics, Location, SocialProfile
from stepwell.documents.resume.pieces import EDGES, split_label, split_pieces
from stepwell.documents.resume.places import place_length, split_postcode
from stepwell.documents.resume.vocabulary import SCHOOL, TITLE


def read_contact(basics: Basics, lines: list[Line], *, is_top: bool) -> list[str]:
    """Fills in `basics`, and returns the text that has no field there."""
    unplaced = []
    for above, text in pairwise(["", *(line.text for line in lines)]):
        if len(text.split()) > 14 and is_top and not EMAIL.search(text) and " | " not in text:
            basics.summary = f"{basics.summary} {text}".strip()
            continue
        bare = _take_addresses(basics, text)
        if basics.name and is_top:
            bare = re.sub(rf"(?<!\w){re.escape(basics.name)}(?!\w)", " | ", bare, count=1)
        pieces = split_pieces(re.sub(r" \| :|: \|", ":", bare) if bare == text else bare)
        rest = [piece for piece in pieces if not _is_used(basics, piece, bare != text)]
        is_whole = rest == pieces and bare == text
        under_name = is_whole and above == basics.name and could_be_name(text.replace("&", ""))
        is_label = rest and (_is_headline(text if is_whole else rest[0]) or under_name)
        if is_label and is_top and not basics.label and not SCHOOL.search(rest[0]):
            basics.label, rest = (text, []) if is_whole else (rest[0], rest[1:])
        if rest:
            unplaced.append(text if is_whole and rest == pieces else " | ".join(rest))
    return unplaced


def _is_headline(text: str) -> bool:
    describes = TITLE.search(text) or re.search(r"(?i)student|graduate|enthusiast|aspiring", text)
    return bool(describes) and not split_label(text)[0]


def _take_addresses(basics: Basics, text: str) -> str:
    if (email := EMAIL.search(text)) and basics.email in ("", email[0].replace(" ", "")):
        basics.email = email[0].replace(" ", "")
        text = text.replace(email[0], " | ")
    for address in URL.finditer(EMAIL.sub(" ", text)):
        if add_address(basics, full_url(address[0])):
            text = text.replace(address[0], " | ", 1)
    if (phone := find_phone(text)) and basics.phone in ("", phone[0]):
        is_other_number = re.search(r"(?i)(?:roll|reg|enrol|id)[\w. ]*:? ?$", text[: phone.start()])
        if not is_other_number:
            basics.phone = phone[0]
            text = text.replace(phone[0], " | ")
    return text


def add_address(basics: Basics, url: str) -> bool:
    def key(address: str) -> str:
        return re.sub(r"^https?://(?:www\.)?", "", address.lower()).rstrip("/")

    if not key(url):
        return False
    if key(url) in {key(known) for known in (basics.url, *(p.url for p in basics.profiles))}:
        return True
    network = network_of(url)
    if not network and not basics.url:
        basics.url = url
    else:
        path = url.partition("?")[0].rstrip("/").split("/")[3:]
        username = path[-1] if path and network else ""
        basics.profiles.append(SocialProfile(network=network or "Web", username=username, url=url))
    return True


def _is_used(basics: Basics, piece: str, had_address: bool) -> bool:
    label, value = split_label(piece)
    known = {x.lower() for p in basics.profiles for x in (p.username, p.network.replace(" ", ""))}
    if DOCUMENT_TITLE.fullmatch(piece) or piece.lower() in known or piece.lower() == "name":
        return True
    if CONTACT_LABEL.fullmatch(piece.strip(EDGES)) and had_address:
        return True
    if not any(map(str.isalnum, piece)):
        return True
    if network := NETWORKS.get(label.lower().replace(" ", "")):
        if value.lower() not in known:
            basics.profiles.append(SocialProfile(network=network, username=value))
        return True
    if basics.location.city and not basics.location.postal_code and re.fullmatch(r"\d{6}", piece):
        basics.location.postal_code = piece
        return True
    is_address = label.lower().endswith(("address", "location")) and "prefer" not in label.lower()
    if basics.location != Location() or (label and not is_address):
        return False
    text, postal_code = split_postcode(value)
    parts = [part.strip() for part in text.split(",")]
    count = place_length(parts)
    if not (count or is_address) or SCHOOL.search(text) or TITLE.search(text):
        return False
    street, place = parts[: len(parts) - count], parts[len(parts) - count :]
    basics.location = Location(
        address=", ".join(street),
        city=", ".join(place[:1]),
        region=", ".join(place[1:]),
        postal_code=postal_code,
    )
    return True


def read_links(basics: Basics, lines: list[Line], all_links: list[Link], links: Links) -> None:
    """Takes the addresses that hide behind words and icons in these lines."""
    for line in lines:
        for _ in range(len(split_pieces(line.text)) + 2):
            if url := links.take(line.text):
                add_address(basics, url)
    for link in all_links:
        if not link.text and network_of(link.url) and link.url.rstrip("/").count("/") <= 4:
            is_known = any(p.network == network_of(link.url) for p in basics.profiles)
            if not is_known:
                add_address(basics, link.url)


def fill_from_anywhere(basics: Basics, lines: list[Line], links: list[Link]) -> None:
    """Contact details may also stand in a footer, or only behind a link."""
    for text in [link.url.removeprefix("mailto:") for link in links if "mailto:" in link.url] + [
        line.text for line in lines
    ]:
        if not basics.email and (email := EMAIL.search(text)):
            basics.email = email[0].replace(" ", "")
            phone = find_phone(text)
            basics.phone = basics.phone or (phone[0] if phone else "")
    for link in links:
        if not basics.phone and link.url.startswith("tel:"):
            basics.phone = link.url.removeprefix("tel:")
