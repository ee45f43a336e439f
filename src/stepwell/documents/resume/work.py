"""Roles: which part of a header is the title, and which the employer."""

import re
from dataclasses import dataclass

from stepwell.documents.document import Line
from stepwell.documents.lexicon import words
from stepwell.documents.resume.addresses import URL, full_url
from stepwell.documents.resume.dates import is_duration, take_period
from stepwell.documents.resume.entries import (
    Entry,
    date_fields,
    is_dated,
    split_entries,
    take_dates,
)
from stepwell.documents.resume.fields import label_kind, split_field
from stepwell.documents.resume.model import Work
from stepwell.documents.resume.pieces import (
    EDGES,
    split_commas,
    split_label,
    split_pieces,
    take_place,
)
from stepwell.documents.resume.places import is_known_place, is_place
from stepwell.documents.resume.shapes import (
    TERMS,
    WORKED_AS,
    is_aside,
    is_link,
    is_sentence,
    names_a_field,
    run_in,
)
from stepwell.documents.resume.vocabulary import COMPANY, SCHOOL, TITLE, is_department

_BLANK = words("work", "blanks")
_FILLS = {"employer": "name", "role": "position", "place": "location"}
_GLUED_TITLE = re.compile(r"(?i:(?<=intern)|(?<=trainee)|(?<=neer)|(?<=loper)) ?- ?(?=[A-Z]\w{3})")
_RANK = re.compile(r"(?: (?:[iv]{1,3}|l?\d)|[- ]\d| ?\([^()]*\))+$", re.IGNORECASE)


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
        is_under_employer = bool(roles) and _is_bare_employer(roles[-1])
        if is_under_employer:
            habits.banner = roles[-1].name
        role = _read_role(entry, habits)
        if is_under_employer and role.name == roles[-1].name:
            role.location = role.location or roles[-1].location
            roles.pop()
        if role.name != habits.banner:
            habits.banner = ""
        roles.append(role)
    return roles


def is_blank(entry: Entry) -> bool:
    """Whether it is a template's unfilled entry, or says that there has been no job."""
    texts = [line.text for line in entry.header if not split_field(line.text)]
    rest = _BLANK.sub("", " ".join(texts))
    is_named = (TITLE.search(rest) and not is_sentence(texts[0])) or COMPANY.search(rest)
    return any(map(_BLANK.search, texts)) and not (is_named or entry.is_dated)


def _is_bare_employer(role: Work) -> bool:
    return bool(role.name) and not (role.position or role.highlights or role.summary or role.url)


def _title_rank(text: str) -> int:
    """Highest when a title word is the phrase's head: "Research Intern", but not "Intern Hub"."""
    text = _RANK.sub("", text[:200])
    words = list(TITLE.finditer(text))
    if not words:
        return -2 if COMPANY.search(text) else 0
    is_head = any(re.match(r"$|,| (?:of|on|in|at|for|to|and|&|/) ", text[w.end() :]) for w in words)
    return (3 if is_head else 1) - 2 * bool(COMPANY.search(text) and not is_head)


def _read_role(entry: Entry, habits: _Habits) -> Work:
    period, texts = take_dates(entry.header)
    role = Work.model_validate(date_fields(period))
    notes = [entry.group] if entry.group else []
    pieces = _pieces(texts, entry.header, role, notes)
    dated = next((row for row, line in enumerate(entry.header) if is_dated(line)), 0)
    if dated and (habits.banner or dated > 1):
        # Below the dates of an entry that has named its employer, the rest is description.
        is_named = sum(piece.row < dated for piece in pieces) > (not habits.banner)
        later = [x for x in pieces if x.row > dated and is_named and not _title_rank(x.text) > 1]
        notes += [piece.text for piece in later]
        pieces = [piece for piece in pieces if piece not in later]
    places = [p for p in pieces if p.set_apart and _title_rank(p.text) == 0]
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
        if not role.name and _title_rank(title.text) > 0:
            alone = all(is_department(piece.text) for piece in pieces)
            _split_title(role, alone=alone, banner=habits.banner)
        if pieces and not role.name:
            employer = pieces.pop(0)
            role.name = employer.text
            if employer.row < title.row and not is_dated(entry.header[employer.row]):
                habits.banner = role.name
        _rejoin_department(role, pieces, texts[title.row])
    elif pieces and not role.name:
        role.position, role.name = _two_parts(pieces.pop(0).text)
    elif pieces:
        role.position = pieces.pop(0).text
    if not role.name and "," in role.location and not is_known_place(role.location.split(",")[0]):
        role.name, _, role.location = map(str.strip, role.location.partition(","))
    if entry.group and not role.position:
        role.position = notes.pop(0)
    _add_body(role, [piece.text for piece in pieces] + notes, entry.body)
    return role


def _choose_title(pieces: list[_Piece], habits: _Habits) -> _Piece | None:
    best = max(pieces, key=lambda piece: _title_rank(piece.text), default=None)
    if best and _title_rank(best.text) > 0:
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
        _title_rank(piece.text) > 1,
        not (is_company and piece.row == title.row),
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
        text = _GLUED_TITLE.sub(" - ", text)
        if WORKED_AS.match(text):
            text = re.sub(r"(?i) (?:at|from|with) ", " | ", text.rstrip(". |"), count=1)
        for piece in split_pieces(WORKED_AS.sub("", text).removesuffix("| .")):
            rest, place = _take_any_place(piece)
            if place and not role.location:
                piece, role.location = rest, place
            if URL.fullmatch(piece) and "/" in piece and not role.url:
                role.url = full_url(piece)
            elif label_kind(piece) == "about" and row:
                continue
            elif _is_remark(piece, row) or piece == place:
                notes.append(piece)
            elif piece:
                pieces.append(_Piece(piece, row, len(line.cells) > 1 and piece == line.cells[-1]))
    return pieces


def _is_remark(piece: str, row: int) -> bool:
    is_said = row > 0 and len(piece.split()) > 7 and is_sentence(piece)
    return (
        bool(TERMS.fullmatch(piece.strip("()"))) or is_link(piece) or is_duration(piece) or is_said
    )


def _take_any_place(piece: str) -> tuple[str, str]:
    """Job boards print "Acme-Pune" and "Acme / Pune". "IIT-Delhi" is all one name."""
    joined = re.fullmatch(r"(.+)(?: / |-)([^/-]+)", piece)
    if joined and is_place(joined[2]) and not (SCHOOL.search(joined[1]) or is_place(piece)):
        return joined[1], joined[2]
    return take_place(piece)


def _two_parts(text: str) -> tuple[str, str]:
    """The title and the employer, in a header that does not end in a title."""
    if at := re.fullmatch(r"(.+?) (?:at |@ ?)(.+)", text):
        return at[1], at[2]
    if (bracketed := re.fullmatch(r"(.+?) ?\(([^()]+)\)", text)) and TITLE.search(bracketed[2]):
        return bracketed[2].strip(), bracketed[1]
    first, *rest = split_commas(text) or [""]
    word = TITLE.search(text)
    if not rest and word and word.start() and len(text[word.end() :].split()) > 1:
        return text[: word.end()], text[word.end() :].strip()
    return (first, ", ".join(rest)) if rest and not COMPANY.search(first) else ("", text)


def _split_title(role: Work, *, alone: bool, banner: str) -> None:
    """Finds the employer inside the title's own piece: "Analyst, Acme" or "Analyst at Acme"."""
    text = role.position
    at = re.fullmatch(r"(.+?) (?:at |@ ?)(.+)", text, re.IGNORECASE)
    if at and _title_rank(at[1]) > 0:
        role.position, role.name = at[1].strip(EDGES), at[2]
        return
    as_a = re.fullmatch(r"(.+?) as (?:an? )?(.+)", text)
    if as_a and alone and _title_rank(as_a[1]) <= 0:
        role.name, role.position = as_a[1].strip(EDGES), as_a[2]
        return
    parts = split_commas(text)
    if len(parts) == 1 and min(map(_title_rank, text.split(" / "))) <= 0 and "(" not in text:
        parts = text.split(" / ")
    ranks = [_title_rank(part) for part in parts]
    if not alone and min(ranks) >= 0:
        return
    if banner and min(ranks) >= 0:
        role.name = banner
    elif len(parts) > 1 and ranks[0] < max(ranks):
        first = ranks.index(max(ranks))
        role.name, role.position = ", ".join(parts[:first]), ", ".join(parts[first:])
    elif len(parts) > 1:
        later = [i for i in range(1, len(parts)) if not is_department(parts[i])]
        if later:
            first = min(later, key=lambda i: ranks[i])
            role.position, role.name = ", ".join(parts[:first]), ", ".join(parts[first:])
    elif bracketed := re.fullmatch(r"(.+?) ?\( ?([^()]{4,}?) ?\)", text):
        employer, title = sorted(bracketed.groups(), key=_title_rank)
        if not (
            TERMS.fullmatch(employer) or is_department(employer) or TITLE.fullmatch(bracketed[2])
        ):
            role.name, role.position = employer, title
    elif (named := re.fullmatch(r"(?i)(.+) (internship)", text)) and not names_a_field(named[1]):
        role.name, role.position = named.groups()
    elif alone and (word := _last_title_word(text)):
        role.position, role.name = text[:word], text[word:].strip()


def _last_title_word(text: str) -> int:
    """Where the title ends in "SOFTWARE INTERN TAMARIND WORKS", or 0 if no employer follows it."""
    end = max((word.end() for word in TITLE.finditer(text)), default=0)
    rest = text[end:].strip()
    is_joined = re.match(r"(?i)(?:of|on|in|for|to|and)\b|\W", rest)
    is_name = len(rest) > 3 and rest[0].isupper() and not (is_joined or is_department(rest))
    return end if is_name and " " in text[:end] else 0


def _add_body(role: Work, notes: list[str], body: list[Line]) -> None:
    # A template's own label for the list, such as "Achievements/Tasks", says nothing.
    body = [line for line in body if label_kind(line.text.rstrip(" :-")) != "about"]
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
