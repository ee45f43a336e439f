"""Roles: which part of a header is the title, and which the employer."""

import re
from dataclasses import dataclass

from stepwell.documents.document import Line
from stepwell.documents.resume.addresses import URL, full_url
from stepwell.documents.resume.entries import (
    HEADER_LABEL,
    Entry,
    date_fields,
    split_entries,
    take_dates,
)
from stepwell.documents.resume.model import Work
from stepwell.documents.resume.pieces import (
    EDGES,
    split_commas,
    split_label,
    split_pieces,
    take_place,
)
from stepwell.documents.resume.places import is_known_place
from stepwell.documents.resume.vocabulary import COMPANY, TITLE

_TERMS = re.compile(r"(?:full|part)[- ]time|contract|internship|temporary|seasonal", re.IGNORECASE)
_RANK = re.compile(r"(?: (?:[iv]{1,3}|l?\d)|[- ]\d| ?\([^()]*\))+$", re.IGNORECASE)


@dataclass
class _Piece:
    text: str
    row: int


def read_work(lines: list[Line]) -> list[Work]:
    roles: list[Work] = []
    banner = ""
    entries = split_entries(lines)
    for entry in entries:
        if roles and _is_bare_employer(roles[-1]):
            banner = roles[-1].name
        role, employer_above = _read_role(entry, banner)
        is_role = entry.is_dated or (TITLE.search(role.position) and role.name)
        if roles and not is_role and not _is_set_alike(entry, entries[0]):
            # A subheading within a role, or a line of its description.
            roles[-1].highlights += [line.text for line in entry.header + entry.body]
            continue
        if roles and _is_bare_employer(roles[-1]) and role.name == banner:
            employer = roles.pop()
            role.location = role.location or employer.location
        banner = role.name if employer_above or role.name == banner else ""
        roles.append(role)
    return roles


def _is_set_alike(entry: Entry, first: Entry) -> bool:
    return bool(
        entry.header
        and first.header
        and entry.header[0].style == first.header[0].style
        and (not first.is_dated or (entry.header[0].bold and len(entry.header) > 1))
    )


def _is_bare_employer(role: Work) -> bool:
    return bool(role.name) and not (role.position or role.highlights or role.summary or role.url)


def _title_rank(text: str) -> int:
    """Highest when a title word is the phrase's head: "Research Intern", but not "Intern Hub"."""
    text = _RANK.sub("", text)
    words = list(TITLE.finditer(text))
    if not words:
        return -2 if COMPANY.search(text) else 0
    is_head = any(re.match(r"$|,| (?:of|on|in|for|to|and|&|/) ", text[w.end() :]) for w in words)
    return (3 if is_head else 1) - 2 * bool(COMPANY.search(text) and not is_head)


def _read_role(entry: Entry, banner: str) -> tuple[Work, bool]:
    """Also says whether the employer stood on a line above, where it may cover later roles too."""
    period, texts = take_dates(entry.header)
    role = Work.model_validate(date_fields(period))
    notes: list[str] = []
    pieces = _pieces(texts, entry.header, role, notes)
    title = max(pieces, key=lambda p: _title_rank(p.text), default=None)
    employer_above = False
    if title and not role.position:
        if _title_rank(title.text) > 0 or len(pieces) > 1:
            if _title_rank(title.text) <= 0:
                title = _guess_title(pieces)
            pieces.remove(title)
            elsewhere = [p for p in pieces if p.row != title.row]
            beside = [p for p in pieces if p.row == title.row]
            role.position = title.text
            if not role.name and not any(COMPANY.search(p.text) for p in beside) and elsewhere:
                pieces = elsewhere + beside
                employer_above = elsewhere[0].row < title.row
            elif beside:
                pieces = sorted(pieces, key=lambda p: _title_rank(p.text) > 0 or p not in beside)
            if not role.name:
                _split_title(role, alone=not pieces, banner=banner, entry=entry)
        elif parts := _two_parts(title.text):
            role.position, title.text = parts
    if pieces and not role.name:
        role.name = pieces.pop(0).text
    if not role.name and "," in role.location and not is_known_place(role.location.split(",")[0]):
        role.name, _, role.location = map(str.strip, role.location.partition(","))
    _add_body(role, [piece.text for piece in pieces] + notes, entry.body)
    return role, employer_above


def _pieces(texts: list[str], header: list[Line], role: Work, notes: list[str]) -> list[_Piece]:
    """Fills in whatever is labelled or plain to see, and returns the rest."""
    pieces = []
    for row, (text, line) in enumerate(zip(texts, header, strict=True)):
        label, value = split_label(text)
        if HEADER_LABEL.fullmatch(label):
            is_employer = label.lower().startswith(("comp", "org", "emp"))
            if is_employer and not role.name:
                role.name = value
                continue
            text = value
        elif label:
            text = f"{label} | {value}"
        elif line.lead and text.startswith(line.lead + " ") and len(texts) == 1:
            text = line.lead + re.sub(r"^ (?:at |@ ?)?", " | ", text.removeprefix(line.lead))
        for piece in split_pieces(text):
            rest, place = take_place(piece)
            if place and not role.location:
                piece, role.location = rest, place
            if URL.fullmatch(piece) and "/" in piece and not role.url:
                role.url = full_url(piece)
            elif _TERMS.fullmatch(piece) or piece == place:
                notes.append(piece)
            elif piece:
                pieces.append(_Piece(piece, row))
    return pieces


def _guess_title(pieces: list[_Piece]) -> _Piece:
    """With no title word to go by, the employer is the one that looks like a company."""
    return next((piece for piece in pieces if not COMPANY.search(piece.text)), pieces[1])


def _two_parts(text: str) -> tuple[str, str] | None:
    first, *rest = split_commas(text) or [""]
    return (first, ", ".join(rest)) if rest and not COMPANY.search(first) else None


def _split_title(role: Work, *, alone: bool, banner: str, entry: Entry) -> None:
    """Finds the employer inside the title's own piece: "Analyst, Acme" or "Analyst at Acme"."""
    text = role.position
    at = re.fullmatch(r"(.+?) (?:at |@ ?)(.+)", text, re.IGNORECASE)
    if at and _title_rank(at[1]) > 0:
        role.position, role.name = at[1].strip(EDGES), at[2]
        return
    parts = split_commas(text)
    if len(parts) == 1 and min(map(_title_rank, text.split(" / "))) <= 0 and "(" not in text:
        parts = text.split(" / ")
    ranks = [_title_rank(part) for part in parts]
    if not alone and min(ranks) >= 0:
        return
    if banner and min(ranks) >= 0 and len(entry.header) <= 2:
        role.name = banner
    elif len(parts) > 1 and ranks[0] < max(ranks):
        first = ranks.index(max(ranks))
        role.name, role.position = ", ".join(parts[:first]), ", ".join(parts[first:])
    elif len(parts) > 1:
        plain = [i for i, rank in enumerate(ranks) if i and rank < ranks[0]]
        first = next((i for i in plain if ranks[i] < 0), plain[0] if plain else 1)
        role.position, role.name = ", ".join(parts[:first]), ", ".join(parts[first:])
    elif bracketed := re.fullmatch(r"(.+) \(([^()]{4,})\)", text):
        employer, title = sorted(bracketed.groups(), key=_title_rank)
        if not _TERMS.fullmatch(employer):
            role.name, role.position = employer, title


def _add_body(role: Work, notes: list[str], body: list[Line]) -> None:
    has_bullets = any(line.bullet for line in body)
    prose: list[str] = []
    for line in body:
        if URL.fullmatch(line.text) and not role.url:
            role.url = full_url(line.text)
        elif line.bullet or role.highlights or not (has_bullets or len(body) == 1):
            role.highlights.append(line.text)
        else:
            prose.append(line.text)
    role.summary = " · ".join(filter(None, [*notes, " ".join(prose)]))
