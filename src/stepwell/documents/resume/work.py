"""Roles: which part of a header is the title, and which the employer."""

import re
from dataclasses import dataclass

from stepwell.documents.document import Line
from stepwell.documents.resume._fields import split_field
from stepwell.documents.resume._section_lines import is_dated
from stepwell.documents.resume._shapes import (
    TERMS,
    WORKED_AS,
    is_aside,
    is_link,
    is_sentence,
    run_in,
    without_link_words,
)
from stepwell.documents.resume._titles import (
    FIRM,
    TEAM,
    from_sentence,
    split_title,
    title_rank,
    two_parts,
)
from stepwell.documents.resume.addresses import URL, full_url
from stepwell.documents.resume.dates import is_duration, take_period
from stepwell.documents.resume.entries import Entry, date_fields, split_entries, take_dates
from stepwell.documents.resume.model import Work
from stepwell.documents.resume.pieces import (
    split_label,
    split_pieces,
    take_place,
)
from stepwell.documents.resume.places import is_known_place, is_place
from stepwell.documents.resume.vocabulary import COMPANY, SCHOOL, TITLE, is_department

_FILLS = {"employer": "name", "role": "position", "place": "location"}
_GLUED_TITLE = re.compile(r"(?i:(?<=intern)|(?<=trainee)|(?<=neer)|(?<=loper)) ?- ?(?=[A-Z]\w{3})")
_LOPSIDED_DASH = re.compile(r"(?<=\w{4})(?:- | -)(?=[A-Z])")
_AFTER_FIRM = re.compile(r"(?i)(.+ (?:ltd\.?|limited|llp)) ?, ?(\w+(?:, ?[\w ]+)?)\.?")
# A template's own label for the list below it, which says nothing.
_LIST_LABEL = re.compile(
    r"(?i)(?:(?:key|roles?|work|and|achievements?|tasks?|responsibilit\w+|duties|description)\W*)+"
)


@dataclass
class _Piece:
    text: str
    row: int
    set_apart: bool
    """It stands alone at the end of its row, where a place would."""


@dataclass
class _Habits:
    """What earlier entries have shown."""

    banner: str = ""
    """An employer on a line of its own, which may cover several roles."""
    title_first: bool = True


def read_work(lines: list[Line]) -> list[Work]:
    return read_roles(split_entries(lines))


def read_roles(entries: list[Entry]) -> list[Work]:
    roles: list[Work] = []
    habits = _Habits()
    for entry in entries:
        is_under_employer = bool(roles) and _is_bare_employer(roles[-1], entry)
        if is_under_employer:
            habits.banner = roles[-1].name
        role = _read_role(entry, habits)
        if is_under_employer and role.name == roles[-1].name:
            employer = roles.pop()
            role.location, role.url = role.location or employer.location, role.url or employer.url
            about = [employer.summary, *employer.highlights, role.summary]
            role.summary = " · ".join(filter(None, about))
        if role.name != habits.banner:
            habits.banner = ""
        roles.append(role)
    return roles


def _is_bare_employer(role: Work, below: Entry) -> bool:
    is_described = role.highlights or (role.summary and not split_field(role.summary))
    is_introduced = below.is_dated and not role.start_date
    return bool(role.name) and not role.position and (is_introduced or not is_described)


def _read_role(entry: Entry, habits: _Habits) -> Work:
    period, texts = take_dates(entry.header)
    texts = [without_link_words(text) for text in texts]
    role = Work.model_validate(date_fields(period))
    notes = [entry.group] if entry.group else []
    if texts and (told := from_sentence(texts[0])):
        role.position, role.name = told
        notes.append(entry.header[0].text)
        texts[0] = ""
    pieces = _pieces(texts, entry.header, role, notes)
    dated = next((row for row, line in enumerate(entry.header) if is_dated(line)), 0)
    if dated and (habits.banner or dated > 1):
        # Below the dates of an entry that has named its employer, the rest is description.
        is_named = sum(piece.row < dated for piece in pieces) > (not habits.banner)
        later = [x for x in pieces if x.row > dated and is_named and not title_rank(x.text) > 1]
        notes += [piece.text for piece in later]
        pieces = [piece for piece in pieces if piece not in later]
    places = [p for p in pieces if p.set_apart and title_rank(p.text) == 0]
    named = sum(not is_department(piece.text) for piece in pieces)
    if places and named > 2 and not role.location and pieces[-1].row:
        role.location = places[0].text
        pieces.remove(places[0])
    if role.position:
        role.name = role.name or (pieces.pop(0).text if pieces else "")
    elif title := _choose_title(pieces, habits):
        pieces.remove(title)
        role.position = title.text
        pieces.sort(key=lambda piece: _employer_rank(piece, title))
        if not role.name and title_rank(title.text) > 0:
            alone = all(is_department(piece.text) for piece in pieces)
            split_title(role, alone=alone, banner=habits.banner)
        if pieces and not role.name:
            employer = pieces.pop(0)
            role.name = employer.text
            if employer.row < title.row and not is_dated(entry.header[employer.row]):
                habits.banner = role.name
        _rejoin_department(role, pieces, texts[title.row])
    elif pieces and not role.name:
        role.position, role.name = two_parts(pieces.pop(0).text)
    elif pieces:
        role.position = pieces.pop(0).text
    if not role.name and "," in role.location and not is_known_place(role.location.split(",")[0]):
        role.name, _, role.location = map(str.strip, role.location.partition(","))
    if entry.group and not role.position:
        role.position = notes.pop(0)
    _add_body(role, [piece.text for piece in pieces] + notes, entry.body)
    return role


def _choose_title(pieces: list[_Piece], habits: _Habits) -> _Piece | None:
    best = max(pieces, key=lambda piece: title_rank(piece.text), default=None)
    if best and title_rank(best.text) > 0:
        if len(pieces) > 1:
            habits.title_first = best is pieces[0]
        return best
    if len(pieces) < 2:
        return None
    # With no title word to go by, follow the entries above, unless one looks like a company.
    likely = pieces[:2] if habits.title_first else pieces[1::-1]
    return min(likely, key=lambda piece: _company_rank(piece.text))


def _company_rank(text: str) -> int:
    """Higher when the word is the phrase's head: "Arts Center", but not "Center Greeter"."""
    words = COMPANY.finditer(text)
    return max((1 + bool(re.match(r"$|[.,]| of ", text[w.end() :])) for w in words), default=0)


def _employer_rank(piece: _Piece, title: _Piece) -> tuple[bool, ...]:
    """Lowest for the likeliest employer."""
    is_company = bool(COMPANY.search(piece.text))
    return (
        is_department(piece.text),
        title_rank(piece.text) > 1,
        bool(TEAM.search(piece.text)) and not FIRM.search(piece.text),
        not (is_company and piece.row == title.row),
        not FIRM.search(piece.text),
        piece.row >= title.row,
    )


def _rejoin_department(role: Work, pieces: list[_Piece], row: str) -> None:
    """In "Manager - Payments" the dash is part of the title."""
    for piece in pieces:
        whole = re.search(rf"{re.escape(role.position)} ?[-–—] ?{re.escape(piece.text)}", row)
        if whole:
            role.position = whole[0]
            pieces.remove(piece)
            return


def _pieces(texts: list[str], header: list[Line], role: Work, notes: list[str]) -> list[_Piece]:
    """Fills in whatever is labelled or plain to see, and returns the rest."""
    pieces = []
    for row, (text, line) in enumerate(zip(texts, header, strict=True)):
        label, value = split_label(text)
        field = split_field(text)
        halves = run_in(Line(cells=[text], lead=line.lead)) if text else None
        later, _ = take_period(text)
        if later and later.is_range and role.start_date and is_aside(text):
            # The same job went on, on other terms.
            role.end_date = later.end if later.start > role.start_date else role.end_date
            notes.append(text)
            continue
        if field and field.kind in _FILLS and not getattr(role, _FILLS[field.kind]):
            value, *more = split_pieces(field.value) or [""]
            is_whole = field.kind == "role" and (
                re.search(r"(?i) at |,|\(", value) or field.label.lower().startswith("internship")
            )
            if not is_whole:
                setattr(role, _FILLS[field.kind], value)
            text = " | ".join([value] * bool(is_whole) + more)
        elif field and field.kind != "name":
            notes.append(text)
            continue
        elif field:
            text = field.value
        elif halves:
            text = halves[0]
            notes.append(halves[1])
        elif label:
            text = f"{label} | {value}"
        elif line.lead and text.startswith(line.lead + " ") and len(texts) == 1:
            text = line.lead + re.sub(r"^ (?:at |@ ?)?", " | ", text.removeprefix(line.lead))
        text = _GLUED_TITLE.sub(" - ", _LOPSIDED_DASH.sub(" - ", text))
        if WORKED_AS.match(text):
            text = re.sub(r"(?i) (?:at|from|with) ", " | ", text.rstrip(". |"), count=1)
        for piece in split_pieces(WORKED_AS.sub("", text).removesuffix("| .")):
            piece = piece.removeprefix("at ")
            rest, place = _take_any_place(piece)
            if place and not role.location:
                piece, role.location = rest, place
            if URL.fullmatch(piece) and "/" in piece and not role.url:
                role.url = full_url(piece)
            elif row and _LIST_LABEL.fullmatch(piece):
                continue
            elif _is_remark(piece, row) or piece == place:
                notes.append(piece)
            elif piece:
                pieces.append(_Piece(piece, row, len(line.cells) > 1 and piece == line.cells[-1]))
    return pieces


def _is_remark(piece: str, row: int) -> bool:
    if re.fullmatch(r"(?i)present|ongoing|\w{3} \d{3}", piece):
        return True
    if split_field(piece):
        return True
    is_said = row > 0 and len(piece.split()) > 7 and is_sentence(piece)
    return (
        bool(TERMS.fullmatch(piece.strip("()"))) or is_link(piece) or is_duration(piece) or is_said
    )


def _take_any_place(piece: str) -> tuple[str, str]:
    """Job boards print "Acme-Pune" and "Acme / Pune". "IIT-Delhi" is all one name."""
    joined = re.fullmatch(r"(.+)(?: / |-)([^/-]+)", piece)
    if joined and is_place(joined[2]) and not (SCHOOL.search(joined[1]) or is_place(piece)):
        return joined[1], joined[2]
    after_firm = _AFTER_FIRM.fullmatch(piece)
    if after_firm and not (TITLE.search(after_firm[2]) or is_department(after_firm[2])):
        return after_firm[1], after_firm[2]
    return take_place(piece)


def _add_body(role: Work, notes: list[str], body: list[Line]) -> None:
    body = [line for line in body if not _LIST_LABEL.fullmatch(line.text)]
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
